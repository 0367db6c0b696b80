//! Which cases a program or a solver is given.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::generator::random_families;
use super::{Batch, GridInput, Rng, Shape};
use crate::model::Size;
use crate::problem::{Case, Family, Problem, Recipe, Stage};

const STRESS_CASES: usize = 10_000;

/// Widths on both sides of a byte, a vector, a word and two words.
const WORD_EDGES: [usize; 15] = [7, 8, 9, 31, 32, 33, 63, 64, 65, 127, 128, 129, 191, 192, 193];

fn recipes(batches: &'static [Batch]) -> impl Iterator<Item = Recipe> {
    batches.iter().cloned().flat_map(|(family, rows, cols, seeds)| {
        seeds.map(move |seed| Recipe { family, seed, size: Size::new(rows, cols) })
    })
}

pub(crate) fn core<P: GridInput>(problem: Problem) -> Vec<Case> {
    let cases = |stage, of| recipes(of).map(move |recipe| Case::generated(problem, stage, recipe));
    Case::samples(problem)
        .chain(cases(Stage::Edge, P::CORE.edge_cases))
        .chain(cases(Stage::Full, P::CORE.full_cases))
        .collect()
}

/// The core's edge cases whose maps have at most `cells`. Some are slow to make, so all are kept.
pub(crate) fn edge_inputs<P: GridInput>(cells: usize) -> impl Iterator<Item = P> {
    static MADE: Mutex<BTreeMap<(u32, usize), String>> = Mutex::new(BTreeMap::new());
    let recipes = recipes(P::CORE.edge_cases).enumerate();
    recipes.filter(move |(_, recipe)| recipe.size.cells() <= cells).map(|(index, recipe)| {
        let mut made = MADE.lock().expect("no generator panics");
        let text = made.entry((P::SPEC.number, index));
        let text = text.or_insert_with(|| recipe.make::<P>().to_string());
        P::of(text)
    })
}

pub(crate) fn random<P: GridInput>(problem: Problem, seed: u64, index: usize) -> Case {
    let rng = &mut Rng::nth(seed, index);
    // A problem's own families come last, and catch more mistakes than plain shapes.
    let families = random_families::<P>();
    let skipped = if rng.percent(75) { Shape::ALL.len().min(families.len() - 1) } else { 0 };
    let family = rng.pick(&families[skipped..]);
    let most = rng.pick(&[5, 7, 7, 10, 10, 14, 20, 40]);
    let size = Size::new(rng.within(most / 3..=most), rng.within(most / 3..=most));
    fitted(problem, Stage::Random, family, size, rng)
}

pub(crate) fn stress<P: GridInput>(problem: Problem, seed: u64) -> Vec<Case> {
    let rng = &mut Rng::new(seed);
    let max_side = *problem.limits().sides.end();
    let families = random_families::<P>();
    let mut cases = problem.core_cases();
    let any_size: Vec<_> =
        families.iter().copied().filter(|family| family.max_side == max_side).collect();
    for &family in &any_size {
        cases.push(fitted(problem, Stage::Full, family, Size::square(max_side), rng));
    }
    for _ in 0..STRESS_CASES {
        // The other families search for each map, which is slow.
        let choice = if rng.percent(90) { &any_size } else { &families };
        let (family, size) = (rng.pick(choice), stress_size(rng, max_side));
        cases.push(fitted(problem, Stage::Random, family, size, rng));
    }
    cases
}

fn stress_size(rng: &mut Rng, max_side: usize) -> Size {
    let size = match rng.below(20) {
        0..5 => Size::new(rng.within(1..=5), rng.within(1..=5)),
        5..12 => Size::new(rng.within(3..=16), rng.within(3..=16)),
        12..14 => Size::new(rng.within(1..=3), rng.within(1..=max_side)),
        14..19 => Size::new(rng.within(1..=20), rng.pick(&WORD_EDGES)),
        _ => Size::new(rng.pick(&WORD_EDGES[..12]), rng.pick(&WORD_EDGES[..12])),
    };
    if rng.percent(30) { size.transposed() } else { size }
}

/// A fresh case of `family`, as near to `size` as that can make.
fn fitted(problem: Problem, stage: Stage, family: Family, size: Size, rng: &mut Rng) -> Case {
    let fit = |side: usize| side.clamp(*problem.limits().sides.start(), family.max_side);
    let size = Size::new(fit(size.rows), fit(size.cols));
    let seed = rng.below(1_000_000_000) as u64;
    Case::generated(problem, stage, Recipe { family: family.name, seed, size })
}
