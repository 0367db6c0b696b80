//! Names a program's mistake, and gathers clues, from its behaviour alone.
//!
//! A wrong name is worse than none, so each test here looks for a reason to
//! refuse its name, and whatever is certain is reported either way.

mod answers;
mod contrast;
mod cost;
mod cover;
mod evidence;
mod facts;
mod probes;
mod reading;
mod scale;

pub(crate) use self::probes::{easiest_inputs, small_inputs};
use super::output;
use crate::kit::{GridInput, Scope};
use crate::model::{
    ARRAY_TOO_SMALL, Clue, DEBUG_OUTPUT, Diagnosis, Fact, Failure, INPUT_MISREAD, Mistake, Outcome,
    RECURSION_DEPTH, STATE_KEPT, Stopped, Subject, Verdict,
};

/// Above this, a counterexample has little in common with the small maps of a contrast.
const MOST_CELLS_TO_CONTRAST: usize = 2000;

/// A diagnosis under way.
struct Inquiry<'a, P> {
    subject: &'a mut dyn Subject,
    /// The counterexample, and what the program did on it.
    input: P,
    outcome: &'a Outcome,
    facts: Vec<Fact>,
    clues: Vec<Clue>,
}

type Named = Result<Option<Mistake>, Stopped>;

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

    fn mistake(&mut self) -> Named {
        match self.outcome.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => self.by_cost(),
            Verdict::WrongAnswer | Verdict::RuntimeError => {
                // A program that passes this time has no steady behaviour to go by.
                if self.passes(&self.input.clone())? { Ok(None) } else { self.by_results() }
            }
            _ => Ok(None),
        }
    }

    fn by_results(&mut self) -> Named {
        let printed = evidence::answers(&self.input, self.outcome);
        if self.outcome.verdict == Verdict::WrongAnswer {
            self.facts.extend(Fact::of_output::<P>(&self.input.answers(), &self.outcome.stdout));
            if output::has_extra(self.outcome, &self.input.answer()) {
                return self.by_extra_output();
            }
            if self.ignores_cells()? {
                return Ok(None);
            }
        }
        let mut answers = printed.iter().flatten().zip(self.input.answers());
        if let Some(bits) = answers.find_map(|(&printed, right)| facts::cut_to(printed, right)) {
            self.clues.push(Clue::new(
                "overflow",
                format!("It prints the right answer cut to {bits} bits. Look at the type that holds the count."),
                format!("정답을 {bits}비트로 자른 값을 출력합니다. 개수나 거리를 담는 자료형을 살펴보세요."),
            ));
            return Ok(None);
        }
        let cases = self.input.split();
        if (2..=4).contains(&cases.len()) && self.passes_all(cases)? {
            return Ok(self.by_earlier_case(printed));
        }
        if let Some(printed) = printed
            && let Some(mistake) = self.by_answers(&printed)?
        {
            // The name stands, even if no time is left for a clue beside it.
            let (Ok(()) | Err(Stopped)) = self.try_telling_changes();
            return Ok(Some(mistake));
        }
        let named = self.by_scale()?;
        if named.is_some() || self.input.cells() > MOST_CELLS_TO_CONTRAST || !self.clues.is_empty()
        {
            return Ok(named);
        }
        self.by_contrast()
    }
}

pub(crate) fn diagnose<P: GridInput>(failure: &Failure, subject: &mut dyn Subject) -> Diagnosis {
    let Ok(input) = P::read(failure.input.as_bytes(), Scope::Contest) else {
        return Diagnosis::default();
    };
    let (outcome, facts, clues) = (&failure.outcome, Vec::new(), Vec::new());
    let mut inquiry = Inquiry { subject, input, outcome, facts, clues };
    let mistake = inquiry.mistake().unwrap_or(None);
    Diagnosis { mistake, facts: inquiry.facts, clues: inquiry.clues }
}

/// All that [`diagnose`] can name.
pub(crate) fn mistakes<P: GridInput>() -> Vec<Mistake> {
    let own = (P::MODELS.iter().map(|model| model.mistake))
        .chain(P::LEADS().into_iter().filter_map(|lead| Some(lead.names?.0)))
        .chain(P::CHANGES.iter().filter_map(|change| change.names))
        .chain(P::CAP.map(|cap| cap.mistake))
        .chain((P::MAX_CASES > 1).then_some(STATE_KEPT))
        .chain(P::STRAINS.iter().filter_map(|strain| strain.mistake));
    let mut all = Vec::new();
    for mistake in own.chain(cost::MISTAKES).chain([
        INPUT_MISREAD,
        DEBUG_OUTPUT,
        ARRAY_TOO_SMALL,
        RECURSION_DEPTH,
    ]) {
        if !all.contains(&mistake) {
            all.push(mistake);
        }
    }
    all
}
