// Wrong: a document on the border is counted by the scan for ways in, and again by the flood.
#include <stdio.h>
#include <string.h>

char g[102][103], mark[102][102], keys[128];
int papers, news;

void flood(int y, int x) {
    int c = g[y][x];
    if (!c || c == '*' || mark[y][x] || (c >= 'A' && c <= 'Z' && !keys[c + 32])) return;
    mark[y][x] = 1;
    if (c == '$') papers++;
    if (c >= 'a' && !keys[c]) keys[c] = news = 1;
    flood(y - 1, x), flood(y + 1, x), flood(y, x - 1), flood(y, x + 1);
}

int main(void) {
    int h, w;
    char own[30];
    scanf("%*d");
    while (scanf("%d %d", &h, &w) == 2) {
        memset(g, 0, sizeof g), memset(keys, 0, sizeof keys);
        for (int y = 1; y <= h; y++) scanf("%s", g[y] + 1);
        scanf("%s", own);
        for (char *k = own; *k; k++) keys[(int)*k] = 1;
        do {
            memset(mark, papers = news = 0, sizeof mark);
            for (int y = 1; y <= h; y++)
                for (int x = 1; x <= w; x += y == 1 || y == h ? 1 : w - 1) {
                    if (g[y][x] == '$') papers++;
                    flood(y, x);
                }
        } while (news);
        printf("%d\n", papers);
    }
}
