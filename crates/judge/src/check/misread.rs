//! Whether a program expects another layout of the input than the problem has.

use super::prober::Prober;
use crate::model::{Clue, Stopped, Subject, Verdict};
use crate::program::{Fault, Finding, Program};

const PROBES: usize = 12;
/// A program that crashes on so many, and on none with spaces, need not be tried on more.
const CRASHES: usize = 4;
/// Words of a line that reads or parses input, in lower case.
const READERS: [&str; 6] = ["input", "read", "next", "parse", "split", "scan"];

/// Whether it crashed on input that would not parse, at a line that reads.
pub(super) fn crashed_reading(program: &Program, crash: &Finding) -> bool {
    let line = crash.line.and_then(|number| program.line(number)).unwrap_or_default();
    crash.kind == Fault::BadInput && READERS.iter().any(|it| line.to_lowercase().contains(it))
}

/// Runs small maps as they are, and with a space between each two cells.
pub(super) fn wants_spaces(prober: &mut Prober) -> Result<Option<Clue>, Stopped> {
    let problem = prober.check.problem;
    let is_wide = |input: &str| matches!(problem.sizes(input.as_bytes()).as_deref(), Ok([size]) if size.cols > 2);
    let probes = prober.check.small_inputs().iter().filter(|(input, _)| is_wide(input));
    let (mut cured, mut calmed, mut answers) = (0, 0, Vec::new());
    for (tried, (input, expected)) in probes.take(PROBES).enumerate() {
        let Some(spaced) = problem.0.with_spaces(input) else { break };
        let before = prober.run(input, expected).ok_or(Stopped)?.verdict;
        let after = prober.run(&spaced, expected).ok_or(Stopped)?.verdict;
        if after == Verdict::Accepted {
            cured += usize::from(before != after);
            answers.push(expected);
        } else if before == Verdict::Accepted || (after == Verdict::RuntimeError && tried == 0) {
            return Ok(None);
        }
        // Spaces make no difference to most programs, or only harm.
        if tried + 1 == PROBES / 2 && cured == 0 {
            break;
        }
        calmed += usize::from(before == Verdict::RuntimeError && after != before);
        if calmed == CRASHES && tried + 1 == CRASHES {
            return Ok(Some(clue("no longer crashes", "멈추지 않습니다")));
        }
    }
    let is_cured = 2 * cured >= PROBES || (cured > 1 && answers.len() == PROBES);
    answers.dedup();
    Ok((is_cured && answers.len() > 2).then(|| clue("is right", "맞습니다")))
}

fn clue(en: &str, ko: &str) -> Clue {
    Clue::new(
        "input-format",
        format!(
            "It {en} once the cells have spaces between them. They have none: read each row as one string."
        ),
        format!(
            "칸 사이에 공백을 넣어 주면 {ko}. 실제 입력에는 공백이 없으니 한 줄을 문자열 하나로 읽으세요."
        ),
    )
}
