// The step at which a Z-shaped walk of a square of side 2^n visits a cell.
#include <cstdio>

int main() {
    int n, row, col;
    if (scanf("%d %d %d", &n, &row, &col) != 3) return 1;
    // Each bit of the row and the column, from the highest, chooses one of four quarters.
    int step = 0;
    for (int bit = n - 1; bit >= 0; bit--) {
        int quarter = 2 * ((row >> bit) & 1) + ((col >> bit) & 1);
        step = 4 * step + quarter;
    }
    printf("%d\n", step);
}
