//! `check --json`: a line for each program. Fields may be added, and none may change.

use anyhow::Result;
use judge::{CaseResult, Stage, Warning};
use serde::Serialize;

use super::{Judged, behaviour, wording};
use crate::catalogue::lang;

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
    clues: Vec<Clue<'a>>,
    diagnosed: bool,
    facts: Vec<String>,
    warnings: Vec<Remark>,
    compile_error: Option<&'a str>,
    language: Option<&'static str>,
    time_limit_ms: u128,
    memory_limit_kib: u64,
    seed: u64,
    random_cases: usize,
    passed: usize,
    total: usize,
    fix: Option<Fix<'a>>,
    bounds: Vec<Bound<'a>>,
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
struct Clue<'a> {
    id: &'static str,
    line: Option<usize>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<&'a str>,
}

#[derive(Serialize)]
struct Fix<'a> {
    line: usize,
    before: &'a str,
    after: &'a str,
}

#[derive(Serialize)]
struct Bound<'a> {
    name: &'a str,
    low: &'a str,
    high: &'a str,
    reached_low: bool,
    reached_high: bool,
}

#[derive(Serialize)]
struct Remark {
    id: &'static str,
    message: String,
}

/// Warnings also go to stderr, for whoever reads only the verdict.
pub(crate) fn print(judged: &Judged) -> Result<()> {
    let line = line(judged);
    line.warnings.iter().for_each(|remark| super::note(&format!("warning: {}", remark.message)));
    super::print(&(super::text::escape_json(&serde_json::to_string(&line)?) + "\n"))
}

fn line<'a>(Judged { report, saved }: &'a Judged) -> Line<'a> {
    let remark = |it: &Warning| Remark { id: it.id(), message: super::escape(&it.text(lang())) };
    let clue = |it: &'a judge::Clue| Clue {
        id: it.id,
        line: it.line,
        message: super::escape(&it.text(lang())),
        input: it.input.as_deref(),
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
            description: behaviour::what_happened(report, found),
            case: &found.case,
            minimal: found.shrinking == judge::Shrinking::Finished,
            saved: saved.as_ref().map(|path| path.display().to_string()),
        }),
        mistake: report.mistake.map(|mistake| Mistake {
            id: mistake.id,
            summary: mistake.summary.get(lang()),
            explanation: mistake.explanation.get(lang()),
        }),
        clues: report.clues.iter().map(clue).collect(),
        diagnosed: report.was_diagnosed,
        facts: wording::facts(report),
        warnings: report.warnings.iter().map(remark).collect(),
        compile_error: report.compile_error.as_deref(),
        language: report.language,
        time_limit_ms: report.time_limit.as_millis(),
        memory_limit_kib: report.memory_limit_mib * 1024,
        seed: report.seed,
        random_cases: wording::count_of_stage(report, Stage::Random),
        passed: report.passed(),
        total: report.total(),
        fix: report.fix.as_ref().map(|it| Fix {
            line: it.line,
            before: &it.before,
            after: &it.after,
        }),
        bounds: report.bounds.iter().map(bound).collect(),
    }
}

fn bound(bound: &judge::Bound) -> Bound<'_> {
    let judge::Bound { ref name, ref low, ref high, reached_low, reached_high, .. } = *bound;
    Bound { name, low, high, reached_low, reached_high }
}

fn case(case: &CaseResult) -> Case<'_> {
    Case {
        name: &case.name,
        verdict: case.verdict.code(),
        time_ms: case.cpu_time.as_millis(),
        memory_kib: case.memory_kib,
    }
}
