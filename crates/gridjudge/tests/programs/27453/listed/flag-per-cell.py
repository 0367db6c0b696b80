# Wrong: a cell is visited once, whichever side it was entered from.
from collections import deque

n, m, k = map(int, input().split())
town = [input() for _ in range(n)]
start = next((i, row.index("S")) for i, row in enumerate(town) if "S" in row)
visited, q = {start}, deque([(*start, 0, 0, 0)])
while q:
    i, j, older, newer, time = q.popleft()
    if town[i][j] == "H":
        print(time)
        break
    for y, x in (i - 1, j), (i, j - 1), (i + 1, j), (i, j + 1):
        if 0 <= y < n and 0 <= x < m and town[y][x] != "X" and (y, x) not in visited:
            risk = int(town[y][x]) if town[y][x].isdigit() else 0
            if older + newer + risk <= k:
                visited.add((y, x))
                q.append((y, x, newer, risk, time + 1))
else:
    print(-1)
