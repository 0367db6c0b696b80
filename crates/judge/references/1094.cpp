// How many halved sticks add up to a length: the number of its ones in binary.
#include <cstdio>

int main() {
    int length;
    if (scanf("%d", &length) != 1) return 1;
    int sticks = 0;
    for (; length > 0; length /= 2) sticks += length % 2;
    printf("%d\n", sticks);
}
