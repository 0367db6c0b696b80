# Wrong: the flood recurses once a cell, and Python allows about a thousand calls.
def visit(y, x):
    if not (0 <= y < h and 0 <= x < w) or building[y][x] == "*":
        return 0
    thing = building[y][x]
    if thing.isupper() and thing.lower() not in pocket:
        doors.append((y, x))
        return 0
    building[y][x] = "*"
    if thing.islower():
        pocket.add(thing)
    return (thing == "$") + visit(y + 1, x) + visit(y, x + 1) + visit(y - 1, x) + visit(y, x - 1)


for _ in range(int(input())):
    h, w = map(int, input().split())
    building = [list(input()) for _ in range(h)]
    pocket = set(input())
    doors = [(y, x) for y in range(h) for x in range(w) if y in (0, h - 1) or x in (0, w - 1)]
    stolen = size = 0
    while size < len(pocket):
        size, tries, doors = len(pocket), doors, []
        stolen += sum(visit(y, x) for y, x in tries)
    print(stolen)
