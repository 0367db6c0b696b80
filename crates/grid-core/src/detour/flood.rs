//! Open ground: all the states of a tile move at once.

use super::Search;
use super::rules::{Rules, States, each};
use super::visited::Bearing;
use crate::Heading::{self, Down, Left, Right, Up};
use crate::{each_heading, on_cpu, tile};

/// For each heading, the cells of a tile from which that move nears the goal.
type Toward = [u64; 4];

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Moves on the states that wait in `slot`.
    ///
    /// Off the goal's row and column, two headings are free in the whole tile and two
    /// are not. Saying so in constants gives each bearing a copy with half the work.
    #[inline(always)]
    pub(super) fn flood(&mut self, slot: u32) {
        match self.visited[slot].bearing {
            Bearing::DownRight => self.flood_toward(slot, [!0, !0, 0, 0]),
            Bearing::DownLeft => self.flood_toward(slot, [0, !0, !0, 0]),
            Bearing::UpRight => self.flood_toward(slot, [!0, 0, 0, !0]),
            Bearing::UpLeft => self.flood_toward(slot, [0, 0, !0, !0]),
            Bearing::InLine => self.flood_anywhere(slot),
        }
    }

    /// A flood that lets the dive go on along the axis with further to go. On the
    /// diagonal, it has the most ways left round what it meets.
    pub(super) fn dive(&mut self, slot: u32) {
        let (corner, goal) = (self.visited[slot].cell(0), self.visited.goal);
        let queued = self.frontier.len();
        self.flood_anywhere(slot);
        if self.frontier.len() == queued + 2
            && corner.col.abs_diff(goal.col) > corner.row.abs_diff(goal.row)
        {
            self.frontier.swap_first_two();
        }
    }

    #[inline(never)]
    fn flood_anywhere(&mut self, slot: u32) {
        on_cpu!(self.cpu, {
            let (corner, goal) = (self.visited[slot].cell(0), self.visited.goal);
            let toward = [
                tile::first_cols(goal.col.saturating_sub(corner.col)),
                tile::first_rows(goal.row.saturating_sub(corner.row)),
                !tile::first_cols((goal.col + 1).saturating_sub(corner.col)),
                !tile::first_rows((goal.row + 1).saturating_sub(corner.row)),
            ];
            self.flood_toward(slot, toward);
        });
    }

    #[inline(always)]
    fn flood_toward(&mut self, slot: u32, toward: Toward) {
        let tile = &mut self.visited[slot];
        let waiting =
            std::mem::replace(&mut tile.waiting[self.frontier.level as usize % 2], [0; N]);
        let mut front = R::fresh(waiting, tile.seen);
        let mut reached = front;
        loop {
            tile.seen = R::merge(tile.seen, front);
            front = R::fresh(step::<R, N>(&tile.terrain, front, toward), tile.seen);
            if R::cells(front) == 0 {
                break;
            }
            reached = R::merge(reached, front);
        }
        let detours = step::<R, N>(&tile.terrain, reached, each(toward, |cells| !cells));
        self.frontier.add(slot, tile, detours, true);
        self.last_flooded = reached;
        let number = tile.number as usize;
        let leaving = each_heading!(|heading| R::leave(&tile.terrain, reached, heading));
        // Sideways first, as the dive expects.
        self.spill(slot, number, leaving, Right, toward);
        self.spill(slot, number, leaving, Left, toward);
        self.spill(slot, number, leaving, Down, toward);
        self.spill(slot, number, leaving, Up, toward);
    }

    /// Hands the states that leave the tile by `heading` to the next one.
    #[inline(always)]
    fn spill(
        &mut self,
        slot: u32,
        number: usize,
        leaving: [States<N>; 4],
        heading: Heading,
        toward: Toward,
    ) {
        let (leaving, edge) = (leaving[heading as usize], tile::edge(heading));
        if R::cells(leaving) & edge == 0 {
            return;
        }
        let next = self.visited.slot(self.visited.tiling.next(number, heading));
        let tile = &mut self.visited[next];
        if tile.is_walked {
            self.walk_out(slot, heading);
        } else {
            let is_detour = toward[heading as usize] & edge == 0;
            let carried = each(leaving, |cells| tile::cross(cells, heading));
            let states = R::enter(&tile.terrain, carried, heading);
            self.frontier.add(next, tile, states, is_detour);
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
    each_heading!(|heading| {
        let leaving = R::leave(terrain, states, heading);
        let carried = each(leaving, |cells| tile::step(cells & from[heading as usize], heading));
        moved = R::merge(moved, R::enter(terrain, carried, heading));
    });
    moved
}
