// Right: the map is flat, with a ring of floor; a locked door waits in a list under its key.
const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\n");

for (let cases = Number(lines.shift()); cases > 0; cases--) {
  const [h, w] = lines.shift().split(" ").map(Number);
  const ring = ".".repeat(w + 2);
  const map = ring + lines.splice(0, h).map((row) => `.${row}.`).join("") + ring;
  const keys = new Set(lines.shift()), waiting = {}, seen = new Uint8Array(map.length);
  const queue = [0];
  let documents = 0;
  for (const at of queue) {
    for (const to of [at + 1, at - 1, at + w + 2, at - w - 2]) {
      if (seen[to] !== 0 || map[to] === "*") continue;
      seen[to] = 1;
      const cell = map[to], key = cell.toLowerCase();
      if (cell !== key && !keys.has(key)) {
        (waiting[key] = waiting[key] || []).push(to);
        continue;
      }
      if (cell === "$") documents++;
      if (cell >= "a" && !keys.has(cell)) {
        keys.add(cell);
        queue.push(...(waiting[cell] || []));
      }
      queue.push(to);
    }
  }
  console.log(String(documents));
}
