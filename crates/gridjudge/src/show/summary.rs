//! The result of one program, on one screen.

use console::style;
use judge::{Clue, Counterexample, Lang, Report, Size, Verdict, Warning};

use super::layout::{self, INDENT};
use super::{Finding, badge, conduct, escape, picture, wording};

const COMPILER_LINES: usize = 16;
const STDERR_LINES: usize = 6;
/// The fewest columns in which a picture is drawn beside its input.
const PICTURE_WIDTH: usize = 40;
const WARNINGS: usize = 4;
const CLUES: usize = 3;
/// About what a mistake and the footer take.
const LINES_AFTER_OPENING: usize = 6;

/// The verdict and the counterexample. They are known first, and may be printed first.
pub(crate) fn opening(report: &Report, lang: Lang) -> Vec<String> {
    let found = report.counterexample.as_ref();
    let needs_rows = report.clues.iter().any(|clue| clue.id == "input-format");
    let always_crashes =
        !needs_rows && found.is_some_and(|it| it.is_incidental && it.crash.is_some());
    let headline = match always_crashes {
        true => {
            lang.pick("on every input tried", "런타임 에러: 어떤 입력을 주어도 같습니다").into()
        }
        false => wording::headline(report, lang),
    };
    let mut blocks = vec![layout::hang(&format!("{}  ", badge(report.verdict)), &headline)];
    if let Some(message) = &report.compile_error {
        blocks.push(compiler_message(message, lang));
    }
    if let Some(found) = found {
        blocks.extend((!always_crashes).then(|| input(report, found, lang)));
        let happened = match always_crashes {
            true => {
                lang.pick("your program ", "내 프로그램: ").to_owned()
                    + &conduct::alone(report, found, lang)
            }
            false => conduct::what_happened(report, found, lang),
        };
        let mut happened = layout::wrap(&happened, INDENT);
        happened.extend(end_of_stderr(report, found));
        blocks.push(happened);
    }
    stacked(blocks, LINES_AFTER_OPENING)
}

/// All that follows the [`opening`].
pub(crate) fn closing(finding: &Finding, lang: Lang) -> Vec<String> {
    let report = &finding.report;
    let mut last = warnings(&report.warnings, "", lang);
    last.extend(whereabouts(finding, lang));
    last.extend(footer(report, lang));
    let before = opening(report, lang).len();
    let mut lines = stacked(vec![diagnosis(report, lang), clues(report, lang), last], before + 1);
    if !lines.is_empty() && before + lines.len() + 1 < layout::height() {
        lines.insert(0, String::new());
    }
    lines
}

/// Blocks a blank line apart, unless with so many `others` the verdict would then scroll away.
fn stacked(mut blocks: Vec<Vec<String>>, others: usize) -> Vec<String> {
    blocks.retain(|block| !block.is_empty());
    let spaced = blocks.join(&String::new());
    if spaced.len() + others < layout::height() { spaced } else { blocks.concat() }
}

fn compiler_message(message: &str, lang: Lang) -> Vec<String> {
    let mut lines: Vec<_> = message
        .trim_end()
        .lines()
        .take(COMPILER_LINES)
        .map(|line| INDENT.to_owned() + &layout::clip(&escape(line), 3 * layout::width()))
        .collect();
    if message.trim_end().lines().count() > COMPILER_LINES {
        lines.push(
            INDENT.to_owned()
                + lang.pick("… (--json has more)", "… (나머지는 --json으로 볼 수 있습니다)"),
        );
    }
    lines
}

/// The input, with its picture beside it, or below it on a narrow screen.
fn input(report: &Report, found: &Counterexample, lang: Lang) -> Vec<String> {
    if !layout::fits_screen(&found.input) {
        return Vec::new();
    }
    let indent = |line: &str| format!("{INDENT}{line}");
    let input: Vec<_> = found.input.lines().map(|line| indent(&escape(line))).collect();
    let drawn = report.problem.picture(found.input.as_bytes()).ok();
    let Some(drawn) = drawn.filter(|_| !found.is_incidental) else { return input };
    let title = style(wording::picture_title(lang)).dim().to_string();
    let draw = |cols| {
        let lines = picture::lines(&drawn, lang, Size::new(layout::map_height() - 1, cols));
        [vec![title.clone()], lines].concat()
    };
    match layout::room_beside(&input) {
        // The title has a line to itself, so that the rows of a small map stand beside their input.
        room @ PICTURE_WIDTH.. => {
            layout::beside(&[vec![String::new()], input].concat(), &draw(room))
        }
        _ => {
            let below = draw(layout::width() - INDENT.len()).into_iter().map(|line| indent(&line));
            input.into_iter().chain([String::new()]).chain(below).collect()
        }
    }
}

/// Stderr explains a crash, or a silence, unless a clue does. Otherwise it is the user's debugging.
fn end_of_stderr(report: &Report, found: &Counterexample) -> Vec<String> {
    let is_silent = report.verdict == Verdict::WrongAnswer && found.actual.trim_ascii().is_empty();
    let is_told =
        |clue: &Clue| matches!(clue.id, "traceback" | "stdin-unread") && clue.line.is_some();
    if (report.verdict != Verdict::RuntimeError && !is_silent) || report.clues.iter().any(is_told) {
        return Vec::new();
    }
    let room = layout::width() - INDENT.len() - 2;
    let bar = style("│").dim();
    let show = |line| format!("{INDENT}{bar} {}", layout::clip(&escape(line), room));
    last_words(&found.stderr).into_iter().map(show).collect()
}

/// The last lines of `stderr`, without the frames that would push a crash's message out of them.
fn last_words(stderr: &str) -> Vec<&str> {
    let is_noise = |line: &str| {
        line.trim_matches([' ', '\t', '^', '~']).is_empty()
            || line.contains("at java.base/")
            || line.contains("node:internal")
    };
    let is_frame = |line: &str| line.trim_start().starts_with("at ");
    let mut lines: Vec<_> = stderr.lines().filter(|line| !is_noise(line)).collect();
    lines.dedup_by(|line, before| line == before || (is_frame(line) && is_frame(before)));
    let go_panic = lines.iter().rposition(|line| line.starts_with("panic: "));
    let start = go_panic.unwrap_or(lines.len().saturating_sub(STDERR_LINES));
    lines.into_iter().skip(start).take(STDERR_LINES).collect()
}

/// The mistake or, failing that and any clue, what is certain.
fn diagnosis(report: &Report, lang: Lang) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if let Some(mistake) = report.mistake {
        let label = style(lang.pick("Likely mistake", "짐작되는 실수")).yellow().bold();
        paragraphs
            .extend(wording::only_on_large_maps(report, lang).filter(|_| report.clues.is_empty()));
        paragraphs.push(format!("{label} ({}): {}", mistake.id, mistake.summary.get(lang)));
        paragraphs.push(mistake.explanation.get(lang).into());
    } else if report.clues.is_empty() {
        let none =
            lang.pick("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없습니다.");
        paragraphs.extend(Some(wording::facts(report, lang).join(" ")).filter(|it| !it.is_empty()));
        paragraphs.extend(
            (report.was_diagnosed && report.problem.folder().is_none()).then(|| none.into()),
        );
    }
    paragraphs.iter().flat_map(|paragraph| layout::wrap(paragraph, "")).collect()
}

/// Each with its line of the source, as a compiler shows it.
fn clues(report: &Report, lang: Lang) -> Vec<String> {
    let label = format!("{} ", style(lang.pick("Clue:", "단서:")).cyan().bold());
    let (mut lines, mut quoted) = (Vec::new(), None);
    for clue in report.clues.iter().take(CLUES) {
        lines.extend(layout::hang(&label, &escape(&clue.text(lang))));
        if let Some(number) = clue.line.filter(|&number| quoted.replace(number) != Some(number))
            && let Some(code) = report.source.iter().flat_map(|it| it.lines()).nth(number - 1)
        {
            let place = format!("{}:{number}", escape(&report.program));
            let gutter = format!("{number:>5} │");
            let room = layout::width() - gutter.len();
            lines.push(format!("{} {place}", style("    -->").dim()));
            lines.push(format!(
                "{} {}",
                style(gutter).dim(),
                layout::clip(&escape(code.trim()), room)
            ));
        }
    }
    lines
}

/// `prefix` goes before each sentence.
pub(super) fn warnings(warnings: &[Warning], prefix: &str, lang: Lang) -> Vec<String> {
    let label = format!("{} ", style(lang.pick("Note:", "참고:")).yellow().bold());
    let (mut disputes, others): (Vec<_>, Vec<_>) =
        warnings.iter().partition(|it| matches!(it, Warning::DisputedAnswer { .. }));
    let more = disputes.split_off(disputes.len().min(WARNINGS)).len();
    let mut sentences: Vec<_> =
        others.into_iter().chain(disputes).map(|it| escape(&it.text(lang))).collect();
    if more > 0 {
        sentences.push(lang.pick(
            format!("The reference disagrees with {more} more; --json lists them."),
            format!("기준 풀이와 다른 정답 파일이 {more}개 더 있습니다. --json에 모두 나옵니다."),
        ));
    }
    sentences
        .iter()
        .flat_map(|sentence| layout::hang(&label, &format!("{prefix}{sentence}")))
        .collect()
}

/// Where the counterexample was saved and, if it was not printed, how to make it again.
/// Paths and commands are never wrapped, so that they can be copied.
pub(super) fn whereabouts(Finding { report, saved }: &Finding, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(path) = saved {
        let label = lang.pick("Saved as", "저장한 곳:");
        lines.push(format!("{label} {}", escape(&path.to_string_lossy())));
    }
    if let Some(found) = report.counterexample.as_ref().filter(|it| !layout::fits_screen(&it.input))
        && let Some(command) = wording::regenerate_command(report, found)
    {
        let label = match found.shrunk_from {
            None => lang.pick("Make it again:", "다시 만들기:"),
            Some(_) => lang.pick("Shrunk from:", "줄이기 전:"),
        };
        lines.push(format!("{label} {command}"));
    }
    lines
}

fn footer(report: &Report, lang: Lang) -> Vec<String> {
    if report.cases.is_empty() {
        return Vec::new();
    }
    let language = report.language.map(|name| format!(" ({name})")).unwrap_or_default();
    let usage = format!("{}{language}: {}", escape(&report.program), wording::usage(report, lang));
    let sentences = [wording::cases_run(report, lang), usage];
    let lines = sentences.iter().filter(|it| !it.is_empty()).flat_map(|it| layout::wrap(it, ""));
    let is_all_there_is = report.verdict == Verdict::Accepted;
    lines.map(|line| if is_all_there_is { line } else { style(line).dim().to_string() }).collect()
}
