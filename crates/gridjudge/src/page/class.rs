//! The top of a page of several programs: a row each, and how many made each mistake.

use judge::Lang;
use maud::{Markup, html};

use super::{anchor, badge, measure_headings, note};
use crate::show::{Row, escape, row, units, wording};

pub(super) fn overview(rows: &[Row], lang: Lang) -> Markup {
    let mistakes = row::mistakes(rows);
    html! {
        nav {
            table.class {
                tr.titles {
                    th { (lang.pick("Program", "프로그램")) }
                    (measure_headings(lang))
                    th { (lang.pick("Why", "이유")) }
                }
                @for (index, row) in rows.iter().enumerate() { (line(row, &anchor(index), lang)) }
            }
            @for warning in row::folder_warnings(rows, lang) { (note(&warning, lang)) }
            p.faint { (row::totals(rows, lang)) }
            @if !mistakes.is_empty() {
                h3 { (wording::tally_heading(lang)) }
                table {
                    @for (mistake, count) in mistakes {
                        tr {
                            td.number.count { (count) }
                            td { code { (mistake.id) } " " (mistake.summary.get(lang)) }
                        }
                    }
                }
            }
        }
    }
}

fn line(row: &Row, anchor: &str, lang: Lang) -> Markup {
    html! {
        tr {
            td.name { a href={ "#" (anchor) } { (escape(&row.program)) } }
            td.verdict {
                (badge(row.verdict(), lang))
                @if let (Some(verdict), Lang::Ko) = (row.verdict(), lang) {
                    " " (wording::verdict(verdict, lang))
                }
            }
            td.number { @if let Some(report) = row.measured() { (units::cpu_time(report.cpu_time())) } }
            td.number { @if let Some(report) = row.measured() { (units::memory(report.memory_kib())) } }
            td.why {
                (row.reason(lang))
                @if let Some(mistake) = row.report().and_then(|report| report.mistake) {
                    " " code { (mistake.id) }
                }
                @for warning in row.warnings(lang) { (note(&warning, lang)) }
            }
        }
    }
}
