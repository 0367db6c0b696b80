// Right: each level lists pairs of the cell before and the cell now.
const [, cols, limit, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const width = Number(cols) + 1, k = Number(limit), town = rows.join("X");
const hazard = Uint8Array.from(town, (cell) => (cell === "X" ? 99 : Number(cell) || 0));
const steps = [width, -width, 1, -1], used = new Uint8Array(town.length);

function walk(school, home) {
  for (let level = [school, school], moves = 0; level.length > 0; moves++) {
    const next = [];
    for (let i = 0; i < level.length; i += 2) {
      const before = level[i], at = level[i + 1];
      if (at === home) return moves;
      for (let d = 0; d < 4; d++) {
        const to = at + steps[d];
        if (to < 0 || to >= town.length || to === before || used[at] & (1 << d)) continue;
        if (hazard[before] + hazard[at] + hazard[to] > k) continue;
        used[at] |= 1 << d;
        next.push(at, to);
      }
    }
    level = next;
  }
  return -1;
}

console.log(String(walk(town.indexOf("S"), town.indexOf("H"))));
