//! The workspace's chores. Run them as `cargo xtask CHORE`.

mod bench;
mod install;
mod mistakes;
mod scale;
mod solvers;
mod verify;

use std::process::ExitCode;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The workspace's chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Runs every solver over the sample and stress corpora, against the reference
    Verify(verify::Options),
    /// Prints each solver's speed as a ratio to its baseline's, and the means in Markdown
    Bench(bench::Options),
    /// Prints how time and memory grow from 1000 to 10,000 cells a side
    Scale(scale::Options),
    /// Installs the committed crates from git and from their packages, and tries them
    InstallCheck,
    /// Prints how well `gridjudge check` catches, shrinks and names the wrong test programs
    Mistakes {
        /// Only these problems
        problems: Vec<String>,
    },
}

fn main() -> ExitCode {
    let is_well = match Chore::parse() {
        Chore::Verify(options) => verify::run(&options, &solvers::ALL, &mut std::io::stdout()),
        Chore::Bench(options) => bench::run(&options).map(|()| true),
        Chore::Scale(options) => scale::run(&options).map(|()| true),
        Chore::InstallCheck => install::run().map(|()| true),
        Chore::Mistakes { problems } => mistakes::run(&problems).map(|()| true),
    };
    match is_well {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
