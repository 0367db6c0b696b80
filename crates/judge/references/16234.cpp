// The days on which people move, if neighbours whose sizes differ by low to high even them out.
#include <cstdio>
#include <cstdlib>

struct Cell {
    int row, col;
};
const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int side, low, high;
int people[50][50];
bool seen[50][50];
Cell group[50 * 50];

// Evens out the cells that open borders join to `start`, and returns how many they are.
// Cells that have changed today are seen, so every comparison is of this morning's numbers.
int even_out(Cell start) {
    int size = 0, total = 0;
    group[size++] = start;
    seen[start.row][start.col] = true;
    for (int i = 0; i < size; i++) {
        int here = people[group[i].row][group[i].col];
        total += here;
        for (Cell step : STEPS) {
            int row = group[i].row + step.row, col = group[i].col + step.col;
            if (row < 0 || row >= side || col < 0 || col >= side || seen[row][col]) continue;
            int difference = std::abs(people[row][col] - here);
            if (low <= difference && difference <= high) {
                seen[row][col] = true;
                group[size++] = {row, col};
            }
        }
    }
    for (int i = 0; i < size; i++) people[group[i].row][group[i].col] = total / size;
    return size;
}

// Returns whether anyone moved.
bool pass_a_day() {
    for (auto &line : seen) {
        for (bool &cell : line) cell = false;
    }
    bool moved = false;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (!seen[row][col] && even_out({row, col}) > 1) moved = true;
        }
    }
    return moved;
}

int main() {
    if (scanf("%d %d %d", &side, &low, &high) != 3) return 1;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (scanf("%d", &people[row][col]) != 1) return 1;
        }
    }
    int days = 0;
    while (pass_a_day()) days++;
    printf("%d\n", days);
}
