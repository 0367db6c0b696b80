//! One module for each subcommand that needs more than a few lines.

mod check;
mod export;
mod list;
mod solve;
mod watch;

use anyhow::Result;
use clap::CommandFactory;
use judge::Lang;

use crate::cli::{Cli, Command, GenerateArgs, InputArgs};
use crate::{Status, files, show};

pub(crate) fn run(cli: Cli) -> Result<Status> {
    let lang = cli.lang();
    match cli.command {
        Command::Check(args) => return check::run(&args, lang),
        Command::Validate(args) => return validate(&args, lang),
        Command::Solve(args) => solve::run(&args, lang)?,
        Command::Generate(args) => generate(&args)?,
        Command::List { problem: None } => list::problems(lang)?,
        Command::List { problem: Some(problem) } => list::problem(problem, lang)?,
        Command::Export(args) => export::run(&args, lang)?,
        Command::Completions { shell } => completions(shell)?,
    }
    Ok(Status::AllWell)
}

fn validate(args: &InputArgs, lang: Lang) -> Result<Status> {
    let (name, input) = files::read_input(args.file.as_deref(), lang)?;
    let (status, ruling) = match args.problem.validate(&input) {
        Ok(()) => (Status::AllWell, lang.pick("valid", "올바른 입력").into()),
        Err(error) => {
            let (ruling, cause) =
                (lang.pick("not valid", "잘못된 입력"), show::cause(&error.into(), lang));
            (Status::NotAccepted, format!("{ruling}: {cause}"))
        }
    };
    show::print(&format!("{}: {ruling}\n", show::escape(&name)))?;
    Ok(status)
}

fn generate(args: &GenerateArgs) -> Result<()> {
    show::print(&args.problem.generate(&args.family, args.seed, args.size)?)
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridjudge", &mut script);
    show::print(&String::from_utf8_lossy(&script))
}
