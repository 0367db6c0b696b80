//! One module for each subcommand that needs more than a few lines.

mod check;
mod export;
mod list;
mod problem;
mod solve;
mod watch;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use clap::CommandFactory;
use judge::Lang;

use self::problem::Named;
use crate::cli::{Cli, Command, GenerateArgs, InputArgs};
use crate::{Status, files, show};

pub(crate) fn run(cli: Cli) -> Result<Status> {
    let (lang, collection) = (cli.lang(), cli.problems());
    let find = |name: &Path| Named::find(name, collection.as_deref(), lang);
    match cli.command {
        Command::Check(args) => return check::run(find(&args.problem)?.problem(), &args, lang),
        Command::Validate(args) => return validate(&find(&args.problem)?, &args, lang),
        Command::Solve(args) => solve::run(&find(&args.input.problem)?, &args, lang)?,
        Command::Generate(args) => generate(&find(&args.problem)?, &args, lang)?,
        Command::List { problem: None } => list::problems(collection.as_deref(), lang)?,
        Command::List { problem: Some(name) } => match find(&name)? {
            Named::BuiltIn(problem) => list::problem(problem, lang)?,
            Named::Folder(folder) => list::folder(&folder, lang)?,
        },
        Command::Export(args) => export::run(&args, lang)?,
        Command::Completions { shell } => completions(shell)?,
    }
    Ok(Status::AllWell)
}

fn validate(named: &Named, args: &InputArgs, lang: Lang) -> Result<Status> {
    let (name, input) = files::read_input(args.file.as_deref(), lang)?;
    let objection = match named {
        Named::BuiltIn(problem) => {
            problem.validate(&input).err().map(|it| show::cause(&it.into(), lang))
        }
        Named::Folder(folder) => {
            folder.objection(&input)?.map(|it| show::cause(&anyhow!(it), lang))
        }
    };
    let (status, ruling) = match objection {
        None => (Status::AllWell, lang.pick("valid", "올바른 입력").into()),
        Some(cause) => {
            (Status::NotAccepted, format!("{}: {cause}", lang.pick("not valid", "잘못된 입력")))
        }
    };
    show::print(&format!("{}: {ruling}\n", show::escape(&name)))?;
    Ok(status)
}

fn generate(named: &Named, args: &GenerateArgs, lang: Lang) -> Result<()> {
    show::print(&match named {
        Named::BuiltIn(problem) => problem.generate(&args.family, args.seed, args.size)?,
        Named::Folder(folder) => {
            let en = "a folder's generator takes a seed, and no --size";
            ensure!(
                args.size.is_none(),
                lang.pick(en, "폴더의 생성기는 시드만 받으므로 --size를 쓸 수 없습니다")
            );
            folder.generate(&args.family, args.seed)?
        }
    })
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridjudge", &mut script);
    show::print(&String::from_utf8_lossy(&script))
}
