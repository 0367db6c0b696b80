//! `gridjudge solve`

use anyhow::{Context, Result, bail};
use judge::Problem;

use crate::cli::SolveArgs;
use crate::{files, show};

pub(super) fn run(args: &SolveArgs) -> Result<()> {
    let (name, input) = files::read_input(args.input.file.as_deref())?;
    show::print(&answer(args.input.problem, &input).context(name)?)
}

fn answer(problem: Problem, input: &[u8]) -> Result<String> {
    Ok(match problem.name() {
        "wall-break" => wall_break::answer(input)?,
        "key-maze" => key_maze::answer(input)?,
        "safe-walk" => safe_walk::answer(input)?,
        name => bail!("{name} has no solver"),
    })
}
