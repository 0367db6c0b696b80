// The fewest presses of buttons for 300, 60 and 10 seconds that add up to a time, or -1.
#include <cstdio>

int main() {
    int seconds;
    if (scanf("%d", &seconds) != 1) return 1;
    if (seconds % 10 != 0) {
        puts("-1");
    } else {
        printf("%d %d %d\n", seconds / 300, seconds % 300 / 60, seconds % 60 / 10);
    }
}
