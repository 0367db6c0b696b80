// The fewest presses that take a lift to a floor, when its two buttons go fixed steps up and down.
#include <cstdio>
#include <deque>
#include <vector>

int main() {
    int floors, start, goal, up, down;
    if (scanf("%d %d %d %d %d", &floors, &start, &goal, &up, &down) != 5) return 1;
    const int UNREACHED = -1;
    std::vector<int> presses(floors + 1, UNREACHED);
    presses[start] = 0;
    for (std::deque<int> queue{start}; !queue.empty(); queue.pop_front()) {
        int from = queue.front();
        for (int to : {from + up, from - down}) {
            if (1 <= to && to <= floors && presses[to] == UNREACHED) {
                presses[to] = presses[from] + 1;
                queue.push_back(to);
            }
        }
    }
    if (presses[goal] == UNREACHED) {
        puts("use the stairs");
    } else {
        printf("%d\n", presses[goal]);
    }
}
