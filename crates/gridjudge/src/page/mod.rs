//! The page that `check --report` writes: one file, with no script and nothing to fetch.
//!
//! maud escapes every value. Only the style sheet and the judge's own SVG go in as they are.

mod cases;
mod program;

use judge::{Lang, Problem, Verdict};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::show::{Finding, escape, units, wording};

/// Should any markup ever slip through, it still cannot run or fetch anything.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub(crate) fn html(problem: Problem, findings: &[Finding], lang: Lang) -> String {
    let title = format!("{} {}", problem.number(), problem.title().get(lang));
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
                @if findings.len() > 1 { (overview(findings, lang)) }
                @for (index, finding) in findings.iter().enumerate() {
                    section id=(anchor(index)) { (program::section(finding, lang)) }
                }
                footer { "gridjudge " (env!("CARGO_PKG_VERSION")) " · " (problem.source()) }
            }
        }
    };
    page.into_string()
}

fn overview(findings: &[Finding], lang: Lang) -> Markup {
    html! {
        nav.scrolls { table {
            tr {
                th { (lang.pick("Program", "프로그램")) }
                (measure_headings(lang))
                th { (lang.pick("Finding", "내용")) }
            }
            @for (index, Finding { report, .. }) in findings.iter().enumerate() {
                tr {
                    td.name { a href={ "#" (anchor(index)) } { (escape(&report.program)) } }
                    td { (badge(report.verdict)) }
                    @if report.cases.is_empty() {
                        td {} td {}
                    } @else {
                        td.number { (units::cpu_time(report.cpu_time())) }
                        td.number { (units::memory(report.memory_kib())) }
                    }
                    td {
                        @if let Some(mistake) = report.mistake { code { (mistake.id) } " " }
                        (wording::headline(report, lang))
                    }
                }
            }
        } }
    }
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

fn badge(verdict: Verdict) -> Markup {
    html! { span.badge.accepted[verdict == Verdict::Accepted] { (verdict.code()) } }
}
