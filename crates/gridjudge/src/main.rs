//! The `gridjudge` command: arguments in; text, JSON or a page out.

mod cli;
mod commands;
mod files;
mod page;
mod roster;
mod show;

use std::process::ExitCode;

use judge::{Lang, Launcher};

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
    let (result, lang) = match &arguments[..] {
        [_, first, scratch] if first == LAUNCHER_ARGUMENT => {
            let served = Launcher::serve(scratch.as_ref());
            (served.map(|()| Status::AllWell).map_err(Into::into), Lang::En)
        }
        _ => (cli::Cli::read(&arguments).and_then(commands::run), cli::lang_of(&arguments)),
    };
    ExitCode::from(result.unwrap_or_else(|error| show::fault(&error, lang)) as u8)
}
