// Right: flood, then open the waiting doors whose keys are now held, until none opens.
fn documents(mut map: Vec<Vec<u8>>, held: &str) -> usize {
    let bit = |letter: u8| 1u32 << (letter & 31);
    let mut keys = held.bytes().filter(u8::is_ascii_lowercase).fold(0, |keys, key| keys | bit(key));
    let (h, w) = (map.len(), map[0].len());
    let mut todo: Vec<_> = (0..h).flat_map(|r| [(r, 0), (r, w - 1)]).collect();
    todo.extend((0..w).flat_map(|c| [(0, c), (h - 1, c)]));
    let mut count = 0;
    loop {
        let (before, mut locked) = (keys, Vec::new());
        while let Some((r, c)) = todo.pop() {
            match map.get(r).and_then(|row| row.get(c)) {
                None | Some(b'*') => continue,
                Some(&door @ b'A'..=b'Z') if keys & bit(door) == 0 => {
                    locked.push((r, c));
                    continue;
                }
                Some(&key @ b'a'..=b'z') => keys |= bit(key),
                Some(&cell) => count += usize::from(cell == b'$'),
            }
            map[r][c] = b'*';
            todo.extend([(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]);
        }
        if keys == before {
            return count;
        }
        todo = locked;
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace().skip(1);
    while let Some(h) = words.next() {
        let map = words.by_ref().skip(1).take(h.parse().unwrap()).map(Vec::from).collect();
        println!("{}", documents(map, words.next().unwrap()));
    }
}
