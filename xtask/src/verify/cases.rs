//! The cases to verify: the judge's corpus, and files.

use std::collections::HashSet;
use std::path::Path;

use judge::{Case, Problem, TestFile};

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
                let sample = problem.samples().iter().find(|sample| sample.input == input);
                (input.into(), sample.map(|sample| sample.answer.into()))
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
        for (flag, path) in [("--binaries", &options.binaries), ("--emulator", &options.emulator)] {
            words
                .extend(path.iter().filter_map(|path| path.to_str()).flat_map(|path| [flag, path]));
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
            let seeds = (0..options.fresh).map(|_| fastrand::u64(..)).chain([options.seed]);
            // The core cases come with every seed.
            let mut names = HashSet::new();
            let cases = seeds.flat_map(|seed| problem.stress_cases(seed));
            let cases = cases.filter(|case| names.insert(case.name()));
            sources.extend(cases.step_by(options.every.map_or(1, usize::from)).map(Source::Corpus));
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
    let source = |file: TestFile| {
        let input = file.input()?;
        problem.sizes(&input).map_err(|error| format!("{:?}: {error}", file.path))?;
        Ok(Source::File { answer: file.answer()?, name: file.name, input })
    };
    let files = if folder.exists() { TestFile::find(folder)? } else { Vec::new() };
    files.into_iter().map(source).collect()
}
