//! What a program did on its counterexample, in one line, beside what it should have done.

use judge::{Counterexample, Crash, Lang, Report, Verdict};

use super::difference::{self, Difference};
use super::wording::extent;
use super::{escape, layout, units};

/// The most of an answer that a sentence quotes, in terminal cells.
const QUOTE_WIDTH: usize = 48;
/// The most of an output that a report keeps.
const KEPT_OUTPUT: usize = 64 << 10;

/// `expected 12, your program printed -1`
pub(crate) fn what_happened(report: &Report, found: &Counterexample, lang: Lang) -> String {
    if let Some(located) = located(report, found, lang) {
        return located;
    }
    let (expected, did) = (answer(found, lang), alone(report, found, lang));
    lang.pick(
        format!("expected {expected}, your program {did}"),
        format!("정답: {expected}, 내 프로그램: {did}"),
    )
}

/// The same, of someone else's program: `On a 3 × 6 map: printed 6, expected -1`
pub(super) fn failure(report: &Report, found: &Counterexample, lang: Lang) -> String {
    let (on, did) = (extent(found, lang), alone(report, found, lang));
    if let Some(located) = located(report, found, lang) {
        return lang.pick(format!("On {on}, {located}"), format!("{on}, {located}"));
    }
    let expected = answer(found, lang);
    match (report.verdict, lang) {
        (Verdict::WrongAnswer, Lang::En) => format!("On {on}: {did}, expected {expected}"),
        (Verdict::WrongAnswer, Lang::Ko) if !found.actual.trim_ascii().is_empty() => {
            format!("{on}: 출력 {did}, 정답 {expected}")
        }
        _ => lang.pick(format!("On {on}: {did}"), format!("{on}: {did}")),
    }
}

fn answer(found: &Counterexample, lang: Lang) -> String {
    Some(quote(&found.expected))
        .filter(|it| !it.is_empty())
        .unwrap_or(lang.pick("nothing", "출력 없음").into())
}

/// `output line 2: expected " *", printed "*"`, where a folder's answer will not go in one quote.
/// A checker takes other answers too, and says itself what is wrong.
fn located(report: &Report, found: &Counterexample, lang: Lang) -> Option<String> {
    let (right, wrong) = (quote(&found.expected), quote(&found.actual));
    let is_plain = right != wrong && !right.ends_with('…') && found.expected.lines().count() < 2;
    let has_checker = report.clues.iter().any(|clue| clue.id == "checker");
    let is_due = report.verdict == Verdict::WrongAnswer && !wrong.is_empty();
    report.problem.folder().filter(|_| is_due && !is_plain && !has_checker)?;
    // The report keeps only so much of an output, and its last line may be cut.
    let is_cut = found.actual.len() >= KEPT_OUTPUT;
    let is_seen = |it: &Difference| !is_cut || it.line < found.actual.lines().count();
    let Some(Difference { line, expected, printed }) =
        difference::first(&found.expected, &found.actual).filter(is_seen)
    else {
        return is_cut.then(|| {
            lang.pick(
                "the output is too long to show where it differs",
                "출력이 너무 길어 다른 곳을 보여 줄 수 없습니다",
            )
            .into()
        });
    };
    let [expected, printed] =
        [expected, printed].map(|it| it.unwrap_or(lang.pick("no more", "없음").into()));
    let is_spacing =
        found.expected.split_ascii_whitespace().eq(found.actual.split_ascii_whitespace());
    let note = if is_spacing {
        lang.pick(" (only white space differs)", " (공백만 다릅니다)")
    } else {
        ""
    };
    Some(lang.pick(
        format!("output line {line}: expected {expected}, printed {printed}{note}"),
        format!("출력 {line}번째 줄: 정답 {expected}, 출력 {printed}{note}"),
    ))
}

/// What the program did on its counterexample.
pub(super) fn alone(report: &Report, found: &Counterexample, lang: Lang) -> String {
    let (time, memory) = (units::seconds(report.time_limit), report.memory_limit_mib);
    let (en, ko) = match (&found.crash, report.verdict) {
        (Some(Crash::ExitCode(code)), _) => {
            (format!("exited with code {code}"), format!("종료 코드 {code}"))
        }
        (Some(Crash::Signal(name)), _) => {
            let meaning = signal_meaning(name, lang);
            (format!("crashed with {name}{meaning}"), format!("{name}{meaning}"))
        }
        (Some(_), _) => (
            "slept or was blocked until the wall-clock cap".into(),
            "잠들거나 멈춘 채 끝나지 않음".into(),
        ),
        (_, Verdict::TimeLimit) => {
            (format!("needs more than {time} of CPU time"), format!("CPU 시간 {time} 초과"))
        }
        (_, Verdict::MemoryLimit) => {
            (format!("needs more than {memory} MiB"), format!("메모리 {memory} MiB 초과"))
        }
        (_, Verdict::OutputLimit) => ("printed far too much".into(), "출력이 너무 많음".into()),
        _ if found.actual.trim_ascii().is_empty() => ("printed nothing".into(), "출력 없음".into()),
        _ => (format!("printed {}", quote(&found.actual)), quote(&found.actual)),
    };
    lang.pick(en, ko)
}

fn signal_meaning(name: &str, lang: Lang) -> &'static str {
    let (en, ko) = match name {
        "SIGSEGV" | "SIGBUS" => {
            (" (segmentation fault: a bad index or pointer)", " (잘못된 인덱스나 포인터 접근)")
        }
        "SIGABRT" => (
            " (aborted: a failed assertion or an uncaught exception)",
            " (assert 실패 또는 잡지 않은 예외)",
        ),
        "SIGFPE" => (" (arithmetic error: division by zero)", " (0으로 나눔)"),
        "SIGILL" | "SIGTRAP" => {
            (" (illegal instruction: often a missing return)", " (잘못된 명령: 주로 return 누락)")
        }
        "SIGKILL" | "SIGTERM" => (" (killed)", " (강제 종료)"),
        _ => ("", ""),
    };
    lang.pick(en, ko)
}

/// An answer on one line. Only its tokens count, so one space stands between them.
fn quote(output: &str) -> String {
    let tokens: Vec<_> = output.split_ascii_whitespace().take(QUOTE_WIDTH).map(escape).collect();
    layout::clip(&tokens.join(" "), QUOTE_WIDTH)
}
