// Every sequence of m numbers from 1 to n that never falls, in dictionary order.
#include <cstdio>

int n, m, sequence[8];

void extend(int length, int least) {
    if (length == m) {
        for (int i = 0; i < m; i++) printf("%d%c", sequence[i], i + 1 < m ? ' ' : '\n');
        return;
    }
    for (int number = least; number <= n; number++) {
        sequence[length] = number;
        extend(length + 1, number);
    }
}

int main() {
    if (scanf("%d %d", &n, &m) != 2) return 1;
    extend(0, 1);
}
