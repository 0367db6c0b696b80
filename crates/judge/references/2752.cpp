// Three numbers in rising order.
#include <algorithm>
#include <cstdio>

int main() {
    int numbers[3];
    for (int &number : numbers) {
        if (scanf("%d", &number) != 1) return 1;
    }
    std::sort(numbers, numbers + 3);
    printf("%d %d %d\n", numbers[0], numbers[1], numbers[2]);
}
