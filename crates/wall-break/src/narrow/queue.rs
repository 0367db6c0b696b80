//! A queue that makes room ahead of time, so that its ends can stay in registers.

use crate::Error;

#[derive(Default)]
pub(super) struct Queue {
    items: Vec<u64>,
    front: usize,
    end: usize,
}

impl Queue {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.end - self.front
    }

    #[inline(always)]
    pub(super) fn reserve(&mut self, more: usize) -> Result<(), Error> {
        if self.end + more > self.items.len() {
            self.items = moved_up(std::mem::take(&mut self.items), self.front..self.end, more)?;
            (self.front, self.end) = (0, self.len());
        }
        Ok(())
    }

    /// There must be room.
    #[inline(always)]
    pub(super) fn push(&mut self, item: u64) {
        self.items[self.end] = item;
        self.end += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<u64> {
        if self.front == self.end {
            (self.front, self.end) = (0, 0);
            return None;
        }
        self.front += 1;
        Some(self.items[self.front - 1])
    }
}

/// Moves the `live` items to the front, and leaves room for as many again and twice `more`.
#[cold]
fn moved_up(
    mut items: Vec<u64>,
    live: std::ops::Range<usize>,
    more: usize,
) -> Result<Vec<u64>, Error> {
    let size = (2 * (live.len() + more)).max(items.len()).max(256);
    items.copy_within(live, 0);
    items.try_reserve(size - items.len()).map_err(|_| Error::OutOfMemory)?;
    items.resize(size, 0);
    Ok(items)
}
