// Wrong: each entry of the queue carries its own keys, and a cell is visited once.
use std::collections::VecDeque;

fn main() {
    let mut lines = std::io::stdin().lines().map(Result::unwrap).skip(1);
    while let Some(size) = lines.next() {
        let (h, w) = size.split_once(' ').unwrap();
        let (h, w): (i32, i32) = (h.parse().unwrap(), w.parse().unwrap());
        let mut plan: Vec<u8> = lines.by_ref().take(h as usize).flat_map(String::into_bytes).collect();
        let held = lines.next().unwrap().replace('0', "");
        let held: u32 = held.bytes().map(|key| 1 << (key - b'a')).sum();
        let border = |&(y, x, _): &(i32, i32, u32)| y == 0 || x == 0 || y == h - 1 || x == w - 1;
        let mut queue: VecDeque<_> = (0..h * w).map(|i| (i / w, i % w, held)).filter(border).collect();
        let mut stolen = 0;
        while let Some((y, x, mut keys)) = queue.pop_front() {
            if !(0..h).contains(&y) || !(0..w).contains(&x) {
                continue;
            }
            let cell = &mut plan[(y * w + x) as usize];
            match *cell {
                b'*' => continue,
                b'A'..=b'Z' if keys >> (*cell - b'A') & 1 == 0 => continue,
                b'a'..=b'z' => keys |= 1 << (*cell - b'a'),
                b'$' => stolen += 1,
                _ => {}
            }
            *cell = b'*';
            queue.extend([(y - 1, x, keys), (y, x + 1, keys), (y + 1, x, keys), (y, x - 1, keys)]);
        }
        println!("{stolen}");
    }
}
