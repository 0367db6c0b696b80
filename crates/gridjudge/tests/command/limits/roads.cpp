#include "testlib.h"

// A graph, and then queries that each have a letter and two nodes in order.
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(2, 200, "N");
    inf.readSpace();
    int m = inf.readInt(1, 900, "M");
    inf.readEoln();
    for (int i = 0; i < m; i++) {
        inf.readInt(1, n, "u");
        inf.readSpace();
        inf.readInt(1, n, "v");
        inf.readEoln();
    }
    int q = inf.readInt(1, 50, "Q");
    inf.readEoln();
    for (int i = 0; i < q; i++) {
        char letter = inf.readChar();
        ensuref(letter == 'a' || letter == 'b', "no such query");
        inf.readSpace();
        int from = inf.readInt(1, n, "from");
        inf.readSpace();
        int to = inf.readInt(1, n, "to");
        inf.readEoln();
        ensuref(from <= to, "out of order");
    }
    inf.readEof();
}
