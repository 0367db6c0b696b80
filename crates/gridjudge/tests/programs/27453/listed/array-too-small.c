// Wrong: cells are counted from 1, so row and column 1000 do not fit, and a guard drops them.
#include <stdio.h>

#define MAX 1000

char kind[MAX][MAX], risk[MAX][MAX], went[MAX][MAX];
int ys[4 * MAX * MAX], xs[4 * MAX * MAX], parent[4 * MAX * MAX], count;

int main(void) {
    int n, m, k, dy[] = {0, 0, -1, 1}, dx[] = {-1, 1, 0, 0};
    scanf("%d %d %d", &n, &m, &k);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) {
            char c;
            scanf(" %c", &c);
            if (y >= MAX || x >= MAX || c == 'X') continue;
            kind[y][x] = c, risk[y][x] = c > '9' ? 0 : c - '0';
            if (c == 'S') ys[0] = y, xs[0] = x, count = 1;
        }
    int i = 0, moves = 0;
    for (; i < count && kind[ys[i]][xs[i]] != 'H'; i++)
        for (int d = 0; d < 4; d++) {
            int y = ys[i] + dy[d], x = xs[i] + dx[d], py = ys[parent[i]], px = xs[parent[i]];
            if (y >= MAX || x >= MAX || !kind[y][x] || (y == py && x == px)) continue;
            if (went[y][x] >> d & 1 || risk[py][px] + risk[ys[i]][xs[i]] + risk[y][x] > k) continue;
            went[y][x] |= 1 << d;
            ys[count] = y, xs[count] = x, parent[count++] = i;
        }
    for (int j = i; j > 0; j = parent[j]) moves++;
    printf("%d\n", i < count ? moves : -1);
}
