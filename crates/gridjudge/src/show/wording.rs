//! The sentences of a report, for the terminal, JSON and the page alike.
//! Each is one line without colour, in which a user's text has been [escaped](super::escape).

use std::time::Duration;

use judge::{
    Bound, CaseResult, Counterexample, Fix, Problem, Report, Shrinking, Size, Stage, Verdict,
};

use super::{escape, units};
use crate::catalogue::lang;

const NAMED_FAILURES: usize = 8;
const NAMED_BOUNDS: usize = 8;

/// A problem's number and title. A folder without a title has only its name.
pub(crate) fn title(problem: Problem) -> String {
    let (id, title) = (problem.id(), problem.title().get(lang()));
    escape(&if id == title { id } else { format!("{id} {title}") })
}

pub(crate) fn limits(problem: Problem) -> String {
    let limits = problem.limits();
    say!("limits", time = units::seconds(limits.time), memory = limits.memory_mib)
}

pub(crate) fn verdict(verdict: Verdict) -> String {
    say!("verdict", code = verdict.code())
}

/// English readers know a verdict by its code, and Korean ones by its words.
pub(crate) fn words_after_code(code: Verdict) -> Option<String> {
    lang().pick(None, Some(verdict(code)))
}

/// A verdict's code, or what stands in its place.
pub(crate) fn code(verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| say!("not-judged"), |verdict| verdict.code().into())
}

/// What follows the verdict's code: `on a 3 × 6 map, shrunk from 40 × 37`.
pub(crate) fn headline(report: &Report) -> String {
    let Some(found) = &report.counterexample else {
        return match report.verdict {
            Verdict::CompileError => say!("headline-compile-error"),
            _ => say!("headline-passed", count = report.total()),
        };
    };
    let mut line = say!("headline-failed", input = input_size(found));
    if let Some(before) = found.shrunk_from.as_ref().filter(|&before| *before != found.sizes) {
        let before = if let [size] = before[..] { units::size(size) } else { maps(before) };
        line += &say!("shrunk-from-size", before = before);
    }
    if found.sizes.is_empty() && found.original_bytes > found.input.len() {
        line +=
            &say!("shrunk-from-bytes", before = found.original_bytes, after = found.input.len());
    }
    match found.shrinking {
        Shrinking::OutOfTime => line += &format!(" ({})", say!("shrinking-out-of-time")),
        Shrinking::Interrupted => line += &format!(" ({})", say!("shrinking-interrupted")),
        _ => {}
    }
    after_verdict(report.verdict, line)
}

pub(super) fn after_verdict(verdict: Verdict, text: String) -> String {
    words_after_code(verdict).map(|words| format!("{words}: {text}")).unwrap_or(text)
}

/// How large a counterexample is: by its maps or, if it has none, by its lines.
pub(super) fn input_size(found: &Counterexample) -> String {
    match found.sizes[..] {
        [] => say!("input-of-lines", count = found.input.lines().count()),
        [size] => {
            // Eight, eleven and eighteen start with a vowel.
            let size = units::size(size);
            let is_vowel = ["8", "11 ", "18 "].iter().any(|start| size.starts_with(start));
            if is_vowel {
                say!("input-of-map-vowel", size = size)
            } else {
                say!("input-of-map", size = size)
            }
        }
        _ => say!("input-of-maps", maps = maps(&found.sizes)),
    }
}

fn maps(sizes: &[Size]) -> String {
    let largest = sizes.iter().max_by_key(|size| size.cells()).map(|&size| units::size(size));
    say!("maps", count = sizes.len(), size = largest.unwrap_or_default())
}

/// For a program that is right, and only needs too much time or memory.
pub(super) fn only_on_large_maps(report: &Report) -> Option<String> {
    match report.verdict {
        Verdict::TimeLimit if report.passed_small_maps => Some(say!("slow-on-large-maps")),
        Verdict::MemoryLimit if report.passed_small_maps => Some(say!("memory-on-large-maps")),
        _ => None,
    }
}

/// What is certain about a failure, whether or not a mistake was named.
pub(crate) fn facts(report: &Report) -> Vec<String> {
    let facts = report.facts.iter().map(|fact| escape(&fact.text(lang())));
    only_on_large_maps(report).into_iter().chain(facts).collect()
}

/// Only a built-in problem has known mistakes to rule out.
pub(crate) fn no_mistake_fits(report: &Report) -> Option<String> {
    (report.was_diagnosed && report.problem.folder().is_none()).then(|| say!("no-mistake-fits"))
}

/// Which cases ran: `2 samples, 60 edge cases, 600 random maps (seed 0), 20 full-size maps`.
pub(crate) fn cases_run(report: &Report) -> Option<String> {
    let stages = [Stage::Sample, Stage::Edge, Stage::Random, Stage::Full];
    let [samples, edge, random, full] = stages.map(|stage| count_of_stage(report, stage));
    let (full, seed) = (full + count_of_stage(report, Stage::Limit), report.seed);
    Some(match (report.verdict, report.problem.folder()) {
        (Verdict::Accepted, _) if samples + edge + random + full == 0 => return None,
        (Verdict::Accepted, Some(_)) => {
            say!(
                "folder-cases",
                samples = samples,
                edge = edge,
                random = random,
                seed = seed,
                full = full
            )
        }
        (Verdict::Accepted, None) => {
            say!(
                "built-in-cases",
                samples = samples,
                edge = edge,
                random = random,
                seed = seed,
                full = full
            )
        }
        _ if random == 0 => failures(report),
        _ => {
            format!("{} ({})", failures(report), say!("random-cases", count = random, seed = seed))
        }
    })
}

/// `12 passed, 2 failed: WA deep/a, TLE big`
fn failures(report: &Report) -> String {
    let failed: Vec<_> = report.cases.iter().filter(|it| it.verdict != Verdict::Accepted).collect();
    let name = |case: &&CaseResult| match failed.len() {
        1 => escape(&case.name),
        _ => format!("{} {}", case.verdict, escape(&case.name)),
    };
    let names = first_few(failed.iter().map(name), NAMED_FAILURES);
    say!("failures", passed = report.passed(), failed = failed.len(), names = names)
}

/// What a pass is worth: `Bounds reached: N = 2 and 1000, K = 1`. A warning names the others.
pub(crate) fn bounds_reached(report: &Report) -> Option<String> {
    let reached = |Bound { name, low, high, reached_low, reached_high, .. }: &Bound| match (
        reached_low,
        reached_high,
    ) {
        (true, true) if low != high => {
            Some(say!("both-bounds", name = name, low = low, high = high))
        }
        (true, _) => Some(format!("{name} = {low}")),
        (_, true) => Some(format!("{name} = {high}")),
        _ => None,
    };
    let bounds = first_few(report.bounds.iter().filter_map(reached), NAMED_BOUNDS);
    let is_shown = report.verdict == Verdict::Accepted && !bounds.is_empty();
    is_shown.then(|| say!("bounds-reached", bounds = escape(&bounds)))
}

fn first_few(mut items: impl Iterator<Item = String>, most: usize) -> String {
    let mut shown: Vec<_> = items.by_ref().take(most).collect();
    shown.extend(items.next().map(|_| "…".into()));
    shown.join(", ")
}

pub(super) fn count_of_stage(report: &Report, stage: Stage) -> usize {
    let listed = report.cases.iter().filter(|case| case.stage == Some(stage)).count();
    listed + if stage == Stage::Random { report.unlisted_cases } else { 0 }
}

pub(crate) fn usage(report: &Report) -> String {
    usage_of(report.cpu_time(), report.memory_kib(), (report.time_limit, report.memory_limit_mib))
}

/// `time 31 ms of 8 s, memory 8.9 MiB of 416 MiB`
pub(super) fn usage_of(time: Duration, memory_kib: u64, limits: (Duration, u64)) -> String {
    say!(
        "usage",
        time = units::cpu_time(time),
        time_limit = units::seconds(limits.0),
        memory = units::memory(memory_kib),
        memory_limit = limits.1,
    )
}

/// A label, and the command that prints the generated case which failed, before any shrinking.
pub(crate) fn regenerate_command(
    report: &Report,
    found: &Counterexample,
) -> Option<(String, String)> {
    let folder = report.problem.folder().map(|path| path.to_string_lossy());
    let problem =
        shlex::try_quote(&folder.clone().unwrap_or(report.problem.id().into())).ok()?.into_owned();
    let arguments = match found.recipe {
        _ if found.case.starts_with("limit/") => shlex::try_quote(&found.case).ok()?.into(),
        Some(it) if folder.is_some() => {
            format!("{} --seed {}", shlex::try_quote(it.family).ok()?, it.seed)
        }
        Some(it) => format!("{} --size {} --seed {}", it.family, it.size, it.seed),
        None => return None,
    };
    let label = if found.shrunk_from.is_some() { say!("shrunk-from") } else { say!("make-again") };
    Some((label, escape(&format!("gridjudge generate {problem} {arguments}"))))
}

/// The lines that a fix takes out, and those that it puts in. An edit that is repeated spans lines
/// that it leaves alone, and these are left out.
pub(crate) fn changed_lines(fix: &Fix) -> (Vec<&str>, Vec<&str>) {
    let (before, after) = (fix.before.lines(), fix.after.lines());
    if before.clone().count() != after.clone().count() {
        return (before.collect(), after.collect());
    }
    before.zip(after).filter(|(old, new)| old.trim_end() != new.trim_end()).unzip()
}
