//! What the table, the page and the CSV say of each program, and of the class as a whole.
//! As in [`wording`], each sentence is one line in which a user's text has been escaped.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use judge::{Clue, Lang, Mistake, Report, Shrinking, Verdict, Warning};

use super::{Finding, conduct, escape, layout, wording};

/// The most of a compiler's message that a row quotes, in terminal cells.
const MESSAGE_WIDTH: usize = 160;

pub(crate) struct Row {
    pub(crate) program: String,
    /// Or why it was not judged, in escaped lines.
    pub(crate) finding: Result<Finding, String>,
}

impl Row {
    pub(crate) fn report(&self) -> Option<&Report> {
        self.finding.as_ref().ok().map(|finding| &finding.report)
    }

    /// The report, if any case ran and so has a time and a memory.
    pub(crate) fn measured(&self) -> Option<&Report> {
        self.report().filter(|report| !report.cases.is_empty())
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.report().map(|report| report.verdict)
    }

    /// The most telling thing that is known of a failure. A pass has none.
    pub(crate) fn reason(&self, lang: Lang) -> String {
        let report = match &self.finding {
            Ok(finding) => &finding.report,
            Err(cause) => return cause.lines().take(2).collect::<Vec<_>>().join(" "),
        };
        if let Some((line, message)) = compile_error(report) {
            return at_line(line, &message, lang);
        }
        let Some(found) = &report.counterexample else { return String::new() };
        match (report.mistake, report.clues.first()) {
            (Some(mistake), _) => mistake.summary.get(lang).into(),
            (None, Some(first)) => clue(first, lang),
            (None, None) => wording::only_on_large_maps(report, lang)
                .unwrap_or_else(|| conduct::failure(report, found, lang)),
        }
    }

    /// The first clue unless it is the reason, since it may be of a second fault; then one warning
    /// of each kind. Those about the problem's folder are left to [`folder_warnings`].
    pub(crate) fn warnings(&self, lang: Lang) -> Vec<String> {
        let Some(report) = self.report() else { return Vec::new() };
        let mut warnings: Vec<_> = report.warnings.iter().filter(|it| !is_of_folder(it)).collect();
        warnings.dedup_by_key(|warning| warning.id());
        let has_other_reason = report.mistake.is_some() || report.verdict == Verdict::Accepted;
        let first_clue = report.clues.first().filter(|_| has_other_reason).map(|it| clue(it, lang));
        let warnings = warnings.iter().map(|warning| escape(&warning.text(lang)));
        let unfinished = was_cut_short(report).then(|| {
            let en = "The search for a known mistake did not finish. Check this program alone.";
            lang.pick(en, "알려진 실수 찾기를 끝내지 못했습니다. 이 프로그램만 다시 채점해 보세요.")
                .into()
        });
        first_clue.into_iter().chain(warnings).chain(unfinished).collect()
    }

    /// The line to look at first.
    pub(crate) fn line(&self) -> Option<usize> {
        let report = self.report()?;
        compile_error(report).map_or_else(|| report.clues.iter().find_map(|it| it.line), |it| it.0)
    }
}

/// On a busy machine the search runs out of time, and the class's tally then misses a mistake.
fn was_cut_short(report: &Report) -> bool {
    let was_shrunk =
        report.counterexample.as_ref().is_some_and(|it| it.shrinking != Shrinking::NotTried);
    let is_explained = report.mistake.is_some()
        || !report.clues.is_empty()
        || report.warnings.contains(&Warning::NotDeterministic);
    was_shrunk && !is_explained && !report.was_diagnosed && report.problem.folder().is_none()
}

fn is_of_folder(warning: &Warning) -> bool {
    matches!(warning, Warning::Folder { .. })
}

/// What the problem's folder lacks, once for all of `rows`.
pub(crate) fn folder_warnings(rows: &[Row], lang: Lang) -> Vec<String> {
    let mut seen = HashSet::new();
    let all = rows.iter().filter_map(Row::report).flat_map(|report| &report.warnings);
    let distinct = all.filter(|it| is_of_folder(it) && seen.insert(it.id()));
    distinct.map(|warning| escape(&warning.text(lang))).collect()
}

pub(crate) fn clue(clue: &Clue, lang: Lang) -> String {
    at_line(clue.line, &escape(&clue.text(lang)), lang)
}

fn at_line(line: Option<usize>, text: &str, lang: Lang) -> String {
    match line {
        Some(line) => lang.pick(format!("Line {line}: {text}"), format!("{line}번째 줄: {text}")),
        None => text.into(),
    }
}

/// The compiler's first error, and its line if that is in the program's own file.
pub(crate) fn compile_error(report: &Report) -> Option<(Option<usize>, String)> {
    let file = Path::new(&report.program).file_name()?.to_str()?;
    let (line, message) = first_error(report.compile_error.as_deref()?, file);
    Some((line, layout::clip(&escape(message), MESSAGE_WIDTH)))
}

fn first_error<'a>(message: &'a str, file: &str) -> (Option<usize>, &'a str) {
    let signs = ["error:", "error[", "Error:", "undefined reference"];
    let lines = || message.lines().map(str::trim);
    let error = lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    // Go names its package first, and never says "error".
    let error = error.or_else(|| lines().find(|line| !line.starts_with('#'))).unwrap_or_default();
    let place = |line: &'a str| {
        let (_, after) = line.split_once(file)?;
        let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        let rest = number.trim_start_matches(|it: char| it.is_ascii_digit());
        Some((number[..number.len() - rest.len()].parse().ok()?, rest))
    };
    if let Some((line, rest)) = place(error) {
        let text = rest.split_once(": ").map_or(rest, |(_, text)| text);
        return (Some(line), text.trim_start_matches("error: "));
    }
    // rustc gives the place below the error, and interpreters above it.
    let line = match error.starts_with("error") {
        true => lines().skip_while(|&line| line != error).nth(1).and_then(place),
        false if error.contains("Error:") => lines().find_map(place),
        false => None,
    };
    (line.map(|(line, _)| line), error)
}

/// `15 files: 4 AC, 9 WA, 2 not judged`
pub(crate) fn totals(rows: &[Row], lang: Lang) -> String {
    let mut verdicts = tally(rows.iter().map(Row::verdict));
    verdicts.sort_by_key(|&(verdict, _)| (verdict != Some(Verdict::Accepted), verdict.is_none()));
    let count = |(verdict, count): (Option<Verdict>, usize)| {
        let code = wording::code(verdict, lang);
        lang.pick(format!("{count} {code}"), format!("{code} {count}개"))
    };
    let (all, counts) =
        (rows.len(), verdicts.into_iter().map(count).collect::<Vec<_>>().join(", "));
    lang.pick(format!("{all} in all: {counts}"), format!("모두 {all}개: {counts}"))
}

/// How many made each mistake, the commonest first.
pub(crate) fn mistakes(rows: &[Row]) -> Vec<(Mistake, usize)> {
    tally(rows.iter().filter_map(|row| row.report()?.mistake))
}

fn tally<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(seen, _)| *seen == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

#[cfg(test)]
mod tests {
    use super::first_error;

    #[test]
    fn each_compilers_first_error_is_found_with_its_line() {
        for (message, line, text) in [
            ("a.x:1:2: warning: odd\na.x:3:5: error: expected ';'", Some(3), "expected ';'"),
            ("a.x:7: error: cannot find symbol\n1 error", Some(7), "cannot find symbol"),
            ("warning: w\n --> a.x:1:1\nerror[E1]: no\n --> a.x:4:9", Some(4), "error[E1]: no"),
            ("  File \"a.x\", line 2\n    if\nSyntaxError: bad", Some(2), "SyntaxError: bad"),
            ("/tmp/a.x:9\n}\n^\n\nSyntaxError: token", Some(9), "SyntaxError: token"),
            ("# command-line-arguments\n./a.x:5:2: undefined: n", Some(5), "undefined: n"),
            ("from a.x:1:\nb.h:8:1: error: no type", None, "b.h:8:1: error: no type"),
            ("undefined reference to `main'\nld: error: 1", None, "undefined reference to `main'"),
        ] {
            assert_eq!(first_error(message, "a.x"), (line, text));
        }
    }
}
