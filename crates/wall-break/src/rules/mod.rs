//! The problem's moves, as the detour search wants them: for a whole tile at once.
//!
//! A state is a cell and the breaks left on arriving there. A wall is paid for on leaving it,
//! and is barred to a state that cannot pay. More breaks left are never worse, so a cell is
//! searched again only when it is reached with more than ever before.

mod few_breaks;
mod many_breaks;

pub(crate) use few_breaks::FewBreaks;
pub(crate) use many_breaks::ManyBreaks;

/// Evaluates `$work` with `$rules` bound to those that are fastest for `$breaks`.
macro_rules! with_rules {
    ($map:expr, $breaks:expr, |$rules:ident| $work:expr) => {{
        use $crate::rules::{FewBreaks, ManyBreaks};
        // No straight route has as many walls as the map has rows and columns: under 2¹⁵.
        match $breaks.min($map.rows() + $map.cols()) {
            0 => with_rules!($rules = FewBreaks::<1>::new($map, 0), $work),
            1 => with_rules!($rules = FewBreaks::<2>::new($map, 1), $work),
            2 => with_rules!($rules = FewBreaks::<3>::new($map, 2), $work),
            breaks @ ..5 => with_rules!($rules = FewBreaks::<5>::new($map, breaks), $work),
            breaks @ ..15 => with_rules!($rules = ManyBreaks::<4>::new($map, breaks), $work),
            breaks @ ..127 => with_rules!($rules = ManyBreaks::<7>::new($map, breaks), $work),
            breaks => with_rules!($rules = ManyBreaks::<15>::new($map, breaks), $work),
        }
    }};
    ($rules:ident = $value:expr, $work:expr) => {{
        let $rules = &$value;
        $work
    }};
}
pub(crate) use with_rules;
