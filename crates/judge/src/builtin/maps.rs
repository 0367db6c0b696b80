//! What explaining a failure may ask of any built-in problem, in terms of text.

use super::BuiltIn;
use crate::explain::{cropped, shrink_maps};
use crate::kit::lists::edge_inputs;
use crate::kit::maps::converted;
use crate::kit::{GridInput, Rng, Shape, orientation};
use crate::model::{Fact, Failure, Reproduce, Shrunk, Size};
use crate::problem::{KnownFaults, Maps};

/// Small enough for any language, and for programs that take exponential time.
const SMALL_CELLS: usize = 100;

impl<P: GridInput> Maps for BuiltIn<P> {
    fn small_inputs(&self) -> Vec<String> {
        let mut inputs: Vec<_> = edge_inputs::<P>(SMALL_CELLS).map(|it| it.to_string()).collect();
        Rng::new(0).shuffle(&mut inputs);
        inputs
    }

    fn easiest_inputs(&self) -> Vec<String> {
        let least = *P::SPEC.limits.sides.start();
        let easiest = |(rows, cols)| {
            let empty = P::EMPTY(Size::new(least.max(rows), least.max(cols)));
            let plainest = |symbol| P::plainer(symbol).first().copied().unwrap_or(symbol);
            Some(empty.with_map(0, converted(empty.maps()[0], plainest))?.to_string())
        };
        [(1, 1), (2, 2), (5, 1), (1, 5), (2, 1), (1, 2)].into_iter().filter_map(easiest).collect()
    }

    fn empty(&self, size: Size) -> String {
        P::EMPTY(size).to_string()
    }

    fn solid(&self, size: Size) -> String {
        let input = P::SHAPED(Shape::Scatter(100), &mut Rng::new(0), size);
        input.split().pop().unwrap_or(input).to_string()
    }

    fn most_maps(&self) -> usize {
        P::MAX_CASES
    }

    fn split(&self, input: &str) -> Vec<String> {
        P::of(input).split().iter().map(P::to_string).collect()
    }

    fn joined(&self, maps: &[String]) -> String {
        P::joined(&Vec::from_iter(maps.iter().map(|map| P::of(map)))).to_string()
    }

    fn cropped(&self, input: &str, side: usize) -> Option<String> {
        cropped(&P::of(input), side).map(|it| it.to_string())
    }

    fn mutated(&self, input: &str, seed: u64) -> String {
        let (mut input, rng) = (P::of(input), &mut Rng::new(seed));
        (0..rng.within(1..=3)).for_each(|_| input.mutate(rng));
        input.to_string()
    }

    fn with_spaces(&self, input: &str) -> String {
        let parsed = P::of(input);
        let maps = parsed.maps();
        let mut rows = maps.iter().flat_map(|map| (0..map.rows()).map(|it| map.row(it))).peekable();
        let space = |line: &str| match rows.next_if_eq(&line.as_bytes()) {
            Some(_) => line.split("").collect::<Vec<_>>().join(" ").trim().to_owned() + "\n",
            None => format!("{line}\n"),
        };
        input.lines().map(space).collect()
    }

    fn describe_answer(&self, printed: i64, right: i64) -> Fact {
        P::DESCRIBE_ANSWER(printed, right)
    }

    fn known_faults(&self) -> KnownFaults {
        let mut faults = P::FAULTS();
        faults.hypotheses.extend(orientation::hypotheses::<P>());
        faults
    }

    fn shrink(
        &self,
        failure: Failure,
        program: &mut dyn Reproduce,
        progress: &mut dyn FnMut(&Failure),
    ) -> Shrunk {
        shrink_maps::<P>(failure, program, progress)
    }
}
