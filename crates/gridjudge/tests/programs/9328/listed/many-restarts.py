# Too slow: the search starts again after every key, even one that is already held.
from collections import deque


def search(grid, keys):
    """Takes documents until it meets a key; says how many, and whether it met one."""
    visited = [[False] * len(row) for row in grid]
    q, taken = deque([(0, 0)]), 0
    while q:
        y, x = q.popleft()
        for ny, nx in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
            if not (0 <= ny < len(grid) and 0 <= nx < len(grid[0])) or visited[ny][nx]:
                continue
            c = grid[ny][nx]
            if c == "*" or c.isupper() and c.lower() not in keys:
                continue
            visited[ny][nx], grid[ny][nx] = True, "."
            if c.islower():
                keys.add(c)
                return taken, True
            taken += c == "$"
            q.append((ny, nx))
    return taken, False


for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [list(f".{row}.") for row in ["." * w, *(input() for _ in range(h)), "." * w]]
    keys, total, again = set(input()), 0, True
    while again:
        taken, again = search(grid, keys)
        total += taken
    print(total)
