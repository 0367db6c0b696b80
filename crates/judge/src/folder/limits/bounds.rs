//! Which of a validator's bounds some inputs reach.

use crate::model::{Bound, Warning, fact};
use crate::problem::Values;

/// How many bounds a warning names.
const MOST_NAMED: usize = 6;

/// What one place in the validator read: one line of the table that `backwards/table.h` prints.
struct Read {
    /// The same in every run of the validator.
    place: u64,
    /// The widest bounds that it was read with, if they are known.
    bounds: Option<(i128, i128)>,
    values: Values,
}

impl Read {
    fn parse(line: &str) -> Option<Self> {
        let [place, name, low, high, least, greatest, count, has_repeats] =
            line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let values = Values {
            name: name.into(),
            least: least.parse().ok()?,
            greatest: greatest.parse().ok()?,
            count: count.parse().ok()?,
            has_repeats: has_repeats == "1",
        };
        Some(Self {
            place: place.parse().ok()?,
            bounds: low.parse().ok().zip(high.parse().ok()),
            values,
        })
    }
}

fn merge(into: &mut Values, more: &Values) {
    into.least = into.least.min(more.least);
    into.greatest = into.greatest.max(more.greatest);
    into.count += more.count;
    into.has_repeats |= more.has_repeats;
}

/// The values of one input by name, from its `table`.
pub(super) fn values_by_name(table: &str) -> Vec<Values> {
    let mut all: Vec<Values> = Vec::new();
    for Read { values, .. } in table.lines().filter_map(Read::parse) {
        match all.iter_mut().find(|it| it.name == values.name) {
            Some(known) => merge(known, &values),
            None => all.push(values),
        }
    }
    all
}

/// The reads of several inputs together, in the order in which they first came.
#[derive(Default)]
pub(super) struct Bounds(Vec<Read>);

impl Bounds {
    pub(super) fn add(&mut self, table: &str) {
        for read in table.lines().filter_map(Read::parse) {
            let Some(known) = self.0.iter_mut().find(|it| it.place == read.place) else {
                self.0.push(read);
                continue;
            };
            let widest =
                |one: (i128, i128), other: (i128, i128)| (one.0.min(other.0), one.1.max(other.1));
            known.bounds = known.bounds.map(|it| widest(it, read.bounds.unwrap_or(it)));
            merge(&mut known.values, &read.values);
        }
    }

    pub(super) fn public(&self) -> Vec<Bound> {
        let mut bounds = Vec::new();
        for read in &self.0 {
            let Some((low, high)) = read.bounds else { continue };
            let bound = Bound {
                name: read.values.name.clone(),
                low: low.to_string(),
                high: high.to_string(),
                reached_low: read.values.least <= low,
                reached_high: read.values.greatest >= high,
            };
            // One value is often read in several branches.
            let is_same = |it: &&mut Bound| {
                (&it.name, &it.low, &it.high) == (&bound.name, &bound.low, &bound.high)
            };
            match bounds.iter_mut().find(is_same) {
                Some(same) => {
                    same.reached_low |= bound.reached_low;
                    same.reached_high |= bound.reached_high;
                }
                None => bounds.push(bound),
            }
        }
        bounds
    }

    pub(super) fn is_empty(&self) -> bool {
        self.public().is_empty()
    }

    pub(super) fn are_all_highs_reached(&self) -> bool {
        !self.is_empty() && self.public().iter().all(|it| it.reached_high)
    }

    /// Names the bounds that were not reached, the high ones first.
    pub(super) fn warning(&self) -> Option<Warning> {
        let bounds = self.public();
        let highs = bounds.iter().filter(|it| !it.reached_high).map(|it| (&it.name, &it.high));
        let lows = bounds.iter().filter(|it| !it.reached_low).map(|it| (&it.name, &it.low));
        let mut missed: Vec<_> =
            highs.chain(lows).map(|(name, it)| format!("{name} = {it}")).collect();
        if missed.len() > MOST_NAMED {
            missed.splice(MOST_NAMED.., ["…".into()]);
        }
        let message = fact!("warning-limit-not-reached", bounds = missed.join(", "));
        (!missed.is_empty()).then(|| Warning::with_id("limit-not-reached", message))
    }
}
