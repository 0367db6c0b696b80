//! Everything that is printed.

pub(crate) mod conduct;
pub(crate) mod csv;
mod difference;
pub(crate) mod json;
mod korean;
pub(crate) mod layout;
pub(crate) mod picture;
mod progress;
pub(crate) mod row;
pub(crate) mod summary;
pub(crate) mod table;
mod text;
pub(crate) mod units;
pub(crate) mod wording;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use console::style;
use judge::{Family, Lang, Report, Verdict};

pub(crate) use self::progress::ProgressLine;
pub(crate) use self::row::Row;
pub(crate) use self::text::escape;
use crate::Status;

/// A report, and where its counterexample was saved.
pub(crate) struct Finding {
    pub(crate) report: Report,
    pub(crate) saved: Option<PathBuf>,
}

static STDOUT_CLOSED: AtomicBool = AtomicBool::new(false);

/// Writes to stdout. A reader that has seen enough (`| head`) is no error.
pub(crate) fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            STDOUT_CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written.context("cannot write to stdout"),
    }
}

pub(crate) fn print_lines(lines: &[String]) -> Result<()> {
    print(&lines.iter().map(|line| format!("{}\n", line.trim_end())).collect::<String>())
}

pub(crate) fn is_stdout_closed() -> bool {
    STDOUT_CLOSED.load(Ordering::Relaxed)
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub(crate) fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(crate) fn fault(error: &anyhow::Error, lang: Lang) -> Status {
    let label = style(lang.pick("error:", "오류:")).for_stderr().red().bold();
    note(&format!("{label} {}", cause(error, lang)));
    Status::Fault
}

/// What went wrong, [escaped](escape) line by line.
pub(crate) fn cause(error: &anyhow::Error, lang: Lang) -> String {
    let message = match lang {
        Lang::En => format!("{error:#}"),
        Lang::Ko => korean::error(error),
    };
    message.lines().map(escape).collect::<Vec<_>>().join("\n")
}

pub(crate) fn describe(family: &Family, lang: Lang) -> &'static str {
    lang.pick(None, korean::family(family.description)).unwrap_or(family.description)
}

fn badge(verdict: Verdict) -> String {
    let code = style(verdict.code()).bold();
    if verdict == Verdict::Accepted { code.green() } else { code.red() }.to_string()
}
