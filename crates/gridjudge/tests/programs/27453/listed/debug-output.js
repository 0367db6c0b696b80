// Wrong: a count of the states searched was left in after the right answer.
const data = require("fs").readFileSync("/dev/stdin").toString().split("\n");
const [, m, k] = data[0].split(" ").map(Number);
const flat = data.slice(1).join("X"), start = flat.indexOf("S");
const cost = (p) => ({ S: 0, H: 0, X: 28 })[flat[p] || "X"] ?? +flat[p];
const from = [start], to = [start], time = [0], seen = new Uint8Array(flat.length * 4);
let i = 0;
for (; i < to.length && flat[to[i]] !== "H"; i++) {
  [-1, -m - 1, 1, m + 1].forEach((step, d) => {
    const p = to[i] + step;
    if (p === from[i] || seen[p * 4 + d] || cost(from[i]) + cost(to[i]) + cost(p) > k) return;
    seen[p * 4 + d] = 1;
    from.push(to[i]);
    to.push(p);
    time.push(time[i] + 1);
  });
}
console.log(time[i] ?? -1);
console.log("states:", i);
