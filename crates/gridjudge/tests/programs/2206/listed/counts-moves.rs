// Wrong: the count starts at 0, so it is of moves and not of cells.
fn moves(map: &[Vec<u8>]) -> Option<usize> {
    let goal = (map.len() - 1, map[0].len() - 1);
    let mut seen = vec![vec![[false; 2]; goal.1 + 1]; goal.0 + 1];
    let (mut level, mut moves) = (vec![(0usize, 0usize, 0)], 0);
    while !level.is_empty() {
        for (y, x, walls) in std::mem::take(&mut level) {
            let Some(cell) = map.get(y).and_then(|row| row.get(x)) else { continue };
            let walls = walls + usize::from(*cell == b'1');
            if walls > 1 || std::mem::replace(&mut seen[y][x][walls], true) {
                continue;
            }
            if (y, x) == goal {
                return Some(moves);
            }
            level.extend([(y + 1, x, walls), (y.wrapping_sub(1), x, walls)]);
            level.extend([(y, x + 1, walls), (y, x.wrapping_sub(1), walls)]);
        }
        moves += 1;
    }
    None
}

fn main() {
    let map: Vec<_> = std::io::stdin().lines().skip(1).map(|l| l.unwrap().into_bytes()).collect();
    println!("{}", moves(&map).map_or(-1, |moves| moves as i64));
}
