// Wrong: the mask of keys is not cleared between cases.
#include <stdio.h>
#include <string.h>

enum { W = 104 };
char plan[W * W], word[W];
int mask, todo[5 * W * W], shut[4 * W * W];

int main(void) {
    int tests, h, w;
    for (scanf("%d", &tests); tests--;) {
        scanf("%d%d", &h, &w);
        memset(plan, '*', sizeof plan);
        for (int i = 1; i <= h + 2; i++) memset(plan + i * W + 1, '.', w + 2);
        for (int i = 2; i <= h + 1; i++) scanf("%s", word), memcpy(plan + i * W + 2, word, w);
        scanf("%s", word);
        for (int i = 0; word[i] > '0'; i++) mask |= 1 << (word[i] - 'a');
        int top = 1, shuts = 0, total = 0;
        for (todo[0] = W + 1; top;) {
            int p = todo[--top], c = plan[p];
            if (c == '*') continue;
            if ('A' <= c && c <= 'Z' && !(mask >> (c - 'A') & 1)) {
                shut[shuts++] = p;
                continue;
            }
            if (c >= 'a' && !(mask >> (c - 'a') & 1))
                for (mask |= 1 << (c - 'a'); shuts;) todo[top++] = shut[--shuts];
            total += c == '$';
            plan[p] = '*';
            todo[top++] = p + W, todo[top++] = p + 1, todo[top++] = p - W, todo[top++] = p - 1;
        }
        printf("%d\n", total);
    }
}
