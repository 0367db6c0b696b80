//! The tiles in which states wait, for this level and for the next.

use super::memory::{self, Result};
use super::rules::{Rules, States};
use super::visited::Tile;

#[derive(Default)]
pub(super) struct Frontier {
    /// The detours that the states of `now` have taken.
    pub(super) level: u32,
    now: Queue,
    next: Queue,
}

/// The slots `slots[first..end]`.
#[derive(Default)]
struct Queue {
    slots: Vec<u32>,
    first: usize,
    end: usize,
}

impl Queue {
    /// Whether a tile must be queued is a coin toss on a ragged map. So its
    /// slot is always written, and only counts if it should.
    #[inline(always)]
    fn push_if(&mut self, condition: bool, slot: u32) -> Result {
        match self.slots.get_mut(self.end) {
            Some(place) => *place = slot,
            None => self.make_room(slot)?,
        }
        self.end += usize::from(condition);
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, slot: u32) -> Result {
        self.slots.drain(..self.first);
        (self.first, self.end) = (0, self.slots.len());
        let room = self.end + 64;
        self.slots.try_reserve(room)?;
        self.slots.resize(self.end + room, slot);
        Ok(())
    }

    fn try_clone(&self) -> Result<Self> {
        Ok(Self { slots: memory::copy(&self.slots)?, ..*self })
    }
}

impl Frontier {
    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(Self { level: self.level, now: self.now.try_clone()?, next: self.next.try_clone()? })
    }

    /// Lets those of `states` that are fresh wait in `tile`, for this level or after a detour.
    #[inline(always)]
    pub(super) fn add<R: Rules<N>, const N: usize>(
        &mut self,
        slot: u32,
        tile: &mut Tile<R::Terrain, N>,
        states: States<N>,
        is_detour: bool,
    ) -> Result {
        let fresh = R::fresh(states, tile.seen);
        let level = self.level as usize + usize::from(is_detour);
        let waiting = &mut tile.waiting[level % 2];
        let is_first = (R::cells(*waiting) == 0) & (R::cells(fresh) != 0);
        *waiting = R::merge(*waiting, fresh);
        let queue = if is_detour { &mut self.next } else { &mut self.now };
        queue.push_if(is_first, slot)
    }

    /// The slots that wait for this level, the oldest first.
    #[inline(always)]
    pub(super) fn slots(&mut self) -> &mut [u32] {
        &mut self.now.slots[self.now.first..self.now.end]
    }

    #[inline(always)]
    pub(super) fn pop_oldest(&mut self) -> Option<u32> {
        (self.now.first != self.now.end).then(|| {
            self.now.first += 1;
            self.now.slots[self.now.first - 1]
        })
    }

    #[inline(always)]
    pub(super) fn pop_newest(&mut self) -> Option<u32> {
        (self.now.first != self.now.end).then(|| {
            self.now.end -= 1;
            self.now.slots[self.now.end]
        })
    }

    /// Moves on from a level that is done, and says whether any slot waits for the new one.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        self.level += 1;
        std::mem::swap(&mut self.now.slots, &mut self.next.slots);
        (self.now.first, self.now.end) = (0, std::mem::take(&mut self.next.end));
        self.now.end != 0
    }
}
