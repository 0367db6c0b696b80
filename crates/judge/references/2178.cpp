// The number of cells on the shortest route from the top left of a maze to its bottom right.
#include <cstdio>
#include <deque>

struct Cell {
    int row, col;
};
const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The maze starts at [1][1], so that a border of closed cells surrounds it.
char maze[102][102];
int length[102][102];

int main() {
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 1; row <= rows; row++) {
        if (scanf("%100s", &maze[row][1]) != 1) return 1;
    }
    length[1][1] = 1;
    for (std::deque<Cell> queue{{1, 1}}; !queue.empty(); queue.pop_front()) {
        Cell from = queue.front();
        for (Cell step : STEPS) {
            int row = from.row + step.row, col = from.col + step.col;
            if (maze[row][col] == '1' && length[row][col] == 0) {
                length[row][col] = length[from.row][from.col] + 1;
                queue.push_back({row, col});
            }
        }
    }
    printf("%d\n", length[rows][cols]);
}
