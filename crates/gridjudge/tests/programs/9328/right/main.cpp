// Right: every border cell is a way in, and a locked door waits for its key.
#include <bits/stdc++.h>
using namespace std;

int solve() {
    int h, w, found = 0;
    cin >> h >> w;
    vector<string> plan(h);
    string keys;
    for (auto &row : plan) cin >> row;
    cin >> keys;
    vector<pair<int, int>> todo, locked[26];
    for (int y = 0; y < h; y++) todo.push_back({y, 0}), todo.push_back({y, w - 1});
    for (int x = 0; x < w; x++) todo.push_back({0, x}), todo.push_back({h - 1, x});
    while (!todo.empty()) {
        auto [y, x] = todo.back();
        todo.pop_back();
        if (y < 0 || x < 0 || y >= h || x >= w || plan[y][x] == '*') continue;
        char c = plan[y][x];
        if (isupper(c) && keys.find(tolower(c)) == string::npos) {
            locked[c - 'A'].push_back({y, x});
            continue;
        }
        if (islower(c) && keys.find(c) == string::npos) {
            keys += c;
            todo.insert(todo.end(), locked[c - 'a'].begin(), locked[c - 'a'].end());
        }
        found += c == '$';
        plan[y][x] = '*';
        todo.insert(todo.end(), {{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}});
    }
    return found;
}

int main() {
    int t;
    for (cin >> t; t--;) cout << solve() << '\n';
}
