// The greatest value that fits in a knapsack, with each item taken at most once.
#include <cstdio>

// best[room] is the greatest value of the items so far that weigh at most `room` together.
int best[100001];

int main() {
    int items, capacity;
    if (scanf("%d %d", &items, &capacity) != 2) return 1;
    while (items--) {
        int weight, value;
        if (scanf("%d %d", &weight, &value) != 2) return 1;
        // Downwards, so that best[room - weight] does not hold this item yet.
        for (int room = capacity; room >= weight; room--) {
            int with_item = best[room - weight] + value;
            if (with_item > best[room]) best[room] = with_item;
        }
    }
    printf("%d\n", best[capacity]);
}
