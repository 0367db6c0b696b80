//! Solvers that visit each cell once and never come back to a locked door.

use std::collections::VecDeque;

use grid_core::{Cell, Heading};

use super::Keys;
use super::border::Scan;
use crate::builtin::key_maze::{Building, DOCUMENT, FLOOR, WALL};
use crate::kit::Variant;
use crate::kit::maps::{filled, padded};
use crate::model::Size;

/// What such a solver counts depends on the order of everything, so much is left to choose.
pub(crate) struct OnePass {
    order: [Heading; 4],
    /// How it finds the entrances, unless it walks round a border of floor.
    scan: Option<Scan>,
    is_depth_first: bool,
    /// Whether a key is picked up when its cell is pushed, and not when it is popped.
    takes_on_push: bool,
    lock: Lock,
    /// Whether each entry in the queue has its own keys.
    carries_keys: bool,
}

/// When a door is found to be locked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lock {
    BeforeMarking,
    AfterMarking,
    OnPop,
    /// Cells are marked on pop too, as in recursion.
    OnPopBeforeMarking,
}

impl OnePass {
    pub(crate) fn new(variant: &mut Variant, carries_keys: bool) -> Self {
        let scans = [Scan::ByRows, Scan::RowEndsFirst, Scan::ColEndsFirst].map(Some);
        let locks =
            [Lock::BeforeMarking, Lock::AfterMarking, Lock::OnPop, Lock::OnPopBeforeMarking];
        Self {
            order: variant.order(),
            scan: variant.pick(&[None, scans[0], scans[1], scans[2]]),
            is_depth_first: variant.flag(),
            takes_on_push: !carries_keys && variant.flag(),
            lock: variant.pick(&locks),
            carries_keys,
        }
    }

    pub(crate) fn count(&self, case: &Building) -> usize {
        let (map, mut next) = match self.scan {
            Some(scan) => (case.map.clone(), scan.cells(case, self.order)),
            None => (padded(&case.map, FLOOR), vec![Cell::default()]),
        };
        let marks_on_pop = self.lock == Lock::OnPopBeforeMarking;
        let (mut visited, mut queue) = (filled(Size::of(&map), false), VecDeque::new());
        let (mut keys, mut documents) = (Keys::of(&case.held), 0);
        loop {
            for cell in next.drain(..) {
                if visited[cell] || map[cell] == WALL {
                    continue;
                }
                let is_pushed = keys.pass(map[cell]) || self.lock == Lock::OnPop || marks_on_pop;
                visited[cell] = !marks_on_pop && (is_pushed || self.lock == Lock::AfterMarking);
                if self.takes_on_push {
                    keys = keys.with(map[cell]);
                }
                queue.extend(is_pushed.then_some((cell, keys)));
            }
            let popped = if self.is_depth_first { queue.pop_back() } else { queue.pop_front() };
            let Some((cell, carried)) = popped else { return documents };
            keys = if self.carries_keys { carried } else { keys }.with(map[cell]);
            if keys.pass(map[cell]) && !(marks_on_pop && visited[cell]) {
                visited[cell] = true;
                documents += usize::from(map[cell] == DOCUMENT);
                next.extend(self.order.into_iter().filter_map(|heading| map.step(cell, heading)));
            }
        }
    }
}
