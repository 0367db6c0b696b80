//! Shrinking and diagnosis for a library's user, who runs the program in a way of their own.

use super::gather::Tester;
use crate::model::{
    COMMON_MISTAKES, Diagnosis, Failure, Mistake, Outcome, Reproduce, STATE_KEPT, Shrunk, Stopped,
    Subject, Verdict,
};
use crate::problem::{Cure, Problem, Settings};

impl Problem {
    /// The mistakes that a diagnosis can name.
    pub fn mistakes(self) -> Vec<Mistake> {
        let Some(maps) = self.0.maps() else { return Vec::new() };
        let faults = maps.known_faults();
        let of_changes = faults.changes.iter().filter_map(|change| match change.cure_shows {
            Cure::Mistake(mistake) => Some(mistake),
            Cure::Cause | Cure::Hint => None,
        });
        let all = (faults.hypotheses.iter().filter_map(|hypothesis| Some(hypothesis.names?.0)))
            .chain(of_changes)
            .chain(faults.capacity.map(|it| it.mistake))
            .chain(faults.leftover.map(|it| it.mistake))
            .chain((maps.most_maps() > 1).then_some(STATE_KEPT))
            .chain(faults.workloads.iter().filter_map(|it| it.mistake))
            .chain(COMMON_MISTAKES);
        let mut distinct = Vec::new();
        for mistake in all {
            if !distinct.contains(&mistake) {
                distinct.push(mistake);
            }
        }
        distinct
    }

    /// Looks for the smallest valid input with the same verdict, until `subject` says to stop.
    /// `progress` sees each smaller one. Only a wrong answer or a runtime error is shrunk.
    pub fn shrink(
        self,
        failure: Failure,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk {
        let (verdict, source) = (failure.outcome.verdict, self.0.source(Settings::default()));
        if !matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            return Shrunk { failure, is_minimal: false };
        }
        super::shrink::shrink(
            self,
            &*source,
            failure,
            &mut SameVerdict { subject, verdict },
            progress,
        )
    }

    /// Runs `subject` on other inputs to explain a failure, which should have been shrunk.
    /// If it says to stop, no mistake is named.
    pub fn diagnose(self, failure: &Failure, subject: &mut dyn Subject) -> Diagnosis {
        let Ok(input) = self.tidy(failure.input.as_bytes()) else { return Diagnosis::default() };
        let source = self.0.source(Settings::default());
        let failure = Failure { input, ..failure.clone() };
        super::diagnose(self, Tester::of_subject(subject, &*source), &failure)
    }
}

struct SameVerdict<'a> {
    subject: &'a mut dyn Subject,
    verdict: Verdict,
}

impl Reproduce for SameVerdict<'_> {
    fn fails(&mut self, input: &str, expected: &str) -> Result<Option<Outcome>, Stopped> {
        let outcome = self.subject.run(input, expected).ok_or(Stopped)?;
        Ok((outcome.verdict == self.verdict).then_some(outcome))
    }

    fn has_stopped(&self) -> bool {
        self.subject.has_stopped()
    }
}
