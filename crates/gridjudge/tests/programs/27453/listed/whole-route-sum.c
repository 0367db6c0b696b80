// Wrong: the sum never drops a cell, so it is of the whole route.
#include <stdio.h>
#include <string.h>

#define RING (1 << 22)

char t[1002][1003], lowest[1002][1002];
struct walk { short y, x; int sum, time; } ring[RING];

int main(void) {
    int n, m, k, in = 0;
    scanf("%d %d %d", &n, &m, &k);
    memset(lowest, k + 1, sizeof lowest);
    for (int y = 1; y <= n; y++) {
        scanf("%s", &t[y][1]);
        char *s = strchr(&t[y][1], 'S');
        if (s) ring[in++] = (struct walk){y, s - t[y], 0, 0};
    }
    for (int out = 0; out < in; out++) {
        struct walk w = ring[out % RING];
        if (t[w.y][w.x] == 'H') return printf("%d\n", w.time), 0;
        for (int d = 0; d < 4; d++) {
            int y = w.y + (d == 0) - (d == 1), x = w.x + (d == 2) - (d == 3), c = t[y][x];
            if (c == 0 || c == 'X') continue;
            int sum = w.sum + (c <= '9' ? c - '0' : 0);
            if (sum >= lowest[y][x]) continue;
            lowest[y][x] = sum;
            ring[in++ % RING] = (struct walk){y, x, sum, w.time + 1};
        }
    }
    puts("-1");
}
