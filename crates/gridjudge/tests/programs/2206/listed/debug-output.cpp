// Wrong: a line that echoes the size was left in before the right answer.
#include <cstdio>
#include <deque>
#include <tuple>

char room[1000][1001];
bool was[1000][1000][2];

int walk(int h, int w) {
    std::deque<std::tuple<int, int, int, int>> todo{{0, 0, 0, 1}};
    for (; !todo.empty(); todo.pop_front()) {
        auto [i, j, hits, steps] = todo.front();
        if (i < 0 || j < 0 || i >= h || j >= w) continue;
        if ((hits += room[i][j] == '1') > 1 || was[i][j][hits]) continue;
        if (i + j == h + w - 2) return steps;
        was[i][j][hits] = true;
        for (int by : {-1, 1}) {
            todo.emplace_back(i + by, j, hits, steps + 1);
            todo.emplace_back(i, j + by, hits, steps + 1);
        }
    }
    return -1;
}

int main() {
    int h, w;
    scanf("%d %d", &h, &w);
    printf("h=%d w=%d\n", h, w);
    for (int i = 0; i < h; i++) scanf("%s", room[i]);
    printf("%d\n", walk(h, w));
}
