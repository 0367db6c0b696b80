//! The `gridjudge` command: arguments in; text, JSON or a page out.

#[cfg(not(unix))]
compile_error!("gridjudge needs a Unix system. On Windows, install it inside WSL.");

mod cli;
mod commands;
mod files;
mod page;
mod show;

use std::process::ExitCode;

use clap::Parser;
use judge::Launcher;

/// Makes this executable the launcher of another `gridjudge`.
const LAUNCHER_ARGUMENT: &str = "--launcher";

/// The exit codes, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    AllWell = 0,
    NotAccepted = 1,
    Fault = 2,
    Interrupted = 130,
}

fn main() -> ExitCode {
    // Before anything else, since whatever a launcher holds counts as its programs' memory.
    let arguments: Vec<_> = std::env::args_os().collect();
    let result = match &arguments[..] {
        [_, first, scratch] if first == LAUNCHER_ARGUMENT => {
            Launcher::serve(scratch.as_ref()).map(|()| Status::AllWell).map_err(Into::into)
        }
        _ => commands::run(cli::Cli::parse_from(arguments)),
    };
    ExitCode::from(result.unwrap_or_else(|error| show::fault(&error)) as u8)
}
