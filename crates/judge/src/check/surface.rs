//! Faults in reading the input and in printing the answer. They need no grid, and are looked for
//! first: behind one of them, a small counterexample says nothing.

use std::collections::BTreeSet;
use std::time::Duration;

use super::prober::Prober;
use super::{Crash, misread};
use crate::explain::output::{self, Probe, Reading};
use crate::model::{Clue, Failure, Outcome, Stopped, Subject, Text, Verdict};
use crate::problem::Stage;
use crate::program::{Fault, Finding};

/// A program that fails alike on so many inputs is taken to do so on all.
const ALIKE: usize = 12;
/// A folder may have no more than these with another answer.
const FEWEST_ALIKE: usize = 3;
/// A built-in problem's other small inputs are tried too, until the program has used this.
const LITTLE_TIME: Duration = Duration::from_secs(1);
/// A program that has passed so many cases can read its input.
const FEW_PASSES: usize = 8;
/// The most inputs that are asked of a folder, and the most bytes of one.
const SUPPLIED: usize = 60;
const SMALL: usize = 16 << 10;

#[derive(Default)]
pub(super) enum Surface {
    #[default]
    Sound,
    /// It reads no input, or prints the same for any.
    Blind(Clue),
    /// It expects spaces between the cells.
    Misread(Clue),
    /// It crashes on any input.
    Broken,
    /// It prints more than the answer, and so many answers were right on their own.
    Chatty(usize),
    /// Likewise, but all that it adds is a second number.
    AnswersTwice,
    /// It prints more than the answer, and here the answer on its own is wrong too.
    ChattyAndWrong(Reading, Failure),
}

/// `passed` holds small cases that the program has passed.
pub(super) fn survey(
    prober: &mut Prober,
    failure: &Failure,
    read_input: Option<bool>,
    passed: &[Probe],
) -> Result<Surface, Stopped> {
    let (program, outcome) = (prober.worker.program, &failure.outcome);
    let crash = program.crash(&outcome.stderr).filter(|_| outcome.verdict != Verdict::WrongAnswer);
    if let Some(missing) = crash.as_ref().filter(|it| it.kind == Fault::MissingFile) {
        return Ok(Surface::Blind(looks_for_file(program.missing_file(), missing.line)));
    }
    let is_unread = read_input == Some(false) && !failure.input.trim().is_empty();
    if is_unread && let Some(missing) = program.missing_file() {
        return Ok(Surface::Blind(looks_for_file(Some(missing), None)));
    }
    if !is_unread
        && passed.len() < FEW_PASSES
        && let Some(clue) = misread::wants_spaces(prober)?
    {
        return Ok(Surface::Misread(clue));
    }
    match outcome.verdict {
        Verdict::RuntimeError if passed.is_empty() => {
            let mut runs = 0;
            for (input, expected) in probes(prober).take(ALIKE / 2) {
                if prober.run(&input, &expected).ok_or(Stopped)?.verdict != outcome.verdict {
                    return Ok(Surface::Sound);
                }
                runs += 1;
            }
            Ok(match runs {
                _ if is_unread && outcome.stderr.is_empty() => Surface::Blind(unread()),
                0 | 1 => Surface::Sound,
                _ => Surface::Broken,
            })
        }
        Verdict::WrongAnswer if is_unread => {
            // An interruption here still finds the failure as it was.
            prober.run(&failure.input, &failure.expected).ok_or(Stopped)?;
            Ok(Surface::Blind(unread()))
        }
        Verdict::WrongAnswer if is_constant(prober, outcome, passed)? => {
            Ok(Surface::Blind(constant(outcome)))
        }
        Verdict::WrongAnswer if output::has_extra(outcome, &failure.expected) => {
            match look_past(prober)? {
                Surface::Chatty(_) if output::answers_twice(outcome, probes(prober), prober)? => {
                    Ok(Surface::AnswersTwice)
                }
                found => Ok(found),
            }
        }
        _ => Ok(Surface::Sound),
    }
}

/// Small inputs of many kinds, each made when it is asked for.
fn probes<'a>(prober: &Prober<'a, '_>) -> Box<dyn Iterator<Item = Probe> + 'a> {
    let check = prober.check;
    if check.problem.folder().is_none() {
        return Box::new(check.small_inputs().iter().cloned());
    }
    let source = prober.worker.source;
    let fixed = [Stage::Sample, Stage::Edge].into_iter().flat_map(|it| source.cases(it, &|| false));
    let random = (0..SUPPLIED).map_while(|index| source.random_case(check.seed, index));
    let cases: Vec<_> = fixed.flatten().chain(random).take(SUPPLIED).collect();
    let cases = cases.into_iter().map(|it| it.make_afresh(&|| check.is_interrupted()));
    let cases = cases.map_while(Result::ok).flatten().filter(|case| case.input.len() <= SMALL);
    Box::new(cases.map(|case| (case.input, case.expected)))
}

/// The different words of an output, so that one answer for each of many cases counts as one.
fn words(output: &[u8]) -> BTreeSet<&[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect()
}

fn is_constant(prober: &mut Prober, outcome: &Outcome, passed: &[Probe]) -> Result<bool, Stopped> {
    let printed = words(&outcome.stdout);
    let differs = |(_, expected): &Probe| words(expected.as_bytes()) != printed;
    if passed.iter().any(differs) {
        return Ok(false);
    }
    let problem = prober.check.problem;
    let easiest: Vec<_> = problem.0.easiest_inputs().into_iter().filter(differs).collect();
    let (mut runs, least) = (0, easiest.len() + ALIKE);
    let mut time = if problem.folder().is_some() { Duration::ZERO } else { LITTLE_TIME };
    for (input, expected) in easiest.into_iter().chain(probes(prober).filter(differs)) {
        let next = prober.run(&input, &expected).ok_or(Stopped)?;
        let is_same =
            next.stdout == outcome.stdout || (printed.len() == 1 && words(&next.stdout) == printed);
        if next.verdict != Verdict::WrongAnswer || !is_same {
            return Ok(false);
        }
        (runs, time) = (runs + 1, time.saturating_sub(next.cpu_time));
        if runs >= least && time.is_zero() {
            break;
        }
    }
    Ok(runs >= FEWEST_ALIKE)
}

/// Judges the answer on its own, to find a second fault.
fn look_past(prober: &mut Prober) -> Result<Surface, Stopped> {
    let Some(reading) = Reading::find(probes(prober), prober)? else { return Ok(Surface::Sound) };
    prober.reading = Some(reading);
    let mut found = Surface::Chatty(0);
    for (input, expected) in probes(prober) {
        let Some(outcome) = prober.run(&input, &expected) else { break };
        match (outcome.verdict, &mut found) {
            (Verdict::Accepted, Surface::Chatty(right)) => *right += 1,
            (Verdict::WrongAnswer, _) => {
                found = Surface::ChattyAndWrong(reading, Failure { input, expected, outcome });
                break;
            }
            _ => {}
        }
    }
    prober.reading = None;
    Ok(found)
}

fn unread() -> Clue {
    Clue::new(
        "stdin-unread",
        "It reads none of its input. Look at whether the code that reads stdin is ever reached.",
        "입력을 전혀 읽지 않습니다. 표준 입력을 읽는 코드가 실제로 실행되는지 살펴보세요.",
    )
}

fn looks_for_file(named: Option<Finding>, crash_line: Option<usize>) -> Clue {
    let (line, name) = named.map_or((None, None), |it| (it.line, Some(it.message)));
    let name = name.map_or(String::new(), |name| format!(" ({name})"));
    let clue = Clue::new(
        "stdin-unread",
        format!("It looks for a file{name} that a judge does not have. Read stdin instead."),
        format!("채점기에는 없는 파일{name}을 엽니다. 파일 대신 표준 입력을 읽으세요."),
    );
    clue.at(line.or(crash_line))
}

fn constant(outcome: &Outcome) -> Clue {
    let (en, ko) = match words(&outcome.stdout).is_empty() {
        true => (
            "It prints nothing for any input tried. Look at whether the answer is printed to stdout, and flushed.",
            "시도한 모든 입력에서 아무것도 출력하지 않습니다. 답을 표준 출력에 쓰는지, 버퍼를 비우는지 살펴보세요.",
        ),
        false => (
            "It prints the same for every input tried. Look at how the input is read, at whether the condition for any other answer can ever hold, and at what is printed.",
            "시도한 모든 입력에서 같은 값을 출력합니다. 입력을 읽는 부분, 다른 답이 나오는 조건이 참이 될 수 있는지, 그리고 무엇을 출력하는지 살펴보세요.",
        ),
    };
    Clue::new("cells-ignored", en, ko)
}

const REMOVE: Text = Text::new(
    "Remove prompts and debugging lines, or send them to stderr.",
    "안내 문구와 디버깅 출력은 지우거나 표준 오류로 보내세요.",
);

pub(super) fn chatty(right: usize) -> Clue {
    Clue::new(
        "extra-output",
        format!("Without its extra output, its answer was right on {right} small inputs."),
        format!("불필요한 출력을 빼고 보면, 작은 입력 {right}개에서 답은 맞았습니다."),
    )
    .and(REMOVE)
}

/// For the `outcome` that holds only the answer.
pub(super) fn chatty_and_wrong(outcome: &Outcome) -> Clue {
    let text = String::from_utf8_lossy(&outcome.stdout).replace('\n', " ");
    let answer: String = text.chars().take(40).collect();
    Clue::new(
        "extra-output",
        format!("It prints more than the answer, and here the answer on its own ({answer}) is wrong too."),
        format!("답 말고도 다른 내용을 출력하며, 이 입력에서는 답({answer})만 따로 보아도 틀립니다."),
    )
    .and(REMOVE)
}

/// What the problem's own comparison says of the output on the counterexample.
pub(super) fn of_output(prober: &Prober, failure: &Failure) -> Option<Clue> {
    let Failure { input, expected, outcome } = failure;
    let cancelled = &|| prober.check.is_interrupted();
    if outcome.verdict == Verdict::WrongAnswer {
        let comparison = prober.worker.source.compare(input, &outcome.stdout, expected, cancelled);
        let Ok(crate::problem::Comparison::Wrong(Some(words))) = comparison else { return None };
        let (en, ko) = (format!("The checker says: {words}"), format!("체커의 메시지: {words}"));
        return Some(Clue::new("checker", en, ko));
    }
    let Some(Crash::ExitCode(code)) = prober.crash_on(input) else { return None };
    let is_right =
        prober.worker.source.compare(input, &outcome.stdout, expected, cancelled).ok()?.is_right();
    is_right.then(|| {
        Clue::new(
            "only-exit-code",
            format!("The output is right, and only the exit code is not: it is {code}, and must be 0. Look at what happens after the answer is printed."),
            format!("출력은 맞고 종료 코드만 틀립니다. 0이어야 하는데 {code}입니다. 답을 출력한 뒤에 일어나는 일을 살펴보세요."),
        )
    })
}
