# Wrong: each right answer follows a label that the problem does not ask for.
for case in range(1, int(input()) + 1):
    h, w = map(int, input().split())
    left = {i + j * 1j: c for i in range(h) for j, c in enumerate(input()) if c != "*"}
    keys, count = set(input() + ".$"), 0
    edge = {p for p in left if p.real in (0, h - 1) or p.imag in (0, w - 1)}
    while ready := [p for p in edge if not left[p].isupper() or left[p].lower() in keys]:
        for p in ready:
            if p in left and (not left[p].isupper() or left[p].lower() in keys):
                keys.add(left[p])
                count += left.pop(p) == "$"
                around = [q for q in (p + 1, p - 1, p + 1j, p - 1j) if q in left]
                ready += around
                edge.update(around)
                edge.remove(p)
    print(f"Case #{case}: {count}")
