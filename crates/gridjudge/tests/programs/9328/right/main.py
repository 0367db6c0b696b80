# Right: one flood from a ring of floor around the map, with a wall around that.
import sys

words = iter(sys.stdin.read().split())


def solve():
    h, w = int(next(words)), int(next(words))
    width = w + 3
    rows = ["." * w] + [next(words) for _ in range(h)] + ["." * w]
    board = list("*" * width + "".join("." + row + ".*" for row in rows) + "*" * width)
    keys = set(next(words).upper())
    locked, stack, documents = {}, [width], 0
    while stack:
        at = stack.pop()
        cell = board[at]
        if cell == "*":
            continue
        if cell == "$":
            documents += 1
        elif "a" <= cell <= "z":
            keys.add(cell.upper())
            stack += locked.pop(cell.upper(), [])
        elif "A" <= cell <= "Z" and cell not in keys:
            locked.setdefault(cell, []).append(at)
            continue
        board[at] = "*"
        stack += (at - 1, at + 1, at - width, at + width)
    return documents


for _ in range(int(next(words))):
    print(solve())
