//! What a problem tells the detour search.

use crate::{Cell, Heading};

/// Search states within one tile: `N` planes, whose meaning the [`Rules`] give.
pub type States<const N: usize> = [u64; N];

/// A tile as the search first finds it.
#[derive(Clone, Copy, Debug)]
pub struct Survey<T, const N: usize> {
    /// What the rules need to move within the tile.
    pub terrain: T,
    /// States that no route may have. They count as seen.
    pub barred: States<N>,
    /// Cells that are more than a plain link between two sides, or a dead end.
    pub junctions: u64,
}

/// The moves of a problem, for a whole tile at once. The reverse of a route must be a route.
pub trait Rules<const N: usize> {
    /// What the rules need to move within a tile. The default allows no move.
    type Terrain: Default;

    /// Looks at the tile of the map with this number and top left cell.
    fn survey(&self, tile: usize, corner: Cell) -> Survey<Self::Terrain, N>;

    /// The states in which a route starts from `cell`.
    fn start(&self, cell: u64) -> States<N>;

    /// What `states` become by a move toward `heading`, shown on the cells that they leave.
    fn leave(terrain: &Self::Terrain, states: States<N>, heading: Heading) -> States<N>;

    /// Among the cells that are no junction, those that lead on to `exit` when entered by `entry`.
    fn passage(terrain: &Self::Terrain, entry: Heading, exit: Heading) -> u64;

    /// The planes, one bit each, of a state that had `planes` and ends a corridor by `heading`.
    #[inline(always)]
    fn after_corridor(planes: u16, _heading: Heading) -> u16 {
        planes
    }

    /// The states of both.
    #[inline(always)]
    fn merge(one: States<N>, other: States<N>) -> States<N> {
        std::array::from_fn(|plane| one[plane] | other[plane])
    }

    /// Those of `states` that are worth following after `seen`.
    #[inline(always)]
    fn fresh(states: States<N>, seen: States<N>) -> States<N> {
        std::array::from_fn(|plane| states[plane] & !seen[plane])
    }
}

/// The cells that hold any of `states`.
#[inline(always)]
pub(super) fn cells<const N: usize>(states: States<N>) -> u64 {
    states.iter().fold(0, |cells, plane| cells | plane)
}

/// Does the same to each plane.
#[inline(always)]
pub(super) fn each<const N: usize>(
    mut states: States<N>,
    change: impl Fn(u64) -> u64,
) -> States<N> {
    for plane in &mut states {
        *plane = change(*plane);
    }
    states
}
