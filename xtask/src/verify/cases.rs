//! The cases to verify: the judge's corpus, and files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use judge::{Case, Problem, Stage};

use super::Options;
use crate::Result;
use crate::solvers::Solver;

pub(super) enum Source {
    Corpus(Case),
    File { name: String, input: Vec<u8>, answer: Option<String> },
}

impl Source {
    fn name(&self) -> String {
        match self {
            Self::Corpus(case) => case.name(),
            Self::File { name, .. } => name.clone(),
        }
    }

    /// The input, and the answer that came with it.
    pub(super) fn contents(&self, problem: Problem) -> (Vec<u8>, Option<String>) {
        match self {
            Self::Corpus(case) => {
                let input = case.input();
                let mut samples =
                    problem.samples().iter().filter(|_| case.stage() == Stage::Sample);
                let answer =
                    samples.find(|sample| sample.input == input).map(|sample| sample.answer.into());
                (input.into(), answer)
            }
            Self::File { input, answer, .. } => (input.clone(), answer.clone()),
        }
    }

    pub(super) fn replay_command(&self, problem: Problem, options: &Options) -> Result<String> {
        let name = format!("{}/{}", problem.number(), self.name());
        let mut words = vec!["cargo", "xtask", "verify", "--case", &name];
        let folder = options.tests.as_deref().map(Path::to_string_lossy);
        if let (Self::File { .. }, Some(folder)) = (self, &folder) {
            words.extend(["--tests", folder]);
        }
        Ok(shlex::try_join(words)?.replace(char::is_control, "?"))
    }
}

/// Each solver that has cases to run, with those cases.
pub(super) fn gather(options: &Options, solvers: &[Solver]) -> Result<Vec<(Solver, Vec<Source>)>> {
    let (mut all, mut has_files) = (Vec::new(), false);
    for &solver in solvers {
        let problem = solver.problem();
        let mut sources = match &options.tests {
            Some(folder) => files(problem, &folder.join(problem.number().to_string()))?,
            None => Vec::new(),
        };
        has_files |= !sources.is_empty();
        if let Some(wanted) = &options.case {
            let name = wanted.strip_prefix(&format!("{}/", problem.number()));
            sources.retain(|source| Some(source.name().as_str()) == name);
            sources.extend(name.and_then(|name| problem.case(name)).map(Source::Corpus));
        } else {
            sources.extend(problem.stress_cases(options.seed).into_iter().map(Source::Corpus));
        }
        if !sources.is_empty() {
            all.push((solver, sources));
        }
    }
    match (&options.tests, &options.case) {
        (Some(folder), _) if !has_files => {
            Err(format!("{folder:?} has no case like 2206/NAME.in").into())
        }
        (_, Some(name)) if all.is_empty() => {
            Err(format!("there is no case {name:?}; one is 2206/sample/1").into())
        }
        _ => Ok(all),
    }
}

fn files(problem: Problem, folder: &Path) -> Result<Vec<Source>> {
    let at = |path: &Path, error: &dyn std::error::Error| format!("{path:?}: {error}");
    let mut paths = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => (entries.and_then(|entries| {
            entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
        }))
        .map_err(|error| at(folder, &error))?,
    };
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    let read = |path: &Path| fs::File::open(path).and_then(grid_core::read_input);
    let source = |path: &PathBuf| {
        let input = read(path).map_err(|error| at(path, &error))?;
        problem.sizes(&input).map_err(|error| at(path, &error))?;
        let answer_path = path.with_extension("out");
        let answer = match read(&answer_path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            answer => Some(one_token_a_line(&answer.map_err(|error| at(&answer_path, &error))?)),
        };
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Source::File { name, input, answer })
    };
    paths.iter().map(source).collect()
}

/// An answer as the solvers print it, however it was saved.
fn one_token_a_line(answer: &[u8]) -> String {
    let text = String::from_utf8_lossy(&grid_core::decode(answer)).replace('\u{feff}', "");
    text.split_whitespace().flat_map(|token| [token, "\n"]).collect()
}
