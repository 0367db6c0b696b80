// Wrong: only this cell and the next are summed.
const [first, ...grid] = require("fs").readFileSync(0, "utf8").trimEnd().split("\n");
const [N, M, K] = first.split(" ").map(Number);
const directions = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const value = (y, x) => parseInt(grid[y][x]) || 0;
const visited = new Uint8Array(N * M * 4);
const sy = grid.findIndex((row) => row.includes("S"));
let now = [[sy, grid[sy].indexOf("S"), -1]], time = 0;
while (now.length && !now.some(([y, x]) => grid[y][x] === "H")) {
  const later = [];
  for (const [y, x, back] of now) {
    directions.forEach(([dy, dx], d) => {
      const ny = y + dy, nx = x + dx, id = (ny * M + nx) * 4 + d;
      if (d === back || (grid[ny]?.[nx] ?? "X") === "X" || visited[id]) return;
      if (value(y, x) + value(ny, nx) > K) return;
      visited[id] = 1;
      later.push([ny, nx, d ^ 2]);
    });
  }
  now = later;
  time++;
}
console.log(now.length ? time : -1);
