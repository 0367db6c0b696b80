// Right: the state is cell * 2 + walls broken.
const [header, ...map] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = header.split(" ").map(Number);
const dr = [1, -1, 0, 0], dc = [0, 0, 1, -1];

function bfs() {
  const dist = new Int32Array(2 * n * m), queue = new Int32Array(2 * n * m);
  dist[0] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const state = queue[head], cell = state >> 1;
    if (cell === n * m - 1) return dist[state];
    for (let d = 0; d < 4; d++) {
      const r = Math.floor(cell / m) + dr[d], c = (cell % m) + dc[d];
      if (r < 0 || c < 0 || r >= n || c >= m) continue;
      const broken = (state & 1) + (map[r][c] === "1"), next = (r * m + c) * 2 + broken;
      if (broken > 1 || dist[next]) continue;
      dist[next] = dist[state] + 1;
      queue[tail++] = next;
    }
  }
  return -1;
}

console.log(String(bfs()));
