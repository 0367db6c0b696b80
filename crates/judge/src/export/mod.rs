//! A problem as a package in Kattis's `legacy` format, which DOMjudge reads too.

mod folder;
mod statement;

use std::collections::HashSet;
use std::path::Path;

use crate::model::Lang;
use crate::problem::{Problem, Stage};
pub use folder::ExportError;
use folder::Folder;

impl Problem {
    /// Writes the problem into `folder` as a package for Kattis or DOMjudge, and returns the number
    /// of its cases. They are the [core cases](Self::core_cases), without repeats.
    ///
    /// # Errors
    /// If the folder's name is not made of `a` to `z` and digits, if it exists and is not empty,
    /// or if a file cannot be written. Then no part of the package is left.
    pub fn export(self, folder: &Path) -> Result<usize, ExportError> {
        let package = self.0.spec().package.as_ref().ok_or(ExportError::NotBuiltIn)?;
        let mut folder = Folder::claim(folder)?;
        let seconds = self.limits().time.as_secs_f64();
        folder.write("problem.yaml", &metadata(self, package.uuid))?;
        folder.write(".timelimit", &format!("{seconds}\n"))?;
        folder.write("domjudge-problem.ini", &format!("timelimit = {seconds}\n"))?;
        folder.write("problem.txt", &statement::plain(self))?;
        folder.write("problem_statement/problem.en.tex", &statement::tex(self))?;
        folder.write("input_validators/validator.ctd", package.validator)?;
        folder.write("submissions/accepted/accepted.c", package.accepted)?;
        let cases = write_cases(self, &mut folder)?;
        folder.keep();
        Ok(cases)
    }
}

/// The statement and the samples are not ours to license, and the format has no value for that
/// but `unknown`.
fn metadata(problem: Problem, uuid: &str) -> String {
    format!(
        "name: {:?}\nuuid: {}\nsource: {:?}\nlicense: unknown\nlimits:\n  memory: {}\n",
        problem.title().get(Lang::En),
        uuid,
        problem.source(),
        problem.limits().memory_mib,
    )
}

/// Contest systems run cases in the order of their names, so each starts with its number.
fn write_cases(problem: Problem, folder: &mut Folder) -> Result<usize, ExportError> {
    let mut inputs = HashSet::new();
    for case in problem.core_cases() {
        let input = case.input();
        if inputs.contains(&input) {
            continue;
        }
        let answer = problem.answer(input.as_bytes()).expect("the corpus is valid");
        let group = if case.stage() == Stage::Sample { "sample" } else { "secret" };
        let name =
            format!("data/{group}/{:04}-{}", inputs.len() + 1, case.name().replace('/', "-"));
        folder.write(&format!("{name}.in"), &input)?;
        folder.write(&format!("{name}.ans"), &answer)?;
        inputs.insert(input);
    }
    Ok(inputs.len())
}
