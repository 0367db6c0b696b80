//! A problem's description, as plain text and as TeX.

use crate::model::Lang;
use crate::problem::Problem;

/// The description's three paragraphs, each with the heading that it stands under.
fn sections(problem: Problem) -> impl Iterator<Item = (Option<&'static str>, &'static str)> {
    let paragraphs = problem.description().get(Lang::En).split("\n\n");
    [None, Some("Input"), Some("Output")].into_iter().zip(paragraphs)
}

pub(super) fn plain(problem: Problem) -> String {
    let mut text = format!("{}\n\n", problem.title().get(Lang::En));
    for (heading, paragraph) in sections(problem) {
        text.extend(heading.map(|heading| format!("{heading}\n")));
        text.extend([paragraph, "\n\n"]);
    }
    text + &format!("Source: {}\n", problem.source())
}

pub(super) fn tex(problem: Problem) -> String {
    let mut tex = format!("\\problemname{{{}}}\n", escaped(problem.title().get(Lang::En)));
    for (heading, paragraph) in sections(problem) {
        tex.extend(heading.map(|heading| format!("\n\\section*{{{heading}}}\n")));
        tex += &format!("\n{}\n", escaped(paragraph));
    }
    tex
}

fn escaped(text: &str) -> String {
    let escape = |symbol| match symbol {
        '$' | '#' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '\\' | '^' | '~' | '<' | '>' | '|' => format!("\\texttt{{\\char{}}}", u32::from(symbol)),
        _ => symbol.to_string(),
    };
    text.chars().map(escape).collect()
}
