//! The code behind a problem's families.

use grid_core::MAX_SIDE;

use super::{GridInput, Rng, Shape, climb};
use crate::model::{Size, Text};
use crate::problem::{Family, Recipe};

/// A problem's own family, with the code that makes it.
pub(crate) struct Generator<P> {
    pub(crate) name: &'static str,
    description: Text,
    max_side: usize,
    /// Whether random cases come from it.
    gives_random_cases: bool,
    pub(crate) make: fn(&mut Rng, Size) -> P,
}

impl<P: GridInput> Generator<P> {
    /// A family for every valid size.
    pub(crate) const fn new(
        name: &'static str,
        description: Text,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { name, description, max_side: usize::MAX, gives_random_cases: true, make }
    }

    /// A family for the core alone. One more for random cases would change the cases of every seed.
    pub(crate) const fn core_only(
        name: &'static str,
        description: Text,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { gives_random_cases: false, ..Self::new(name, description, make) }
    }

    /// A family that [climbs](climb) to its maps, and so makes only small ones.
    pub(crate) const fn climbed(
        name: &'static str,
        description: Text,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { max_side: climb::MAX_SIDE, ..Self::new(name, description, make) }
    }
}

pub(crate) fn families<P: GridInput>(oversize: bool) -> Vec<Family> {
    let official = *P::SPEC.limits.sides.end();
    let max_side = if oversize { MAX_SIDE } else { official };
    let shapes =
        Shape::ALL.iter().map(|&(name, description, _)| Family::new(name, description, max_side));
    let own = P::FAMILIES.iter().map(|&Generator { name, description, max_side, .. }| {
        Family::new(name, description, max_side.min(official))
    });
    shapes.chain(own).collect()
}

/// The families that random cases come from.
pub(super) fn random_families<P: GridInput>() -> Vec<Family> {
    let is_core_only =
        |name| P::FAMILIES.iter().any(|own| own.name == name && !own.gives_random_cases);
    families::<P>(false).into_iter().filter(|family| !is_core_only(family.name)).collect()
}

impl Recipe {
    pub(crate) fn make<P: GridInput>(self) -> P {
        let rng = &mut Rng::new(self.seed);
        if let Some(&(.., shape)) = Shape::ALL.iter().find(|shape| shape.0 == self.family) {
            return P::SHAPED(shape, rng, self.size);
        }
        let own = P::FAMILIES.iter().find(|own| own.name == self.family);
        (own.expect("a recipe names a family of its problem").make)(rng, self.size)
    }
}
