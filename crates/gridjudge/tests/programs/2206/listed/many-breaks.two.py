# Wrong: the count is tested before it is raised, so two walls may be broken.
import collections

N, M = map(int, input().split())
cells = {(r, c): int(ch) for r in range(N) for c, ch in enumerate(input())}
dist = {(0, 0, 0): 1}
queue = collections.deque(dist)
while queue and queue[0][:2] != (N - 1, M - 1):
    r, c, breaks = now = queue.popleft()
    for to in (r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1):
        if to in cells and (cells[to] == 0 or breaks <= 1):
            state = (*to, breaks + cells[to])
            if state not in dist:
                dist[state] = dist[now] + 1
                queue.append(state)
print(dist[queue[0]] if queue else -1)
