// The number of connected components of a graph.
#include <cstdio>

int vertices;
bool joined[1001][1001], seen[1001];

void visit(int from) {
    seen[from] = true;
    for (int to = 1; to <= vertices; to++) {
        if (joined[from][to] && !seen[to]) visit(to);
    }
}

int main() {
    int edges;
    if (scanf("%d %d", &vertices, &edges) != 2) return 1;
    while (edges--) {
        int u, v;
        if (scanf("%d %d", &u, &v) != 2) return 1;
        joined[u][v] = joined[v][u] = true;
    }
    int components = 0;
    for (int vertex = 1; vertex <= vertices; vertex++) {
        if (!seen[vertex]) {
            components++;
            visit(vertex);
        }
    }
    printf("%d\n", components);
}
