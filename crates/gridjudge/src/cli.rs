//! The command line and its help.

use std::ffi::{OsStr, OsString};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};
use judge::{Lang, PackageFormat, Problem, Size};

use crate::show::escape;

/// Judge a solution to a Baekjoon problem offline, and see why it is wrong
#[derive(Parser)]
#[command(version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  gridjudge check 2206 main.py
  gridjudge check 7576 main.py --problems testcase-ac
  gridjudge solve 2206 map.txt --route

Exit codes: 0 all is well; 1 not accepted, or not valid; 2 the call, an input or the machine is at fault.

This is a judge for your own code, and no sandbox: a program can do whatever you can.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    /// The language of results, pictures and errors [default: by locale]
    #[arg(long, global = true, display_order = 100, value_parser = lang())]
    lang: Option<Lang>,
    /// Look here for a number that is not built in [default: $GRIDJUDGE_PROBLEMS]
    #[arg(long, global = true, display_order = 99, value_name = "DIR", value_hint = ValueHint::DirPath)]
    problems: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Judge programs; on a failure, find a small counterexample and name the mistake
    #[command(after_help = "\
Examples:
  gridjudge check 2206 main.py
  gridjudge check 9328 a.cpp Main.java --tests cases/
  gridjudge check 2206 class/ --report class.html --csv class.csv
  gridjudge check 27453 --run 'ruby main.rb' --time-limit 5

This is a judge for your own code, and no sandbox: a program can do whatever you can.")]
    Check(Box<CheckArgs>),
    /// Print the answer to an input
    #[command(after_help = "Example:\n  gridjudge solve 2206 map.txt --route")]
    Solve(SolveArgs),
    /// Say whether an input keeps the official format and limits, strictly
    #[command(after_help = "Example:\n  gridjudge validate 9328 case.in")]
    Validate(InputArgs),
    /// Print a generated input
    #[command(after_help = "Example:\n  gridjudge generate 2206 maze --size 20x30 --seed 7")]
    Generate(GenerateArgs),
    /// List the problems, or one problem's limits, families and known mistakes
    #[command(after_help = "Example:\n  gridjudge list 2206")]
    List {
        /// A number, the name of a built-in problem, or a problem folder
        #[arg(value_parser = ProblemName, hide_possible_values = true)]
        problem: Option<PathBuf>,
    },
    /// Write a problem package for DOMjudge or Kattis
    #[command(after_help = "\
Examples:
  gridjudge export 2206 boj2206.zip --time-limit 5 --memory-limit 528
  gridjudge export 2206 boj2206 --format 2023-07-draft")]
    Export(ExportArgs),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(gridjudge completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub(crate) struct CheckArgs {
    /// A number, the name of a built-in problem, or a problem folder
    #[arg(value_parser = ProblemName, hide_possible_values = true)]
    pub(crate) problem: PathBuf,
    /// Source files (.c .cpp .rs .py .java .kt .js .go), executables, or folders of them
    #[arg(value_name = "PROGRAM", required_unless_present = "run")]
    pub(crate) programs: Vec<PathBuf>,
    /// Judge a command in place of a file; it is split into words, and no shell runs it
    #[arg(long, value_name = "COMMAND", conflicts_with = "programs", value_hint = ValueHint::CommandString)]
    pub(crate) run: Vec<String>,
    /// Run .py files with PyPy
    #[arg(long)]
    pub(crate) pypy: bool,
    /// Run only the cases in DIR: NAME.in, with NAME.out or NAME.ans if there is one
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) tests: Option<PathBuf>,
    /// CPU time for a case; no language bonus is added
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    pub(crate) time_limit: Option<Duration>,
    /// Memory for a case; no language bonus is added
    #[arg(long, value_name = "MIB", value_parser = memory_limit())]
    pub(crate) memory_limit: Option<u64>,
    /// How many cases run at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = jobs())]
    pub(crate) jobs: Option<NonZero<usize>>,
    /// Choose the random maps, to replay a run [default: 0, or a fresh one with --for]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Once the built-in cases pass, keep searching with fresh maps for this long
    #[arg(long = "for", value_name = "SECONDS", value_parser = seconds, conflicts_with = "tests")]
    pub(crate) search_for: Option<Duration>,
    /// Write the counterexample to DIR as .in and .out, for --tests; nothing is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub(crate) save: Option<PathBuf>,
    /// Also write the results as one HTML page; it replaces only an earlier page
    #[arg(long, value_name = "FILE.html", value_hint = ValueHint::FilePath)]
    pub(crate) report: Option<PathBuf>,
    /// Also write a row for each program, for a spreadsheet; it replaces only an earlier one
    #[arg(long, value_name = "FILE.csv", value_hint = ValueHint::FilePath)]
    pub(crate) csv: Option<PathBuf>,
    /// Print one line of JSON for each program, and nothing else
    #[arg(long)]
    pub(crate) json: bool,
    /// Check again on every save, the last failing case first
    #[arg(long)]
    pub(crate) watch: bool,
}

#[derive(Args)]
pub(crate) struct InputArgs {
    /// A number, the name of a built-in problem, or a problem folder
    #[arg(value_parser = ProblemName, hide_possible_values = true)]
    pub(crate) problem: PathBuf,
    /// The input [default: stdin]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// Also draw the map with its route
    #[arg(long)]
    pub(crate) route: bool,
    /// Save that picture as SVG; only an earlier picture is replaced
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct GenerateArgs {
    /// A number, the name of a built-in problem, or a problem folder
    #[arg(value_parser = ProblemName, hide_possible_values = true)]
    pub(crate) problem: PathBuf,
    /// The kind of map, or a folder's generator; `gridjudge list PROBLEM` shows them
    pub(crate) family: String,
    /// The same seed always gives the same input
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    /// The size of the map [default: the largest]
    #[arg(long, value_name = "ROWSxCOLS")]
    pub(crate) size: Option<Size>,
}

#[derive(Args)]
pub(crate) struct ExportArgs {
    /// The number or the name of a built-in problem
    #[arg(value_parser = ProblemName, hide_possible_values = true)]
    pub(crate) problem: PathBuf,
    /// NAME.zip for DOMjudge, or a new or empty folder; the name is only a to z and digits
    #[arg(value_name = "DIR|NAME.zip", value_hint = ValueHint::AnyPath)]
    pub(crate) path: PathBuf,
    /// CPU time for a case, in every language [default: the official limit]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    pub(crate) time_limit: Option<Duration>,
    /// Memory for a case, in every language [default: the official limit]
    #[arg(long, value_name = "MIB", value_parser = memory_limit())]
    pub(crate) memory_limit: Option<u64>,
    /// The version of the package format; legacy cannot tell Kattis the time limit
    #[arg(long, value_name = "VERSION", default_value = "legacy", value_parser = package_format())]
    pub(crate) format: PackageFormat,
}

impl Cli {
    /// Exits after printing help or the version.
    pub(crate) fn read(arguments: &[OsString]) -> anyhow::Result<Self> {
        Self::try_parse_from(arguments).map_err(|error| {
            let is_help = error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
            if is_help || !error.use_stderr() {
                error.exit();
            }
            // clap quotes arguments as they are, so its message is taken from escaped ones.
            let escaped = arguments.iter().map(|argument| escape(&argument.to_string_lossy()));
            let again = Self::try_parse_from(escaped).err().filter(|it| it.kind() == error.kind());
            let message = again.unwrap_or(error).to_string();
            anyhow::Error::msg(message.trim_start_matches("error: ").to_owned())
        })
    }

    pub(crate) fn problems(&self) -> Option<PathBuf> {
        let from_environment =
            || std::env::var_os("GRIDJUDGE_PROBLEMS").filter(|it| !it.is_empty());
        self.problems.clone().or_else(|| from_environment().map(Into::into))
    }

    pub(crate) fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(lang_of_locale)
    }
}

/// The language that a call asks for, even if the rest of it is at fault.
pub(crate) fn lang_of(arguments: &[OsString]) -> Lang {
    let asks_for = |code: &str| {
        arguments.contains(&format!("--lang={code}").into())
            || arguments.windows(2).any(|pair| pair == ["--lang", code])
    };
    let asked = [("en", Lang::En), ("ko", Lang::Ko)].into_iter().find(|(code, _)| asks_for(code));
    asked.map_or_else(lang_of_locale, |(_, lang)| lang)
}

fn lang_of_locale() -> Lang {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    let locale = variables.into_iter().flatten().find(|locale| !locale.is_empty());
    let is_korean = locale.is_some_and(|it| it.split(['_', '.', '-']).next() == Some("ko"));
    if is_korean { Lang::Ko } else { Lang::En }
}

/// Takes any word, and offers the built-in problems to a shell's completion.
#[derive(Clone)]
struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        Ok(name.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let names = |problem: &Problem| [problem.id(), problem.name().into()];
        Some(Box::new(Problem::all().iter().flat_map(names).map(PossibleValue::new)))
    }
}

fn lang() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(["en", "ko"])
        .map(|code| if code == "ko" { Lang::Ko } else { Lang::En })
}

fn package_format() -> impl TypedValueParser<Value = PackageFormat> {
    let all = [PackageFormat::Legacy, PackageFormat::Draft2023_07, PackageFormat::V2025_09];
    PossibleValuesParser::new(all.map(PackageFormat::name))
        .map(move |name| all.into_iter().find(|it| it.name() == name).unwrap_or_default())
}

fn memory_limit() -> impl TypedValueParser<Value = u64> {
    value_parser!(u64).range(1..=1 << 20)
}

fn jobs() -> impl TypedValueParser<Value = NonZero<usize>> {
    value_parser!(u16).range(1..=1024).try_map(|jobs| NonZero::try_from(usize::from(jobs)))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds up to a million, such as 2.5")
}

fn time_limit(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|limit| !limit.is_zero()).ok_or("the limit must be above 0")
}
