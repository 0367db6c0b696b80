// Wrong: a cell is entered again only with a lower sum of the last two cells, whatever the heading.
#include <bits/stdc++.h>
using namespace std;

struct Walk { int x, y, px, py, last, time; };
int N, M, K, best[1000][1000], dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
string A[1000];

int danger(int x, int y) { return isdigit(A[x][y]) ? A[x][y] - '0' : 0; }

int main() {
    cin >> N >> M >> K;
    memset(best, 0x3f, sizeof best);
    queue<Walk> Q;
    for (int i = 0; i < N; i++) {
        cin >> A[i];
        if (int j = A[i].find('S'); j >= 0) Q.push({i, j, -1, -1, 0, 0});
    }
    while (!Q.empty() && A[Q.front().x][Q.front().y] != 'H') {
        Walk w = Q.front();
        Q.pop();
        for (int i = 0; i < 4; i++) {
            int x = w.x + dx[i], y = w.y + dy[i];
            if (x < 0 || x >= N || y < 0 || y >= M || A[x][y] == 'X') continue;
            int two = danger(w.x, w.y) + danger(x, y);
            if ((x == w.px && y == w.py) || w.last + two > K || two >= best[x][y]) continue;
            best[x][y] = two;
            Q.push({x, y, w.x, w.y, danger(w.x, w.y), w.time + 1});
        }
    }
    cout << (Q.empty() ? -1 : Q.front().time);
}
