// Wrong: the two halves of a route are joined only on opposite sides of a wall.
const FAR: usize = 1 << 30;

fn flood(open: &[bool], width: usize, from: usize) -> Vec<usize> {
    let mut cells = vec![FAR; open.len()];
    cells[from] = 1;
    let mut queue = std::collections::VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for to in [at - width, at - 1, at + 1, at + width] {
            if open[to] && cells[to] == FAR {
                cells[to] = cells[at] + 1;
                queue.push_back(to);
            }
        }
    }
    cells
}

fn main() {
    let rows: Vec<String> = std::io::stdin().lines().skip(1).map(Result::unwrap).collect();
    let width = rows[0].len() + 2;
    let mut open = vec![false; width];
    for row in &rows {
        open.extend(format!("1{row}1").bytes().map(|cell| cell == b'0'));
    }
    let (start, goal) = (width + 1, open.len() - 2);
    open.extend(vec![false; width]);
    let (from, to) = (flood(&open, width, start), flood(&open, width, goal));
    let mut best = from[goal];
    for wall in (start..goal).filter(|&at| !open[at]) {
        for step in [1, width] {
            best = best.min(from[wall - step] + 1 + to[wall + step]);
            best = best.min(from[wall + step] + 1 + to[wall - step]);
        }
    }
    println!("{}", if best < FAR { best as i64 } else { -1 });
}
