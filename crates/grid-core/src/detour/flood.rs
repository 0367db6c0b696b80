//! Open ground: all the states of a tile move at once.

use super::Search;
use super::rules::{Rules, States, cells, each};
use crate::Heading::{self, Down, Left, Right, Up};
use crate::tile::{self, SIDE};

/// For each heading, the cells of a tile from which that move nears the goal.
type Toward = [u64; 4];

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Moves on the states that wait in `slot`.
    #[inline(always)]
    pub(super) fn flood(&mut self, slot: u32) {
        let (corner, goal) = (self.visited[slot].cell(0), self.goal);
        let (is_left, is_right) = (corner.col + SIDE <= goal.col, corner.col > goal.col);
        let (is_above, is_below) = (corner.row + SIDE <= goal.row, corner.row > goal.row);
        let queued = self.now.len();
        // Off the goal's row and column, two headings are free in the whole tile and two
        // are not. Saying so in constants gives each quadrant a copy with half the work.
        if is_left && is_above {
            self.flood_toward(slot, [!0, !0, 0, 0]);
        } else if is_right && is_above {
            self.flood_toward(slot, [0, !0, !0, 0]);
        } else if is_right && is_below {
            self.flood_toward(slot, [0, 0, !0, !0]);
        } else if is_left && is_below {
            self.flood_toward(slot, [!0, 0, 0, !0]);
        } else {
            let toward = [
                tile::first_cols(goal.col.saturating_sub(corner.col)),
                tile::first_rows(goal.row.saturating_sub(corner.row)),
                !tile::first_cols((goal.col + 1).saturating_sub(corner.col)),
                !tile::first_rows((goal.row + 1).saturating_sub(corner.row)),
            ];
            self.flood_toward(slot, toward);
        }
        // A dive that keeps to the diagonal has the most ways left round what it meets.
        if self.level == 0
            && self.now.len() == queued + 2
            && corner.col.abs_diff(goal.col) > corner.row.abs_diff(goal.row)
        {
            self.now.swap(queued, queued + 1);
        }
    }

    #[inline(always)]
    fn flood_toward(&mut self, slot: u32, toward: Toward) {
        let tile = &mut self.visited[slot];
        let waiting = std::mem::replace(&mut tile.waiting[self.level as usize % 2], [0; N]);
        let (terrain, mut seen) = (&tile.terrain, tile.seen);
        let mut front = R::fresh(waiting, seen);
        let mut reached = front;
        loop {
            seen = R::merge(seen, front);
            front = R::fresh(step::<R, N>(terrain, front, toward), seen);
            if cells(front) == 0 {
                break;
            }
            reached = R::merge(reached, front);
        }
        tile.seen = seen;
        let detours = step::<R, N>(terrain, reached, each(toward, |cells| !cells));
        self.queue(slot, detours, true);
        self.spill(slot, reached, Right, toward);
        self.spill(slot, reached, Left, toward);
        self.spill(slot, reached, Down, toward);
        self.spill(slot, reached, Up, toward);
    }

    /// Hands the states that leave the tile by `heading` to the next one.
    #[inline(always)]
    fn spill(&mut self, slot: u32, reached: States<N>, heading: Heading, toward: Toward) {
        let leaving = R::leave(&self.visited[slot].terrain, reached, heading);
        let edge = tile::edge(heading);
        if cells(leaving) & edge == 0 {
            return;
        }
        let next = self.visited.next(slot, heading);
        if self.visited[next].is_walked() {
            for bit in tile::bits(cells(leaving) & edge) {
                self.walk_apart(slot, bit, leaving, heading);
            }
        } else {
            let is_detour = toward[heading as usize] & edge == 0;
            self.queue(next, each(leaving, |cells| tile::cross(cells, heading)), is_detour);
        }
    }
}

/// Where one move takes `states` within a tile, if each heading is open only to the cells `from`.
#[inline(always)]
fn step<R: Rules<N>, const N: usize>(
    terrain: &R::Terrain,
    states: States<N>,
    from: [u64; 4],
) -> States<N> {
    let mut moved = [0; N];
    for heading in Heading::ALL {
        let leaving = R::leave(terrain, states, heading);
        moved = R::merge(
            moved,
            each(leaving, |cells| tile::step(cells & from[heading as usize], heading)),
        );
    }
    moved
}
