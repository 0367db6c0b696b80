//! The time and memory of each case: those that failed, then the rest, folded by stage.

use judge::{CaseResult, Lang, Report, Stage, Verdict};
use maud::{Markup, html};

use super::{badge, measure_headings};
use crate::show::{escape, units, wording};

pub(super) fn tables(report: &Report, lang: Lang) -> Markup {
    let (mut passed, failed): (Vec<_>, Vec<_>) =
        report.cases.iter().partition(|case| case.verdict == Verdict::Accepted);
    passed.sort_by_key(|case| case.stage);
    html! {
        h3 { (lang.pick("Cases", "케이스")) }
        p.faint { (wording::usage(report, lang)) br; (wording::cases_run(report, lang)) }
        @if !failed.is_empty() {
            details open { (group(lang.pick("Failed", "실패"), &failed, report, lang)) }
        }
        @for cases in passed.chunk_by(|a, b| a.stage == b.stage) {
            details { (group(stage_name(cases[0].stage, report, lang), cases, report, lang)) }
        }
        @if report.unlisted_cases > 0 {
            @let more = report.unlisted_cases;
            p.faint { (lang.pick(
                format!("Passed too, and not listed: {more}"),
                format!("목록에 없는 {more}개도 통과했습니다."),
            )) }
        }
    }
}

fn stage_name(stage: Option<Stage>, report: &Report, lang: Lang) -> &'static str {
    let is_folder = report.problem.folder().is_some();
    match stage {
        Some(Stage::Edge) if is_folder => lang.pick("Fixed cases passed", "통과한 고정 케이스"),
        Some(Stage::Random) if is_folder => {
            lang.pick("Generated cases passed", "통과한 생성 케이스")
        }
        Some(Stage::Full) if is_folder => {
            lang.pick("singlegen cases passed", "통과한 singlegen 케이스")
        }
        Some(Stage::Sample) => lang.pick("Samples passed", "통과한 예제"),
        Some(Stage::Edge) => lang.pick("Edge cases passed", "통과한 경계 케이스"),
        Some(Stage::Random) => lang.pick("Random maps passed", "통과한 무작위 맵"),
        Some(Stage::Full) => lang.pick("Full-size maps passed", "통과한 최대 크기 맵"),
        _ => lang.pick("Passed", "통과"),
    }
}

fn group(name: &str, cases: &[&CaseResult], report: &Report, lang: Lang) -> Markup {
    let time = cases.iter().map(|case| case.cpu_time).max().unwrap_or_default();
    let memory = cases.iter().map(|case| case.memory_kib).max().unwrap_or_default();
    html! {
        summary {
            (name) " (" (cases.len()) ") "
            small { (lang.pick("up to ", "최대 ")) (units::cpu_time(time)) ", " (units::memory(memory)) }
        }
        div.scrolls { table.cases {
            tr { th { (lang.pick("Case", "케이스")) } (measure_headings(lang)) }
            @for case in cases { (row(case, report, lang)) }
        } }
    }
}

/// A bar shows the share of the limit that was used.
fn row(case: &CaseResult, report: &Report, lang: Lang) -> Markup {
    let time = case.cpu_time.div_duration_f64(report.time_limit);
    let memory = case.memory_kib as f64 / 1024.0 / report.memory_limit_mib as f64;
    let bar =
        |share: f64| (share >= 0.01).then(|| format!("--used:{:.0}%", share.min(1.0) * 100.0));
    html! {
        tr {
            td.name { (escape(&case.name)) }
            td { (badge(Some(case.verdict), lang)) }
            td.number style=[bar(time)] { (units::cpu_time(case.cpu_time)) }
            td.number style=[bar(memory)] { (units::memory(case.memory_kib)) }
        }
    }
}
