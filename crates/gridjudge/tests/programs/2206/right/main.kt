// Right: breadth-first search over (cell, walls broken).
data class Step(val r: Int, val c: Int, val broken: Int, val cells: Int)

fun main() {
    val input = System.`in`.bufferedReader()
    val (n, m) = input.readLine().split(" ").map { it.toInt() }
    val map = List(n) { input.readLine() }
    val seen = Array(2) { BooleanArray(n * m) }
    val queue = java.util.ArrayDeque<Step>()
    fun visit(from: Step, r: Int, c: Int) {
        if (r !in 0 until n || c !in 0 until m) return
        val broken = from.broken + (map[r][c] - '0')
        if (broken > 1 || seen[broken][r * m + c]) return
        seen[broken][r * m + c] = true
        queue.add(Step(r, c, broken, from.cells + 1))
    }
    queue.add(Step(0, 0, 0, 1))
    while (queue.isNotEmpty()) {
        val at = queue.poll()
        if (at.r == n - 1 && at.c == m - 1) return println(at.cells)
        visit(at, at.r - 1, at.c)
        visit(at, at.r, at.c + 1)
        visit(at, at.r + 1, at.c)
        visit(at, at.r, at.c - 1)
    }
    println(-1)
}
