// Right: a cell keeps one bit for each side that it has been left by.
use std::collections::VecDeque;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let [n, m, k]: [usize; 3] = [0, 1, 2].map(|i| words[i].parse().unwrap());
    let map = words[3..].concat().into_bytes();
    let hazard = |at: usize| (map[at] as char).to_digit(10).unwrap_or(0) as usize;
    let school = map.iter().position(|&cell| cell == b'S').unwrap();
    let mut left_by = vec![0u8; n * m];
    let mut queue = VecDeque::from([(school, school, 0)]);
    while let Some((before, at, moves)) = queue.pop_front() {
        if map[at] == b'H' {
            return println!("{moves}");
        }
        let (r, c) = (at / m, at % m);
        let around = [(r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c), (r, c + 1)];
        for (side, (r, c)) in around.into_iter().enumerate() {
            if r >= n || c >= m || left_by[at] >> side & 1 == 1 {
                continue;
            }
            let to = r * m + c;
            if to != before && map[to] != b'X' && hazard(before) + hazard(at) + hazard(to) <= k {
                left_by[at] |= 1 << side;
                queue.push_back((at, to, moves + 1));
            }
        }
    }
    println!("-1");
}
