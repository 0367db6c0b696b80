// Up to ten million numbers of at most 10,000 in rising order, sorted by counting them.
#include <cstdio>
#include <cstdlib>

const int GREATEST = 10000;
int copies[GREATEST + 1];

int main() {
    // Whole lines are read and written, since scanf and printf take several times as long.
    char line[32];
    if (!fgets(line, sizeof line, stdin)) return 1;
    for (int count = atoi(line); count > 0; count--) {
        if (!fgets(line, sizeof line, stdin)) return 1;
        copies[atoi(line)]++;
    }
    for (int number = 1; number <= GREATEST; number++) {
        snprintf(line, sizeof line, "%d\n", number);
        for (int i = 0; i < copies[number]; i++) fputs(line, stdout);
    }
}
