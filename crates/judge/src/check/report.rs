//! All that a check found. Its texts come from users and programs: escape them before showing.

use std::time::Duration;

use super::Check;
use super::session::Failed;
use crate::explain::Shrinking;
use crate::model::{
    Bound, Clue, Crash, Fact, Fix, Mistake, Outcome, Size, Verdict, Warning, as_text,
};
use crate::problem::{Origin, Problem, Recipe, Ruling, Stage, TestCase};
use crate::program::Program;

/// The most of a program's output that a counterexample keeps.
const MAX_ACTUAL: usize = 64 << 10;

/// The result of checking one program.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The problem.
    pub problem: Problem,
    /// The file or command, as it was given.
    pub program: String,
    /// Such as `C++`, if known.
    pub language: Option<&'static str>,
    /// The ruling on the counterexample, or on the build.
    pub verdict: Verdict,
    /// The limit that applied to each case.
    pub time_limit: Duration,
    /// Likewise for memory.
    pub memory_limit_mib: u64,
    /// The seed of the random maps.
    pub seed: u64,
    /// The cases that ran, in order.
    pub cases: Vec<CaseResult>,
    /// How many more passed in a long search. Under [`Check::all`], a case that was skipped because
    /// its answer is in doubt counts here too, so that all programs have one total.
    pub unlisted_cases: usize,
    /// Whether only a full-size map failed, after every small one had passed.
    pub passed_small_maps: bool,
    /// The compiler's message, for [`Verdict::CompileError`].
    pub compile_error: Option<String>,
    /// The failing input, unless the program was accepted or did not compile.
    pub counterexample: Option<Counterexample>,
    /// The known mistake that the program's answers match.
    pub mistake: Option<Mistake>,
    /// Where to look, the most telling first.
    pub clues: Vec<Clue>,
    /// The program's text, if it is a source file.
    pub source: Option<String>,
    /// What is certain about the failure, whether or not a mistake was named.
    pub facts: Vec<Fact>,
    /// Whether the search for a known mistake ran to its end.
    pub was_diagnosed: bool,
    /// One edit that makes the program pass, if it was looked for and found.
    pub fix: Option<Fix>,
    /// The bounds that a folder's validator states, and whether the cases reached them.
    pub bounds: Vec<Bound>,
    /// What else the user should hear.
    pub warnings: Vec<Warning>,
}

/// The result of one case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CaseResult {
    /// Such as `sample/1`.
    pub name: String,
    /// `None` for the user's own cases.
    pub stage: Option<Stage>,
    /// The ruling.
    pub verdict: Verdict,
    /// CPU time, children included.
    pub cpu_time: Duration,
    /// Peak resident memory, children included.
    pub memory_kib: u64,
    /// What went in and came out, under [`Check::only_samples`].
    pub transcript: Option<Transcript>,
}

/// What went into one run of a program, and what came out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// The input.
    pub input: String,
    /// The right answer, where it is known.
    pub expected: Option<String>,
    /// What the program printed. A byte that is not UTF-8 is written as `\xff`.
    pub actual: String,
    /// Its standard error, written likewise. A long one lacks its middle.
    pub stderr: String,
    /// How it ended, if abnormally.
    pub crash: Option<Crash>,
}

/// An input on which the program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input, strictly valid.
    pub input: String,
    /// The size of each map in it.
    pub sizes: Vec<Size>,
    /// The right answer.
    pub expected: String,
    /// The start of what the program printed. A byte that is not UTF-8 is written as `\xff`.
    pub actual: String,
    /// Its standard error, written likewise. A long one lacks its middle.
    pub stderr: String,
    /// How it ended, if that was the failure.
    pub crash: Option<Crash>,
    /// The name of the case that failed at first.
    pub case: String,
    /// How to generate that case, if it is a generated one.
    pub recipe: Option<Recipe>,
    /// The sizes of that case's maps, if `input` is another.
    pub shrunk_from: Option<Vec<Size>>,
    /// The bytes in that case's input.
    pub original_bytes: usize,
    /// How far shrinking got.
    pub shrinking: Shrinking,
    /// Whether the program fails so on any input, so that nothing in this one is worth a look.
    pub is_incidental: bool,
}

impl Report {
    pub(super) fn new(check: &Check, name: String, program: &Program) -> Self {
        Self {
            problem: check.problem,
            program: name,
            language: program.language(),
            verdict: Verdict::Accepted,
            time_limit: program.time_limit,
            memory_limit_mib: program.memory_limit_mib,
            seed: check.seed,
            cases: Vec::new(),
            unlisted_cases: 0,
            passed_small_maps: false,
            compile_error: None,
            counterexample: None,
            mistake: None,
            clues: Vec::new(),
            source: program.source.clone(),
            facts: Vec::new(),
            was_diagnosed: false,
            fix: None,
            bounds: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// How many cases passed.
    pub fn passed(&self) -> usize {
        let listed = self.cases.iter().filter(|case| case.verdict == Verdict::Accepted);
        listed.count() + self.unlisted_cases
    }

    /// How many cases ran. Under [`Check::all`], that is every case.
    pub fn total(&self) -> usize {
        self.cases.len() + self.unlisted_cases
    }

    /// The most CPU time that a case took.
    pub fn cpu_time(&self) -> Duration {
        self.cases.iter().map(|case| case.cpu_time).max().unwrap_or_default()
    }

    /// The most memory that a case took.
    pub fn memory_kib(&self) -> u64 {
        self.cases.iter().map(|case| case.memory_kib).max().unwrap_or_default()
    }

    /// Nearly all of this is the cost of starting the program.
    pub(super) fn quickest_case(&self) -> Duration {
        self.cases.iter().map(|case| case.cpu_time).min().unwrap_or_default()
    }
}

impl CaseResult {
    pub(super) fn new(case: &TestCase, outcome: &Outcome) -> Self {
        Self {
            name: case.name.clone(),
            stage: case.stage,
            verdict: outcome.verdict,
            cpu_time: outcome.cpu_time,
            memory_kib: outcome.memory_kib,
            transcript: None,
        }
    }
}

impl Counterexample {
    /// The case as it failed, before any shrinking.
    pub(super) fn of(problem: Problem, failed: &Failed, program: &Program) -> Self {
        let Failed { case, texts, ruling: Ruling { outcome, crash, .. } } = failed;
        let expected = match &texts.origin {
            Origin::DisputedFile(reference) if !failed.blames_answer_file() => reference,
            _ => &texts.expected,
        };
        let mut found = Self {
            input: texts.input.clone(),
            sizes: problem.sizes(texts.input.as_bytes()).unwrap_or_default(),
            expected: expected.clone(),
            actual: String::new(),
            stderr: String::new(),
            crash: crash.clone(),
            case: case.name.clone(),
            recipe: case.recipe,
            shrunk_from: None,
            original_bytes: texts.input.len(),
            shrinking: Shrinking::NotTried,
            is_incidental: false,
        };
        found.set_output(outcome, program);
        found
    }

    pub(super) fn set_output(&mut self, outcome: &Outcome, program: &Program) {
        self.actual = as_text(&outcome.stdout[..outcome.stdout.len().min(MAX_ACTUAL)]);
        self.stderr = program.relabel(&as_text(&outcome.stderr));
    }
}

impl Transcript {
    pub(super) fn of(
        input: &str,
        expected: Option<String>,
        ruling: &Ruling,
        program: &Program,
    ) -> Self {
        Self {
            input: input.into(),
            expected,
            actual: as_text(&ruling.outcome.stdout),
            stderr: program.relabel(&as_text(&ruling.outcome.stderr)),
            crash: ruling.crash.clone(),
        }
    }
}
