# Wrong: each level of the search is one more call, and Python allows about a thousand.
n, m = map(int, input().split())
board = [input() for _ in range(n)]
best = [[2] * m for _ in range(n)]


def search(level, length):
    if not level:
        return -1
    following = []
    for y, x, broken in level:
        if y == n - 1 and x == m - 1:
            return length
        for v, u in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= v < n and 0 <= u < m and broken + int(board[v][u]) < best[v][u]:
                best[v][u] = broken + int(board[v][u])
                following.append((v, u, best[v][u]))
    return search(following, length + 1)


print(search([(0, 0, 0)], 1))
