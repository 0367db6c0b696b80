//! Where two outputs first differ. A problem folder's answers may be long, and their spaces count.

use super::{escape, layout};

/// So many characters of a long line are kept before the difference.
const BEFORE: usize = 16;
const WIDTH: usize = 40;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Difference {
    /// In the program's output, counted from 1.
    pub(super) line: usize,
    /// Each side's line, in quotes. `None` where that output has ended.
    pub(super) expected: Option<String>,
    pub(super) printed: Option<String>,
}

/// A character, with its line and its place in that.
struct Spot<'a> {
    symbol: char,
    number: usize,
    line: &'a str,
    col: usize,
}

/// As the judge compares them: the end of a line is one space.
fn spots(output: &str) -> impl Iterator<Item = Spot<'_>> {
    (1..).zip(output.trim_ascii_end().lines().map(str::trim_ascii_end)).flat_map(
        |(number, line)| {
            let symbols = line.chars().chain([' ']).enumerate();
            symbols.map(move |(col, symbol)| Spot { symbol, number, line, col })
        },
    )
}

impl Spot<'_> {
    fn quoted(self) -> String {
        let start = if self.line.len() <= WIDTH { 0 } else { self.col.saturating_sub(BEFORE) };
        let rest: String = self.line.chars().skip(start).take(2 * WIDTH).collect();
        let cut = if start > 0 { "…" } else { "" };
        format!("\"{cut}{}\"", layout::clip(&escape(&rest.replace('\t', "\\t")), WIDTH))
    }
}

pub(super) fn first(expected: &str, printed: &str) -> Option<Difference> {
    let (mut right, mut wrong) = (spots(expected), spots(printed));
    let past_end = printed.trim_ascii_end().lines().count() + 1;
    loop {
        match (right.next(), wrong.next()) {
            (None, None) => return None,
            (Some(right), Some(wrong)) if right.symbol == wrong.symbol => {}
            (right, wrong) => {
                return Some(Difference {
                    line: wrong.as_ref().map_or(past_end, |spot| spot.number),
                    expected: right.map(Spot::quoted),
                    printed: wrong.map(Spot::quoted),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::first;

    fn told(expected: &str, printed: &str) -> String {
        let found = first(expected, printed).unwrap();
        let [right, wrong] = [found.expected, found.printed].map(|it| it.unwrap_or("-".into()));
        format!("{} {right} {wrong}", found.line)
    }

    #[test]
    fn the_first_line_that_differs_is_quoted_with_its_spaces() {
        assert_eq!(first("1 2\n3\n", "1\r\n2 3 \n\n"), None);
        assert_eq!(told(" *\n**\n", "*\n**\n"), r#"1 " *" "*""#);
        assert_eq!(told("a\n\nb\n", "a\nb\n"), r#"2 "" "b""#);
        assert_eq!(told("1\n2\n", "1\n"), r#"2 "2" -"#);
        let long = "7 ".repeat(100);
        let sevens = "7 ".repeat(8);
        assert_eq!(
            told(&(long.clone() + "1"), &(long + "2")),
            format!(r#"1 "…{sevens}1" "…{sevens}2""#)
        );
    }
}
