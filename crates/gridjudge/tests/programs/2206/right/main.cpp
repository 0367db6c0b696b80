// Right: the distances from both ends meet at each cell, wall or not.
#include <bits/stdc++.h>
using namespace std;

const int FAR = 1e8;
int n, m;
vector<string> board;

vector<vector<int>> spread(int sy, int sx) {
    vector<vector<int>> dist(n, vector<int>(m, FAR));
    queue<pair<int, int>> q;
    q.push({sy, sx});
    dist[sy][sx] = 0;
    for (; !q.empty(); q.pop()) {
        auto [y, x] = q.front();
        for (auto [ny, nx] : {pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || dist[ny][nx] != FAR) continue;
            dist[ny][nx] = dist[y][x] + 1;
            if (board[ny][nx] == '0') q.push({ny, nx});
        }
    }
    return dist;
}

int main() {
    cin >> n >> m;
    board.resize(n);
    for (auto &line : board) cin >> line;
    auto from = spread(0, 0), to = spread(n - 1, m - 1);
    int best = FAR;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) best = min(best, from[y][x] + to[y][x] + 1);
    cout << (best == FAR ? -1 : best);
}
