// Wrong: the distance of the goal is printed even if it was never reached.
#include <stdio.h>

char s[1002][1003];
int d[1002][1002][2], q[2000000][3], front, back;

void push(int x, int y, int k, int value) {
    if (!s[x][y]) return;
    k += s[x][y] - '0';
    if (k > 1 || d[x][y][k]) return;
    d[x][y][k] = value;
    q[back][0] = x, q[back][1] = y, q[back++][2] = k;
}

int main(void) {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
    for (push(1, 1, 0, 1); front < back; front++) {
        int x = q[front][0], y = q[front][1], k = q[front][2], next = d[x][y][k] + 1;
        push(x, y - 1, k, next), push(x + 1, y, k, next);
        push(x, y + 1, k, next), push(x - 1, y, k, next);
    }
    int a = d[n][m][0], b = d[n][m][1];
    printf("%d", a && (!b || a < b) ? a : b);
}
