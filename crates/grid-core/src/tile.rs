//! Moves on a tile: 8 × 8 cells in one `u64`, with bit `8 * row + col` for each cell.
//!
//! A square favours no direction. A word of 64 cells in one row would hold a
//! single cell of an upright corridor, where a tile holds eight.

use crate::Heading;

/// The rows, and the columns, of a tile.
pub const SIDE: usize = 8;

/// The first cell of every row.
const FIRST_COL: u64 = 0x0101_0101_0101_0101;

/// The cells in the first `rows` rows; all of them from 8 on.
#[inline]
pub(crate) const fn first_rows(rows: usize) -> u64 {
    if rows < SIDE { (1 << (rows * SIDE)) - 1 } else { !0 }
}

/// The cells in the first `cols` columns; all of them from 8 on.
#[inline]
pub(crate) const fn first_cols(cols: usize) -> u64 {
    if cols < SIDE { ((1 << cols) - 1) * FIRST_COL } else { !0 }
}

/// The cells from which a move leaves the tile.
#[inline(always)]
pub const fn edge(heading: Heading) -> u64 {
    match heading {
        Heading::Right => FIRST_COL << 7,
        Heading::Down => 0xff << 56,
        Heading::Left => FIRST_COL,
        Heading::Up => 0xff,
    }
}

/// Moves every bit by `cells` cells. Bits may wrap into the next row.
#[inline(always)]
const fn shift(bits: u64, heading: Heading, cells: usize) -> u64 {
    match heading {
        Heading::Right => bits << cells,
        Heading::Down => bits << (cells * SIDE),
        Heading::Left => bits >> cells,
        Heading::Up => bits >> (cells * SIDE),
    }
}

/// Where one move takes `cells`, within the tile.
///
/// ```text
/// cells   .#...#.#
/// right   ..#...#.    the last one has left the tile
/// ```
#[inline(always)]
pub(crate) const fn step(cells: u64, heading: Heading) -> u64 {
    shift(cells & !edge(heading), heading, 1)
}

/// Where one move takes `cells`, within the next tile.
///
/// ```text
/// cells   .#...#.# ........
/// right            #.......
/// ```
#[inline(always)]
pub const fn cross(cells: u64, heading: Heading) -> u64 {
    shift(cells & edge(heading), heading.opposite(), SIDE - 1)
}

/// The cells whose neighbour toward `heading` is in `here`, or in the `next` tile that way.
///
/// ```text
/// here, next   .#...#.. #.......
/// right        #...#..#
/// ```
#[inline(always)]
pub const fn facing(here: u64, next: u64, heading: Heading) -> u64 {
    step(here, heading.opposite()) | cross(next, heading.opposite())
}

/// `cells` and their neighbours within the tile.
///
/// ```text
/// ...    .#.
/// .#.    ###
/// ...    .#.
/// ```
#[inline(always)]
pub const fn spread(cells: u64) -> u64 {
    let sideways = step(cells, Heading::Right) | step(cells, Heading::Left);
    cells | step(cells, Heading::Down) | step(cells, Heading::Up) | sideways
}

/// `cells`, and the `open` cells that they are joined to within the tile.
///
/// ```text
/// cells   ...#....    It spreads four times between checks,
/// open    ##..###.    since a spread too many costs less
/// filled  ...####.    than a mispredicted branch.
/// ```
#[inline(always)]
pub fn fill(mut cells: u64, open: u64) -> u64 {
    let open = open | cells;
    while (spread(cells) & open) != cells {
        for _ in 0..4 {
            cells = spread(cells) & open;
        }
    }
    cells
}

/// Slides `cells` as far as `open` cells allow, by 1, 2 and 4 at a time (a Kogge-Stone fill).
///
/// ```text
/// cells   #.....#.
/// open    .###.#.#
/// right   ####..##
/// ```
#[inline(always)]
pub const fn slide(mut cells: u64, open: u64, heading: Heading) -> u64 {
    let one_open = open & !edge(heading.opposite());
    let two_open = one_open & shift(one_open, heading, 1);
    let four_open = two_open & shift(two_open, heading, 2);
    cells |= one_open & shift(cells, heading, 1);
    cells |= two_open & shift(cells, heading, 2);
    cells | (four_open & shift(cells, heading, 4))
}

/// The bits between `bit` and the first of `cells` that is at least `least` (0 or 1)
/// moves on. If the tile ends before there is one, they lead out of that row or column.
///
/// ```text
/// cells         #..#..#.
/// bit 3, right     0123     one shift and one count of zeros
/// ```
#[inline(always)]
pub(crate) const fn gap(cells: u64, bit: usize, least: u64, heading: Heading) -> usize {
    let line = if heading.is_upright() { FIRST_COL } else { !0 };
    let zeros = if heading.is_forward() {
        ((cells >> bit) & line & !least).trailing_zeros()
    } else {
        ((cells << (63 - bit)) & line.reverse_bits() & !(least << 63)).leading_zeros()
    };
    zeros as usize
}

/// The cells that are in at least `N` of `sets`.
///
/// ```text
/// sets     ##.#  .###  ...#
/// N = 2    .#.#
/// ```
#[inline(always)]
pub fn at_least<const N: usize>(sets: &[u64]) -> u64 {
    let mut counts = [0; N];
    for set in sets {
        for count in (1..N).rev() {
            counts[count] |= counts[count - 1] & set;
        }
        counts[0] |= set;
    }
    counts[N - 1]
}

/// One row of `cells` as eight bytes of 0 or 1, the first cell in the lowest.
///
/// ```text
/// abcdefgh                                   the halves move apart,
/// abcd                 efgh                  then the quarters,
/// ab        cd         ef        gh          then the single bits
/// ```
#[inline(always)]
pub const fn row_as_bytes(cells: u64, row: usize) -> u64 {
    let bits = (cells >> (row * SIDE)) & 0xff;
    let bits = (bits | (bits << 28)) & 0x0000_000f_0000_000f;
    let bits = (bits | (bits << 14)) & 0x0003_0003_0003_0003;
    (bits | (bits << 7)) & FIRST_COL
}

/// The number of each set bit, lowest first.
#[inline]
pub fn bits(mut cells: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}
