//! A source file as people save it, and the name under which its compiler gets a copy.

use encoding_rs::{EUC_KR, Encoding};

/// The names that a build goes by. The user's own may hold anything, which `rustc` refuses.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    pub(super) source: String,
    /// The class that the JVM starts.
    pub(super) main: String,
}

impl Names {
    pub(super) fn file(source: &str) -> Self {
        Self { source: source.into(), main: String::new() }
    }
}

/// The text that pasting the file into an online judge would submit: UTF-8 without a mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding,
        None if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        // This is CP949, in which Korean Windows saves.
        None if !EUC_KR.decode_without_bom_handling(bytes).1 => EUC_KR,
        None => encoding_rs::WINDOWS_1252,
    };
    let text = encoding.decode_with_bom_removal(bytes).0;
    // Python would go by a declaration of the old encoding, in one of the first two lines.
    let stale = |line: &str| {
        line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(number, line)| if number < 2 && stale(line) { "#\n" } else { line }).collect()
}

/// CommonJS, which allows a top-level `return`, unless the source is plainly a module.
pub(super) fn node_names(source: &str) -> Names {
    let imports = ["import ", "import{", "import*"];
    let is_module = source.lines().any(|line| imports.iter().any(|it| line.starts_with(it)));
    Names::file(if is_module { "main.mjs" } else { "main.cjs" })
}

/// Whether the build may read a file of the user's other than this one. It cannot then be cached.
pub(super) fn reads_other_files(source: &str) -> bool {
    let dense: String = source.split_whitespace().collect();
    let ways = [
        "#include\"",
        "#include</",
        "#include<..",
        "include!",
        "include_str!",
        "include_bytes!",
        "#[path",
    ];
    ways.iter().any(|way| dense.contains(way))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "// 열쇠\nint main() {}\n";
        let utf16: Vec<u8> = "\u{feff}"
            .encode_utf16()
            .chain(text.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(decode(text.as_bytes()), text);
        assert_eq!(decode(format!("\u{feff}{text}").as_bytes()), text);
        assert_eq!(decode(&EUC_KR.encode(text).0), text);
        assert_eq!(decode(&utf16), text);
    }

    #[test]
    fn a_declared_encoding_goes_and_line_numbers_stay() {
        let source = EUC_KR.encode("# -*- coding: cp949 -*-\n열쇠 = 1\n").0;
        assert_eq!(decode(&source), "#\n열쇠 = 1\n");
    }
}
