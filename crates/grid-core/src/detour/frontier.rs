//! The tiles that hold states of this level and of the next: a 0-1 BFS deque.

use super::rules::{Rules, States};
use super::visited::Tile;

pub(super) struct Frontier {
    /// The steps away from the goal that the states at the front have taken.
    pub(super) level: u32,
    /// Slots, in a ring whose length is a power of two.
    ring: Box<[u32]>,
    mask: usize,
    front: usize,
    next_level: usize,
    back: usize,
}

impl Frontier {
    /// Room for each of `tiles` to wait for both levels.
    pub(super) fn new(tiles: usize) -> Self {
        let length = (2 * tiles + 1).next_power_of_two();
        Self {
            level: 0,
            ring: vec![0; length].into(),
            mask: length - 1,
            front: 0,
            next_level: 0,
            back: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        (self.level, self.front, self.next_level, self.back) = (0, 0, 0, 0);
    }

    /// Lets those of `states` that are fresh wait in `tile`, for this level or after a detour.
    ///
    /// Whether the tile must be queued is a coin toss on a ragged map. So its
    /// slot is always written, and only counts if it should.
    #[inline(always)]
    pub(super) fn add<R: Rules<N>, const N: usize>(
        &mut self,
        slot: u32,
        tile: &mut Tile<R, N>,
        states: States<N>,
        is_detour: bool,
    ) {
        let fresh = R::fresh(states, tile.seen);
        let waiting = &mut tile.waiting[(self.level as usize ^ usize::from(is_detour)) % 2];
        let is_first = (R::cells(*waiting) == 0) & (R::cells(fresh) != 0);
        *waiting = R::merge(*waiting, fresh);
        if is_detour {
            self.ring[self.back & self.mask] = slot;
            self.back = self.back.wrapping_add(is_first.into());
        } else {
            self.ring[self.front.wrapping_sub(1) & self.mask] = slot;
            self.front = self.front.wrapping_sub(is_first.into());
        }
    }

    /// The slot queued last for this level.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<u32> {
        (self.front != self.next_level).then(|| {
            let slot = self.ring[self.front & self.mask];
            self.front = self.front.wrapping_add(1);
            slot
        })
    }

    /// The slots that wait for this level.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.next_level.wrapping_sub(self.front)
    }

    pub(super) fn swap_first_two(&mut self) {
        self.ring.swap(self.front & self.mask, self.front.wrapping_add(1) & self.mask);
    }

    /// Moves on from a level that is done, and says whether any slot waits for the new one.
    #[inline(always)]
    pub(super) fn advance(&mut self) -> bool {
        (self.level, self.next_level) = (self.level + 1, self.back);
        self.front != self.back
    }
}
