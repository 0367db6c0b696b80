//! What each of a folder's programs is asked, and what its reply means.

use std::fs;
use std::path::Path;

use super::workshop::{CRASH, On, bad_end, last_words};
use super::{OnDisk, fault};
use crate::model::{Error, Lang, decode};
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

/// Text as an online judge would store it: line feeds alone, and one at the end.
pub(super) fn as_lines(bytes: &[u8]) -> String {
    decode(bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .split_terminator('\n')
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// The words of an output with what parts them, but for white space that no reader can see.
/// A line feed counts as one space.
fn visible(output: &[u8]) -> impl Iterator<Item = &u8> {
    output
        .trim_ascii_end()
        .split(|&byte| byte == b'\n')
        .flat_map(|line| line.trim_ascii_end().iter().chain(b" "))
}

impl OnDisk {
    /// What a generator prints.
    pub(super) fn generated(
        &self,
        path: &Path,
        seed: Option<u64>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<u8>, Error> {
        let arguments = |_: &Path| Ok(seed.iter().map(|seed| seed.to_string().into()).collect());
        let run = self.workshop.run(path, arguments, "", cancelled)?;
        match run.exit.ending {
            Ending::Code(0) => Ok(run.stdout),
            _ => Err(bad_end(path, On::Seed(seed), &run)),
        }
    }

    /// Why the validator refuses `input`, if there is one and it does.
    pub(super) fn objection(
        &self,
        on: On,
        input: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<String>, Error> {
        let Some(path) = &self.contents.validator else { return Ok(None) };
        let run = self.workshop.run(path, |_| Ok(Vec::new()), input, cancelled)?;
        let is_broken =
            || OWN_ERRORS.iter().any(|it| String::from_utf8_lossy(&run.stderr).contains(it));
        match run.exit.ending {
            Ending::Code(0) => Ok(None),
            Ending::Code(CRASH) if is_broken() => Err(bad_end(path, on, &run)),
            // A failed `assert` is a refusal too.
            ending if matches!(ending, Ending::Code(CRASH | 1..)) || ending.is_abort() => {
                Ok(Some(last_words(&run).trim_start_matches("FAIL ").into()))
            }
            _ => Err(bad_end(path, on, &run)),
        }
    }

    /// An input as it was saved or printed, made valid if only its line ends are at fault.
    /// The inner error is the validator's objection.
    pub(super) fn tidied(
        &self,
        on: On,
        input: &[u8],
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<String, String>, Error> {
        let input = as_lines(input);
        let Some(objection) = self.objection(on, &input, cancelled)? else {
            return Ok(Ok(input));
        };
        let trimmed: String =
            input.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        let objection = if trimmed == input {
            Some(objection)
        } else {
            self.objection(on, &trimmed, cancelled)?
        };
        Ok(objection.map_or(Ok(trimmed), Err))
    }

    /// What the reference prints.
    pub(super) fn solved(
        &self,
        on: On,
        input: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<String, Error> {
        let Some(path) = &self.contents.reference else {
            return Err(fault(
                &self.path,
                format!("there is no reference (correct*) to answer {}", on.text(Lang::En)),
                format!("{}의 답을 구할 기준 풀이(correct*)가 없습니다", on.text(Lang::Ko)),
            ));
        };
        let run = self.workshop.run(path, |_| Ok(Vec::new()), input, cancelled)?;
        match run.exit.ending {
            Ending::Code(0) => Ok(as_lines(&run.stdout)),
            _ => Err(bad_end(path, on, &run)),
        }
    }

    /// Why `output` is wrong, if it is: the checker's words, or none where there is no checker.
    pub(super) fn complaint(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<String>, Error> {
        let Some(path) = &self.contents.checker else {
            return Ok(visible(output).ne(visible(expected.as_bytes())).then(String::new));
        };
        let files = [
            ("checked-input", input.as_bytes()),
            ("checked-output", output),
            ("checked-answer", expected.as_bytes()),
        ];
        let arguments = |scratch: &Path| {
            let write = |(name, bytes)| {
                fs::write(scratch.join(name), bytes).map(|()| scratch.join(name).into())
            };
            files
                .into_iter()
                .map(write)
                .collect::<Result<_, _>>()
                .map_err(Error::io("write to the scratch folder"))
        };
        let run = self.workshop.run(path, arguments, "", cancelled)?;
        match run.exit.ending {
            Ending::Code(0) => Ok(None),
            Ending::Code(1 | 2) => Ok(Some(last_words(&run))),
            _ => Err(bad_end(path, On::Output(output), &run)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::visible;

    #[test]
    fn only_white_space_that_shows_counts() {
        let is_same = |output: &str| visible(output.as_bytes()).eq(visible(b" *\n**\n"));
        assert!([" *\r\n**", " * \n** \n\n", " * **"].into_iter().all(is_same));
        assert!(!["*\n**\n", " *\n\n**\n", " *\n* *\n", ""].into_iter().any(is_same));
    }
}
