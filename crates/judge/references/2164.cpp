// The last of the cards 1 to n, when in turn one is dropped and one is moved to the bottom.
#include <cstdio>
#include <deque>

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    std::deque<int> cards;
    for (int card = 1; card <= n; card++) cards.push_back(card);
    while (cards.size() > 1) {
        cards.pop_front();
        cards.push_back(cards.front());
        cards.pop_front();
    }
    printf("%d\n", cards.front());
}
