// A heap in which each 0 takes out the number nearest to zero, and the negative one of a tie.
#include <cstdio>
#include <cstdlib>
#include <set>
#include <utility>

int main() {
    int operations;
    if (scanf("%d", &operations) != 1) return 1;
    std::multiset<std::pair<int, int>> heap;
    while (operations--) {
        int number;
        if (scanf("%d", &number) != 1) return 1;
        if (number != 0) {
            heap.insert({std::abs(number), number});
        } else if (heap.empty()) {
            puts("0");
        } else {
            printf("%d\n", heap.begin()->second);
            heap.erase(heap.begin());
        }
    }
}
