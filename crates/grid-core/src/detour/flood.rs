//! Open ground: all the states of a tile move at once.

use super::aim::{Bearing, FreeMoves};
use super::log::Flood;
use super::memory::{self, Result};
use super::rules::{Rules, States, each};
use super::search::Search;
use crate::Heading::{self, Down, Left, Right, Up};
use crate::{each_heading, on_cpu, tile};

impl<R: Rules<N>, const N: usize> Search<'_, R, N> {
    /// Moves on the states that wait in `slot`.
    ///
    /// In most tiles, two headings are free from every cell and two from none.
    /// Saying so in constants gives each bearing a copy with half the work.
    #[inline(always)]
    pub(super) fn flood(&mut self, slot: u32) -> Result {
        match self.visited[slot].bearing {
            Bearing::DownRight => self.flood_by(slot, [!0, !0, 0, 0]),
            Bearing::DownLeft => self.flood_by(slot, [0, !0, !0, 0]),
            Bearing::UpRight => self.flood_by(slot, [!0, 0, 0, !0]),
            Bearing::UpLeft => self.flood_by(slot, [0, 0, !0, !0]),
            Bearing::Mixed => self.flood_anywhere(slot),
        }
    }

    #[inline(never)]
    pub(super) fn flood_anywhere(&mut self, slot: u32) -> Result {
        on_cpu!(self.visited.cpu, {
            let free = self.visited.aim.free_moves(self.visited[slot].cell(0));
            self.flood_by(slot, free)
        })
    }

    #[inline(always)]
    fn flood_by(&mut self, slot: u32, free: FreeMoves) -> Result {
        let level = self.frontier.level;
        let tile = &mut self.visited[slot];
        let waiting = std::mem::replace(&mut tile.waiting[level as usize % 2], [0; N]);
        let mut front = R::fresh(waiting, tile.seen);
        let mut reached = front;
        loop {
            tile.seen = R::merge(tile.seen, front);
            front = R::fresh(step::<R, N>(&tile.terrain, front, free), tile.seen);
            if R::cells(front) == 0 {
                break;
            }
            reached = R::merge(reached, front);
        }
        let after_detour = step::<R, N>(&tile.terrain, reached, each(free, |cells| !cells));
        self.frontier.add::<R, N>(slot, tile, after_detour, true)?;

        self.work += 1;
        if self.log.is_kept {
            memory::push(&mut self.log.floods, Flood { reached, tile: tile.number, level })?;
        }
        self.last_flooded = reached;
        let number = tile.number as usize;
        let leaving = each_heading!(|heading| R::leave(&tile.terrain, reached, heading));
        // Sideways first, as the dive expects.
        self.spill(slot, number, leaving, Right, free)?;
        self.spill(slot, number, leaving, Left, free)?;
        self.spill(slot, number, leaving, Down, free)?;
        self.spill(slot, number, leaving, Up, free)
    }

    /// Hands the states that leave the tile by `heading` to the next one.
    #[inline(always)]
    fn spill(
        &mut self,
        slot: u32,
        number: usize,
        leaving: [States<N>; 4],
        heading: Heading,
        free: FreeMoves,
    ) -> Result {
        let (leaving, edge) = (leaving[heading as usize], tile::edge(heading));
        if (R::cells(leaving) & edge) == 0 {
            return Ok(());
        }
        let next = self.visited.meet(self.visited.tiling.next(number, heading))?;
        let tile = &mut self.visited[next];
        if tile.is_walked {
            return self.walk_out(slot, heading);
        }
        let is_detour = (free[heading as usize] & edge) == 0;
        let carried = each(leaving, |cells| tile::cross(cells, heading));
        let states = R::enter(&tile.terrain, carried, heading);
        self.frontier.add::<R, N>(next, tile, states, is_detour)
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
