// The least common multiple of each pair.
#include <cstdio>

int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

int main() {
    int pairs;
    if (scanf("%d", &pairs) != 1) return 1;
    while (pairs--) {
        int a, b;
        if (scanf("%d %d", &a, &b) != 2) return 1;
        printf("%lld\n", 1LL * a / gcd(a, b) * b);
    }
}
