// The least cost of painting a row of houses in three colours, with no two neighbours alike.
#include <algorithm>
#include <cstdio>

int main() {
    int houses;
    if (scanf("%d", &houses) != 1) return 1;
    // The least cost so far, by the colour of the last house.
    int red = 0, green = 0, blue = 0;
    while (houses--) {
        int r, g, b;
        if (scanf("%d %d %d", &r, &g, &b) != 3) return 1;
        r += std::min(green, blue);
        g += std::min(red, blue);
        b += std::min(red, green);
        red = r;
        green = g;
        blue = b;
    }
    printf("%d\n", std::min({red, green, blue}));
}
