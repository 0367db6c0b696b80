//! A problem as a package in Kattis's format, which DOMjudge reads too.

mod cases;
mod destination;
mod error;
mod programs;
mod settings;
mod statement;

use std::path::Path;
use std::time::Duration;

use self::cases::Cases;
use self::destination::Destination;
pub use self::error::ExportError;
use self::programs::{RUN_CHECKER, RUN_VALIDATOR, Sources};
use self::settings::Comparer;
use crate::check::{Check, Progress};
use crate::model::{Error, Warning, fact};
use crate::problem::{Cancelled, Need, Problem, Settings, Source};

/// A path within the package, and the contents of that file.
type Entry = (String, Vec<u8>);

/// How to export a problem. Start from the default, and set its fields.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The version of the package format.
    pub format: PackageFormat,
    /// CPU time for one case, in place of the problem's limit.
    pub time_limit: Option<Duration>,
    /// Likewise for memory.
    pub memory_limit_mib: Option<u64>,
}

/// A version of the Kattis problem package format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackageFormat {
    /// `legacy`. It cannot state a time limit, so Kattis's tools derive their own.
    #[default]
    Legacy,
    /// `2023-07-draft`, the name under which Kattis's tools know the next.
    Draft2023_07,
    /// `2025-09`
    V2025_09,
}

impl PackageFormat {
    /// Its name in `problem.yaml`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Legacy => "legacy",
            Self::Draft2023_07 => "2023-07-draft",
            Self::V2025_09 => "2025-09",
        }
    }
}

/// What went into a package.
#[derive(Debug)]
#[non_exhaustive]
pub struct Exported {
    /// The number of its cases.
    pub cases: usize,
    /// What was left out, and what the package lacks.
    pub warnings: Vec<Warning>,
}

impl Problem {
    /// Writes the problem as a package for Kattis or DOMjudge, and returns the number of its cases.
    /// For a built-in problem, they are the [core cases](Self::core_cases), without repeats.
    ///
    /// `path` is a folder or, if it ends in `.zip`, an archive with the files at its root.
    ///
    /// # Errors
    /// If the name is not made of `a` to `z` and digits, if `path` exists and is no empty folder,
    /// if no case can be made, or if a file cannot be written. Then no part of the package is left.
    pub fn export(self, path: &Path) -> Result<usize, ExportError> {
        self.export_with(path, &ExportOptions::default())
    }

    /// Like [`export`](Self::export), with other limits or in another format.
    pub fn export_with(self, path: &Path, options: &ExportOptions) -> Result<usize, ExportError> {
        let source = &*self.0.source(Settings::default());
        let export =
            Export { problem: self, source, options, progress: &|_| {}, cancelled: &|| false };
        Ok(export.write(Destination::claim(path)?)?.cases)
    }
}

impl Check {
    /// Like [`Problem::export_with`], but it heeds [`reference`](Self::reference),
    /// [`tolerance`](Self::tolerance) and [`interrupt`](Self::interrupt), and says what is missing.
    pub fn export(
        &self,
        path: &Path,
        options: &ExportOptions,
        progress: &dyn Fn(Progress),
    ) -> Result<Exported, ExportError> {
        let destination = Destination::claim(path)?;
        progress(Progress::Building);
        let (source, cancelled) = (&*self.source()?, &|| self.is_interrupted());
        source.prepare(Need::Cases, cancelled);
        Export { problem: self.problem, source, options, progress, cancelled }.write(destination)
    }
}

struct Export<'a> {
    problem: Problem,
    source: &'a dyn Source,
    options: &'a ExportOptions,
    progress: &'a dyn Fn(Progress),
    cancelled: Cancelled<'a>,
}

impl Export<'_> {
    fn write(&self, destination: Destination) -> Result<Exported, ExportError> {
        let cases = self.cases()?;
        if cases.kept.is_empty() {
            let cause = match cases.skipped.first() {
                Some(Warning::Folder { message, .. }) => {
                    fact!("export-no-case-left", why = message)
                }
                _ => fact!("export-no-cases"),
            };
            let folder = self.problem.folder().unwrap_or(self.problem.name().as_ref());
            return Err(Error::in_file(folder, cause).into());
        }
        let mut warnings = Warning::first_skips(&cases.skipped);
        for gap in self.source.coverage(&cases.kept, self.cancelled).1 {
            warnings.push(match gap.id() {
                // A check's own words for this speak of an AC.
                id @ "no-large-case" => Warning::with_id(id, fact!("export-no-large-case")),
                _ => gap,
            });
        }
        warnings.extend(self.source.caveats(None, true));
        let entries = self.all_but_cases(&cases, &mut warnings)?;
        destination.fill(entries.into_iter().chain(cases.entries()))?;
        Ok(Exported { cases: cases.kept.len(), warnings })
    }

    fn all_but_cases(
        &self,
        cases: &Cases,
        warnings: &mut Vec<Warning>,
    ) -> Result<Vec<Entry>, Error> {
        let (files, format) = (self.source.files()?, self.options.format);
        let read = |path| Sources::read(path, files.include);
        let mut warn = |message| warnings.push(Warning::with_id("not-exported", message));
        let has_tolerance = files.rule.is_some_and(|rule| rule.tolerance.is_some());
        let counts_spaces = files.rule.is_some_and(|it| it.counts_spaces && !it.ignores_case);
        let checker = match files.checker {
            Some(path) => Some(read(path)?),
            None if counts_spaces && !has_tolerance && cases.answers().any(is_drawing) => {
                Some(Sources::line_checker())
            }
            None => None,
        };
        if checker.is_some() && has_tolerance {
            warn(fact!("export-tolerance-unused"));
        }
        let comparer =
            if checker.is_some() { Comparer::Checker } else { Comparer::Default(files.rule) };
        let mut entries = self.settings(comparer, cases.answers().map(str::len).max().unwrap_or(0));
        entries.extend(statement::entries(self.problem, files.statement.as_deref(), format));
        if let Some(checker) = checker {
            let folder = match format {
                PackageFormat::Legacy => "output_validators/checker",
                PackageFormat::Draft2023_07 => "output_validator/checker",
                PackageFormat::V2025_09 => "output_validator",
            };
            entries.extend(checker.wrapped(folder, RUN_CHECKER)?);
        }

        let package = self.problem.0.spec().package.as_ref();
        match (files.validator, package) {
            (Some(path), _) => {
                entries.extend(read(path)?.wrapped("input_validators/validator", RUN_VALIDATOR)?);
            }
            (_, Some(it)) => {
                entries.push(("input_validators/validator.ctd".into(), it.validator.into()))
            }
            _ => warn(fact!("export-no-validator")),
        }
        match (self.source.reference().and_then(|it| it.files().first().copied()), package) {
            (Some(path), _) => entries.extend(read(path)?.accepted()),
            (_, Some(it)) => {
                entries.push(("submissions/accepted/accepted.c".into(), it.accepted.into()))
            }
            _ => warn(fact!("export-no-reference")),
        }
        Ok(entries)
    }
}

/// Whether an answer has spaces that do more than part its words.
fn is_drawing(answer: &str) -> bool {
    answer.lines().map(str::trim_end).any(|line| line.starts_with(' ') || line.contains("  "))
}

/// `name` in the few characters that the format allows in a file's name.
fn portable(name: &str) -> String {
    name.replace(|symbol: char| !symbol.is_ascii_alphanumeric() && !"_.-".contains(symbol), "-")
}
