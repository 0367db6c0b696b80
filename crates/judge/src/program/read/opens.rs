//! Finding where a source opens a file of its author's.

use super::{Fault, Finding};
use crate::program::build::language::{Family, Language};
use crate::program::build::syntax::{line_of, literal, tokens};
use crate::program::run::INPUT_FILE;

#[rustfmt::skip]
const OPENERS: &[&str] = &[
    "freopen", "fopen", "ifstream", "open", "Open", "ReadFile", "read_to_string", "readFileSync",
    "createReadStream", "File", "FileReader", "FileInputStream",
];

pub(super) fn missing_file(source: &str, language: &Language) -> Option<Finding> {
    let tokens = tokens(source, language.comments);
    // Within an `#if`, such a line is usually kept from the judge on purpose.
    let mut conditions = 0_usize;
    for at in 0..tokens.len() {
        let arguments = match &tokens[at..] {
            ["#", word, ..] if language.family == Family::C => {
                conditions += usize::from(word.starts_with("if"));
                conditions = conditions.saturating_sub(usize::from(*word == "endif"));
                continue;
            }
            ["ifstream", _, "(", rest @ ..] => rest,
            [opener, "(", rest @ ..] if OPENERS.contains(opener) => rest,
            _ => continue,
        };
        let [path, after @ ..] = arguments.strip_prefix(&["r"]).unwrap_or(arguments) else {
            continue;
        };
        let writes = matches!(after, [",", mode, ..] if literal(mode).is_some_and(|it| it.starts_with(['w', 'a'])));
        let is_provided =
            |name: &str| name.trim_start_matches("./") == INPUT_FILE || name.contains("dev/std");
        if let Some(name) =
            literal(path).filter(|it| conditions == 0 && !writes && !is_provided(it))
        {
            return Some(Finding::new(Fault::MissingFile, Some(line_of(path, source)), name));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_live_read_of_another_file_counts() {
        for (file, source, expected) in [
            ("a.c", "\nfreopen(\"in.txt\", \"r\", stdin);", Some((2, "in.txt"))),
            ("a.cpp", "std::ifstream in(\"2206.in\");", Some((1, "2206.in"))),
            ("a.py", "# open('a')\nopen(r'C:\\in.txt')", Some((2, "C:\\in.txt"))),
            (
                "a.c",
                "#ifndef BOJ\nfopen(\"a\", \"r\");\n#endif\nfopen(\"b\", \"r\");",
                Some((4, "b")),
            ),
            ("a.c", "freopen(\"out.txt\", \"w\", stdout); // fopen(\"a\")", None),
            ("a.js", "readFileSync('./dev/stdin'); readFileSync('./input.txt'); open(", None),
        ] {
            let found = missing_file(source, Language::of_source(file.as_ref(), false).unwrap());
            assert_eq!(
                found.as_ref().map(|it| (it.line.unwrap(), &*it.message)),
                expected,
                "{source}"
            );
        }
    }
}
