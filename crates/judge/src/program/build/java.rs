//! Finding what a JVM source must be called, and which of its classes to start.

use super::source::Names;

/// `javac` wants the file named after the public class. The JVM wants the class that has `main`.
pub(super) fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let mut public_class = None;
    let mut mains = Vec::new();
    // For each open brace, the class that it is the body of.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut class, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["public", ..] => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if at == 0 || tokens[at - 1] != "." =>
            {
                class = Some(name);
                if is_public && scopes.is_empty() {
                    public_class = class;
                }
            }
            ["void", "main", "(", ..] if !scopes.is_empty() => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            ["{", ..] => scopes.push(class.take()),
            ["}", ..] => (_, is_public) = (scopes.pop(), false),
            _ => {}
        }
    }
    let file = public_class.unwrap_or("Main");
    let main =
        mains.iter().find(|main| *main == file).or(mains.first()).map_or(file, String::as_str);
    Names { source: format!("{file}.java"), main: package(&tokens) + main }
}

pub(super) fn kotlin_names(source: &str) -> Names {
    let tokens = tokens(source);
    // A `main` marked `@JvmStatic` belongs to the object, or the companion's class, around it.
    let before_static = tokens.iter().position(|&token| token == "JvmStatic").unwrap_or(0);
    let owner = tokens[..before_static].windows(2).rev().find_map(|pair| match pair {
        ["object" | "class", name] if *name != "{" => Some(*name),
        _ => None,
    });
    Names { source: "Main.kt".into(), main: package(&tokens) + owner.unwrap_or("MainKt") }
}

/// The package with a final dot, or nothing.
fn package(tokens: &[&str]) -> String {
    let ["package", path @ ..] = tokens else { return String::new() };
    let mut package = String::new();
    for pair in path.chunks(2) {
        package = package + pair[0] + ".";
        if pair.get(1) != Some(&".") {
            break;
        }
    }
    package
}

/// Words and single marks, without comments and literals.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '_' | '$');
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = skipped.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = skip_past(&rest[open.len()..], close, first != '/');
        } else if let Some((name, after)) = rest.strip_prefix('`').and_then(|it| it.split_once('`'))
        {
            tokens.push(name);
            rest = after;
        } else {
            let word = rest.find(|symbol| !is_word(symbol)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            rest = after;
        }
        rest = rest.trim_start();
    }
    tokens
}

fn skip_past<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut symbols = text.chars();
    loop {
        if let Some(after) = symbols.as_str().strip_prefix(close) {
            return after;
        }
        match symbols.next() {
            Some('\\') if has_escapes => _ = symbols.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    #[test]
    fn java_classes_are_found() {
        for (source, file, main) in [
            ("public class Main { MAIN }", "Main", "Main"),
            ("package boj.골드; public final class 열쇠 { MAIN }", "열쇠", "boj.골드.열쇠"),
            ("class Node { public int x; } class Solution { MAIN }", "Main", "Solution"),
            ("public class A { public static class B { MAIN } }", "A", "A$B"),
            ("class Old { MAIN } public class New { record P(int x) {} MAIN }", "New", "New"),
            (
                "// package x; public class No {\n/* class Nor { */ class Yes { MAIN }",
                "Main",
                "Yes",
            ),
            (
                r#"class A { char c = '}'; String s = "\"}"; Object o = A.class; MAIN }"#,
                "Main",
                "A",
            ),
            ("public class", "Main", "Main"),
        ] {
            let expected = Names { source: format!("{file}.java"), main: main.into() };
            assert_eq!(names(&source.replace("MAIN", MAIN)), expected, "{source}");
        }
    }

    #[test]
    fn kotlin_classes_are_found() {
        let main = |source| kotlin_names(source).main;
        assert_eq!(main("class Node\nfun main() {}"), "MainKt");
        assert_eq!(main("package boj.`2206`\nimport java.io.*\nfun main() {}"), "boj.2206.MainKt");
        assert_eq!(main("class A { companion object { @JvmStatic fun main() {} } }"), "A");
    }
}
