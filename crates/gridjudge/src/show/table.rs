//! The results of several programs: a row as each is judged, then how many made each mistake.

use console::{Alignment, measure_text_width, pad_str, style};
use judge::{Lang, Verdict};

use super::layout::{self, INDENT};
use super::{Row, badge, escape, row, units, wording};

/// With fewer columns than this left, reasons go below their rows.
const REASON_WIDTH: usize = 44;
/// A longer name pushes its own row to the right, and no other.
const NAME_WIDTH: usize = 48;

pub(crate) struct Table {
    name_width: usize,
    shows_saved: bool,
    lang: Lang,
    has_header: bool,
}

impl Table {
    pub(crate) fn new<'a>(
        names: impl Iterator<Item = &'a str>,
        shows_saved: bool,
        lang: Lang,
    ) -> Self {
        let names = names.chain([lang.pick("program", "프로그램")]);
        let widest = names.map(|name| measure_text_width(&escape(name))).max().unwrap_or(0);
        Self { name_width: widest.min(NAME_WIDTH), shows_saved, lang, has_header: false }
    }

    /// The first row comes with the header.
    pub(crate) fn row(&mut self, row: &Row) -> Vec<String> {
        let lang = self.lang;
        let titles = self.cells(lang.pick(
            ["program", "verdict", "time", "memory"],
            ["프로그램", "결과", "시간", "메모리"],
        ));
        let is_beside = measure_text_width(&titles) + REASON_WIDTH <= layout::width();
        let mut lines = Vec::new();
        if !std::mem::replace(&mut self.has_header, true) {
            let why = if is_beside { lang.pick("why", "이유") } else { "" };
            lines.push(style((titles.clone() + why).trim_end()).dim().to_string());
        }

        let verdict = match row.verdict() {
            Some(it) => format!("{} {}", badge(it), lang.pick("", wording::verdict(it, lang))),
            None => style(wording::code(None, lang)).yellow().to_string(),
        };
        let [time, memory] = row.measured().map_or_else(Default::default, |report| {
            [units::cpu_time(report.cpu_time()), units::memory(report.memory_kib())]
        });
        let cells = self.cells([&escape(&row.program), &verdict, &time, &memory]);
        let indent =
            if is_beside { " ".repeat(measure_text_width(&titles)) } else { INDENT.into() };
        let mut remarks = self.remarks(row).into_iter();
        match is_beside.then(|| remarks.next()).flatten() {
            Some(first) => lines.extend(layout::hang(&cells, &first)),
            None => lines.push(cells),
        }
        lines.extend(remarks.flat_map(|remark| layout::wrap(&remark, &indent)));
        lines
    }

    pub(crate) fn closing(&self, rows: &[Row]) -> Vec<String> {
        let lang = self.lang;
        let mut lines = vec![String::new()];
        for warning in row::folder_warnings(rows, lang) {
            lines.extend(layout::wrap(&note(&warning, lang), ""));
        }
        if rows.iter().filter_map(Row::verdict).any(|verdict| verdict != Verdict::Accepted) {
            let hint = lang.pick(
                "For a counterexample, check one program alone, or see the page from --report.",
                "반례는 프로그램을 하나만 채점하거나 --report 페이지를 열면 볼 수 있습니다.",
            );
            lines.extend(layout::wrap(hint, "").iter().map(|line| style(line).dim().to_string()));
        }
        lines.extend(layout::wrap(&row::totals(rows, lang), ""));
        let mistakes = row::mistakes(rows);
        if !mistakes.is_empty() {
            lines.extend([String::new(), style(wording::tally_heading(lang)).bold().to_string()]);
        }
        let width = mistakes.iter().map(|(mistake, _)| mistake.id.len()).max().unwrap_or(0);
        for (mistake, count) in mistakes {
            let label = format!("{count:4}  {:width$}  ", style(mistake.id).yellow());
            lines.extend(layout::hang(&label, mistake.summary.get(lang)));
        }
        lines
    }

    fn cells(&self, cells: [&str; 4]) -> String {
        let columns = [
            (self.name_width, Alignment::Left),
            (self.lang.pick(10, 15), Alignment::Left),
            (8, Alignment::Right),
            (9, Alignment::Right),
        ];
        let pad = |(cell, (width, side))| format!("{}  ", pad_str(cell, width, side, None));
        cells.into_iter().zip(columns).map(pad).collect()
    }

    fn remarks(&self, row: &Row) -> Vec<String> {
        let lang = self.lang;
        let mut remarks = vec![row.reason(lang)];
        if let Some(mistake) = row.report().and_then(|report| report.mistake) {
            let line =
                row.line().map(|it| lang.pick(format!(", line {it}"), format!(", {it}번째 줄")));
            remarks[0] += &format!(" ({}{})", mistake.id, line.unwrap_or_default());
        }
        remarks.extend(row.warnings(lang).iter().map(|warning| note(warning, lang)));
        let saved = row.finding.iter().flat_map(|it| &it.saved).filter(|_| self.shows_saved);
        let label = lang.pick("Saved as", "저장한 곳:");
        remarks.extend(saved.map(|path| format!("{label} {}", escape(&path.to_string_lossy()))));
        remarks.retain(|remark| !remark.is_empty());
        remarks
    }
}

fn note(warning: &str, lang: Lang) -> String {
    format!("{} {warning}", style(lang.pick("Note:", "참고:")).yellow())
}
