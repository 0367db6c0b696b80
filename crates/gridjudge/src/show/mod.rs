//! Everything that is printed.

pub(crate) mod json;
pub(crate) mod layout;
pub(crate) mod picture;
mod progress;
pub(crate) mod summary;
pub(crate) mod table;
pub(crate) mod units;
pub(crate) mod wording;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use console::style;
use judge::{Report, Verdict};

pub(crate) use self::progress::ProgressLine;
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

pub(crate) fn fault(error: &anyhow::Error) -> Status {
    let lines: Vec<_> = format!("{error:#}").lines().map(escape).collect();
    note(&format!("{} {}", style("error:").for_stderr().red().bold(), lines.join("\n")));
    Status::Fault
}

/// Spells out whatever a terminal would act on or hide, so that a user's text stays text.
pub(crate) fn escape(text: &str) -> String {
    let spell = |symbol: char| match symbol {
        '\t' => "    ".into(),
        '\r' => "\\r".into(),
        '\n' => "\\n".into(),
        _ if symbol.is_ascii_control() => format!("\\x{:02x}", u32::from(symbol)),
        '\u{80}'..='\u{a0}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => symbol.escape_unicode().to_string(),
        _ => symbol.to_string(),
    };
    text.chars().map(spell).collect()
}

fn badge(verdict: Verdict) -> String {
    let code = style(verdict.code()).bold();
    if verdict == Verdict::Accepted { code.green() } else { code.red() }.to_string()
}
