//! `check --csv`: a row for each program, for a spreadsheet.

use judge::Lang;

use super::{Row, escape, row, wording};

/// Excel takes a file for UTF-8 only if it has the byte-order mark. The header is also how the
/// command knows its own file: one that Excel has saved again lacks the quotes, and so is kept.
pub(crate) const HEADER: &str = concat!(
    '\u{feff}',
    r#""program","language","verdict","time_ms","memory_kib","mistake","line","reason","warnings""#,
    "\r\n"
);

pub(crate) fn text(rows: &[Row], lang: Lang) -> String {
    let line = |row| cells(row, lang).map(|cell| quote(&cell)).join(",") + "\r\n";
    HEADER.to_owned() + &rows.iter().map(line).collect::<String>()
}

fn cells(row: &Row, lang: Lang) -> [String; 9] {
    fn or_empty(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    [
        escape(&row.program),
        or_empty(row.report().and_then(|report| report.language)),
        wording::code(row.verdict(), lang).into(),
        or_empty(row.measured().map(|report| report.cpu_time().as_millis())),
        or_empty(row.measured().map(|report| report.memory_kib())),
        or_empty(row.report().and_then(|report| report.mistake).map(|mistake| mistake.id)),
        or_empty(row.line()),
        row.reason(lang),
        [row.warnings(lang), row::folder_warnings(std::slice::from_ref(row), lang)]
            .concat()
            .join(" "),
    ]
}

/// Quotes do not keep a cell from being taken for a formula. An apostrophe does.
fn quote(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.replace('"', "\"\""))
}
