// The white and the blue pieces left when a square is quartered until each piece has one colour.
#include <cstdio>

int paper[128][128];
int pieces[2];

bool has_one_colour(int top, int left, int side) {
    for (int row = top; row < top + side; row++) {
        for (int col = left; col < left + side; col++) {
            if (paper[row][col] != paper[top][left]) return false;
        }
    }
    return true;
}

void cut(int top, int left, int side) {
    if (has_one_colour(top, left, side)) {
        pieces[paper[top][left]]++;
        return;
    }
    int half = side / 2;
    cut(top, left, half);
    cut(top, left + half, half);
    cut(top + half, left, half);
    cut(top + half, left + half, half);
}

int main() {
    int side;
    if (scanf("%d", &side) != 1) return 1;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (scanf("%d", &paper[row][col]) != 1) return 1;
        }
    }
    cut(0, 0, side);
    printf("%d\n%d\n", pieces[0], pieces[1]);
}
