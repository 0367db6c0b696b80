//! One program's part of the page: its verdict, what explains it, and its source.

use judge::{Counterexample, Lang, Report, Verdict};
use maud::{Markup, PreEscaped, html};

use super::{badge, cases, note, source};
use crate::show::{Finding, Row, conduct, escape, wording};

/// A longer input is left to its file and its picture. A full 9328 map is shorter.
const MAX_INPUT_BYTES: usize = 16 << 10;

pub(super) fn section(row: &Row, anchor: &str, lang: Lang) -> Markup {
    html! {
        h2 {
            (badge(row.verdict(), lang)) " " span.name { (escape(&row.program)) }
            @if let Some(language) = row.report().and_then(|report| report.language) {
                " " small { (language) }
            }
        }
        @match &row.finding {
            Ok(finding) => (judged(finding, anchor, lang)),
            Err(cause) => @for line in cause.lines() { p { (line) } },
        }
    }
}

fn judged(finding: &Finding, anchor: &str, lang: Lang) -> Markup {
    let report = &finding.report;
    html! {
        p.headline { (wording::headline(report, lang)) }
        @if let Some(message) = &report.compile_error { div.message { (verbatim(message)) } }
        (diagnosis(report, anchor, lang))
        @for warning in &report.warnings { (note(&escape(&warning.text(lang)), lang)) }
        @if let Some(found) = &report.counterexample {
            h3 { (lang.pick("Counterexample", "반례")) }
            p { (conduct::what_happened(report, found, lang)) }
            (counterexample(report, found, lang))
            (whereabouts(finding, found, lang))
        }
        @if let Some(text) = &report.source { (source::listing(report, text, anchor, lang)) }
        @if !report.cases.is_empty() { (cases::tables(report, lang)) }
    }
}

fn diagnosis(report: &Report, anchor: &str, lang: Lang) -> Markup {
    html! {
        div.diagnosis.named[report.mistake.is_some() || !report.clues.is_empty()] {
            @if let Some(mistake) = report.mistake {
                p { strong { (lang.pick("Likely mistake", "짐작되는 실수")) } " " code { (mistake.id) } }
                p { (mistake.summary.get(lang)) " " (mistake.explanation.get(lang)) }
            }
            @for clue in &report.clues {
                p {
                    strong { (lang.pick("Clue", "단서")) } " "
                    @if let Some(line) = clue.line {
                        a href={ "#" (source::line_anchor(anchor, line)) } {
                            (lang.pick(format!("Line {line}"), format!("{line}번째 줄")))
                        }
                        ": "
                    }
                    (escape(&clue.text(lang)))
                }
            }
            @if report.mistake.is_none() && report.clues.is_empty() {
                @for fact in wording::facts(report, lang) { p { (fact) } }
                @if report.was_diagnosed && report.problem.folder().is_none() {
                    p { (lang.pick("No known mistake fits.", "알려진 실수 중에는 들어맞는 것이 없습니다.")) }
                }
            }
        }
    }
}

fn counterexample(report: &Report, found: &Counterexample, lang: Lang) -> Markup {
    let has_output = report.verdict == Verdict::WrongAnswer || !found.actual.is_empty();
    // A map that is large only so that a count overflows has nothing to show.
    let is_only_long =
        found.input.len() > MAX_INPUT_BYTES && report.clues.iter().any(|it| it.id == "overflow");
    let has_picture = !found.is_incidental && !is_only_long;
    let picture =
        has_picture.then(|| report.problem.picture(found.input.as_bytes()).ok()).flatten();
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
            @if let Some(picture) = picture {
                div.texts {
                    (labelled(wording::picture_title(lang), html! { div.picture { (PreEscaped(picture.svg(lang))) } }))
                }
            }
        }
        @if !found.stderr.trim().is_empty() {
            div.message { (labelled(lang.pick("Standard error", "표준 오류"), verbatim(&found.stderr))) }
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
