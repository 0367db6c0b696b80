//! An offline judge for grid-search problems. It returns data and prints nothing.

mod corpus;
mod draw;
mod lang;
mod mistake;
mod problem;
mod problems;
pub mod replay;
mod size;
mod verdict;

pub use corpus::{Case, Family, GenerateError, Recipe, Stage};
pub use draw::{Ink, Picture, PictureError, Span};
pub use lang::{Lang, Text};
pub use mistake::Mistake;
pub use problem::{Limits, Problem, Sample};
pub use size::{ParseSizeError, Size};
pub use verdict::{Failure, Outcome, Subject, Verdict};
