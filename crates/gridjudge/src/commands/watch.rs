//! `gridjudge check --watch`
//!
//! A few files are looked at ten times a second. Unlike change events, that works with editors
//! that save by renaming, on network folders, and on the Windows drives of WSL.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Result, ensure};
use console::{Term, style};

use super::check::Session;
use crate::cli::CheckArgs;
use crate::roster::{self, Entry};
use crate::{Status, show};

const PERIOD: Duration = Duration::from_millis(100);

pub(super) fn run(session: &mut Session) -> Result<Status> {
    let args = session.args;
    let has_folder = args.programs.iter().any(|path| path.is_dir());
    let mut files = BTreeSet::new();
    let interrupt = Arc::clone(&session.check.interrupt);
    let mut is_first_round = true;
    while !session.has_quit() {
        // Gives an editor the time to finish writing.
        thread::sleep(PERIOD);
        let entries = roster::of(args);
        // A save may have included another header.
        files.extend(entries.iter().flat_map(|entry| &entry.submission).flat_map(|it| it.files()));
        ensure!(
            has_folder || !files.is_empty(),
            "--watch needs a file to watch, and the command names none"
        );
        let checked = Snapshot { args, entries: &entries, files: &files, stamps: stamps(&files) };
        let finished = AtomicBool::new(false);
        let status = thread::scope(|scope| {
            // A save in mid-check makes that check pointless.
            scope.spawn(|| {
                if checked.wait_for_save(|| finished.load(Relaxed)) {
                    interrupt.store(true, Relaxed);
                }
            });
            let status = session.check_all(&entries);
            finished.store(true, Relaxed);
            status
        });
        let status = status.unwrap_or_else(|error| show::fault(&error, session.lang));
        // A fault at the start is in the call, and no save will mend it. A folder may well
        // hold a file that is no program.
        if (status == Status::Fault && is_first_round && !has_folder) || show::is_stdout_closed() {
            return Ok(status);
        }
        is_first_round = false;
        if !interrupt.swap(false, Relaxed) && !session.args.json {
            let waiting = session
                .lang
                .pick("Waiting for a save. Ctrl-C ends.", "저장을 기다립니다. 끝내려면 Ctrl-C.");
            show::print(&format!("\n{}\n", style(waiting).dim()))?;
        }
        let was_saved = checked.wait_for_save(|| session.has_quit());
        if was_saved && !session.args.json && Term::stdout().is_term() {
            Term::stdout().clear_screen()?;
        }
    }
    Ok(Status::Interrupted)
}

/// What changes when a file is saved; `None` while it is missing.
type Stamp = Option<(SystemTime, u64, u64)>;

fn stamps(files: &BTreeSet<PathBuf>) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len(), metadata.ino()))
    };
    files.iter().map(stamp).collect()
}

/// The programs and their files, as one round found them.
struct Snapshot<'a> {
    args: &'a CheckArgs,
    entries: &'a [Entry],
    files: &'a BTreeSet<PathBuf>,
    stamps: Vec<Stamp>,
}

impl Snapshot<'_> {
    /// Returns false if `give_up` says so first.
    fn wait_for_save(&self, give_up: impl Fn() -> bool) -> bool {
        while !give_up() {
            if stamps(self.files) != self.stamps || roster::of(self.args) != self.entries {
                return true;
            }
            thread::sleep(PERIOD);
        }
        false
    }
}
