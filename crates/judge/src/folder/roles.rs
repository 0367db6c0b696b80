//! What a folder's generators, validator and checker are asked, and what their replies mean.

use std::fs;
use std::path::Path;

use super::OnDisk;
use crate::model::{Error, fact};
use crate::problem::helpers::{EXCEPTION, RunOn, bad_end, file_name, last_words};
use crate::problem::{Cancelled, Comparison, as_lines, trimmed_lines};
use crate::program::Ending;

/// A validator that stops with one of these is broken. Any other exception may be the input's doing.
const OWN_ERRORS: [&str; 6] = [
    "NameError",
    "ImportError",
    "ModuleNotFoundError",
    "AttributeError",
    "TypeError",
    "ReferenceError",
];

/// `text` with no blank at the end of a line, no empty last line, and a line feed after each line.
pub(super) fn without_stray_blanks(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

impl OnDisk {
    /// What the generator with this file name prints. One of a fixed input gets no seed.
    pub(super) fn generated(
        &self,
        name: &str,
        seed: u64,
        stop: Cancelled,
    ) -> Result<Vec<u8>, Error> {
        let seeded = self.contents.generators.iter().map(|path| (path, Some(seed)));
        let mut all = seeded.chain(self.contents.fixed_generators.iter().map(|path| (path, None)));
        let Some((path, seed)) = all.find(|(path, _)| file_name(path) == name) else {
            let known = self.families.iter().map(|it| it.name).collect::<Vec<_>>().join(", ");
            let known = if known.is_empty() { "-" } else { &known };
            let cause = fact!("folder-lacks-generator", name = name, known = known);
            return Err(Error::in_file(&self.path, cause));
        };
        let arguments: Vec<_> = seed.iter().map(|seed| seed.to_string().into()).collect();
        let run = self.helpers.run(path, &arguments, "", stop)?;
        match run.exit.ending {
            Ending::Code(0) => Ok(run.stdout),
            _ => Err(bad_end(path, RunOn::Seed(seed), &run)),
        }
    }

    /// Why the validator refuses `input`, if there is one and it does.
    pub(super) fn objection(
        &self,
        on: RunOn,
        input: &str,
        cancelled: Cancelled,
    ) -> Result<Option<String>, Error> {
        let Some(path) = &self.contents.validator else { return Ok(None) };
        let run = self.helpers.run(path, &[], input, cancelled)?;
        match run.exit.ending {
            Ending::Code(0) => Ok(None),
            Ending::Code(EXCEPTION) if run.says(&OWN_ERRORS) => Err(bad_end(path, on, &run)),
            // A failed `assert` is a refusal too.
            ending if matches!(ending, Ending::Code(_)) || ending.is_abort() => {
                Ok(Some(last_words(&run).trim_start_matches("FAIL ").into()))
            }
            _ => Err(bad_end(path, on, &run)),
        }
    }

    /// An input as it was saved or printed, made valid if only its line ends are at fault.
    /// The inner error is the validator's objection.
    pub(super) fn tidied(
        &self,
        on: RunOn,
        input: &[u8],
        cancelled: Cancelled,
    ) -> Result<Result<String, String>, Error> {
        let input = as_lines(input);
        let Some(objection) = self.objection(on, &input, cancelled)? else {
            return Ok(Ok(input));
        };
        let trimmed = without_stray_blanks(&input);
        if trimmed == input {
            return Ok(Err(objection));
        }
        Ok(self.objection(on, &trimmed, cancelled)?.map_or(Ok(trimmed), Err))
    }

    /// What the `checker` makes of `output`.
    ///
    /// Many checkers read strictly, so output and answer are trimmed as the archive's judge trims
    /// them. Others insist on a last line feed. A checker is believed in the form in which it
    /// takes the folder's own answer: one that refuses everything must not fail a learner.
    pub(super) fn checked(
        &self,
        checker: &Path,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: Cancelled,
    ) -> Result<Comparison, Error> {
        let mut first_fault = None;
        for end in ["", "\n"] {
            let trim =
                |text| [trimmed_lines(text).collect::<Vec<_>>().join(&b'\n'), end.into()].concat();
            let answer = trim(expected.as_bytes());
            let ask = |output: &[u8]| self.ask_checker(checker, input, output, &answer, cancelled);
            let on_output = ask(&trim(output));
            if matches!(on_output, Ok(Comparison::Right) | Err(Error::Interrupted)) {
                return on_output;
            }
            let fault = match ask(&answer) {
                Ok(Comparison::Wrong(words)) => {
                    let words = words.unwrap_or_default();
                    Error::in_file(checker, fact!("checker-rejects-answer", words = words))
                }
                Ok(_) => return on_output,
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(fault) => fault,
            };
            first_fault.get_or_insert(fault);
        }
        Err(first_fault.expect("a form was tried"))
    }

    fn ask_checker(
        &self,
        checker: &Path,
        input: &str,
        output: &[u8],
        answer: &[u8],
        cancelled: Cancelled,
    ) -> Result<Comparison, Error> {
        let files = [("input", input.as_bytes()), ("output", output), ("answer", answer)];
        let arguments = |scratch: &Path| {
            let write = |(name, bytes)| {
                let path = scratch.join(format!("checked-{name}"));
                fs::write(&path, bytes).map(|()| path.into())
            };
            let paths: Result<_, _> = files.into_iter().map(write).collect();
            paths.map_err(Error::writing_scratch)
        };
        let program = self.helpers.built(checker, cancelled)?;
        let run = self.helpers.run_built(&program, arguments, "", cancelled)?;
        match run.exit.ending {
            Ending::Code(0) => Ok(Comparison::Right),
            Ending::Code(1 | 2) => {
                Ok(Comparison::Wrong(Some(last_words(&run)).filter(|it| !it.is_empty())))
            }
            _ => Err(bad_end(checker, RunOn::Output(output), &run)),
        }
    }
}
