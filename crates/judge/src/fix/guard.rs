//! Edited copies are run, so code that could harm the machine after an edit is left alone.

use regex::Regex;

use super::language::Language;

pub(super) struct Guard {
    risky: Regex,
    harmless: Regex,
}

impl Guard {
    pub(super) fn new(language: &Language) -> Self {
        let compile =
            |pattern| Regex::new(pattern).expect("the table of languages holds valid patterns");
        Self { risky: compile(language.risky), harmless: compile(language.harmless) }
    }

    /// Whether `code` shows no sign of starting a process, or of writing, moving or deleting a file.
    pub(super) fn allows(&self, code: &str) -> bool {
        !self.risky.is_match(&self.harmless.replace_all(code, " "))
    }

    /// Whether `code` opens a file or the like, if only to read.
    pub(super) fn is_near(&self, code: &str) -> bool {
        self.risky.is_match(code)
    }
}
