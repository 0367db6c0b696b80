//! Queries with 2 to 30 breaks. A cell is entered again only with more breaks left than ever.

use grid_core::{Cell, Grid};

use super::{Layout, steps, trace};
use crate::sets::Query;

/// A mark is the query's floor, plus 1, plus the breaks left. So the marks of earlier queries are
/// all lower than those of this one, and need no clearing.
const MARKS_PER_QUERY: u16 = 32;

#[derive(Clone, Copy)]
struct Entry {
    at: u32,
    /// The breaks left, plus 1.
    lives: u8,
    heading: u8,
    /// The place in the log of the entry before this one.
    parent: u32,
}

pub(crate) struct Planner {
    layout: Layout,
    /// The breaks that each cell costs.
    cells: Vec<u8>,
    best: Vec<u16>,
    floor: u16,
    level: Vec<Entry>,
    next: Vec<Entry>,
    /// `parent * 4 + heading` of each entry that was expanded.
    log: Vec<u32>,
}

impl Planner {
    pub(crate) fn new(walls: &Grid<bool>) -> Self {
        let (layout, cells) = Layout::of(walls);
        let (best, level, next) = (vec![0; cells.len()], Vec::new(), Vec::new());
        Self { layout, cells, best, floor: 0, level, next, log: Vec::new() }
    }

    fn begin(&mut self, Query { start, breaks, .. }: Query) {
        assert!(breaks + 1 < MARKS_PER_QUERY.into());
        if self.floor > u16::MAX - 2 * MARKS_PER_QUERY {
            self.best.fill(0);
            self.floor = 0;
        }
        self.floor += MARKS_PER_QUERY;
        self.level.clear();
        self.next.clear();
        self.log.clear();
        let at = self.layout.index(start) as u32;
        self.level.push(Entry { at, lives: breaks as u8 + 1, heading: 0, parent: 0 });
    }

    /// A* if `AIMED`, which marks a cell as it leaves the stack. BFS marks it as it is queued.
    pub(crate) fn search<const AIMED: bool, const ROUTE: bool>(
        &mut self,
        query: Query,
    ) -> Option<usize> {
        self.begin(query);
        let Self {
            layout,
            ref cells,
            ref mut best,
            floor,
            ref mut level,
            ref mut next,
            ref mut log,
        } = *self;
        let (cells, best) = (&cells[..], &mut best[..]);
        let (goal, step) = (layout.index(query.goal), steps(layout.width()));
        let mut length = 1 + if AIMED { query.start.distance(query.goal) } else { 0 };
        while !level.is_empty() {
            while let Some(Entry { at, lives, heading, parent }) = level.pop() {
                let (at, mark) = (at as usize, floor + u16::from(lives));
                // A queued entry has its own mark there already.
                if best[at] >= mark + u16::from(!AIMED) {
                    continue;
                }
                best[at] = mark;
                let here = log.len() as u32;
                if ROUTE {
                    log.push(parent * 4 + u32::from(heading));
                }
                if at == goal {
                    return Some(if ROUTE { route(log, query.goal, length) } else { length });
                }
                let toward = layout.toward(at, goal);
                for heading in 0..4 {
                    let to = at.wrapping_add(step[heading]);
                    let lives = lives.saturating_sub(cells[to]);
                    if lives > 0 && best[to] < floor + u16::from(lives) {
                        if !AIMED {
                            best[to] = floor + u16::from(lives);
                        }
                        let stack = if AIMED && toward[heading] { &mut *level } else { &mut *next };
                        stack.push(Entry {
                            at: to as u32,
                            lives,
                            heading: heading as u8,
                            parent: here,
                        });
                    }
                }
            }
            std::mem::swap(level, next);
            length += if AIMED { 2 } else { 1 };
        }
        None
    }
}

fn route(log: &[u32], goal: Cell, length: usize) -> usize {
    let mut place = log.len() - 1;
    trace(goal, length, || {
        let entry = log[place] as usize;
        place = entry / 4;
        entry % 4
    })
}
