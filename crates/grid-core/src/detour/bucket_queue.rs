//! A priority queue for levels that only rise: a bucket queue, as in Dial's algorithm.

use std::hint::select_unpredictable;

use crate::memory::{self, Result};

const BUCKETS: u32 = u64::BITS;
const NONE: u32 = u32::MAX;

/// Items that wait for their level, in one linked list for each level modulo 64.
pub(super) struct BucketQueue<T> {
    nodes: Vec<Node<T>>,
    /// The first node of each list.
    buckets: [u32; BUCKETS as usize],
    /// One bit for each list that has a node.
    in_use: u64,
    /// The list of the current level, taken out of its bucket.
    current: u32,
    /// The list of nodes that are free to be used again.
    spare: u32,
}

#[derive(Clone, Copy)]
struct Node<T> {
    item: T,
    level: u32,
    next: u32,
}

impl<T: Copy> BucketQueue<T> {
    pub(super) fn new() -> Self {
        Self { nodes: Vec::new(), buckets: [NONE; _], in_use: 0, current: NONE, spare: NONE }
    }

    /// Adds an item for `delay` levels after the current one, `now`.
    #[inline(always)]
    pub(super) fn push(&mut self, now: u32, delay: u32, item: T) -> Result {
        if self.spare == NONE {
            self.spare = self.nodes.len() as u32;
            memory::push(&mut self.nodes, Node { item, level: now, next: NONE })?;
        }
        self.fill_spare(now, delay, item);
        Ok(())
    }

    #[inline(always)]
    fn fill_spare(&mut self, now: u32, delay: u32, item: T) {
        let level = now + delay;
        let (at, bucket) = (self.spare, level % BUCKETS);
        let list =
            select_unpredictable(delay == 0, &mut self.current, &mut self.buckets[bucket as usize]);
        let node = Node { item, level, next: std::mem::replace(list, at) };
        self.spare = std::mem::replace(&mut self.nodes[at as usize], node).next;
        self.in_use |= u64::from(delay != 0) << bucket;
    }

    /// The first level from `level` on that may have an item.
    #[inline(always)]
    pub(super) fn first_from(&self, level: u32) -> Option<u32> {
        if self.current != NONE {
            return Some(level);
        }
        (self.in_use != 0).then(|| level + self.in_use.rotate_right(level).trailing_zeros())
    }

    /// Makes `level` the current one.
    #[inline(always)]
    pub(super) fn advance_to(&mut self, level: u32) {
        if self.in_use != 0 {
            self.current = std::mem::replace(&mut self.buckets[(level % BUCKETS) as usize], NONE);
            self.in_use &= !(1 << (level % BUCKETS));
        }
    }

    /// Takes an item of the current level, `now`. Those due 64 or more levels later go back.
    #[inline(always)]
    pub(super) fn pop(&mut self, now: u32) -> Option<T> {
        loop {
            let at = self.current;
            let node = self.nodes.get_mut(at as usize)?;
            self.current = std::mem::replace(&mut node.next, self.spare);
            self.spare = at;
            let Node { item, level, .. } = *node;
            if level == now {
                return Some(item);
            }
            self.fill_spare(now, level - now, item);
        }
    }
}
