// The sum of a list in which each 0 takes back the latest number that is left.
#include <cstdio>

int stack[100000];

int main() {
    int count, height = 0;
    if (scanf("%d", &count) != 1) return 1;
    while (count--) {
        int number;
        if (scanf("%d", &number) != 1) return 1;
        if (number == 0) {
            height--;
        } else {
            stack[height++] = number;
        }
    }
    long long sum = 0;
    for (int i = 0; i < height; i++) sum += stack[i];
    printf("%lld\n", sum);
}
