//! What a problem knows about where faults show, whatever their exact form.
//!
//! A wrong solver must match a program to the digit. A lead only says on which maps some part of
//! a solution matters, and how far off the answer can be if that part is at fault.

use crate::model::{Fact, Mistake, Text};

/// One map, and what a program made of it.
pub(crate) struct Seen<P> {
    pub(crate) input: P,
    pub(crate) right: i64,
    /// `None` if it crashed, or printed no number.
    pub(crate) printed: Option<i64>,
}

impl<P> Seen<P> {
    pub(crate) fn fails(&self) -> bool {
        self.printed != Some(self.right)
    }

    /// For a fault that at its worst gives this count.
    pub(crate) fn up_to(&self, worst: usize) -> Fit {
        between(self.right, worst as i64, self.printed)
    }
}

/// `None` if a fault cannot show on a map, and otherwise whether it could give what was printed.
pub(crate) type Fit = Option<bool>;

pub(super) fn between(right: i64, worst: i64, printed: Option<i64>) -> Fit {
    let range = right.min(worst)..=right.max(worst);
    (worst != right).then(|| printed.is_some_and(|printed| range.contains(&printed)))
}

/// Whether the program fails at least `percent` of the maps of a `kind`, of which there are some.
pub(crate) fn fails_on<P>(
    seen: &[Seen<P>],
    percent: usize,
    kind: impl Fn(&Seen<P>) -> bool,
) -> bool {
    let results: Vec<_> = seen.iter().filter(|it| kind(it)).map(Seen::fails).collect();
    let failures = results.iter().filter(|&&fails| fails).count();
    results.len() >= 3 && 100 * failures >= percent * results.len()
}

type Test<P> = Box<dyn Fn(&Seen<P>) -> Fit>;
type Proof<P> = Box<dyn Fn(&[Seen<P>]) -> bool>;

/// A part of a solution, and the maps on which it matters.
pub(crate) struct Lead<P> {
    /// The id of its clue.
    pub(crate) id: &'static str,
    /// Completes "It fails only when…".
    pub(crate) when: Fact,
    /// Whether `when` says how it fails as well, and so completes a bare "It…".
    pub(crate) tells_how: bool,
    pub(crate) look: Text,
    pub(crate) test: Test<P>,
    /// A fault in this part fails at least so many of those maps.
    pub(crate) least_percent: usize,
    /// The mistake that it amounts to, and what else must have been seen before that is named.
    pub(crate) names: Option<(Mistake, Proof<P>)>,
}

impl<P> Lead<P> {
    pub(crate) fn new(
        id: &'static str,
        when: Fact,
        look: Text,
        test: impl Fn(&Seen<P>) -> Fit + 'static,
    ) -> Self {
        Self {
            id,
            when,
            tells_how: false,
            look,
            test: Box::new(test),
            least_percent: 0,
            names: None,
        }
    }

    pub(crate) fn telling_how(self) -> Self {
        Self { tells_how: true, ..self }
    }

    pub(crate) fn failing(self, least_percent: usize) -> Self {
        Self { least_percent, ..self }
    }

    pub(crate) fn naming(
        self,
        mistake: Mistake,
        proof: impl Fn(&[Seen<P>]) -> bool + 'static,
    ) -> Self {
        Self { names: Some((mistake, Box::new(proof))), ..self }
    }
}

/// A change to a map that keeps its answer.
pub(crate) struct Change<P> {
    /// The id of its clue.
    pub(crate) id: &'static str,
    /// Completes "It is right once…".
    pub(crate) once: Text,
    pub(crate) look: Text,
    /// `None` if the result would be no valid input.
    pub(crate) apply: fn(&P) -> Option<P>,
    /// The mistake of a program whose every failure it cures.
    pub(crate) names: Option<Mistake>,
}

/// Something that a program may have fixed room or patience for.
pub(crate) struct Cap<P> {
    pub(crate) mistake: Mistake,
    /// What is counted, in the plural.
    pub(crate) things: Text,
    pub(crate) count: fn(&P) -> usize,
    /// The same map, changed so that they need no room.
    pub(crate) relieved: fn(&P) -> P,
}
