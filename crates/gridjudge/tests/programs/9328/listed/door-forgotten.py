# Wrong: a door that is locked when the search meets it is never tried again.
import sys

read = sys.stdin.readline
for _ in range(int(read())):
    h, w = map(int, read().split())
    unseen = {(r, c): "." for r in range(-1, h + 1) for c in range(-1, w + 1)}
    for r in range(h):
        unseen.update(((r, c), cell) for c, cell in enumerate(read().strip()))
    keys, order, result = set(read()), [(-1, -1)], 0
    for r, c in order:
        for to in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            cell = unseen.pop(to, "*")
            if cell.islower():
                keys.add(cell)
            if cell in ".$" or cell.lower() in keys:
                result += cell == "$"
                order.append(to)
    print(result)
