//! Answers Baekjoon 2206, from stdin to stdout.

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    // Nowhere is left to report a failure to report.
    let _ = writeln!(io::stderr(), "wall-break: {error}");
    ExitCode::from(2)
}

fn run() -> Result<(), Box<dyn Error>> {
    if std::env::args_os().len() > 1 {
        return Err("takes no arguments; run it as: wall-break < input.txt".into());
    }
    let answer = wall_break::answer(&grid_core::read_input(io::stdin())?)?;
    match io::stdout().write_all(answer.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
