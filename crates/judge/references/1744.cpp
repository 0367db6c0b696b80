// The greatest sum of a list, when any pairs of its numbers may be multiplied first.
#include <algorithm>
#include <cstdio>

int numbers[50];
// best[i] is the answer for the i smallest numbers.
int best[51];

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &numbers[i]) != 1) return 1;
    }
    // Only neighbours in sorted order are worth pairing.
    std::sort(numbers, numbers + n);
    for (int i = 1; i <= n; i++) {
        best[i] = best[i - 1] + numbers[i - 1];
        if (i >= 2) best[i] = std::max(best[i], best[i - 2] + numbers[i - 2] * numbers[i - 1]);
    }
    printf("%d\n", best[n]);
}
