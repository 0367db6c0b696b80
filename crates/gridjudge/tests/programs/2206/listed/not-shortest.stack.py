# Wrong: pop() takes the newest entry, so the search is depth-first.
n, m = map(int, input().split())
rows = [list(map(int, input())) for _ in range(n)]
todo, seen = [(0, 0, 0, 1)], {(0, 0, 0)}
while todo:
    i, j, walls, length = todo.pop()
    if i == n - 1 and j == m - 1:
        print(length)
        break
    for a, b in (i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j):
        if 0 <= a < n and 0 <= b < m:
            state = a, b, walls + rows[a][b]
            if state[2] < 2 and state not in seen:
                seen.add(state)
                todo.append((*state, length + 1))
else:
    print(-1)
