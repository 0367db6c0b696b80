//! The only list of problems.

use crate::builtin::{BuiltIn, key_maze, safe_walk, wall_break, wall_break_2};
use crate::problem::Problem;

const ALL: &[Problem] = &[
    Problem(&BuiltIn::<wall_break::Input>::NEW),
    Problem(&BuiltIn::<key_maze::Input>::NEW),
    Problem(&BuiltIn::<safe_walk::Input>::NEW),
    Problem(&BuiltIn::<wall_break_2::Input>::NEW),
];

impl Problem {
    /// Every built-in problem.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The built-in problem with this number (`2206`) or name (`wall-break`).
    pub fn find(name: &str) -> Option<Self> {
        let is_it = |problem: &Self| problem.name() == name || problem.number().to_string() == name;
        Self::all().iter().copied().find(is_it)
    }
}
