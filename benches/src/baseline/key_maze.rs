//! 9328 has no goal, and so no A*: one flood, with locked doors waiting under their letter.

use super::{line, numbers};

pub(crate) fn answer(mut input: &[u8]) -> String {
    let cases = numbers(&mut input)[0];
    (0..cases).map(|_| format!("{}\n", documents(&mut input))).collect()
}

fn documents(input: &mut &[u8]) -> usize {
    let header = numbers(input);
    let (rows, cols) = (header[0], header[1]);
    let width = cols + 4;
    let mut cells = vec![b'*'; (rows + 4) * width];
    for row in 1..rows + 3 {
        cells[row * width + 1..][..cols + 2].fill(b'.');
    }
    for row in 0..rows {
        cells[(row + 2) * width + 2..][..cols].copy_from_slice(&input[..cols]);
        *input = &input[cols + 1..];
    }
    let held = line(input).iter().filter(|&&key| key != b'0');
    let mut keys = held.fold(0u32, |keys, key| keys | 1 << (key - b'a'));
    let mut waiting: [Vec<u32>; 26] = Default::default();
    let mut stack = vec![width as u32 + 1];
    cells[width + 1] = b'*';
    let mut found = 0;
    while let Some(at) = stack.pop() {
        let at = at as usize;
        for to in [at + 1, at + width, at - 1, at - width] {
            let cell = cells[to];
            if cell == b'*' {
                continue;
            }
            cells[to] = b'*';
            match cell {
                b'$' => found += 1,
                b'a'..=b'z' => {
                    keys |= 1 << (cell - b'a');
                    stack.append(&mut waiting[usize::from(cell - b'a')]);
                }
                b'A'..=b'Z' if keys >> (cell - b'A') & 1 == 0 => {
                    waiting[usize::from(cell - b'A')].push(to as u32);
                    continue;
                }
                _ => {}
            }
            stack.push(to as u32);
        }
    }
    found
}
