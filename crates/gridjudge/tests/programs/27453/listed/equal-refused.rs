// Wrong: a sum must be below K, though K itself is allowed.
use std::collections::{HashSet, VecDeque};

fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let k: u32 = lines[0].rsplit(' ').next().unwrap().parse().unwrap();
    let cell = |(y, x): (i32, i32)| {
        let row = lines[1..].get(y as usize);
        *row.and_then(|row| row.as_bytes().get(x as usize)).unwrap_or(&b'X') as char
    };
    let risk = |at| cell(at).to_digit(10).unwrap_or(0);
    let find = |(line, y): (&String, i32)| Some((y, line.find('S')? as i32));
    let school = lines[1..].iter().zip(0..).find_map(find).unwrap();
    let mut taken = HashSet::new();
    let mut walks = VecDeque::from([(school, school, 0)]);
    let mut answer = -1;
    while let Some((a, b, moves)) = walks.pop_front() {
        if cell(b) == 'H' {
            answer = moves;
            break;
        }
        for c in [(b.0, b.1 + 1), (b.0, b.1 - 1), (b.0 + 1, b.1), (b.0 - 1, b.1)] {
            if c != a && cell(c) != 'X' && risk(a) + risk(b) + risk(c) < k && taken.insert((b, c)) {
                walks.push_back((b, c, moves + 1));
            }
        }
    }
    println!("{answer}");
}
