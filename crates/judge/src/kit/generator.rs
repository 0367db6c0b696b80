//! The code behind a problem's families.

use grid_core::MAX_SIDE;

use super::{GridInput, Rng, Shape, climb};
use crate::model::Size;
use crate::problem::{Family, Recipe};

/// A problem's own family, with the code that makes it.
pub(crate) struct Generator<P> {
    pub(crate) name: &'static str,
    description: &'static str,
    max_side: usize,
    /// Whether random cases are drawn from it.
    is_drawn: bool,
    pub(crate) make: fn(&mut Rng, Size) -> P,
}

impl<P: GridInput> Generator<P> {
    /// A family for every valid size.
    pub(crate) const fn new(
        name: &'static str,
        description: &'static str,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { name, description, max_side: usize::MAX, is_drawn: true, make }
    }

    /// A family for the core alone. To draw from one more would change the cases of every seed.
    pub(crate) const fn added(
        name: &'static str,
        description: &'static str,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { is_drawn: false, ..Self::new(name, description, make) }
    }

    /// A family that [climbs](climb) to its maps, and so makes only small ones.
    pub(crate) const fn climbed(
        name: &'static str,
        description: &'static str,
        make: fn(&mut Rng, Size) -> P,
    ) -> Self {
        Self { max_side: climb::MAX_SIDE, ..Self::new(name, description, make) }
    }
}

pub(crate) fn families<P: GridInput>(oversize: bool) -> Vec<Family> {
    let official = *P::SPEC.limits.sides.end();
    let max_side = if oversize { MAX_SIDE } else { official };
    let shapes =
        Shape::ALL.iter().map(|&(name, description, _)| Family { name, description, max_side });
    let own = P::FAMILIES.iter().map(|&Generator { name, description, max_side, .. }| Family {
        name,
        description,
        max_side: max_side.min(official),
    });
    shapes.chain(own).collect()
}

/// Those that random cases are drawn from.
pub(super) fn drawn_families<P: GridInput>() -> Vec<Family> {
    let is_added = |name| P::FAMILIES.iter().any(|own| own.name == name && !own.is_drawn);
    families::<P>(false).into_iter().filter(|family| !is_added(family.name)).collect()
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
