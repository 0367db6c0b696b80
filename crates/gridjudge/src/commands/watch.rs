//! `gridjudge check --watch`
//!
//! A few files are looked at ten times a second. Unlike change events, that works with editors
//! that save by renaming, on network folders, and on the Windows drives of WSL.

use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use console::{Term, style};

use super::check::Session;
use crate::{Status, show};

const PERIOD: Duration = Duration::from_millis(100);

pub(super) fn run(session: &mut Session) -> Result<Status> {
    let files: Vec<PathBuf> = session.submissions.iter().flat_map(|(it, _)| it.files()).collect();
    ensure!(!files.is_empty(), "--watch needs a file to watch, and the command names none");
    let interrupt = Arc::clone(&session.check.interrupt);
    let mut is_first_round = true;
    while !session.has_quit() {
        let checked = settled_stamps(&files);
        let finished = AtomicBool::new(false);
        let status = thread::scope(|scope| {
            // A save in mid-check makes that check pointless.
            scope.spawn(|| {
                if wait_for_save(&files, &checked, || finished.load(Relaxed)) {
                    interrupt.store(true, Relaxed);
                }
            });
            let status = session.check_all();
            finished.store(true, Relaxed);
            status
        });
        let status = status.unwrap_or_else(|error| show::fault(&error));
        // A fault at the start is in the call, and no save will mend it.
        if (status == Status::Fault && is_first_round) || show::is_stdout_closed() {
            return Ok(status);
        }
        is_first_round = false;
        if !interrupt.swap(false, Relaxed) && !session.args.json {
            let waiting = session
                .lang
                .pick("Waiting for a save. Ctrl-C ends.", "저장을 기다립니다. 끝내려면 Ctrl-C.");
            show::print(&format!("\n{}\n", style(waiting).dim()))?;
        }
        let was_saved = wait_for_save(&files, &checked, || session.has_quit());
        if was_saved && !session.args.json && Term::stdout().is_term() {
            Term::stdout().clear_screen()?;
        }
    }
    Ok(Status::Interrupted)
}

/// What changes when a file is saved; `None` while it is missing.
type Stamp = Option<(SystemTime, u64, u64)>;

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), metadata.ino()))
    };
    files.iter().map(stamp).collect()
}

/// Gives an editor the time to finish writing.
fn settled_stamps(files: &[PathBuf]) -> Vec<Stamp> {
    thread::sleep(PERIOD);
    stamps(files)
}

/// Returns false if `give_up` says so first.
fn wait_for_save(files: &[PathBuf], checked: &[Stamp], give_up: impl Fn() -> bool) -> bool {
    while !give_up() {
        if stamps(files) != checked {
            return true;
        }
        thread::sleep(PERIOD);
    }
    false
}
