// The sum of each range of a list.
#include <cstdio>

// sums[i] is the sum of the first i numbers.
int sums[100001];

int main() {
    int count, ranges;
    if (scanf("%d %d", &count, &ranges) != 2) return 1;
    for (int i = 1; i <= count; i++) {
        int number;
        if (scanf("%d", &number) != 1) return 1;
        sums[i] = sums[i - 1] + number;
    }
    while (ranges--) {
        int first, last;
        if (scanf("%d %d", &first, &last) != 2) return 1;
        printf("%d\n", sums[last] - sums[first - 1]);
    }
}
