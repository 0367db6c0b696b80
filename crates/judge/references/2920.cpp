// Whether eight notes go from 1 up to 8, from 8 down to 1, or neither.
#include <cstdio>

int main() {
    bool ascending = true, descending = true;
    for (int place = 1; place <= 8; place++) {
        int note;
        if (scanf("%d", &note) != 1) return 1;
        if (note != place) ascending = false;
        if (note != 9 - place) descending = false;
    }
    puts(ascending ? "ascending" : descending ? "descending" : "mixed");
}
