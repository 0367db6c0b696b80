// Wrong: a plain maze search, which never breaks a wall.
const words = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/);
const maze = words.slice(2).map((row) => Array.from(row, (cell) => (cell === "0" ? 0 : -1)));
const queue = [[0, 0]];
maze[0][0] = 1;
for (const [r, c] of queue) {
  for (const [nr, nc] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
    if (maze[nr] && maze[nr][nc] === 0) {
      maze[nr][nc] = maze[r][c] + 1;
      queue.push([nr, nc]);
    }
  }
}
console.log(maze.pop().pop() || -1);
