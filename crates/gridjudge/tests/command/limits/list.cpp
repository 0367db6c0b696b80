#include "testlib.h"

// A count and an even number, and then that many values.
int main(int argc, char** argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 5000, "N");
    inf.readSpace();
    int k = inf.readInt(2, 99, "K");
    inf.readEoln();
    ensuref(k % 2 == 0, "K is odd");
    for (int i = 0; i < n; i++) {
        inf.readInt(-1000000, 1000000, "a_i");
        inf.readEoln();
    }
    inf.readEof();
}
