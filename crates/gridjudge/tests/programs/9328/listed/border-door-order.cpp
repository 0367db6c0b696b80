// Wrong: the scan of the border takes a key, but does not open the doors that it has passed.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;
typedef pair<int, int> P;

int main() {
    int T, H, W;
    cin >> T;
    while (cin >> H >> W) {
        vector<string> b(H);
        for (int i = 0; i < H; i++) cin >> b[i];
        string start;
        cin >> start;
        bool key[128] = {};
        for (char k : start) key[toupper(k)] = true;
        vector<P> door[128];
        queue<P> q;
        int answer = 0;
        auto enter = [&](int i, int j, bool scanning) {
            if (i < 0 || i >= H || j < 0 || j >= W || b[i][j] == '*') return;
            int c = exchange(b[i][j], '*');
            if (isupper(c) && !key[c]) return door[c].push_back({i, j});
            if (c == '$') answer++;
            if (islower(c)) key[toupper(c)] = true;
            if (islower(c) && !scanning)
                for (P p : exchange(door[toupper(c)], {})) q.push(p);
            q.push({i, j});
        };
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++)
                if (i % (H - 1) == 0 || j % (W - 1) == 0) enter(i, j, true);
        for (; !q.empty(); q.pop()) {
            auto [i, j] = q.front();
            for (int d : {1, -1}) enter(i + d, j, false), enter(i, j + d, false);
        }
        cout << answer << "\n";
    }
}
