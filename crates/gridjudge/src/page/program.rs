//! One program's part of the page: its verdict, the mistake and the counterexample.

use judge::{Counterexample, Lang, Report, Verdict};
use maud::{Markup, PreEscaped, html};

use super::{badge, cases};
use crate::show::{Finding, escape, wording};

/// A longer input is left to its file and its picture. A full 9328 map is shorter.
const MAX_INPUT_BYTES: usize = 16 << 10;

pub(super) fn section(finding: &Finding, lang: Lang) -> Markup {
    let report = &finding.report;
    html! {
        h2 {
            (badge(report.verdict)) " " span.name { (escape(&report.program)) }
            @if let Some(language) = report.language { " " small { (language) } }
        }
        p.headline { (wording::headline(report, lang)) }
        @if let Some(message) = &report.compile_error { (verbatim(message)) }
        @if let Some(found) = &report.counterexample {
            (diagnosis(report, lang))
            h3 { (lang.pick("Counterexample", "반례")) }
            p { (wording::what_happened(report, found, lang)) }
            (counterexample(report, found, lang))
            (whereabouts(finding, found, lang))
        }
        @for warning in &report.warnings {
            p.note { strong { (lang.pick("Note:", "참고:")) } " " (crate::show::escape(&warning.text(lang))) }
        }
        @if !report.cases.is_empty() { (cases::tables(report, lang)) }
    }
}

fn diagnosis(report: &Report, lang: Lang) -> Markup {
    html! {
        div.diagnosis.named[report.mistake.is_some()] {
            @if let Some(mistake) = report.mistake {
                p { strong { (lang.pick("Likely mistake", "짐작되는 실수")) } " " code { (mistake.id) } }
                p { (mistake.summary.get(lang)) " " (mistake.explanation.get(lang)) }
            } @else if report.was_diagnosed {
                p { (lang.pick("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없습니다.")) }
            }
            @for fact in wording::facts(report, lang) { p { (fact) } }
        }
    }
}

fn counterexample(report: &Report, found: &Counterexample, lang: Lang) -> Markup {
    let has_output = report.verdict == Verdict::WrongAnswer || !found.actual.is_empty();
    html! {
        div.beside {
            div.texts {
                @if found.input.len() <= MAX_INPUT_BYTES {
                    (labelled(lang.pick("Input", "입력"), html! { pre.copy { (found.input) } }))
                }
                (labelled(lang.pick("Expected", "정답"), verbatim(&found.expected)))
                @if has_output {
                    (labelled(lang.pick("Your output", "내 출력"), verbatim(&found.actual)))
                }
            }
            div.picture {
                @match report.problem.picture(found.input.as_bytes()) {
                    Ok(picture) => (PreEscaped(picture.svg(lang))),
                    Err(error) => p { (error) },
                }
            }
        }
        @if !found.stderr.trim().is_empty() {
            (labelled(lang.pick("Standard error", "표준 오류"), verbatim(&found.stderr)))
        }
    }
}

fn whereabouts(finding: &Finding, found: &Counterexample, lang: Lang) -> Markup {
    html! {
        @if let Some(path) = &finding.saved {
            p { (lang.pick("Saved as", "저장한 곳:")) " " code.copy { (escape(&path.to_string_lossy())) } }
        }
        @if let Some(command) = wording::regenerate_command(&finding.report, found) {
            p {
                @match found.shrunk_from {
                    None => (lang.pick("Make it again:", "다시 만들기:")),
                    Some(_) => (lang.pick("Shrunk from:", "줄이기 전:")),
                }
                " " code.copy { (command) }
            }
        }
    }
}

fn labelled(label: &str, content: Markup) -> Markup {
    html! { figure { figcaption { (label) } (content) } }
}

/// A user's text, line for line, with what cannot be seen spelled out.
fn verbatim(text: &str) -> Markup {
    // A browser drops the first line break of a `pre`, so one is spent on that.
    html! { pre { @for line in text.lines() { "\n" (escape(line)) } } }
}
