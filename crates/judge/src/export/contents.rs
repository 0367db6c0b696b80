//! The files of a package.

use std::collections::HashSet;

use super::{ExportOptions, PackageFormat, statement};
use crate::model::Lang;
use crate::problem::{Package, Problem, Stage};

/// A path within the package, and the text of that file.
pub(super) type Entry = (String, String);

/// Everything but the cases.
pub(super) fn description(
    problem: Problem,
    package: &Package,
    options: &ExportOptions,
) -> Vec<Entry> {
    let seconds = options.time_limit.unwrap_or(problem.limits().time).as_secs_f64();
    let memory = options.memory_limit_mib.unwrap_or(problem.limits().memory_mib);
    // The statement and the samples are not ours to license, and the format has no value for that
    // but `unknown`.
    let mut yaml = format!(
        "name: {:?}\nuuid: {}\nsource: {:?}\nlicense: unknown\nlimits:\n  memory: {memory}\n",
        problem.title().get(Lang::En),
        package.uuid,
        problem.source(),
    );
    let mut tex = "problem_statement/problem.en.tex";
    if options.format != PackageFormat::Legacy {
        let version = options.format.name();
        yaml = format!("problem_format_version: {version}\n{yaml}  time_limit: {seconds:?}\n");
        if seconds.fract() != 0.0 {
            // The limit must be a multiple of this, which is otherwise 1.
            yaml += &format!("  time_resolution: {seconds}\n");
        }
        tex = "statement/problem.en.tex";
    }
    let files = [
        ("problem.yaml", yaml),
        (".timelimit", format!("{seconds}\n")),
        ("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        ("problem.txt", statement::plain(problem)),
        (tex, statement::tex(problem)),
        ("input_validators/validator.ctd", package.validator.into()),
        ("submissions/accepted/accepted.c", package.accepted.into()),
    ];
    files.map(|(name, text)| (name.into(), text)).into()
}

/// The input and the answer of each case. Contest systems run cases in the order of their names,
/// so each starts with its number.
pub(super) fn cases(problem: Problem) -> Vec<[Entry; 2]> {
    let mut inputs = HashSet::new();
    let mut cases = Vec::new();
    for case in problem.core_cases() {
        let input = case.input();
        if inputs.insert(input.clone()) {
            let answer = problem.answer(input.as_bytes()).expect("the corpus is valid");
            let group = if case.stage() == Stage::Sample { "sample" } else { "secret" };
            let name =
                format!("data/{group}/{:04}-{}", inputs.len(), case.name().replace('/', "-"));
            cases.push([(format!("{name}.in"), input), (format!("{name}.ans"), answer)]);
        }
    }
    cases
}
