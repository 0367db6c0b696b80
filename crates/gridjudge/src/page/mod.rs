//! The page that `check --report` writes: one file, with no script and nothing to fetch.
//!
//! maud escapes every value. Only the style sheet and the judge's own SVG go in as they are.

mod cases;
mod class;
mod program;
mod source;

use judge::{Lang, Problem, Verdict};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::show::{Row, escape, wording};

/// Should any markup ever slip through, it still cannot run or fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub(crate) fn html(problem: Problem, rows: &[Row], lang: Lang) -> String {
    let title = wording::title(problem, lang);
    let page = html! {
        (DOCTYPE)
        html lang=(lang.pick("en", "ko")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (title) " · gridjudge" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (title) }
                @if rows.len() > 1 { (class::overview(rows, lang)) }
                @for (index, row) in rows.iter().enumerate() {
                    section id=(anchor(index)) { (program::section(row, &anchor(index), lang)) }
                }
                footer {
                    "gridjudge " (env!("CARGO_PKG_VERSION"))
                    @if !problem.source().is_empty() { " · " (escape(problem.source())) }
                }
            }
        }
    };
    page.into_string()
}

fn anchor(index: usize) -> String {
    format!("program-{}", index + 1)
}

fn measure_headings(lang: Lang) -> Markup {
    html! {
        th { (lang.pick("Verdict", "결과")) }
        th.number { (lang.pick("Time", "시간")) }
        th.number { (lang.pick("Memory", "메모리")) }
    }
}

/// A verdict's code, with its words on hovering.
fn badge(verdict: Option<Verdict>, lang: Lang) -> Markup {
    html! {
        span.badge.accepted[verdict == Some(Verdict::Accepted)].unjudged[verdict.is_none()]
            title=[verdict.map(|verdict| wording::verdict(verdict, lang))]
        { (wording::code(verdict, lang)) }
    }
}

fn note(text: &str, lang: Lang) -> Markup {
    html! { p.note { strong { (lang.pick("Note:", "참고:")) } " " (text) } }
}
