// The fewest coins that add up to an amount, when each coin is a multiple of the one before.
#include <cstdio>

int main() {
    int kinds, amount, values[10];
    if (scanf("%d %d", &kinds, &amount) != 2) return 1;
    for (int i = 0; i < kinds; i++) {
        if (scanf("%d", &values[i]) != 1) return 1;
    }
    int coins = 0;
    for (int i = kinds - 1; i >= 0; i--) {
        coins += amount / values[i];
        amount %= values[i];
    }
    printf("%d\n", coins);
}
