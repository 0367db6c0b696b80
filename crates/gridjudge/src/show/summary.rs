//! The result of one program, on one screen.

use console::style;
use judge::{Counterexample, Report, Size, Verdict};

use super::layout::{self, INDENT};
use super::{Judged, View, badge, behaviour, escape, explanation, picture, transcript, wording};

const COMPILER_LINES: usize = 16;
/// The fewest columns in which a picture is drawn beside its input.
const PICTURE_WIDTH: usize = 40;
/// About what a mistake and the footer take.
const LINES_AFTER_OPENING: usize = 6;
const FOOTER_LINES: usize = 2;

/// The verdict and the counterexample. They are known first, and may be printed first.
pub(crate) fn opening(report: &Report, view: View) -> Vec<String> {
    let headline = |text: &str| layout::hang(&format!("{}  ", badge(report.verdict)), text);
    if let Some(message) = &report.compile_error {
        return stacked(vec![headline(&wording::headline(report)), compiler_message(message)], 0);
    }
    if view.shows_samples {
        let count = say!("samples-passed", passed = report.passed(), total = report.total());
        return [transcript::of_samples(report), headline(&count)].concat();
    }
    let Some(found) = &report.counterexample else { return headline(&wording::headline(report)) };
    // The clue `input-format` is about the input's rows, so then they are shown.
    let is_format = report.clues.iter().any(|clue| clue.id == "input-format");
    let always_crashes = found.is_incidental && found.crash.is_some() && !is_format;
    let (title, input, happened) = match always_crashes {
        true => (
            wording::after_verdict(report.verdict, say!("headline-every-input")),
            Vec::new(),
            say!("your-program", did = behaviour::what_it_did(report, found)),
        ),
        false => (
            wording::headline(report),
            input(report, found),
            behaviour::what_happened(report, found),
        ),
    };
    let happened = [layout::wrap(&happened, INDENT), transcript::end_of_stderr(&found.stderr)];
    stacked(vec![headline(&title), input, happened.concat()], LINES_AFTER_OPENING)
}

/// The mistake and the clues. They follow the [`opening`], and may be printed before a fix is sought.
pub(crate) fn diagnosis(report: &Report, view: View) -> Vec<String> {
    let blocks = vec![explanation::mistake(report), explanation::clues(report)];
    following(opening(report, view).len() + FOOTER_LINES, blocks)
}

/// All that follows the [`diagnosis`].
pub(crate) fn closing(judged: &Judged, view: View) -> Vec<String> {
    let report = &judged.report;
    let last =
        [explanation::warnings(&report.warnings), how_to_get_input(judged), footer(report, view)];
    let before = opening(report, view).len() + diagnosis(report, view).len();
    following(before, vec![explanation::fix(report, view), last.concat()])
}

/// [`stacked`], with a blank line before the first block too.
fn following(other_lines: usize, blocks: Vec<Vec<String>>) -> Vec<String> {
    let mut lines = stacked(blocks, other_lines + 1);
    if !lines.is_empty() && other_lines + lines.len() + 1 < layout::height() {
        lines.insert(0, String::new());
    }
    lines
}

/// Blocks a blank line apart, unless the verdict would then scroll away, given `other_lines`.
fn stacked(mut blocks: Vec<Vec<String>>, other_lines: usize) -> Vec<String> {
    blocks.retain(|block| !block.is_empty());
    let spaced = blocks.join(&String::new());
    if spaced.len() + other_lines < layout::height() { spaced } else { blocks.concat() }
}

pub(super) fn compiler_message(message: &str) -> Vec<String> {
    let mut lines = message.trim_end().lines();
    let clip = |line| layout::clip(&escape(line), 3 * layout::width());
    let mut shown: Vec<_> = lines.by_ref().take(COMPILER_LINES).map(clip).collect();
    shown.extend(lines.next().map(|_| say!("more-in-json")));
    layout::indented(shown)
}

/// The input, with its picture beside it, or below it on a narrow screen.
fn input(report: &Report, found: &Counterexample) -> Vec<String> {
    if !layout::fits_screen(&found.input) {
        return Vec::new();
    }
    let input = layout::indented(found.input.lines().map(escape));
    let drawn = report.problem.picture(found.input.as_bytes()).ok();
    let Some(drawn) = drawn.filter(|_| !found.is_incidental) else { return input };
    let title = style(say!("picture-title")).dim().to_string();
    let draw = |cols| {
        let lines = picture::lines(&drawn, Size::new(layout::map_height() - 1, cols));
        [vec![title.clone()], lines].concat()
    };
    match layout::room_beside(&input) {
        // The title has a line to itself, so that the rows of a small map stand beside their input.
        room @ PICTURE_WIDTH.. => {
            layout::beside(&[vec![String::new()], input].concat(), &draw(room))
        }
        _ => {
            let below = layout::indented(draw(layout::width() - INDENT.len()));
            [input, vec![String::new()], below].concat()
        }
    }
}

/// Where the counterexample was saved and, if it was not printed, how to make it again.
/// Paths and commands are never wrapped, so that they can be copied.
fn how_to_get_input(Judged { report, saved }: &Judged) -> Vec<String> {
    let saved = saved.as_ref().map(|path| (say!("saved-as"), escape(&path.to_string_lossy())));
    let unprinted = report.counterexample.as_ref().filter(|it| !layout::fits_screen(&it.input));
    let command = unprinted.and_then(|found| wording::regenerate_command(report, found));
    saved.into_iter().chain(command).map(|(label, text)| format!("{label} {text}")).collect()
}

fn footer(report: &Report, view: View) -> Vec<String> {
    if report.cases.is_empty() {
        return Vec::new();
    }
    let language = report.language.map(|name| format!(" ({name})")).unwrap_or_default();
    let usage = format!("{}{language}: {}", escape(&report.program), wording::usage(report));
    let count = say!("cases-passed", passed = report.passed(), total = report.total());
    let of_cases = [
        view.shows_count.then_some(count),
        wording::cases_run(report),
        wording::bounds_reached(report),
    ];
    let of_cases = of_cases.into_iter().flatten().filter(|_| !view.shows_samples);
    let problem =
        view.shows_problem.then(|| say!("judged-as", title = wording::title(report.problem)));
    let sentences: Vec<_> = problem.into_iter().chain(of_cases).chain([usage]).collect();
    match report.verdict {
        Verdict::Accepted => sentences.iter().flat_map(|it| layout::wrap(it, "")).collect(),
        _ => layout::faint(&sentences),
    }
}
