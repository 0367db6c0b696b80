// Too slow: each wall in turn is removed, and the whole map is searched again.
#include <bits/stdc++.h>
using namespace std;

int n, m;
char grid[1001][1001];

int bfs() {
    vector<int> d(n * m), q{0};
    d[0] = 1;
    for (size_t i = 0; i < q.size(); i++) {
        int r = q[i] / m, c = q[i] % m;
        auto go = [&](int y, int x) {
            if (y < 0 || y == n || x < 0 || x == m || grid[y][x] == '1' || d[y * m + x]) return;
            d[y * m + x] = d[r * m + c] + 1;
            q.push_back(y * m + x);
        };
        go(r + 1, c), go(r - 1, c), go(r, c + 1), go(r, c - 1);
    }
    return d.back() ? d.back() : INT_MAX;
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> grid[i];
    int best = bfs();
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (grid[i][j] == '1') {
                grid[i][j] = '0';
                best = min(best, bfs());
                grid[i][j] = '1';
            }
    cout << (best == INT_MAX ? -1 : best) << endl;
}
