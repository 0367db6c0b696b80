//! How known mistakes behave, and the search loop that their wrong solvers share.

use std::collections::VecDeque;

use grid_core::Heading;

use super::GridInput;
use crate::model::{Mistake, Text};

/// A mistake that shows in the answers, with a small solver that makes it.
pub(crate) struct Model<P> {
    pub(crate) mistake: Mistake,
    pub(crate) solve: fn(&P, &mut Variant) -> Vec<i64>,
}

impl<P: GridInput> Model<P> {
    pub(crate) fn answers(&self, input: &P, variant: usize) -> Vec<i64> {
        (self.solve)(input, &mut Variant::new(variant))
    }

    /// How many variants there are: the product of the choices that the solver asks for.
    pub(crate) fn variants(&self) -> usize {
        let mut variant = Variant::new(0);
        (self.solve)(&P::sample(), &mut variant);
        variant.count
    }
}

/// One way to write a mistake: a number whose digits settle each choice that its author had.
/// A solver must ask for the same choices on every input.
pub(crate) struct Variant {
    digits: usize,
    count: usize,
}

impl Variant {
    fn new(digits: usize) -> Self {
        Self { digits, count: 1 }
    }

    fn below(&mut self, count: usize) -> usize {
        let digit = self.digits % count;
        self.digits /= count;
        self.count *= count;
        digit
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    /// The order in which directions are tried.
    pub(crate) fn order(&mut self) -> [Heading; 4] {
        let mut order = Heading::ALL;
        for first in 0..3 {
            order.swap(first, first + self.below(4 - first));
        }
        order
    }
}

/// Something that the running time may grow with, and should not.
pub(crate) struct Strain<P> {
    /// The mistake, unless such programs are known to get by.
    pub(crate) mistake: Option<Mistake>,
    /// Completes "Its time grows with…".
    pub(crate) what: Text,
    /// Two inputs that cost a sound program about the same, and a mistaken one far more on the
    /// first. Each level costs the mistake about four times the last, until there are no more.
    pub(crate) pair: fn(level: usize) -> Option<[P; 2]>,
}

/// The moves that a breadth-first search takes to its first goal.
///
/// `step` makes a move or refuses it. It keeps the visited marks too, since
/// that is where most mistakes lie.
pub(crate) fn fewest_moves<S: Copy>(
    start: S,
    order: [Heading; 4],
    is_goal: impl Fn(S) -> bool,
    mut step: impl FnMut(S, Heading, i64) -> Option<S>,
) -> Option<i64> {
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if is_goal(state) {
            return Some(moves);
        }
        let next = order.into_iter().filter_map(|heading| step(state, heading, moves + 1));
        queue.extend(next.map(|next| (next, moves + 1)));
    }
    None
}
