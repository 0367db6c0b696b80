//! When the search of tiles gives up, and leaves its query to the search of cells.

use super::log::Flood;
use super::rules::Rules;
use super::search::Search;
use crate::{CellRules, Tiling};

/// The log may take about this many bytes, or [`LOG_BYTES_PER_CELL`] if that is more.
const LOG_BYTES: usize = 48 << 20;
const LOG_BYTES_PER_CELL: usize = 4;

/// A walk takes about as long as this many floods.
const FLOODS_PER_WALK: usize = 3;
/// A search of cells also visits walls and dead ends that a survey rules out: about so many a tile.
const CELLS_RULED_OUT: usize = 48;
/// A search is roundabout if it needs a detour for every so many cells of progress.
const PROGRESS_PER_DETOUR: usize = 8;

thread_local! {
    pub(super) static BY_CELLS: std::cell::Cell<Option<bool>> = const { std::cell::Cell::new(None) };
}

/// What `work` gives on this thread by tiles alone, and by cells alone. It is for tests.
pub fn by_each_search<T>(work: impl Fn() -> T) -> [T; 2] {
    let results = [false, true].map(|by_cells| {
        BY_CELLS.set(Some(by_cells));
        work()
    });
    BY_CELLS.set(None);
    results
}

/// No search gives up before so many visits. One for every second tile takes as long as setting up
/// a search of cells. 2,048 more get round one obstacle, which says little about the map.
pub(super) fn first_check(tiling: Tiling) -> usize {
    if BY_CELLS.get() == Some(false) { usize::MAX } else { 2048 + tiling.tiles() / 2 }
}

/// The visits that fill the log.
pub(super) fn log_room<const N: usize>(tiling: Tiling) -> usize {
    let bytes = (tiling.rows() * tiling.cols()).saturating_mul(LOG_BYTES_PER_CELL);
    bytes.max(LOG_BYTES) / size_of::<Flood<N>>()
}

/// Whether the visits so far have reached too few cells each.
pub(super) fn is_slower_than_cells<R: Rules<N>, const N: usize>(
    search: &Search<'_, R, N>,
    cell_rules: &dyn CellRules,
) -> bool {
    let cells = search.cells_reached + CELLS_RULED_OUT * search.visited.surveys.tiles.len();
    let floods = search.visits + (FLOODS_PER_WALK - 1) * search.walks;
    cells / cell_rules.cells_per_flood() < floods
}

/// Whether heading for the goal, which was `distance` away, has helped little.
/// If it helps, it spares the search most of the cells that a BFS would visit.
pub(super) fn is_roundabout<R: Rules<N>, const N: usize>(
    search: &Search<'_, R, N>,
    distance: usize,
) -> bool {
    let surveys = &search.visited.surveys;
    // The first tile to be surveyed is the goal's own.
    let left = surveys.tiles[1..].iter().map(|tile| tile.cell(0).distance(surveys.aim.cell()));
    PROGRESS_PER_DETOUR * search.level() as usize
        >= distance.saturating_sub(left.min().unwrap_or(0))
}
