//! The steps down from a map: fewer cases, fewer rows and columns, and plainer cells.

use std::ops::Range;

use super::cut::{Axis, without};
use crate::explain::shrink::descent::{Descent, Trials, halves};
use crate::kit::GridInput;
use crate::model::{Size, Stopped};

/// The most choices that [`plainer`](crate::kit::Edit::plainer) gives for a cell.
const CHOICES: usize = 3;

impl<P: GridInput> Descent<P> {
    pub(super) fn round(&mut self, trials: &mut Trials<'_, P>) -> Result<(), Stopped> {
        self.drop_cases(trials)?;
        let cases = 0..self.input.maps().len();
        cases.clone().try_for_each(|index| self.crop(trials, index))?;
        cases.clone().try_for_each(|index| self.thin_out(trials, index))?;
        let mut next = 0;
        while let Some(simpler) = self.input.simpler().into_iter().nth(next) {
            next += usize::from(!self.step(trials, Some(simpler))?);
        }
        Ok(())
    }

    fn drop_cases(&mut self, trials: &mut Trials<'_, P>) -> Result<(), Stopped> {
        let count = |input: &P| input.maps().len();
        for length in halves(count(&self.input)) {
            self.edit_each_part(trials, (length, length), count, |input, part| {
                let mut cases = input.split();
                cases.drain(part);
                (!cases.is_empty()).then(|| P::joined(&cases))
            })?;
        }
        Ok(())
    }

    /// Cuts from the four sides: a binary search, which is all that a huge map may have time for.
    fn crop(&mut self, trials: &mut Trials<'_, P>, index: usize) -> Result<(), Stopped> {
        let Size { rows, cols } = Size::of(self.input.maps()[index]);
        for length in halves(rows.max(cols)) {
            for (axis, is_far) in
                [true, false].into_iter().flat_map(|far| Axis::BOTH.map(|axis| (axis, far)))
            {
                let cut = |input: &P| {
                    let lines = axis.lines(input.maps()[index]);
                    let start = if is_far { lines.checked_sub(length)? } else { 0 };
                    without(input, index, axis, start..lines.min(start + length))
                };
                while self.step(trials, cut(&self.input))? {}
            }
        }
        Ok(())
    }

    /// Drops rows and columns and simplifies cells, in ever finer parts.
    fn thin_out(&mut self, trials: &mut Trials<'_, P>, index: usize) -> Result<(), Stopped> {
        let cells = |input: &P| Size::of(input.maps()[index]).cells();
        let mut parts = 1;
        loop {
            for axis in Axis::BOTH {
                let lines = |input: &P| axis.lines(input.maps()[index]);
                let length = lines(&self.input).div_ceil(parts);
                // Pairs are tried everywhere, since one line alone often spoils a parity.
                let lengths =
                    if length > 2 { vec![(length, length)] } else { vec![(2, 1), (1, 1)] };
                for length in lengths {
                    self.edit_each_part(trials, length, lines, |input, part| {
                        without(input, index, axis, part)
                    })?;
                }
            }
            let length = cells(&self.input).div_ceil(parts);
            for choice in 0..if length == 1 { CHOICES } else { CHOICES - 1 } {
                let edit = |input: &P, part| simplified(input, index, part, choice);
                self.edit_each_part(trials, (length, length), cells, edit)?;
            }
            if length == 1 {
                return Ok(());
            }
            parts *= 4;
        }
    }
}

/// The input with each of these cells, in reading order, made plainer. `None` if none can be.
fn simplified<P: GridInput>(
    input: &P,
    index: usize,
    cells: Range<usize>,
    choice: usize,
) -> Option<P> {
    let old = input.maps()[index];
    let plainer = |cell| Some((cell, *P::plainer(old[cell]).get(choice)?));
    let mut changes = cells.filter_map(|at| plainer(old.cell_at(at))).peekable();
    changes.peek()?;
    let mut map = old.clone();
    changes.for_each(|(cell, symbol)| map[cell] = symbol);
    input.with_map(index, map)
}
