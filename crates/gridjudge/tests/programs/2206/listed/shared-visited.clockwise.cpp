// Wrong: one distance table serves routes with and without their break.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node { int y, x; bool hammer; };
int N, M, dist[1000][1000], dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};
string a[1000];

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> a[i];
    queue<Node> q;
    q.push({0, 0, true});
    dist[0][0] = 1;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int y = cur.y + dy[i], x = cur.x + dx[i];
            if (y < 0 || y >= N || x < 0 || x >= M || dist[y][x]) continue;
            if (a[y][x] == '1' && !cur.hammer) continue;
            dist[y][x] = dist[cur.y][cur.x] + 1;
            q.push({y, x, cur.hammer && a[y][x] == '0'});
        }
    }
    cout << (dist[N - 1][M - 1] ? dist[N - 1][M - 1] : -1) << '\n';
}
