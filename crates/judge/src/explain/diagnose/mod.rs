//! Names a program's mistake from its behaviour alone.
//!
//! A wrong name is worse than none, so each test here looks for a reason to
//! refuse its name, and whatever is certain is reported either way.

mod answers;
mod facts;
mod output;
mod probes;
mod scale;

use crate::kit::{GridInput, Scope};
use crate::model::{Diagnosis, Fact, Failure, Mistake, Outcome, Stopped, Subject, Verdict};

/// A diagnosis under way.
struct Inquiry<'a, P> {
    subject: &'a mut dyn Subject,
    /// The counterexample, and what the program did on it.
    input: P,
    outcome: &'a Outcome,
    facts: Vec<Fact>,
}

impl<P: GridInput> Inquiry<'_, P> {
    fn run(&mut self, probe: &P) -> Result<Outcome, Stopped> {
        self.subject.run(&probe.to_string(), &probe.answer()).ok_or(Stopped)
    }

    fn passes(&mut self, probe: &P) -> Result<bool, Stopped> {
        Ok(self.run(probe)?.verdict == Verdict::Accepted)
    }

    fn passes_all(&mut self, probes: impl IntoIterator<Item = P>) -> Result<bool, Stopped> {
        for probe in probes {
            if !self.passes(&probe)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn mistake(&mut self) -> Result<Option<Mistake>, Stopped> {
        let verdict = self.outcome.verdict;
        // A program that passes this time has no steady behaviour to go by.
        let is_quick = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if is_quick && self.passes(&self.input.clone())? {
            return Ok(None);
        }
        if verdict == Verdict::WrongAnswer {
            self.facts.extend(Fact::of_output::<P>(&self.input.answers(), &self.outcome.stdout));
        }
        let cases = self.input.split();
        if is_quick && (2..=4).contains(&cases.len()) && self.passes_all(cases)? {
            self.facts.push(Fact::only_after_another_case());
        }
        if verdict == Verdict::WrongAnswer {
            let named = match output::numbers(&self.outcome.stdout) {
                Some(printed) if printed.len() == self.input.maps().len() => {
                    self.by_answers(&printed)?
                }
                _ => self.by_extra_output()?,
            };
            if named.is_some() {
                return Ok(named);
            }
        }
        self.by_scale()
    }
}

pub(crate) fn diagnose<P: GridInput>(failure: &Failure, subject: &mut dyn Subject) -> Diagnosis {
    let outcome = &failure.outcome;
    let has_failed_a_run = !matches!(outcome.verdict, Verdict::Accepted | Verdict::CompileError);
    let (true, Ok(input)) = (has_failed_a_run, P::read(failure.input.as_bytes(), Scope::Contest))
    else {
        return Diagnosis::default();
    };
    let mut inquiry = Inquiry { subject, input, outcome, facts: Vec::new() };
    let mistake = inquiry.mistake().unwrap_or(None);
    Diagnosis { mistake, facts: inquiry.facts }
}
