//! Two small parts of a report: the edit that mends a program, and a bound of the input.

/// One edit of the source, with which the program passes every case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// The first line that changes, counted from 1.
    pub line: usize,
    /// The whole lines that change, as they are.
    pub before: String,
    /// The same lines after the edit.
    pub after: String,
}

/// The range that a folder's validator allows for one value of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bound {
    /// The validator's name for the value, such as `N`.
    pub name: String,
    /// The least value allowed.
    pub low: String,
    /// The greatest value allowed.
    pub high: String,
    /// Whether some case had the least value.
    pub reached_low: bool,
    /// Whether some case had the greatest value.
    pub reached_high: bool,
}
