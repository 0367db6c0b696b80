//! A program's source, with each clue below the line that it points at.

use judge::{Report, Verdict};
use maud::{Markup, html};

use crate::catalogue::lang;
use crate::show::{escape, layout, row};

/// A source with more or longer lines than these is cut. A line with a clue is always shown.
const MAX_LINES: usize = 2000;
const MAX_WIDTH: usize = 1000;

pub(super) fn line_anchor(program: &str, line: usize) -> String {
    format!("{program}-line-{line}")
}

pub(super) fn listing(report: &Report, source: &str, anchor: &str) -> Markup {
    let clues = report.clues.iter().map(|clue| (clue.line, escape(&clue.text(lang()))));
    let marks: Vec<_> = clues.chain(row::compile_error(report)).collect();
    let marks_at = |number| marks.iter().filter(move |(line, _)| *line == Some(number));
    let count = source.lines().count();
    html! {
        details open[report.verdict != Verdict::Accepted || !marks.is_empty()] {
            summary { h3 { (say!("source")) } }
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
                p.faint { (say!("source-cut", shown = MAX_LINES, count = count)) }
            }
        }
    }
}

fn text(line: &str) -> String {
    layout::clip(&escape(line), MAX_WIDTH)
}
