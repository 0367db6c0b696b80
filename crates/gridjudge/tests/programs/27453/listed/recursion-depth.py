# Wrong: each move is one more call, and Python allows about a thousand.
N, M, K = map(int, input().split())
text = "X" * (M + 1) + "".join(input() + "X" for _ in range(N)) + "X" * (M + 1)
danger = [K + 1 if c == "X" else 0 if c in "SH" else int(c) for c in text]
done = set()


def moves_from(pairs):
    if any(text[b] == "H" for _, b in pairs):
        return 0
    onward = {
        (b, c)
        for a, b in pairs
        for c in (b - 1, b + 1, b - M - 1, b + M + 1)
        if c != a and danger[a] + danger[b] + danger[c] <= K and (b, c) not in done
    }
    done.update(onward)
    rest = moves_from(onward) if onward else -1
    return rest + 1 if rest >= 0 else -1


print(moves_from({(text.index("S"),) * 2}))
