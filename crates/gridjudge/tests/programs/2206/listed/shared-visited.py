# Wrong: one visited array serves routes with and without their break.
from collections import deque

n, m = map(int, input().split())
graph = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]
visited[0][0] = True
q = deque([(0, 0, 1, False)])
answer = -1
while q:
    x, y, count, used = q.popleft()
    if (x, y) == (n - 1, m - 1):
        answer = count
        break
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
            wall = graph[nx][ny] == "1"
            if not (wall and used):
                visited[nx][ny] = True
                q.append((nx, ny, count + 1, used or wall))
print(answer)
