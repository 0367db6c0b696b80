// Right: a state is a cell and the cell before it, on a flat map with a wall around it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    string town(m + 1, 'X'), row;
    while (cin >> row) town += row + 'X';
    town.append(m + 1, 'X');
    int school = town.find('S'), home = town.find('H'), step[] = {-m - 1, m + 1, -1, 1};
    town[school] = town[home] = '0';
    vector<bitset<4>> entered(town.size());
    vector<pair<int, int>> level{{school, school}}, next;
    for (int moves = 0; !level.empty(); moves++, level.swap(next), next.clear())
        for (auto [from, at] : level) {
            if (at == home) return cout << moves, 0;
            for (int d = 0; d < 4; d++) {
                int to = at + step[d];
                if (to == from || entered[to][d]) continue;
                if (town[from] + town[at] + town[to] - 3 * '0' > k) continue;  // 'X' counts as 40
                entered[to][d] = true;
                next.push_back({at, to});
            }
        }
    cout << -1;
}
