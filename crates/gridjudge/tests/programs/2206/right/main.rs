// Right: a cell is entered again only with more breaks left than before.
use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let map: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let (n, m) = (map.len(), map[0].len());
    let mut most_left = vec![vec![-1i8; m]; n];
    most_left[0][0] = 1;
    let mut queue = VecDeque::from([(0usize, 0usize, 1i8, 1)]);
    while let Some((r, c, left, cells)) = queue.pop_front() {
        if (r, c) == (n - 1, m - 1) {
            return println!("{cells}");
        }
        for (r, c) in [(r, c.wrapping_sub(1)), (r.wrapping_sub(1), c), (r, c + 1), (r + 1, c)] {
            if r < n && c < m {
                let left = left - (map[r][c] - b'0') as i8;
                if left > most_left[r][c] {
                    most_left[r][c] = left;
                    queue.push_back((r, c, left, cells + 1));
                }
            }
        }
    }
    println!("-1");
}
