//! The results of several programs, a row each.

use console::style;
use judge::{Lang, Report, Verdict};

use super::{Finding, badge, escape, layout, summary, units, wording};

pub(crate) fn lines(findings: &[Finding], lang: Lang) -> Vec<String> {
    let header = lang.pick(
        ["program", "verdict", "time", "memory", "cases", "why"],
        ["프로그램", "결과", "시간", "메모리", "케이스", "이유"],
    );
    let mut rows = vec![header.map(|title| style(title).dim().to_string()).to_vec()];
    rows.extend(findings.iter().map(|finding| row(&finding.report, lang)));
    let mut notes = Vec::new();
    for finding in findings {
        let prefix = format!("{}: ", escape(&finding.report.program));
        notes.extend(summary::warnings(&finding.report.warnings, &prefix, lang));
        notes.extend(
            summary::whereabouts(finding, lang).iter().map(|line| format!("{prefix}{line}")),
        );
    }
    if findings.iter().any(|finding| finding.report.verdict != Verdict::Accepted) {
        let hint = lang.pick(
            "Check one program alone to see its failure.",
            "프로그램을 하나만 채점하면 자세한 내용이 나옵니다.",
        );
        notes.push(style(hint).dim().to_string());
    }
    let mut lines = layout::table(rows);
    if !notes.is_empty() {
        lines.push(String::new());
    }
    [lines, notes].concat()
}

fn row(report: &Report, lang: Lang) -> Vec<String> {
    let mut row = vec![escape(&report.program), badge(report.verdict)];
    if report.cases.is_empty() {
        return row;
    }
    let total = report.cases.len() + report.unlisted_cases;
    let failed = report.cases.iter().filter(|case| case.verdict != Verdict::Accepted).count();
    let why = match (report.mistake, &report.counterexample) {
        (Some(mistake), _) => mistake.id.into(),
        _ if report.passed_small_maps && report.verdict == Verdict::TimeLimit => {
            lang.pick("right, but too slow on large maps", "맞지만 큰 맵에서 느림").into()
        }
        (None, Some(found)) => wording::maps(&found.sizes, lang),
        (None, None) => String::new(),
    };
    let (time, memory) = (units::cpu_time(report.cpu_time()), units::memory(report.memory_kib()));
    row.extend([time, memory, format!("{}/{total}", total - failed), why]);
    row
}
