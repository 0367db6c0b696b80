# Right: a frontier for each heading. Entering a cell raises its cost for that heading out of reach.
import sys

WALL = 99


def solve():
    n, m, k = map(int, sys.stdin.readline().split())
    width = m + 1
    town = b"X" * width + b"X".join(sys.stdin.read().encode().split()) + b"X" * (width + 1)
    school, home = town.index(b"S"), town.index(b"H")
    hazard = town.translate(bytes.maketrans(b"0123456789SHX", bytes([*range(10), 0, 0, WALL])))
    steps = (1, width, -1, -width)
    cost = {step: bytearray(hazard) for step in steps}
    level = {step: [school + step] for step in steps if hazard[school + step] <= k}
    moves = 1
    while level:
        following = {}
        for last, cells in level.items():
            if home in cells:
                return moves
            for step in steps:
                if step == -last:
                    continue
                fresh = cost[step]
                for at in cells:
                    if fresh[at + step] <= k and hazard[at - last] + hazard[at] + fresh[at + step] <= k:
                        fresh[at + step] = WALL
                        following.setdefault(step, []).append(at + step)
        level, moves = following, moves + 1
    return -1


print(solve())
