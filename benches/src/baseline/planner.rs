//! Many queries on one map, with any ends and 0 or 1 break. The buffers are kept, and stamped for
//! each query in place of being cleared.

use grid_core::{Cell, Grid};

use super::{Layout, OPEN, WALL, steps, trace};
use crate::sets::Query;

pub(crate) struct Planner {
    layout: Layout,
    cells: Vec<u8>,
    /// For each state, `stamp * 4 + heading` of the move that settled it.
    came: Vec<u16>,
    stamp: u16,
    /// Entries are `cell * 8 + broken * 4 + heading`.
    level: Vec<u32>,
    next: Vec<u32>,
}

impl Planner {
    pub(crate) fn new(walls: &Grid<bool>) -> Self {
        let (layout, cells) = Layout::of(walls);
        let came = vec![0; cells.len() * 2];
        Self { layout, cells, came, stamp: 0, level: Vec::new(), next: Vec::new() }
    }

    fn begin(&mut self, start: Cell) {
        if self.stamp == u16::MAX / 4 {
            self.came.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        self.level.clear();
        self.next.clear();
        self.level.push(self.layout.index(start) as u32 * 8);
    }

    fn route(&self, goal: Cell, length: usize, mut broken: usize) -> usize {
        let (mut at, step) = (self.layout.index(goal), steps(self.layout.width()));
        trace(goal, length, || {
            let heading = usize::from(self.came[at + broken * self.cells.len()] % 4);
            broken &= usize::from(self.cells[at] == OPEN);
            at = at.wrapping_sub(step[heading]);
            heading
        })
    }

    pub(crate) fn bfs<const ROUTE: bool>(&mut self, query: Query) -> Option<usize> {
        self.begin(query.start);
        let Self { layout, ref cells, ref mut came, stamp, ref mut level, ref mut next } = *self;
        let (cells, came) = (&cells[..], &mut came[..]);
        let (area, goal, step) = (cells.len(), layout.index(query.goal), steps(layout.width()));
        came[layout.index(query.start)] = stamp * 4;
        let mut length = 1;
        while !level.is_empty() {
            for &entry in level.iter() {
                let (at, broken) = (entry as usize / 8, entry as usize / 4 % 2);
                if at == goal {
                    return Some(if ROUTE {
                        self.route(query.goal, length, broken)
                    } else {
                        length
                    });
                }
                let hardest = if broken < query.breaks { WALL } else { OPEN };
                for (heading, offset) in step.into_iter().enumerate() {
                    let to = at.wrapping_add(offset);
                    if cells[to] <= hardest && came[to] / 4 != stamp {
                        let broken = broken | usize::from(cells[to]);
                        if came[to + broken * area] / 4 != stamp {
                            came[to + broken * area] = stamp * 4 + heading as u16;
                            next.push((to * 8 + broken * 4) as u32);
                        }
                    }
                }
            }
            std::mem::swap(level, next);
            next.clear();
            length += 1;
        }
        None
    }

    pub(crate) fn astar<const ROUTE: bool>(&mut self, query: Query) -> Option<usize> {
        self.begin(query.start);
        let Self { layout, ref cells, ref mut came, stamp, ref mut level, ref mut next } = *self;
        let (cells, came) = (&cells[..], &mut came[..]);
        let (area, goal, step) = (cells.len(), layout.index(query.goal), steps(layout.width()));
        let mut length = query.start.distance(query.goal) + 1;
        while !level.is_empty() {
            while let Some(entry) = level.pop() {
                let (at, broken) = (entry as usize / 8, entry as usize / 4 % 2);
                if came[at] / 4 == stamp || came[at + broken * area] / 4 == stamp {
                    continue;
                }
                came[at + broken * area] = stamp * 4 + entry as u16 % 4;
                if at == goal {
                    return Some(if ROUTE {
                        self.route(query.goal, length, broken)
                    } else {
                        length
                    });
                }
                let toward = layout.toward(at, goal);
                let hardest = if broken < query.breaks { WALL } else { OPEN };
                for heading in 0..4 {
                    let to = at.wrapping_add(step[heading]);
                    let broken = broken | usize::from(cells[to] == WALL);
                    if cells[to] <= hardest && came[to + broken * area] / 4 != stamp {
                        let stack = if toward[heading] { &mut *level } else { &mut *next };
                        stack.push((to * 8 + broken * 4 + heading) as u32);
                    }
                }
            }
            std::mem::swap(level, next);
            length += 2;
        }
        None
    }
}
