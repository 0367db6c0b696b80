// Wrong: a new key queues every door of its letter, reached or not.
const input = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).reverse();
const answers = [];
for (let t = +input.pop(); t--; ) {
  const h = +input.pop(), w = +input.pop();
  const grid = Array.from({ length: h }, () => [...input.pop()]);
  const open = new Set(input.pop().toUpperCase());
  const stack = [], doors = new Map();
  grid.forEach((row, y) => row.forEach((c, x) => {
    if (!y || !x || y === h - 1 || x === w - 1) stack.push([y, x]);
    if (!doors.has(c)) doors.set(c, []);
    doors.get(c).push([y, x]);
  }));
  let count = 0;
  while (stack.length) {
    const [y, x] = stack.pop(), c = grid[y]?.[x] ?? "*";
    if (c === "*" || (/[A-Z]/.test(c) && !open.has(c))) continue;
    grid[y][x] = "*";
    if (c === "$") count++;
    if (/[a-z]/.test(c) && !open.has(c.toUpperCase())) {
      open.add(c.toUpperCase());
      stack.push(...(doors.get(c.toUpperCase()) ?? []));
    }
    stack.push([y, x - 1], [y - 1, x], [y, x + 1], [y + 1, x]);
  }
  answers.push(count);
}
console.log(answers.join("\n"));
