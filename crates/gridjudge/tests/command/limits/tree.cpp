#include "testlib.h"

// A name, a tree, and commands up to the line `0`.
int group[3001];
int root(int node) { return group[node] ? group[node] = root(group[node]) : node; }

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    std::string name = inf.readToken("[a-z]+", "name");
    ensuref(name.size() <= 777, "the name is too long");
    inf.readEoln();
    int n = inf.readInt(2, 3000, "N");
    inf.readEoln();
    for (int i = 1; i < n; i++) {
        int a = inf.readInt(1, n, "a");
        inf.readSpace();
        int b = inf.readInt(1, n, "b");
        inf.readEoln();
        ensuref(root(a) != root(b), "there is a cycle");
        group[root(a)] = root(b);
    }
    while (inf.readInt(0, n, "node") != 0) {
        inf.readSpace();
        std::string command = inf.readToken("[a-z]+", "command");
        inf.readEoln();
        ensuref(command == "paint" || command == "count", "no such command");
    }
    inf.readEoln();
    inf.readEof();
}
