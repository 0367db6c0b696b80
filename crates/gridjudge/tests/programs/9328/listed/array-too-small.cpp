// Wrong: the arrays have room for the ring around the map on one side only.
#include <array>
#include <iostream>
#include <set>
#include <string>
using namespace std;

array<array<char, 101>, 101> field, visited;
set<char> ring;
int h, w;

int dfs(int r, int c) {
    if (r < 0 || c < 0 || r > h + 1 || c > w + 1 || visited.at(r).at(c)) return 0;
    char what = field[r][c];
    if (what == '*' || (isupper(what) && !ring.count(tolower(what)))) return 0;
    visited[r][c] = true;
    if (islower(what)) ring.insert(what);
    int sum = what == '$';
    for (int d = -1; d <= 1; d += 2) sum += dfs(r, c + d), sum += dfs(r + d, c);
    return sum;
}

int main() {
    string keys;
    getline(cin, keys);
    while (cin >> h >> w) {
        field = {};
        for (int i = 0; i < h * w; i++) cin >> field[i / w + 1][i % w + 1];
        cin >> keys;
        ring = set<char>(keys.begin(), keys.end());
        int documents = 0;
        for (size_t had = 0; had < ring.size();) {
            had = ring.size();
            visited = {};
            documents = dfs(0, 0);
        }
        cout << documents << endl;
    }
}
