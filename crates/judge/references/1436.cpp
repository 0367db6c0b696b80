// The n-th smallest number that has 666 among its digits.
#include <cstdio>

bool has_666(int number) {
    for (; number > 0; number /= 10) {
        if (number % 1000 == 666) return true;
    }
    return false;
}

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int number = 0;
    for (int found = 0; found < n;) {
        number++;
        if (has_666(number)) found++;
    }
    printf("%d\n", number);
}
