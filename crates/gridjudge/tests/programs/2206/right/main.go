// Right: breadth-first search, one level at a time.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type state struct{ r, c, broken int }

var seen [1000][1000][2]bool

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	fmt.Fscan(in, &n, &m)
	board := make([]string, n)
	for i := range board {
		fmt.Fscan(in, &board[i])
	}
	for cells, level := 1, []state{{}}; len(level) > 0; cells++ {
		var next []state
		for _, s := range level {
			if s.r == n-1 && s.c == m-1 {
				fmt.Println(cells)
				return
			}
			for _, to := range [4][2]int{{s.r, s.c + 1}, {s.r, s.c - 1}, {s.r + 1, s.c}, {s.r - 1, s.c}} {
				r, c := to[0], to[1]
				if r < 0 || c < 0 || r >= n || c >= m {
					continue
				}
				if b := s.broken + int(board[r][c]-'0'); b < 2 && !seen[r][c][b] {
					seen[r][c][b] = true
					next = append(next, state{r, c, b})
				}
			}
		}
		level = next
	}
	fmt.Println(-1)
}
