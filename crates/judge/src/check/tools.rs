//! Clues from the toolchain: warnings, tracebacks, and a checked build. None changes a verdict.

use std::time::{Duration, Instant};

use super::Check;
use crate::explain::output::Probe;
use crate::model::{Clue, Text};
use crate::program::{Ending, Fault, Finding, Program, Runner};

const WARNINGS: usize = 2;
const SMALL_INDEX: i64 = 16;
/// The CPU time for one input of the checked build, and the wall time for all that passed.
const CHECKED_TIME: Duration = Duration::from_secs(3);
const LUCK_TIME: Duration = Duration::from_millis(800);

fn clue(id: &'static str, who: Text, finding: &Finding) -> Clue {
    let words = finding.message.trim_end_matches('.');
    let clue = Clue::new(
        id,
        format!("{}: {words}.", who.get(crate::model::Lang::En)),
        format!("{}: {words}.", who.get(crate::model::Lang::Ko)),
    );
    finding.kind.advice().into_iter().fold(clue, Clue::and).at(finding.line)
}

pub(super) fn traceback(crash: &Finding) -> Clue {
    clue("traceback", Text::new("It stops with", "오류로 멈춥니다"), crash)
}

/// The same source, built to stop at its first bad index or overflow.
pub(super) struct Checked<'a> {
    check: &'a Check,
    program: Program,
    runner: Runner,
}

impl<'a> Checked<'a> {
    /// `None` if the language or the machine has no such build.
    pub(super) fn build(check: &'a Check, program: &Program) -> Option<Self> {
        let mut runner = Runner::start(&check.launcher).ok()?;
        let mut program = program.checked(&mut runner, &|| check.is_interrupted())?;
        program.time_limit = CHECKED_TIME;
        Some(Self { check, program, runner })
    }

    /// Why it stops on `input`, if it does.
    fn stop(&mut self, input: &str) -> Option<Finding> {
        let cancelled = || self.check.is_interrupted();
        let run = self.runner.run(&self.program, input.as_bytes(), &cancelled).ok()?;
        let has_stopped = matches!(run.exit.ending, Ending::Code(1..) | Ending::Signal(_));
        // Its frames are larger, so a full stack says nothing of the ordinary build.
        let crash = self.program.crash(&run.stderr).filter(|it| it.kind != Fault::TooDeep);
        crash.filter(|_| has_stopped)
    }

    /// A stop on some case that the ordinary build has `passed`. The longest go first.
    fn stop_by_luck(&mut self, passed: &[Probe]) -> Option<Finding> {
        let started = Instant::now();
        let mut inputs: Vec<_> = passed.iter().map(|(input, _)| input).collect();
        inputs.sort_by_key(|input| input.len());
        // Both ends are where indices go wrong, so they take turns.
        let turns = inputs.iter().rev().zip(&inputs).flat_map(|(long, short)| [long, short]);
        let due = turns.take(inputs.len()).enumerate();
        due.take_while(|&(done, _)| done < 8 || started.elapsed() < LUCK_TIME)
            .find_map(|(_, input)| self.stop(input))
    }
}

/// For a program that has passed. In Rust, an overflow that wraps is no luck.
pub(super) fn luck(check: &Check, program: &Program, passed: &[Probe]) -> Option<Clue> {
    if passed.is_empty() || !matches!(program.language(), Some("C" | "C++")) {
        return None;
    }
    let stop = Checked::build(check, program)?.stop_by_luck(passed)?;
    Some(clue("sanitizer", ON_A_PASS, &stop))
}

const ON_A_PASS: Text = Text::new(
    "A checked build stops on a small case that passes",
    "통과한 작은 케이스에서 검사용 빌드가 멈춥니다",
);

/// What the tools say of a failure.
#[derive(Default)]
pub(super) struct Remarks {
    /// These likely explain it, and the others may.
    pub(super) strong: Vec<Clue>,
    pub(super) weak: Vec<Clue>,
    /// Whether it runs off the end of a function, after which it may do anything.
    pub(super) runs_wild: bool,
    /// Whether the checked build finds a bad index, and only where the program fails.
    pub(super) has_bad_index: bool,
    /// Whether that index may come from the input's size. A small one may as well lack a guard.
    pub(super) may_outgrow: bool,
}

/// Of a sanitizer's "index 11 out of bounds".
fn has_small_index(message: &str) -> bool {
    let index = message.split_once("index ").and_then(|(_, rest)| rest.split(' ').next());
    index.and_then(|it| it.parse::<i64>().ok()).is_some_and(|it| it <= SMALL_INDEX)
}

/// `inputs` are failures, the counterexample first.
pub(super) fn remarks(
    program: &Program,
    mut checked: Option<Checked>,
    inputs: &[&str],
    passed: &[Probe],
) -> Remarks {
    let mut remarks = Remarks::default();
    let mut warnings = program.compiler_warnings();
    let stop = checked.as_mut().and_then(|it| inputs.iter().find_map(|input| it.stop(input)));
    let lacks_return = |finding: &Finding| finding.kind == Fault::NoReturn;
    let is_warned = warnings.iter().any(lacks_return);
    remarks.runs_wild = stop.as_ref().map_or(is_warned && checked.is_none(), lacks_return);
    // The compiler points at the end of such a function, and the sanitizer only at its start.
    if let Some((stop, checked)) =
        stop.filter(|it| !(is_warned && lacks_return(it))).zip(checked.as_mut())
    {
        let is_usual = passed
            .iter()
            .take(3)
            .any(|(input, _)| checked.stop(input).is_some_and(|it| it.line == stop.line));
        remarks.has_bad_index = !is_usual && stop.kind == Fault::OutOfRange;
        remarks.may_outgrow = remarks.has_bad_index && !has_small_index(&stop.message);
        match is_usual {
            true => remarks.weak.push(clue("sanitizer", EVERYWHERE, &stop)),
            false => remarks.strong.push(clue("sanitizer", STOPS, &stop)),
        }
        // One piece of advice is enough for one line.
        let same = warnings.iter_mut().filter(|it| (it.kind, it.line) == (stop.kind, stop.line));
        same.for_each(|warning| warning.kind = Fault::Other);
    }
    for warning in warnings.iter().take(WARNINGS) {
        let is_weak = warning.kind == Fault::Slip || warning.message.contains("may be");
        let clues = if is_weak { &mut remarks.weak } else { &mut remarks.strong };
        clues.push(clue(
            "compiler-warning",
            Text::new("The compiler warns", "컴파일러 경고"),
            warning,
        ));
    }
    remarks
}

const STOPS: Text = Text::new("A checked build stops", "검사용 빌드가 멈춥니다");
const EVERYWHERE: Text = Text::new(
    "A checked build stops, as it does on cases that pass",
    "검사용 빌드가 멈춥니다(통과한 케이스에서도 그렇습니다)",
);

#[cfg(test)]
mod tests {
    use super::has_small_index;

    #[test]
    fn an_index_that_any_map_can_reach_says_nothing_of_size() {
        assert!(has_small_index("index 11 out of bounds for type 'int [11]'"));
        assert!(has_small_index("index -1 out of bounds for type 'int [1001]'"));
        assert!(!has_small_index("index 501 out of bounds for type 'int [501][501]'"));
        assert!(!has_small_index("heap-buffer-overflow"));
    }
}
