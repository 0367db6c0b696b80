//! Why a program fails, in the terminal: its mistake, the clues, the edit that mends it, and notes.

use console::style;
use judge::{Clue, Fix, Report, Warning};

use super::{View, escape, layout, wording};
use crate::catalogue::lang;

const SHOWN_CLUES: usize = 3;
const SHOWN_DISPUTES: usize = 4;

/// The mistake or, failing that and any clue, what is certain.
pub(super) fn mistake(report: &Report) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if let Some(mistake) = report.mistake {
        let label = style(say!("likely-mistake")).yellow().bold();
        paragraphs.extend(wording::only_on_large_maps(report).filter(|_| report.clues.is_empty()));
        paragraphs.push(format!("{label} ({}): {}", mistake.id, mistake.summary.get(lang())));
        paragraphs.push(mistake.explanation.get(lang()).into());
    } else if report.clues.is_empty() {
        paragraphs.extend(Some(wording::facts(report).join(" ")).filter(|it| !it.is_empty()));
        paragraphs.extend(wording::no_mistake_fits(report));
    }
    paragraphs.iter().flat_map(|paragraph| layout::wrap(paragraph, "")).collect()
}

fn is_about_fix(clue: &&Clue) -> bool {
    clue.id == "one-edit"
}

/// The first few clues, apart from the one about an edit.
pub(super) fn clues(report: &Report) -> Vec<String> {
    with_source(report.clues.iter().filter(|it| !is_about_fix(it)).take(SHOWN_CLUES), report)
}

/// The clue about an edit, and the edit itself if that was asked for.
pub(super) fn fix(report: &Report, view: View) -> Vec<String> {
    let mut lines = with_source(report.clues.iter().filter(is_about_fix), report);
    if let Some(fix) = report.fix.as_ref().filter(|_| view.shows_fix) {
        lines.push(style(say!("fix-at", line = fix.line)).green().bold().to_string());
        lines.extend(layout::indented(edit(fix)));
    }
    lines
}

/// Each clue with its line of the source, as a compiler shows it, and with its own input.
fn with_source<'a>(clues: impl Iterator<Item = &'a Clue>, report: &Report) -> Vec<String> {
    let label = format!("{} ", style(say!("clue") + ":").cyan().bold());
    let (mut lines, mut last_quoted) = (Vec::new(), None);
    for clue in clues {
        lines.extend(layout::hang(&label, &escape(&clue.text(lang()))));
        if let Some(number) = clue.line.filter(|&line| last_quoted.replace(line) != Some(line))
            && let Some(code) = report.source.iter().flat_map(|it| it.lines()).nth(number - 1)
        {
            let gutter = format!("{number:>5} │");
            let code = layout::clip(&escape(code.trim()), layout::width() - gutter.len());
            lines.push(format!("{} {}:{number}", style("    -->").dim(), escape(&report.program)));
            lines.push(format!("{} {code}", style(gutter).dim()));
        }
        if let Some(input) = &clue.input {
            let shown = match layout::fits_screen(input) {
                true => input.lines().map(escape).collect(),
                false => vec![say!("more-in-json")],
            };
            let title = style(say!("clue-input")).dim().to_string();
            lines.extend(layout::indented([vec![title], shown].concat()));
        }
    }
    lines
}

/// The lines that a fix takes out and puts in, as in a diff.
pub(super) fn edit(fix: &Fix) -> Vec<String> {
    let (removed, added) = wording::changed_lines(fix);
    let removed = removed.into_iter().map(|line| style(format!("- {}", escape(line))).red());
    let added = added.into_iter().map(|line| style(format!("+ {}", escape(line))).green());
    removed.chain(added).map(|line| line.to_string()).collect()
}

pub(crate) fn warnings(warnings: &[Warning]) -> Vec<String> {
    let (mut disputes, others): (Vec<_>, Vec<_>) =
        warnings.iter().partition(|it| matches!(it, Warning::DisputedAnswer { .. }));
    let more = disputes.split_off(disputes.len().min(SHOWN_DISPUTES)).len();
    let sentences = others.into_iter().chain(disputes).map(|it| escape(&it.text(lang())));
    let more = (more > 0).then(|| say!("more-disputes", count = more));
    sentences.chain(more).flat_map(|sentence| note(&sentence)).collect()
}

pub(crate) fn note(sentence: &str) -> Vec<String> {
    layout::hang(&format!("{} ", style(say!("note")).yellow().bold()), sentence)
}
