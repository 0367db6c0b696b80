// The least value that brackets can give a sum: everything after its first minus is subtracted.
#include <cstdio>

int main() {
    int total;
    if (scanf("%d", &total) != 1) return 1;
    bool after_minus = false;
    char sign;
    int number;
    while (scanf(" %c%d", &sign, &number) == 2) {
        if (sign == '-') after_minus = true;
        total += after_minus ? -number : number;
    }
    printf("%d\n", total);
}
