//! `check --csv`: a row for each program, for a spreadsheet.

use judge::{Report, Verdict};

use super::{Row, View, escape, row, wording};
use crate::programs::Skipped;

const COLUMNS: [&str; 12] = [
    "program",
    "language",
    "verdict",
    "time_ms",
    "memory_kib",
    "mistake",
    "line",
    "reason",
    "warnings",
    "problem",
    "passed",
    "total",
];
/// How many of those columns each release has written.
const RELEASED_COLUMNS: [usize; 2] = [9, 12];

/// The command knows its own file by the header. One that Excel has saved again lacks the quotes,
/// may hold a teacher's marks, and is kept.
pub(crate) fn is_ours(contents: &[u8]) -> bool {
    RELEASED_COLUMNS.into_iter().any(|count| contents.starts_with(header(count).as_bytes()))
}

/// Excel takes a file for UTF-8 only if it has the byte-order mark.
fn header(columns: usize) -> String {
    format!("\u{feff}{}", line(&COLUMNS[..columns]))
}

pub(crate) fn text(rows: &[Row], skipped: &[Skipped], view: View) -> String {
    let judged = rows.iter().map(|row| line(&cells(row, rows, view)));
    let skipped = skipped.iter().map(|Skipped { name, reason }| {
        line(&[&escape(name), "", &say!("skipped"), "", "", "", "", reason, "", "", "", ""])
    });
    header(COLUMNS.len()) + &judged.chain(skipped).collect::<String>()
}

fn line(cells: &[impl AsRef<str>]) -> String {
    cells.iter().map(|cell| quote(cell.as_ref())).collect::<Vec<_>>().join(",") + "\r\n"
}

fn cells(row: &Row, class: &[Row], view: View) -> [String; COLUMNS.len()] {
    fn or_empty(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    // A check that stopped at its first failure would give a mark such as 31 of 32.
    let counted = row.report().filter(|it| view.shows_count || it.verdict == Verdict::Accepted);
    let total = |report: &Report| match report.verdict {
        // No case ran, so it is marked out of the same total as the others.
        Verdict::CompileError => {
            let others = class.iter().filter(|other| other.problem == row.problem);
            others.filter_map(Row::report).map(Report::total).max()
        }
        _ => Some(report.total()),
    };
    [
        escape(&row.program),
        or_empty(row.report().and_then(|report| report.language)),
        wording::code(row.verdict()),
        or_empty(row.measured().map(|report| report.cpu_time().as_millis())),
        or_empty(row.measured().map(|report| report.memory_kib())),
        or_empty(row.report().and_then(|report| report.mistake).map(|mistake| mistake.id)),
        or_empty(row.line()),
        row.reason(),
        [row.notes(), row::folder_warnings(std::slice::from_ref(row), false)].concat().join(" "),
        row.problem_id(),
        or_empty(counted.map(Report::passed)),
        or_empty(counted.and_then(total)),
    ]
}

/// Quotes do not keep a cell from being taken for a formula. An apostrophe does.
fn quote(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, cell.replace('"', "\"\""))
}
