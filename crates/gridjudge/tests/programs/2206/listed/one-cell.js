// Wrong: the goal is tested only when a cell is pushed, and the start never is.
const lines = require("fs").readFileSync(0, "utf8").split("\n");
const [N, M] = lines.shift().split(" ").map(Number);
const visited = [new Uint8Array(N * M), new Uint8Array(N * M)];

function search() {
  let level = [[0, 0, 0]];
  visited[0][0] = visited[1][0] = 1;
  for (let count = 2; level.length; count++) {
    const next = [];
    for (const [y, x, used] of level) {
      for (const [ny, nx] of [[y, x - 1], [y, x + 1], [y - 1, x], [y + 1, x]]) {
        if (ny < 0 || ny >= N || nx < 0 || nx >= M) continue;
        if (ny === N - 1 && nx === M - 1) return count;
        const now = used + Number(lines[ny][nx]);
        if (now === 2 || visited[now][ny * M + nx]) continue;
        visited[now][ny * M + nx] = 1;
        next.push([ny, nx, now]);
      }
    }
    level = next;
  }
  return -1;
}

console.log(search());
