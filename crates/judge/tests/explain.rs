//! Shrinking and diagnosis, on pretend programs whose time and memory are exact.

use std::time::Duration;

use judge::{Failure, Lang, Outcome, Problem, Size, Verdict};

/// A pretend program: what it does, given the input and the right answer.
type Program = fn(&str, &str) -> Outcome;

fn printing(stdout: &str, expected: &str) -> Outcome {
    let verdict = if stdout == expected { Verdict::Accepted } else { Verdict::WrongAnswer };
    let (stdout, stderr) = (stdout.into(), Vec::new());
    Outcome { verdict, stdout, stderr, cpu_time: Duration::from_millis(1), memory_kib: 1000 }
}

fn crashing_if(crashes: bool, stderr: &str, expected: &str) -> Outcome {
    let right = printing(expected, expected);
    if crashes {
        Outcome { verdict: Verdict::RuntimeError, stderr: stderr.into(), ..right }
    } else {
        right
    }
}

/// Right, in so many nanoseconds.
fn taking(nanos: usize, expected: &str) -> Outcome {
    let cpu_time = Duration::from_nanos(nanos as u64).min(Duration::from_secs(2));
    let verdict = if cpu_time.as_secs() < 2 { Verdict::Accepted } else { Verdict::TimeLimit };
    Outcome { verdict, cpu_time, ..printing(expected, expected) }
}

fn number(answer: &str) -> i64 {
    answer.trim().parse().unwrap()
}

fn width(input: &str) -> usize {
    input.lines().map(str::len).max().unwrap()
}

fn failure(problem: Problem, case: &str, program: Program) -> Failure {
    let input = problem.case(case).unwrap().input();
    let expected = problem.answer(input.as_bytes()).unwrap();
    let outcome = program(&input, &expected);
    assert_ne!(outcome.verdict, Verdict::Accepted);
    Failure { input, expected, outcome }
}

/// The shrunk input, the id of the mistake or `none`, and the facts.
fn explain(number: &str, case: &str, program: Program) -> (String, &'static str, String) {
    let problem = Problem::find(number).unwrap();
    let subject = &mut |input: &str, expected: &str| {
        assert_eq!(problem.validate(input.as_bytes()), Ok(()));
        Some(program(input, expected))
    };
    let shrunk = problem.shrink(failure(problem, case, program), subject, &mut |_| ());
    let diagnosis = problem.diagnose(&shrunk.failure, subject);
    let facts: Vec<_> = diagnosis.facts.iter().map(|fact| fact.text(Lang::En)).collect();
    (shrunk.failure.input, diagnosis.mistake.map_or("none", |mistake| mistake.id), facts.join(" "))
}

#[test]
fn a_failure_at_the_last_column_keeps_its_width() {
    let (input, id, facts) = explain("2206", "full/rand20-9x1000-0", |input, expected| {
        crashing_if(width(input) == 1000, "", expected)
    });
    assert_eq!(input, format!("1 1000\n{}\n", "0".repeat(1000)));
    assert_eq!(id, "array-too-small");
    assert!(facts.contains("only at 1000 columns"), "{facts}");
}

#[test]
fn a_long_route_is_not_taken_for_a_small_array() {
    let (_, id, facts) = explain("2206", "full/open-1x1000-0", |_, expected| {
        printing(if number(expected) >= 1000 { "-1\n" } else { expected }, expected)
    });
    assert_eq!(id, "none");
    assert!(facts.contains("finds no route") && !facts.contains("only at"), "{facts}");
}

#[test]
fn a_fault_that_merely_needs_a_long_map_is_not_blamed_on_its_side() {
    let (_, id, facts) = explain("2206", "full/open-2x300-0", |input, expected| {
        printing(if width(input) >= 200 { "-1\n" } else { expected }, expected)
    });
    assert!(id == "none" && !facts.contains("only at"), "{id}: {facts}");
}

#[test]
fn an_answer_cut_to_a_byte_is_a_fact_and_no_mistake() {
    let (_, id, facts) = explain("27453", "edge/snake-25x25-0", |_, expected| {
        printing(&format!("{}\n", number(expected) % 256), expected)
    });
    assert_eq!(id, "none");
    assert!(facts.contains("cut to 8 bits"), "{facts}");
}

#[test]
fn deep_recursion_is_told_from_endless_recursion() {
    let deep: Program =
        |input, expected| crashing_if(input.matches('.').count() > 150, "RecursionError", expected);
    assert_eq!(explain("9328", "edge/open-25x25-0", deep).1, "recursion-depth");
    let endless: Program =
        |input, expected| crashing_if(input.contains(".."), "RecursionError", expected);
    assert_eq!(explain("9328", "edge/open-25x25-0", endless).1, "none");
}

#[test]
fn a_search_for_each_wall_is_told_from_plain_slowness() {
    let per_wall: Program =
        |input, expected| taking(input.matches('1').count() * input.len() * 50, expected);
    assert_eq!(explain("2206", "full/rand35-200x200-0", per_wall).1, "search-per-wall");
    let slow: Program = |input, expected| taking(input.len() * 60_000, expected);
    let (_, id, facts) = explain("2206", "full/rand35-200x200-0", slow);
    assert_eq!((id, facts.as_str()), ("none", "It was right on each of 16 small maps."));
    let quadratic: Program = |input, expected| taking(input.len().pow(2) * 10, expected);
    assert_eq!(explain("2206", "full/rand35-200x200-0", quadratic).1, "none");
}

#[test]
fn extra_output_is_named_only_around_right_answers() {
    let labelled: Program = |_, expected| printing(&format!("N? answer={expected}"), expected);
    assert_eq!(explain("2206", "sample/1", labelled).1, "debug-output");
    let every_number: Program = |_, expected| {
        printing(&(-1..99).map(|guess| format!("{guess} ")).collect::<String>(), expected)
    };
    assert_eq!(explain("2206", "sample/1", every_number).1, "none");
    assert_eq!(explain("9328", "sample/1", every_number).1, "none");
}

#[test]
fn a_failure_that_needs_an_earlier_case_keeps_two() {
    let (input, id, facts) = explain("9328", "edge/mixed-8x8-0", |_, expected| {
        let first = expected.lines().next().unwrap();
        printing(&format!("{first}\n").repeat(expected.lines().count()), expected)
    });
    assert_eq!(
        Problem::find("9328").unwrap().sizes(input.as_bytes()).unwrap(),
        [Size::new(2, 2); 2]
    );
    assert_eq!(id, "state-kept");
    assert!(facts.contains("only after another case"), "{facts}");
}

#[test]
fn when_stopped_the_best_so_far_is_kept_and_nothing_is_named() {
    let problem = Problem::find("2206").unwrap();
    let program: Program = |_, expected| printing(&format!("{}\n", number(expected) - 1), expected);
    let first = failure(problem, "edge/open-16x16-0", program);
    let (mut runs, mut shown) = (0..2, Vec::new());
    let subject = &mut |input: &str, expected: &str| runs.next().map(|_| program(input, expected));
    let shrunk = problem.shrink(first.clone(), subject, &mut |failure| shown.push(failure.clone()));
    assert!(!shrunk.is_minimal && shrunk.failure.input.len() < first.input.len());
    assert_eq!(shown.last(), Some(&shrunk.failure));
    assert_eq!(problem.diagnose(&shrunk.failure, subject).mistake, None);
}
