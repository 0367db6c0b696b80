//! From the first failure to a small counterexample, and then to clues and a named mistake.

use std::time::Duration;

use super::prober::Prober;
use super::session::Failed;
use super::surface::{self, Surface};
use super::tools::{self, Checked};
use super::{Counterexample, Crash, Observer, Progress, Report, Shrinking, misread, reduce};
use crate::explain::growth::{Growth, noise};
use crate::explain::output::{self, Probe};
use crate::model::{
    ARRAY_TOO_SMALL, DEBUG_OUTPUT, ENDLESS_SEARCH, Error, Fact, Failure, INPUT_MISREAD, Mistake,
    STATE_KEPT, Size, Subject, Text, Verdict, Warning, as_text,
};
use crate::program::Fault;

/// The most of a program's output that a report keeps.
const MAX_ACTUAL: usize = 64 << 10;
/// No sound program needs more than a moment for an input of this many bytes.
const SMALL: usize = 20_000;
/// No recursion that ends goes deep on one of this many.
const TINY: usize = 60;
const SURVEY_TIME: Duration = Duration::from_secs(15);
const DIAGNOSIS_TIME: Duration = Duration::from_secs(30);

/// A failure on its way to a report.
pub(super) struct Explanation<'a, 'p> {
    prober: Prober<'a, 'p>,
    report: &'a mut Report,
    progress: Observer<'a>,
    /// Small cases that the program has passed.
    passed: &'a [Probe],
    /// The CPU time that the program takes to start.
    start_up: Duration,
}

impl<'a, 'p> Explanation<'a, 'p> {
    pub(super) fn new(
        prober: Prober<'a, 'p>,
        report: &'a mut Report,
        progress: Observer<'a>,
        passed: &'a [Probe],
    ) -> Self {
        // If its only case ran out of time, that says nothing of its start.
        let most = if passed.is_empty() { Duration::from_millis(100) } else { Duration::MAX };
        let start_up = report.quickest_case().min(most);
        Self { prober, report, progress, passed, start_up }
    }

    /// `found` sees the report as soon as it has its counterexample.
    pub(super) fn run(
        mut self,
        failed: Failed,
        mut recipe: Option<crate::problem::Recipe>,
        found: &dyn Fn(&Report),
    ) -> Result<(), Error> {
        let check = self.prober.check;
        let original = failed.texts.clone();
        let has_true_fault = !failed.blames_answer_file();
        let reference = self.report.counterexample.as_ref().map(|it| it.expected.clone());
        let Failed { case, ruling, .. } = failed;
        let expected = reference.unwrap_or(original.expected);
        let mut failure = Failure { input: original.input, expected, outcome: ruling.outcome };
        self.report.verdict = failure.outcome.verdict;
        // Each run of a program that blocks could cost the whole wall-clock cap.
        let may_probe = has_true_fault && ruling.crash != Some(Crash::Idle);
        self.prober.remember(&failure.input, ruling.crash);

        let mut surface = Surface::Sound;
        if may_probe {
            let (passed, prober) = (self.passed, self.allow(SURVEY_TIME, &failure));
            let surveyed = surface::survey(prober, &failure, ruling.read_input, passed);
            surface = surveyed.unwrap_or_default();
        }
        if let Surface::ChattyAndWrong(reading, second) = &surface {
            (self.prober.reading, failure, recipe) = (Some(*reading), second.clone(), None);
        }
        let first = failure.clone();
        let mut shrinking = Shrinking::NotTried;
        if may_probe {
            (failure, shrinking) = self.shrink(failure, &surface);
        }
        self.report.counterexample = Some(Counterexample {
            case: case.name.clone(),
            recipe,
            shrinking,
            is_incidental: match surface {
                Surface::Blind(_) | Surface::Misread(_) | Surface::Broken => true,
                Surface::Chatty(_) | Surface::AnswersTwice => self.passed.is_empty(),
                Surface::Sound | Surface::ChattyAndWrong(..) => false,
            },
            ..self.counterexample(&first, &failure)
        });
        self.note_surface(&failure, &surface);
        self.prober.fault.take().map_or(Ok(()), Err)?;
        found(self.report);

        self.report.mistake = self.plain_mistake(&failure, &surface);
        if self.report.mistake.is_some()
            || matches!(surface, Surface::Blind(_) | Surface::Chatty(_) | Surface::AnswersTwice)
        {
            self.report.was_diagnosed = true;
        } else if may_probe && !check.is_interrupted() {
            self.investigate(&first, &failure);
        }
        self.prober.fault.take().map_or(Ok(()), Err)
    }

    /// Starts a step. A small input gets a second or two, so that a hang does not use the step up.
    fn allow(&mut self, time: Duration, failure: &Failure) -> &mut Prober<'a, 'p> {
        let limit = self.start_up.saturating_mul(20).saturating_add(Duration::from_millis(1500));
        match failure.outcome.verdict {
            Verdict::TimeLimit => self.prober.allow(time).hurry(limit, usize::MAX),
            _ => self.prober.allow(time).hurry(limit.max(3 * failure.outcome.cpu_time), SMALL),
        }
    }

    fn shrink(&mut self, failure: Failure, surface: &Surface) -> (Failure, Shrinking) {
        let (problem, progress, start_up) = (self.report.problem, self.progress, self.start_up);
        let mut show = |failure: &Failure| {
            let sizes = problem.sizes(failure.input.as_bytes()).unwrap_or_default();
            let largest = sizes.into_iter().max_by_key(|size| size.cells());
            progress(Progress::Shrinking(largest.unwrap_or(Size::new(0, 0))));
        };
        let verdict = failure.outcome.verdict;
        // A program that is slow to start gets longer, to try as many inputs as it needs.
        let time = Duration::from_secs(if start_up <= Duration::from_millis(5) { 5 } else { 20 });
        // If only a full-size map is too much, no map that a reader can take in will be.
        let needs_its_size = self.report.passed_small_maps && failure.input.len() > SMALL;
        let (failure, shrinking) = match surface {
            Surface::Blind(_) if verdict != Verdict::RuntimeError => (failure, Shrinking::NotTried),
            Surface::Misread(_) => (failure, Shrinking::NotTried),
            _ if reduce::is_a_result(verdict) => {
                show(&failure);
                let prober = self.allow(time, &failure);
                reduce::by_results(failure, prober, start_up, &mut show)
            }
            _ if verdict.has_run_out() && !needs_its_size => {
                show(&failure);
                reduce::by_cost(failure, &mut self.prober, start_up, &mut show)
            }
            _ => (failure, Shrinking::NotTried),
        };
        if reduce::is_a_result(verdict) && !reduce::repeats(&failure, self.prober.allow(time)) {
            self.report.warnings.push(Warning::NotDeterministic);
        }
        (failure, shrinking)
    }

    /// All of it that the `first` failure and the last one say.
    fn counterexample(&mut self, first: &Failure, last: &Failure) -> Counterexample {
        let Failure { input, expected, outcome } = last;
        let problem = self.report.problem;
        let sizes = |input: &str| problem.sizes(input.as_bytes()).unwrap_or_default();
        // The report shows all that was printed, and not only the answer in it.
        let reading = self.prober.reading.take();
        let whole = reading.and_then(|_| self.prober.allow(SURVEY_TIME).run(input, expected));
        self.prober.reading = reading;
        let stdout = &whole.as_ref().unwrap_or(outcome).stdout;
        Counterexample {
            input: input.clone(),
            sizes: sizes(input),
            expected: expected.clone(),
            actual: as_text(&stdout[..stdout.len().min(MAX_ACTUAL)]),
            stderr: self.prober.worker.program.relabel(&as_text(&outcome.stderr)),
            crash: self.prober.crash_on(input).filter(|_| outcome.verdict != Verdict::WrongAnswer),
            case: String::new(),
            recipe: None,
            shrunk_from: (*input != first.input).then(|| sizes(&first.input)),
            original_bytes: first.input.len(),
            shrinking: Shrinking::NotTried,
            is_incidental: false,
        }
    }

    /// The clues that need no further run of the program.
    fn note_surface(&mut self, failure: &Failure, surface: &Surface) {
        let outcome = &failure.outcome;
        let clues = match surface {
            Surface::Blind(clue) => vec![clue.clone()],
            Surface::Chatty(right) => vec![surface::chatty(*right)],
            Surface::AnswersTwice => vec![output::second_answer()],
            Surface::ChattyAndWrong(..) => vec![surface::chatty_and_wrong(outcome)],
            Surface::Sound | Surface::Misread(_) | Surface::Broken => {
                let crash = self.prober.worker.program.crash(&outcome.stderr);
                // An exception in a thread leaves the exit code at 0.
                let is_silent = outcome.stdout.trim_ascii().is_empty();
                let crash = crash.filter(|_| outcome.verdict != Verdict::WrongAnswer || is_silent);
                let traceback = crash.as_ref().map(tools::traceback);
                traceback.into_iter().chain(surface::of_output(&self.prober, failure)).collect()
            }
        };
        self.report.clues.splice(0..0, clues);
        if let Surface::Misread(clue) = surface {
            self.report.clues.insert(0, clue.clone());
        }
    }

    /// One that needs no probes to be named. A problem folder has no known mistakes.
    fn plain_mistake(&self, failure: &Failure, surface: &Surface) -> Option<Mistake> {
        let program = self.prober.worker.program;
        let crash = program.crash(&failure.outcome.stderr);
        let mistake =
            match (surface, crash.filter(|_| failure.outcome.verdict != Verdict::WrongAnswer)) {
                (Surface::Chatty(_), _) => DEBUG_OUTPUT,
                (Surface::Misread(_), _) => INPUT_MISREAD,
                (_, Some(crash)) if misread::crashed_reading(program, &crash) => INPUT_MISREAD,
                (_, Some(crash)) if crash.kind == Fault::TooDeep && failure.input.len() <= TINY => {
                    ENDLESS_SEARCH
                }
                _ => return None,
            };
        self.report.problem.folder().is_none().then_some(mistake)
    }

    /// Asks the tools, and then the problem's own probes.
    fn investigate(&mut self, first: &Failure, failure: &Failure) {
        (self.progress)(Progress::Diagnosing);
        let (check, program) = (self.prober.check, self.prober.worker.program);
        let has_line = self.report.clues.iter().any(|clue| clue.line.is_some());
        let is_full_size = self.report.passed_small_maps && failure.outcome.verdict.has_run_out();
        let checked = (!has_line && !is_full_size).then(|| Checked::build(check, program));
        let mut inputs = vec![&*failure.input];
        inputs.extend(reduce::is_a_result(first.outcome.verdict).then_some(&*first.input));
        inputs.dedup();
        let remarks = tools::remarks(program, checked.flatten(), &inputs, self.passed);
        if remarks.strong.iter().any(|clue| clue.id == "sanitizer" && clue.line.is_some()) {
            self.report.clues.retain(|clue| clue.id != "traceback");
        }
        let said = self.report.clues.iter().take_while(|it| it.id != "worst-case-only").count();
        let mut clues = remarks.strong;

        // Probes tell nothing of a program that does anything at random.
        let is_erratic = self.report.warnings.contains(&Warning::NotDeterministic);
        let is_incidental = self.report.counterexample.as_ref().is_some_and(|it| it.is_incidental);
        if remarks.runs_wild || is_incidental {
            self.report.was_diagnosed = true;
        } else if !is_erratic {
            let prober = self.allow(DIAGNOSIS_TIME, failure);
            let diagnosis = check.problem.diagnose(failure, prober);
            self.report.was_diagnosed = !self.prober.has_refused || diagnosis.mistake.is_some();
            (self.report.mistake, self.report.facts) = (diagnosis.mistake, diagnosis.facts);
            clues.extend(diagnosis.clues);
            clues.extend(
                self.growth_in_bytes(first).map(|it| it.clue(Text::new("bytes", "바이트"))),
            );
        }
        // A write past an array can spoil the next case, however well that is set up.
        self.report.mistake.take_if(|it| *it == STATE_KEPT && remarks.has_bad_index);
        let size = clues.iter_mut().find(|clue| matches!(clue.id, "size" | "many"));
        if remarks.may_outgrow && (size.is_some() || self.report.passed_small_maps) {
            size.into_iter().for_each(|clue| clue.advice = None);
            self.report.mistake.get_or_insert(ARRAY_TOO_SMALL);
            self.report.was_diagnosed = true;
        }
        if self.report.passed_small_maps {
            // The check itself has shown more than a few probes.
            self.report.facts.retain(|fact| *fact != Fact::right_on_small_maps());
        }
        self.report.clues.splice(said..said, clues);
        self.report.clues.extend(remarks.weak);
    }

    /// For a problem without maps, from the inputs that shrinking has tried.
    fn growth_in_bytes(&self, first: &Failure) -> Option<Growth> {
        self.report.problem.folder().filter(|_| first.outcome.verdict == Verdict::TimeLimit)?;
        let points = self.prober.points.iter().copied();
        let points = points.chain([(first.input.len(), first.outcome.cpu_time)]);
        let start_up = points.clone().map(|(_, time)| time).min()?;
        let points: Vec<_> = points.map(|(bytes, time)| (bytes, time - start_up)).collect();
        // The last was cut off, which may hide the growth.
        let with_and_without = [&points[..], &points[..points.len() - 1]];
        with_and_without
            .iter()
            .filter_map(|it| Growth::of(it, noise(start_up)))
            .find(Growth::is_steep)
    }
}
