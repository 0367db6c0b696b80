// Whether each triangle has a right angle, until a line of zeros.
#include <cstdio>

int main() {
    long long a, b, c;
    while (scanf("%lld %lld %lld", &a, &b, &c) == 3 && a != 0) {
        a *= a;
        b *= b;
        c *= c;
        puts(a + b == c || b + c == a || c + a == b ? "right" : "wrong");
    }
}
