//! A program's source, with each clue below the line that it points at.

use judge::{Lang, Report, Verdict};
use maud::{Markup, html};

use crate::show::{escape, layout, row};

/// Past these, a file is no longer one that somebody wrote. A marked line is shown all the same.
const MAX_LINES: usize = 2000;
const MAX_WIDTH: usize = 1000;

pub(super) fn line_anchor(program: &str, line: usize) -> String {
    format!("{program}-line-{line}")
}

pub(super) fn listing(report: &Report, source: &str, anchor: &str, lang: Lang) -> Markup {
    let clues = report.clues.iter().map(|clue| (clue.line, escape(&clue.text(lang))));
    let marks: Vec<_> = clues.chain(row::compile_error(report)).collect();
    let marks_at = |number| marks.iter().filter(move |(line, _)| *line == Some(number));
    let count = source.lines().count();
    html! {
        details open[report.verdict != Verdict::Accepted || !marks.is_empty()] {
            summary { h3 { (lang.pick("Source", "소스 코드")) } }
            ol.source {
                @for (number, line) in (1..).zip(source.lines()) {
                    @let is_marked = marks_at(number).next().is_some();
                    @if is_marked {
                        li.marked id=(line_anchor(anchor, number)) value=(number) {
                            mark { (text(line)) }
                            @for (_, message) in marks_at(number) { p { (message) } }
                        }
                    } @else if number <= MAX_LINES {
                        li value=(number) { (text(line)) }
                    }
                }
            }
            @if count > MAX_LINES {
                p.faint { (lang.pick(
                    format!("These are the first {MAX_LINES} of {count} lines."),
                    format!("{count}줄 중 처음 {MAX_LINES}줄입니다."),
                )) }
            }
        }
    }
}

fn text(line: &str) -> String {
    layout::clip(&escape(line), MAX_WIDTH)
}
