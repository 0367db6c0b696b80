//! Each hypothesis that names a mistake stands in for a program, which must be caught and shrunk,
//! and get no false name. Of the hypotheses for one mistake, at least one must get its name.

use crate::model::{Failure, Outcome, Verdict};
use crate::problem::{Hypothesis, MapRun, Maps, Prediction, Problem, Stage};

/// The most cells of a map that a reader takes in at a glance.
const TINY_CELLS: usize = 30;

/// What a program does that is wrong wherever the fault of `hypothesis` must show, and nowhere
/// else.
fn run(maps: &dyn Maps, hypothesis: &Hypothesis, input: &str, expected: &str) -> Outcome {
    let answer = |(input, right): (String, &str)| {
        let mut run = MapRun { input, right: right.parse().unwrap(), printed: None };
        let right = run.right;
        let largest_gap = match (hypothesis.predict)(&run) {
            Prediction::NoEffect | Prediction::MustPass => return format!("{right}\n"),
            Prediction::MayFail { .. } => 12,
            Prediction::MustFail { .. } => 200,
        };
        let near =
            (1..largest_gap).flat_map(|gap| [right + gap, right - gap]).filter(|&it| it >= 0);
        let mut guesses = [-1, 0, 987_654_321].into_iter().chain(near);
        let is_predicted = |&guess: &i64| {
            run.printed = Some(guess);
            (hypothesis.predict)(&run) == Prediction::MustFail { fits: true }
        };
        format!("{}\n", guesses.find(is_predicted).unwrap_or(right))
    };
    let stdout: String = maps.split(input).into_iter().zip(expected.lines()).map(answer).collect();
    let verdict = if stdout == expected { Verdict::Accepted } else { Verdict::WrongAnswer };
    let (stderr, cpu_time, memory_kib) = Default::default();
    Outcome { verdict, stdout: stdout.into(), stderr, cpu_time, memory_kib }
}

fn assert_caught_shrunk_and_named(number: &str) {
    let problem = Problem::find(number).unwrap();
    let maps = problem.0.maps().unwrap();
    let cells =
        |input: &str| problem.sizes(input.as_bytes()).unwrap().iter().map(|it| it.cells()).max();
    let edge_cases = problem.core_cases().into_iter().filter(|case| case.stage() == Stage::Edge);
    let (tiny, larger): (Vec<_>, Vec<_>) =
        edge_cases.partition(|it| it.recipe().unwrap().size.cells() <= TINY_CELLS);
    // Starting from the largest of the tiny maps gives the shrinker the most to do.
    let inputs: Vec<_> = tiny.iter().rev().chain(&larger).map(|it| it.input()).collect();
    let random = || (0..600).map(|index| problem.random_case(0, index).input());
    let (hypotheses, mut named) = (maps.known_faults().hypotheses, Vec::new());
    for hypothesis in &hypotheses {
        let Some((mistake, _)) = hypothesis.names else { continue };
        let failure = |input: &String| {
            let expected = problem.answer(input.as_bytes()).unwrap();
            let outcome = run(maps, hypothesis, input, &expected);
            (outcome.verdict != Verdict::Accepted).then(|| Failure {
                input: input.clone(),
                expected,
                outcome,
            })
        };
        let failure =
            inputs.iter().cloned().chain(random()).find_map(|it| failure(&it)).expect(mistake.id);
        let subject =
            &mut |input: &str, expected: &str| Some(run(maps, hypothesis, input, expected));
        let shrunk = problem.shrink(failure, subject, &mut |_| ());
        let input = &shrunk.failure.input;
        assert!(shrunk.is_minimal && cells(input) <= Some(TINY_CELLS), "{}:\n{input}", mistake.id);
        let diagnosis = problem.diagnose(&shrunk.failure, subject);
        // Hypotheses with one condition differ in how often a real program fails. This one always
        // does.
        let mut alike =
            hypotheses.iter().filter(|it| it.when == hypothesis.when).filter_map(|it| it.names);
        if let Some(name) = diagnosis.mistake {
            assert!(alike.any(|(it, _)| it == name), "{} is named {}", mistake.id, name.id);
            named.push(mistake);
        }
    }
    for (mistake, _) in hypotheses.iter().filter_map(|hypothesis| hypothesis.names) {
        assert!(named.contains(&mistake), "{} is never named", mistake.id);
    }
}

#[test]
fn wall_break_mistakes_are_caught_shrunk_and_named() {
    assert_caught_shrunk_and_named("2206");
}

#[test]
fn key_maze_mistakes_are_caught_shrunk_and_named() {
    assert_caught_shrunk_and_named("9328");
}

#[test]
fn safe_walk_mistakes_are_caught_shrunk_and_named() {
    assert_caught_shrunk_and_named("27453");
}

#[test]
fn wall_break_2_mistakes_are_caught_shrunk_and_named() {
    assert_caught_shrunk_and_named("14442");
}
