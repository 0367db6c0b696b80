//! The sentences of a report in each language, for the terminal, JSON and the page alike.
//! Each is one line without colour, in which a user's text has been [escaped](super::escape).

use judge::{CaseResult, Counterexample, Lang, Problem, Report, Shrinking, Size, Stage, Verdict};

use super::{escape, units};

const NAMED_FAILURES: usize = 8;

/// A problem's number and title. A folder without a title has only its name.
pub(crate) fn title(problem: Problem, lang: Lang) -> String {
    let (id, title) = (problem.id(), problem.title().get(lang));
    escape(&if id == title { id } else { format!("{id} {title}") })
}

/// A verdict in words. The Korean ones are those of Baekjoon Online Judge.
pub(crate) fn verdict(verdict: Verdict, lang: Lang) -> &'static str {
    let (en, ko) = match verdict {
        Verdict::Accepted => ("Accepted", "맞았습니다!!"),
        Verdict::WrongAnswer => ("Wrong answer", "틀렸습니다"),
        Verdict::TimeLimit => ("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => ("Memory limit exceeded", "메모리 초과"),
        Verdict::RuntimeError => ("Runtime error", "런타임 에러"),
        Verdict::OutputLimit => ("Output limit exceeded", "출력 초과"),
        Verdict::CompileError => ("Compile error", "컴파일 에러"),
        _ => (verdict.code(), verdict.code()),
    };
    lang.pick(en, ko)
}

/// A verdict's code, or what stands in its place.
pub(crate) fn code(verdict: Option<Verdict>, lang: Lang) -> &'static str {
    verdict.map_or(lang.pick("not judged", "채점 불가"), Verdict::code)
}

/// Why a program was not judged, after a fault that is not its own.
pub(crate) fn stopped(lang: Lang) -> &'static str {
    lang.pick(
        "A fault in the problem or its cases stopped the check.",
        "문제나 케이스의 오류로 채점이 멈췄습니다.",
    )
}

/// Without it, a picture's caption could be taken for what the program did.
pub(crate) fn picture_title(lang: Lang) -> &'static str {
    lang.pick("The right answer:", "정답:")
}

pub(crate) fn tally_heading(lang: Lang) -> &'static str {
    lang.pick("How many made each mistake", "실수별 인원")
}

/// What follows the verdict's code: `on a 3 × 6 map, shrunk from 40 × 37`, or
/// `틀렸습니다: 3 × 6 반례 (줄이기 전: 40 × 37)`.
pub(crate) fn headline(report: &Report, lang: Lang) -> String {
    let words = verdict(report.verdict, Lang::Ko);
    let Some(found) = &report.counterexample else {
        let count = report.cases.len() + report.unlisted_cases;
        return match report.verdict {
            Verdict::CompileError => lang.pick("it does not compile", words).into(),
            _ if count == 1 => {
                lang.pick("the 1 case passed".into(), format!("{words} 케이스 1개 통과"))
            }
            _ => lang.pick(
                format!("all {count} cases passed"),
                format!("{words} 케이스 {count}개 모두 통과"),
            ),
        };
    };
    let on = extent(found, lang);
    let mut line = lang.pick(format!("on {on}"), format!("{words}: {on}"));
    if let Some(before) = found.shrunk_from.as_ref().filter(|&before| *before != found.sizes) {
        let before = if let [size] = before[..] { units::size(size) } else { maps(before, lang) };
        line += &lang.pick(format!(", shrunk from {before}"), format!(" (줄이기 전: {before})"));
    }
    if found.sizes.is_empty() && found.original_bytes > found.input.len() {
        let (before, after) = (found.original_bytes, found.input.len());
        line += &lang.pick(
            format!(", shrunk from {before} bytes to {after}"),
            format!(" ({before}바이트를 {after}바이트로 줄임)"),
        );
    }
    line + match found.shrinking {
        Shrinking::OutOfTime => {
            lang.pick(" (the time for shrinking ran out)", " (시간이 다 되어 더 줄이지 못함)")
        }
        Shrinking::Interrupted => {
            lang.pick(" (interrupted: the best so far)", " (중단됨: 지금까지 가장 작은 반례)")
        }
        _ => "",
    }
}

/// How large a counterexample is: by its maps or, if it has none, by its lines.
pub(super) fn extent(found: &Counterexample, lang: Lang) -> String {
    match found.sizes[..] {
        [] => {
            let lines = found.input.lines().count();
            let plural = if lines == 1 { "" } else { "s" };
            lang.pick(format!("an input of {lines} line{plural}"), format!("{lines}줄짜리 반례"))
        }
        [size] if lang == Lang::Ko => format!("{} 반례", units::size(size)),
        _ => maps(&found.sizes, lang) + lang.pick("", "로 된 반례"),
    }
}

fn maps(sizes: &[Size], lang: Lang) -> String {
    let largest = sizes.iter().max_by_key(|size| size.cells()).map(|&size| units::size(size));
    let size = largest.unwrap_or_default();
    let starts_with_vowel = ["8", "11 ", "18 "].iter().any(|start| size.starts_with(start));
    let article = if starts_with_vowel { "an" } else { "a" };
    match sizes.len() {
        1 => lang.pick(format!("{article} {size} map"), format!("{size} 맵")),
        count => {
            lang.pick(format!("{count} maps of up to {size}"), format!("최대 {size} 맵 {count}개"))
        }
    }
}

/// For a program that is right, and only needs too much.
pub(super) fn only_on_large_maps(report: &Report, lang: Lang) -> Option<String> {
    let (en, ko) = match report.verdict {
        _ if !report.passed_small_maps => return None,
        Verdict::TimeLimit => (
            "It is right on every small map, too slow on large ones.",
            "작은 맵은 모두 맞았지만, 큰 맵에서는 너무 느립니다.",
        ),
        Verdict::MemoryLimit => (
            "It is right on every small map, and needs too much memory on large ones.",
            "작은 맵은 모두 맞았지만, 큰 맵에서는 메모리를 너무 많이 씁니다.",
        ),
        _ => return None,
    };
    Some(lang.pick(en, ko).into())
}

/// What is certain about a failure, whether or not a mistake was named.
pub(crate) fn facts(report: &Report, lang: Lang) -> Vec<String> {
    let facts = report.facts.iter().map(|fact| fact.text(lang));
    only_on_large_maps(report, lang).into_iter().chain(facts).collect()
}

/// Which cases ran: `2 samples, 60 edge cases, 600 random maps (seed 0), 20 full-size maps`.
pub(crate) fn cases_run(report: &Report, lang: Lang) -> String {
    let stages = [Stage::Sample, Stage::Edge, Stage::Random, Stage::Full];
    let [samples, edge, random, full] = stages.map(|stage| count_of_stage(report, stage));
    let seed = report.seed;
    match report.verdict {
        Verdict::Accepted if samples + edge + random + full == 0 => String::new(),
        Verdict::Accepted if report.problem.folder().is_some() => {
            let plural = |count| if count == 1 { "" } else { "s" };
            let en = format!(
                "{samples} sample{}, {edge} fixed case{}, {random} generated (seed {seed}), {full} from singlegen",
                plural(samples),
                plural(edge)
            );
            let ko = format!(
                "예제 {samples}개, 고정 케이스 {edge}개, 생성한 케이스 {random}개 (시드 {seed}), singlegen {full}개"
            );
            lang.pick(en, ko)
        }
        Verdict::Accepted => {
            let plural = if samples == 1 { "" } else { "s" };
            let en = format!(
                "{samples} sample{plural}, {edge} edge cases, {random} random maps (seed {seed}), \
                 {full} full-size maps"
            );
            let ko = format!(
                "예제 {samples}개, 경계 케이스 {edge}개, 무작위 맵 {random}개 (시드 {seed}), \
                 최대 크기 맵 {full}개"
            );
            lang.pick(en, ko)
        }
        _ if random == 0 => failures(report, lang),
        _ => {
            let count = lang.pick(format!("{random} random"), format!("무작위 {random}개"));
            format!("{} ({count}, --seed {seed})", failures(report, lang))
        }
    }
}

/// `12 passed, 2 failed: WA deep/a, TLE big`
fn failures(report: &Report, lang: Lang) -> String {
    let failed: Vec<_> = report.cases.iter().filter(|it| it.verdict != Verdict::Accepted).collect();
    let (count, passed) = (failed.len(), report.cases.len() + report.unlisted_cases - failed.len());
    let name = |case: &&CaseResult| match count {
        1 => escape(&case.name),
        _ => format!("{} {}", case.verdict, escape(&case.name)),
    };
    let mut names: Vec<_> = failed.iter().take(NAMED_FAILURES).map(name).collect();
    names.extend((count > NAMED_FAILURES).then(|| "…".into()));
    let names = names.join(", ");
    lang.pick(
        format!("{passed} passed, {count} failed: {names}"),
        format!("{passed}개 통과, {count}개 실패: {names}"),
    )
}

pub(super) fn count_of_stage(report: &Report, stage: Stage) -> usize {
    let listed = report.cases.iter().filter(|case| case.stage == Some(stage)).count();
    listed + if stage == Stage::Random { report.unlisted_cases } else { 0 }
}

/// `at most 31 ms of 8 s, 8.9 MiB of 416 MiB`
pub(crate) fn usage(report: &Report, lang: Lang) -> String {
    let (time, time_limit) =
        (units::cpu_time(report.cpu_time()), units::seconds(report.time_limit));
    let (memory, memory_limit) = (units::memory(report.memory_kib()), report.memory_limit_mib);
    lang.pick(
        format!("time {time} of {time_limit}, memory {memory} of {memory_limit} MiB"),
        format!("시간 {time} / {time_limit}, 메모리 {memory} / {memory_limit} MiB"),
    )
}

/// The command that prints the generated case which failed, before any shrinking.
pub(crate) fn regenerate_command(report: &Report, found: &Counterexample) -> Option<String> {
    let judge::Recipe { family, seed, size, .. } = found.recipe?;
    if let Some(folder) = report.problem.folder() {
        let words = [
            "gridjudge",
            "generate",
            &folder.to_string_lossy(),
            family,
            "--seed",
            &seed.to_string(),
        ];
        return shlex::try_join(words).ok().map(|command| escape(&command));
    }
    Some(format!(
        "gridjudge generate {} {family} --size {size} --seed {seed}",
        report.problem.number()
    ))
}
