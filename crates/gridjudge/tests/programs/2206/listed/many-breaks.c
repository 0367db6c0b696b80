// Wrong: the flag tells only whether this cell is a wall, so the break comes back on open floor.
#include <stdio.h>

char wall[1000][1001], done[1000][1000];
struct { int r, c, length; } line[1000000] = {{0, 0, 1}};

int main(void) {
    int n, m, size = 1, answer = -1;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", wall[i]);
    done[0][0] = 1;
    for (int i = 0; i < size; i++) {
        int broken = wall[line[i].r][line[i].c] == '1';
        if (line[i].r == n - 1 && line[i].c == m - 1) answer = line[i].length;
        for (int k = 0; k < 4; k++) {
            int r = line[i].r + "0211"[k] - '1', c = line[i].c + "1102"[k] - '1';
            if (r < 0 || c < 0 || r == n || c == m || done[r][c]) continue;
            if (broken && wall[r][c] == '1') continue;
            done[r][c] = 1;
            line[size].r = r, line[size].c = c, line[size++].length = line[i].length + 1;
        }
    }
    printf("%d\n", answer);
}
