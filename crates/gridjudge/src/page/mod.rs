//! The page that `check --report` writes: one file, with no script and nothing to fetch.
//!
//! maud escapes every value. Only the style sheet and the judge's own SVG go in as they are.

mod cases;
mod class;
mod program;
mod source;
mod texts;

use judge::Verdict;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::catalogue::lang;
use crate::programs::Skipped;
use crate::show::{Row, View, escape, row, wording};

/// If any markup ever slips through, it still cannot run or fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub(crate) fn html(rows: &[Row], skipped: &[Skipped], view: View) -> String {
    let first = rows.iter().find_map(|row| row.problem);
    let only_problem =
        first.filter(|_| rows.iter().all(|it| it.problem.is_none_or(|it| Some(it) == first)));
    let title = only_problem.map_or_else(|| say!("page-title"), wording::title);
    let page = html! {
        (DOCTYPE)
        html lang=(lang().pick("en", "ko")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) " · gridjudge" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (title) }
                @if view.is_class { (class::overview(rows, view)) }
                @for sentence in row::skipped(skipped) { p.faint { (sentence) } }
                @for (index, row) in rows.iter().enumerate() {
                    section id=(anchor(index)) { (program::section(row, &anchor(index), view)) }
                }
                footer {
                    "gridjudge " (env!("CARGO_PKG_VERSION"))
                    @if let Some(problem) = only_problem.filter(|it| !it.source().is_empty()) {
                        " · " (escape(problem.source()))
                    }
                }
            }
        }
    };
    page.into_string()
}

fn anchor(index: usize) -> String {
    format!("program-{}", index + 1)
}

/// A verdict's code, with its words on hovering.
fn badge(verdict: Option<Verdict>) -> Markup {
    html! {
        span.badge.accepted[verdict == Some(Verdict::Accepted)].unjudged[verdict.is_none()]
            title=[verdict.map(wording::verdict)]
        { (wording::code(verdict)) }
    }
}

fn note(text: &str) -> Markup {
    html! { p.note { strong { (say!("note")) } " " (text) } }
}
