//! `check --json`: a line for each program. Fields may be added, and none may change.

use anyhow::Result;
use judge::{CaseResult, Lang, Stage, Warning};
use serde::Serialize;

use super::{Finding, conduct, wording};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Line<'a> {
    format: u32,
    problem: String,
    program: &'a str,
    verdict: &'static str,
    time_ms: u128,
    memory_kib: u64,
    cases: Vec<Case<'a>>,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Mistake>,
    clues: Vec<Clue>,
    diagnosed: bool,
    facts: Vec<String>,
    warnings: Vec<Remark>,
    compile_error: Option<&'a str>,
    language: Option<&'static str>,
    time_limit_ms: u128,
    memory_limit_kib: u64,
    seed: u64,
    random_cases: usize,
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    verdict: &'static str,
    time_ms: u128,
    memory_kib: u64,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    stderr: &'a str,
    description: String,
    case: &'a str,
    minimal: bool,
    saved: Option<String>,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    summary: &'static str,
    explanation: &'static str,
}

#[derive(Serialize)]
struct Clue {
    id: &'static str,
    line: Option<usize>,
    message: String,
}

#[derive(Serialize)]
struct Remark {
    id: &'static str,
    message: String,
}

/// Warnings also go to stderr, for whoever reads only the verdict.
pub(crate) fn print(finding: &Finding, lang: Lang) -> Result<()> {
    let line = line(finding, lang);
    line.warnings.iter().for_each(|remark| super::note(&format!("warning: {}", remark.message)));
    super::print(&(super::text::escape_json(&serde_json::to_string(&line)?) + "\n"))
}

fn line(Finding { report, saved }: &Finding, lang: Lang) -> Line<'_> {
    let remark = |it: &Warning| Remark { id: it.id(), message: super::escape(&it.text(lang)) };
    let clue = |it: &judge::Clue| Clue {
        id: it.id,
        line: it.line,
        message: super::escape(&it.text(lang)),
    };
    Line {
        format: FORMAT,
        problem: report.problem.id(),
        program: &report.program,
        verdict: report.verdict.code(),
        time_ms: report.cpu_time().as_millis(),
        memory_kib: report.memory_kib(),
        cases: report.cases.iter().map(case).collect(),
        counterexample: report.counterexample.as_ref().map(|found| Counterexample {
            input: &found.input,
            expected: &found.expected,
            actual: &found.actual,
            stderr: &found.stderr,
            description: conduct::what_happened(report, found, lang),
            case: &found.case,
            minimal: found.shrinking == judge::Shrinking::Finished,
            saved: saved.as_ref().map(|path| path.display().to_string()),
        }),
        mistake: report.mistake.map(|mistake| Mistake {
            id: mistake.id,
            summary: mistake.summary.get(lang),
            explanation: mistake.explanation.get(lang),
        }),
        clues: report.clues.iter().map(clue).collect(),
        diagnosed: report.was_diagnosed,
        facts: wording::facts(report, lang),
        warnings: report.warnings.iter().map(remark).collect(),
        compile_error: report.compile_error.as_deref(),
        language: report.language,
        time_limit_ms: report.time_limit.as_millis(),
        memory_limit_kib: report.memory_limit_mib * 1024,
        seed: report.seed,
        random_cases: wording::count_of_stage(report, Stage::Random),
    }
}

fn case(case: &CaseResult) -> Case<'_> {
    Case {
        name: &case.name,
        verdict: case.verdict.code(),
        time_ms: case.cpu_time.as_millis(),
        memory_kib: case.memory_kib,
    }
}
