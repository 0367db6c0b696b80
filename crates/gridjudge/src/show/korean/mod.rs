//! Korean for what reaches the command in English alone: errors, and the descriptions of families.
//!
//! The solver crates, clap and the system give their errors as finished sentences. Each is matched
//! against the [phrases](errors::PHRASES), and one that matches none stays as it is.

mod errors;
mod families;

use judge::Lang;

pub(super) use self::families::family;

pub(super) fn error(error: &anyhow::Error) -> String {
    error.chain().map(link).collect::<Vec<_>>().join(": ")
}

fn link(error: &(dyn std::error::Error + 'static)) -> String {
    match error.downcast_ref::<judge::Error>() {
        Some(error @ judge::Error::InvalidTest { cause, .. }) => {
            let cause = cause.to_string();
            error.text(Lang::Ko).replace(&cause, &phrase(&cause))
        }
        Some(error) => error.text(Lang::Ko),
        None => error.to_string().lines().map(line).collect::<Vec<_>>().join("\n"),
    }
}

fn line(english: &str) -> String {
    let text = english.trim_start();
    english[..english.len() - text.len()].to_owned() + &phrase(text)
}

fn phrase(english: &str) -> String {
    let translate =
        |&(pattern, korean): &(&str, &str)| Some(fill(korean, &holes(pattern, english)?));
    errors::PHRASES.iter().find_map(translate).unwrap_or_else(|| english.into())
}

/// What `text` has in each `{hole}` of `pattern`, if the rest of it is the same.
fn holes<'a>(pattern: &'a str, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut parts = pattern.split('{');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut parts = parts.peekable();
    let mut holes = Vec::new();
    while let Some(part) = parts.next() {
        let (name, after) = part.split_once('}')?;
        let value;
        (value, rest) = match parts.peek() {
            Some(_) => rest.split_once(after)?,
            None => (rest.strip_suffix(after)?, ""),
        };
        holes.push((name, value));
    }
    rest.is_empty().then_some(holes)
}

fn fill(korean: &str, holes: &[(&str, &str)]) -> String {
    let fill_one = |part: &str| {
        let Some((name, after)) = part.split_once('}') else { return part.to_owned() };
        let value = holes.iter().find(|hole| hole.0 == name).map_or("", |hole| hole.1);
        (if name.starts_with('*') { phrase(value) } else { value.into() }) + after
    };
    korean.split('{').map(fill_one).collect()
}

#[cfg(test)]
mod tests {
    use judge::Problem;

    use super::*;

    #[test]
    fn a_phrase_has_the_same_holes_in_both_languages() {
        let names = |text: &'static str| {
            let names = text.split('{').skip(1).map(|part| part.split_once('}').unwrap().0);
            names.filter(|&name| name != "_").collect::<std::collections::BTreeSet<_>>()
        };
        for (english, korean) in errors::PHRASES {
            assert_eq!(names(english), names(korean), "{english}");
        }
    }

    #[test]
    fn a_name_is_kept_and_an_unknown_sentence_stays_english() {
        assert_eq!(phrase("cannot read K {name}"), "K {name} 파일을 읽을 수 없습니다");
        assert_eq!(phrase("something new"), "something new");
    }

    #[test]
    fn every_family_is_described_in_korean() {
        let families = Problem::all().iter().flat_map(|problem| problem.families());
        let missing: Vec<_> = families.filter(|it| family(it.description).is_none()).collect();
        assert!(missing.is_empty(), "{missing:#?}");
    }

    /// Spoils each sample at each place in several ways, and asks both the judge and the solver.
    #[test]
    fn every_fault_of_an_input_is_told_in_korean() {
        let spoilers =
            ["", "0", "1", "a", "S", "H", "?", " ", "\t", "\r", "\n", "\u{feff}", "가", "\x0c"];
        let huge = "9".repeat(30);
        let mut faults = std::collections::BTreeSet::new();
        for problem in Problem::all() {
            let sample = problem.samples()[0].input;
            for (at, spoiler) in (0..=sample.len()).flat_map(|at| {
                spoilers.iter().copied().chain([huge.as_str()]).map(move |it| (at, it))
            }) {
                for rest in [at, at + 1, sample.len()].map(|from| sample.get(from..).unwrap_or(""))
                {
                    let input = [&sample[..at], spoiler, rest].concat().into_bytes();
                    let solved = match problem.name() {
                        "wall-break" => wall_break::answer(&input).err().map(|it| it.to_string()),
                        "key-maze" => key_maze::answer(&input).err().map(|it| it.to_string()),
                        "safe-walk" => safe_walk::answer(&input).err().map(|it| it.to_string()),
                        _ => wall_break::answer_with_breaks(&input).err().map(|it| it.to_string()),
                    };
                    let errors = [problem.validate(&input).err().map(|it| it.to_string()), solved];
                    faults.extend(errors.iter().flatten().map(|error| phrase(error)));
                }
            }
        }
        assert!(faults.len() > 100);
        let is_word = |pair: &[u8]| pair.iter().all(u8::is_ascii_lowercase);
        faults.retain(|fault| fault.as_bytes().windows(2).any(is_word));
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
