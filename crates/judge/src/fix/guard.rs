//! Edited copies are run, so code that could harm the machine after an edit is left alone.

use regex::bytes::{Regex, RegexBuilder};

use super::language::Language;

pub(super) struct Guard {
    risky: Regex,
    harmless: Regex,
}

impl Guard {
    pub(super) fn new(language: &Language) -> Self {
        let compile = |pattern| {
            RegexBuilder::new(pattern)
                .unicode(false)
                .build()
                .expect("the table of languages holds valid patterns")
        };
        Self { risky: compile(language.risky), harmless: compile(language.harmless) }
    }

    /// Whether `code` shows no sign of starting a process, or of writing, moving or deleting a file.
    pub(super) fn allows(&self, code: &str) -> bool {
        !self.risky.is_match(&self.harmless.replace_all(code.as_bytes(), b" "))
    }

    /// Whether `code` opens a file or the like, if only to read.
    pub(super) fn is_near(&self, code: &str) -> bool {
        self.risky.is_match(code.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Family;

    #[test]
    fn reading_is_allowed_and_writing_is_not() {
        let python = [
            "import os; os.read(0, 9); open(0); open('input.txt', 'r'); a.remove(x)",
            "os.remove(x)|import os as o|from os import *|open(x, 'w')|open(x, mode=m)|import shutil",
        ];
        let cpp = [
            "#include <fstream>\nfreopen(\"input.txt\", \"r\", stdin); a.remove(x); ifstream in;",
            "system(\"pause\");|fopen(x, \"r+\");|ofstream out;| remove(x);|if (remove(x) != 0) {}|\
             fopen(x, \"w\"), fopen(y, \"r\");|#include \"own.h\"",
        ];
        let java = [
            "import java.io.PrintWriter; new PrintWriter(new BufferedOutputStream(System.out));",
            "new PrintWriter(x);|file.delete();|runtime.exec(x);|Files.move(x, y);",
        ];
        let node = [
            "fs.readFileSync(0); fs.writeFileSync(1, x); pattern.exec(x); set.delete(x)",
            "require('child_process')|fs.writeFileSync(x, y)|fs.rmSync(x)|fs.rename(x, y)",
        ];
        let families = [Family::Python, Family::C, Family::Java, Family::Node];
        for (family, [allowed, refused]) in families.into_iter().zip([python, cpp, java, node]) {
            let guard = Guard::new(Language::of(family).unwrap());
            assert!(guard.allows(allowed), "{allowed}");
            refused.split('|').for_each(|code| assert!(!guard.allows(code), "{code}"));
        }
    }
}
