//! 27453, from its text to the moves. A state is a cell and the heading that entered it.

use grid_core::Cell;

use super::{Layout, numbers, steps, trace};

const WALL: u8 = 64;

struct Map {
    hazard: Vec<u8>,
    width: usize,
    limit: u8,
    school: usize,
    home: usize,
}

impl Map {
    #[inline(always)]
    fn read(mut input: &[u8], width_for: impl Fn(usize) -> usize) -> Self {
        let header = numbers(&mut input);
        let (rows, cols, limit) = (header[0], header[1], header[2].min(27) as u8);
        let width = width_for(cols);
        let mut hazard = vec![WALL; (rows + 2) * width];
        let (mut school, mut home) = (0, 0);
        for row in 0..rows {
            let text = &input[row * (cols + 1)..][..cols];
            let first = (row + 1) * width + 1;
            for (cell, &byte) in hazard[first..].iter_mut().zip(text) {
                *cell = if byte <= b'9' { byte - b'0' } else { WALL };
            }
            for (mark, place) in [(b'S', &mut school), (b'H', &mut home)] {
                if text.contains(&mark) {
                    *place = first + text.iter().position(|&b| b == mark).expect("just seen");
                    hazard[*place] = 0;
                }
            }
        }
        Self { hazard, width, limit, school, home }
    }

    /// Each heading has two bits in `seen`: 0, or which of [`turns`] led to it, from 1.
    fn route(&self, seen: &[u8], moves: usize, mut heading: usize) -> usize {
        let (mut at, step) = (self.home, steps(self.width));
        let home = Cell::new(at / self.width - 1, at % self.width - 1);
        let cells = trace(home, moves + 1, || {
            let (last, turn) = (heading, (seen[at] >> (2 * heading)) & 3);
            at = at.wrapping_sub(step[last]);
            heading = (last + [0, 0, 3, 1][usize::from(turn)]) % 4;
            last
        });
        cells - 1
    }
}

/// Straight on, right and left, each with its number.
fn turns(heading: usize) -> [(usize, u8); 3] {
    [(heading, 1), ((heading + 1) % 4, 2), ((heading + 3) % 4, 3)]
}

fn is_seen<const ROUTE: bool>(seen: u8, heading: usize) -> bool {
    if ROUTE { (seen >> (2 * heading)) & 3 != 0 } else { (seen >> heading) & 1 != 0 }
}

fn mark<const ROUTE: bool>(heading: usize, turn: u8) -> u8 {
    if ROUTE { turn << (2 * heading) } else { 1 << heading }
}

pub(crate) fn bfs<const ROUTE: bool>(input: &[u8]) -> Option<usize> {
    let map = Map::read(input, |cols| cols + 2);
    let Map { ref hazard, width, limit, school, home } = map;
    let (hazard, step) = (&hazard[..], steps(width));
    let mut seen = vec![0u8; hazard.len()];
    let (mut level, mut next) = (Vec::new(), Vec::new());
    for (heading, &offset) in step.iter().enumerate() {
        let to = school.wrapping_add(offset);
        if hazard[to] <= limit {
            seen[to] |= mark::<ROUTE>(heading, 1);
            level.push((to * 4 + heading) as u32);
        }
    }
    let mut moves = 1;
    while !level.is_empty() {
        for &state in &level {
            let (at, heading) = (state as usize / 4, state as usize % 4);
            if at == home {
                return Some(if ROUTE { map.route(&seen, moves, heading) } else { moves });
            }
            let last_two = hazard[at] + hazard[at.wrapping_sub(step[heading])];
            for (onward, turn) in turns(heading) {
                let to = at.wrapping_add(step[onward]);
                if last_two + hazard[to] <= limit && !is_seen::<ROUTE>(seen[to], onward) {
                    seen[to] |= mark::<ROUTE>(onward, turn);
                    next.push((to * 4 + onward) as u32);
                }
            }
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
        moves += 1;
    }
    None
}

pub(crate) fn astar<const ROUTE: bool>(input: &[u8]) -> Option<usize> {
    let map = Map::read(input, |cols| Layout::new(cols).width());
    let Map { ref hazard, width, limit, school, home } = map;
    let (hazard, step, layout) = (&hazard[..], steps(width), Layout { shift: width.ilog2() });
    // An entry is the state, and the turn that led to it if the route is wanted.
    let scale = if ROUTE { 4 } else { 1 };
    let entry =
        |to: usize, heading, turn: u8| (to * 4 + heading) as u32 * scale + u32::from(turn) % scale;
    let mut seen = vec![0u8; hazard.len()];
    let (mut level, mut next) = (Vec::new(), Vec::new());
    for (heading, &offset) in step.iter().enumerate() {
        let to = school.wrapping_add(offset);
        if hazard[to] <= limit {
            let stack = if layout.toward(school, home)[heading] { &mut level } else { &mut next };
            stack.push(entry(to, heading, 1));
        }
    }
    let mut moves = layout.cell(school).distance(layout.cell(home));
    while !level.is_empty() || !next.is_empty() {
        while let Some(popped) = level.pop() {
            let state = (popped / scale) as usize;
            let (at, heading) = (state / 4, state % 4);
            if is_seen::<ROUTE>(seen[at], heading) {
                continue;
            }
            seen[at] |= mark::<ROUTE>(heading, (popped % scale) as u8);
            if at == home {
                return Some(if ROUTE { map.route(&seen, moves, heading) } else { moves });
            }
            let last_two = hazard[at] + hazard[at.wrapping_sub(step[heading])];
            let toward = layout.toward(at, home);
            for (onward, turn) in turns(heading) {
                let to = at.wrapping_add(step[onward]);
                if last_two + hazard[to] <= limit && !is_seen::<ROUTE>(seen[to], onward) {
                    let stack = if toward[onward] { &mut level } else { &mut next };
                    stack.push(entry(to, onward, turn));
                }
            }
        }
        std::mem::swap(&mut level, &mut next);
        moves += 2;
    }
    None
}
