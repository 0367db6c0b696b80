//! Runs the program for as long as a step may take.

use std::time::{Duration, Instant};

use super::extra_output::AnswerPlace;
use crate::model::{Crash, Error, Failure, Outcome, Stopped, Subject, Verdict};
use crate::problem::{Cancelled, Examiner, Source};
use crate::program::{Launcher, Program};

/// On a busy machine, a step may take this many times its time again.
const BUSY_MACHINE_TIMES: u32 = 4;
const LONGEST_STEP: Duration = Duration::from_secs(24 * 3600);

/// One judged run.
pub(crate) struct Run {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) outcome: Outcome,
    pub(crate) crash: Option<Crash>,
    /// All that was printed, if the outcome has only the answer in it.
    pub(crate) whole_output: Option<Vec<u8>>,
}

impl Run {
    pub(crate) fn passes(&self) -> bool {
        self.outcome.verdict == Verdict::Accepted
    }

    /// Whether the program ended well, rightly or not.
    pub(crate) fn has_answered(&self) -> bool {
        matches!(self.outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    }

    pub(crate) fn to_failure(&self) -> Failure {
        let (input, expected) = (self.input.clone(), self.expected.clone());
        Failure { input, expected, outcome: self.outcome.clone() }
    }
}

enum Tested<'a> {
    Program(Box<Examiner<'a>>, &'a Launcher),
    /// A library user's own way to run a program. It keeps its own limits and its own time.
    Subject(&'a mut dyn Subject),
}

pub(crate) struct Tester<'a> {
    tested: Tested<'a>,
    pub(super) source: &'a dyn Source,
    pub(super) interrupted: Cancelled<'a>,
    /// The least CPU time of any run, nearly all of which is the cost of starting.
    pub(super) start_up: Duration,
    /// With one, only the answer in that place of the output is judged.
    pub(super) answer_place: Option<AnswerPlace>,
    /// The most words of an answer that can be found in that place.
    pub(super) longest_answer: usize,
    /// Whether a run was refused since the counterexample was settled.
    pub(crate) has_refused: bool,
    deadline: Instant,
    /// How much later the deadline may yet move, for time that runs spend waiting for a core.
    spare_time: Duration,
    /// A lower limit on CPU time for this step, and the most bytes of an input that gets it.
    lower_limit: Option<(Duration, usize)>,
    /// Whether nothing more is to be run in any step.
    pub(super) has_ended: bool,
    error: Option<Error>,
}

impl<'a> Tester<'a> {
    pub(super) fn of_program(
        examiner: Examiner<'a>,
        launcher: &'a Launcher,
        interrupted: Cancelled<'a>,
        start_up: Duration,
    ) -> Self {
        let source = examiner.source;
        Self::new(Tested::Program(Box::new(examiner), launcher), source, interrupted, start_up)
    }

    pub(crate) fn of_subject(subject: &'a mut dyn Subject, source: &'a dyn Source) -> Self {
        Self::new(Tested::Subject(subject), source, &|| false, LONGEST_STEP)
    }

    fn new(
        tested: Tested<'a>,
        source: &'a dyn Source,
        interrupted: Cancelled<'a>,
        start_up: Duration,
    ) -> Self {
        Self {
            tested,
            source,
            interrupted,
            start_up,
            answer_place: None,
            longest_answer: usize::MAX,
            has_refused: false,
            deadline: Instant::now(),
            spare_time: Duration::ZERO,
            lower_limit: None,
            has_ended: false,
            error: None,
        }
    }

    pub(super) fn program(&self) -> Option<&'a Program> {
        self.program_and_launcher().map(|(program, _)| program)
    }

    pub(super) fn program_and_launcher(&self) -> Option<(&'a Program, &'a Launcher)> {
        match &self.tested {
            Tested::Program(examiner, launcher) => Some((examiner.program, launcher)),
            Tested::Subject(_) => None,
        }
    }

    /// Starts a step that may take so much `time`.
    pub(super) fn allow(&mut self, time: Duration, lower_limit: Option<(Duration, usize)>) {
        let time = self.program().map_or(LONGEST_STEP, |_| time.min(LONGEST_STEP));
        (self.deadline, self.spare_time) = (Instant::now() + time, time * BUSY_MACHINE_TIMES);
        self.lower_limit = lower_limit;
    }

    /// Refuses every further run.
    pub(super) fn end(&mut self) {
        (self.has_ended, self.has_refused) = (true, true);
    }

    pub(super) fn has_stopped(&self) -> bool {
        let has_subject_stopped = matches!(&self.tested, Tested::Subject(it) if it.has_stopped());
        self.has_ended
            || has_subject_stopped
            || (self.interrupted)()
            || Instant::now() >= self.deadline
    }

    pub(super) fn refuse_if_stopped(&mut self) -> Result<(), Stopped> {
        self.has_refused |= self.has_stopped();
        if self.has_stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// Fails if the machine has failed in some run.
    pub(crate) fn take_error(&mut self) -> Result<(), Error> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// `None` if the run has no verdict: the checker failed, or the answer is not in its place.
    pub(super) fn run(&mut self, input: &str, expected: &str) -> Result<Option<Run>, Stopped> {
        self.refuse_if_stopped()?;
        // How long a run has waited for a core is known only at its end.
        let (started, latest, interrupted) =
            (Instant::now(), self.deadline + self.spare_time, self.interrupted);
        let run = self.run_until(input, expected, &|| interrupted() || Instant::now() >= latest)?;
        let used = run.as_ref().map_or(Duration::ZERO, |it| it.outcome.cpu_time);
        let waited = started.elapsed().saturating_sub(used).min(self.spare_time);
        (self.deadline, self.spare_time) = (self.deadline + waited, self.spare_time - waited);
        Ok(run)
    }

    /// Likewise, whatever the step's time.
    pub(super) fn run_until(
        &mut self,
        input: &str,
        expected: &str,
        cancelled: Cancelled,
    ) -> Result<Option<Run>, Stopped> {
        let judged = match &mut self.tested {
            Tested::Subject(subject) => {
                subject.run(input, expected).map(|it| (it, None)).ok_or(None)
            }
            Tested::Program(examiner, _) => {
                let mut program = examiner.program.clone();
                if let Some((limit, _)) = self.lower_limit.filter(|it| input.len() <= it.1) {
                    program.time_limit = program.time_limit.min(limit);
                }
                let ruling = examiner.judge(&program, input, expected, cancelled);
                ruling.map(|it| (it.outcome, it.crash)).map_err(Some)
            }
        };
        match judged {
            Ok((outcome, crash)) => {
                self.start_up = self.start_up.min(outcome.cpu_time);
                let (input, expected) = (input.into(), expected.into());
                let run = Run { input, expected, outcome, crash, whole_output: None };
                return Ok(self.with_only_its_answer(run));
            }
            // A checker that fails here must not cost the verdict.
            Err(Some(Error::Folder { .. })) => return Ok(None),
            Err(Some(Error::Interrupted)) => self.has_refused = true,
            Err(error) => {
                self.error = error;
                self.end();
            }
        }
        Err(Stopped)
    }

    fn with_only_its_answer(&self, run: Run) -> Option<Run> {
        match self.answer_place {
            Some(_) if run.expected.split_whitespace().count() > self.longest_answer => None,
            Some(place) => place.judge(run, self.source),
            None => Some(run),
        }
    }
}
