# Right: two frontiers, before and after the break, on a flat map with a fence around it.
import sys


def solve():
    n, m = map(int, sys.stdin.readline().split())
    width = m + 1
    board = "#" * width + "#".join(sys.stdin.read().split()) + "#" * (width + 1)
    start, goal = width, n * width + m - 1
    seen = [0] * len(board)  # 1 after the break, 2 before it
    seen[start] = 2
    intact, broken, cells = [start], [], 1
    while (intact or broken) and not seen[goal]:
        next_intact, next_broken = [], []
        for at in intact:
            for to in (at + width, at + 1, at - width, at - 1):
                if board[to] == "0" and seen[to] < 2:
                    seen[to] = 2
                    next_intact.append(to)
                elif board[to] == "1" and not seen[to]:
                    seen[to] = 1
                    next_broken.append(to)
        for at in broken:
            for to in (at + 1, at - 1, at + width, at - width):
                if board[to] == "0" and not seen[to]:
                    seen[to] = 1
                    next_broken.append(to)
        intact, broken, cells = next_intact, next_broken, cells + 1
    return cells if seen[goal] else -1


print(solve())
