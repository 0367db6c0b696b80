//! `gridjudge solve`

use anyhow::{Context, Result, bail};
use console::Term;
use judge::{Lang, Problem, Size};

use super::problem::Named;
use crate::cli::SolveArgs;
use crate::files::{self, Output};
use crate::show;

/// A picture may scroll, but not without end. In a pipe, it may be this wide too.
const ROOM: Size = Size::new(220, 320);

pub(super) fn run(named: &Named, args: &SolveArgs, lang: Lang) -> Result<()> {
    let problem = named.problem();
    let (name, input) = files::read_input(args.input.file.as_deref(), lang)?;
    if let Some(path) = &args.svg {
        Output::Markup.ensure_writable(path)?;
    }
    // The answer comes first, since a map may be too large to draw.
    show::print(&match named {
        Named::BuiltIn(_) => answer(problem, &input).context(name)?,
        Named::Folder(folder) => folder.solve(&input)?,
    })?;
    if !args.route && args.svg.is_none() {
        return Ok(());
    }
    let picture = problem.picture(&input)?;
    if let Some(path) = &args.svg {
        Output::Markup.write(path, &picture.svg(lang))?;
    }
    if args.route {
        let cols = Term::stdout().size_checked().map_or(ROOM.cols, |(_, cols)| cols.into());
        show::print("\n")?;
        show::print_lines(&show::picture::lines(&picture, lang, Size::new(ROOM.rows, cols)))?;
    }
    Ok(())
}

fn answer(problem: Problem, input: &[u8]) -> Result<String> {
    Ok(match problem.name() {
        "wall-break" => wall_break::answer(input)?,
        "key-maze" => key_maze::answer(input)?,
        "safe-walk" => safe_walk::answer(input)?,
        "wall-break-2" => wall_break::answer_with_breaks(input)?,
        name => bail!("{name} has no solver"),
    })
}
