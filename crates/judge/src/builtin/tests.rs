//! Each wrong solver stands in for a program, and must be caught, shrunk and named.

use super::{key_maze, safe_walk, wall_break, wall_break_2};
use crate::explain::{diagnose, shrink};
use crate::kit::lists::edge_inputs;
use crate::kit::{GridInput, Model, Scope};
use crate::model::{Failure, Outcome, Verdict};

/// The most variants of one solver that are taken all the way to a name.
const NAMED_VARIANTS: usize = 2;

fn run<P: GridInput>(model: &Model<P>, variant: usize, input: &str, expected: &str) -> Outcome {
    let puzzle = P::read(input.as_bytes(), Scope::Contest).expect("every candidate is valid");
    assert_eq!(puzzle.to_string(), input);
    let stdout: String =
        model.answers(&puzzle, variant).iter().map(|answer| format!("{answer}\n")).collect();
    let verdict = if stdout == expected { Verdict::Accepted } else { Verdict::WrongAnswer };
    let (stderr, cpu_time, memory_kib) = Default::default();
    Outcome { verdict, stdout: stdout.into(), stderr, cpu_time, memory_kib }
}

fn every_variant_is_caught_on_a_tiny_map<P: GridInput>() {
    let cases: Vec<_> = edge_inputs::<P>(30).map(|input| (input.answers(), input)).collect();
    for model in P::MODELS {
        let passes = |&variant: &usize| {
            cases.iter().all(|(right, input)| model.answers(input, variant) == *right)
        };
        let survivors: Vec<_> = (0..model.variants()).filter(passes).collect();
        assert!(survivors.is_empty(), "{}: {survivors:?}", model.mistake.id);
    }
}

fn variants_are_shrunk_and_named<P: GridInput>() {
    // Starting from the largest gives the shrinker the most to do.
    let cases: Vec<_> = edge_inputs::<P>(usize::MAX).collect();
    for model in P::MODELS {
        let (id, variants) = (model.mistake.id, model.variants());
        for variant in (0..variants.min(NAMED_VARIANTS)).map(|index| index * 1009 % variants) {
            let fails = |input: &&P| model.answers(input, variant) != input.answers();
            let case = cases.iter().rfind(fails).expect(id);
            let (input, expected) = (case.to_string(), case.answer());
            let outcome = run(model, variant, &input, &expected);
            let subject =
                &mut |input: &str, expected: &str| Some(run(model, variant, input, expected));
            let shrunk = shrink::<P>(Failure { input, expected, outcome }, subject, &mut |_| ());
            let input = &shrunk.failure.input;
            let cells = P::read(input.as_bytes(), Scope::Contest).unwrap().cells();
            assert!(shrunk.is_minimal && cells <= 30, "{id} {variant}:\n{input}");
            let named = diagnose::<P>(&shrunk.failure, subject).mistake;
            assert_eq!(named.map(|mistake| mistake.id), Some(id), "variant {variant}:\n{input}");
        }
    }
}

#[test]
fn the_core_catches_every_variant_of_every_mistake() {
    every_variant_is_caught_on_a_tiny_map::<wall_break::Input>();
    every_variant_is_caught_on_a_tiny_map::<key_maze::Input>();
    every_variant_is_caught_on_a_tiny_map::<safe_walk::Input>();
    every_variant_is_caught_on_a_tiny_map::<wall_break_2::Input>();
}

#[test]
fn wall_break_mistakes_are_shrunk_and_named() {
    variants_are_shrunk_and_named::<wall_break::Input>();
}

#[test]
fn key_maze_mistakes_are_shrunk_and_named() {
    variants_are_shrunk_and_named::<key_maze::Input>();
}

#[test]
fn safe_walk_mistakes_are_shrunk_and_named() {
    variants_are_shrunk_and_named::<safe_walk::Input>();
}

#[test]
fn wall_break_2_mistakes_are_shrunk_and_named() {
    variants_are_shrunk_and_named::<wall_break_2::Input>();
}
