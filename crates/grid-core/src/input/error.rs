//! What is wrong with an input, and where.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::text;

/// A fault in an input. It prints as `line 4, column 5: the cause`.
#[derive(Clone, Debug, Eq)]
pub struct InputError {
    line: usize,
    column: usize,
    cause: String,
    kind: &'static str,
}

/// Two faults are equal if they print the same, whatever their kinds.
impl PartialEq for InputError {
    fn eq(&self, other: &Self) -> bool {
        (self.line, self.column, &self.cause) == (other.line, other.column, &other.cause)
    }
}

impl Hash for InputError {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.line, self.column, &self.cause).hash(hasher);
    }
}

impl InputError {
    /// The fault `cause` at byte `offset` of the UTF-8 `text`.
    ///
    /// Places are counted only here, so that clean input never pays for them.
    #[cold]
    pub fn at(text: &[u8], offset: usize, cause: impl fmt::Display) -> Self {
        let (mut line, mut column) = (1, 1);
        for (at, symbol) in text::symbols(text, 0).take_while(|&(at, _)| at < offset) {
            match symbol {
                '\r' if text.get(at + 1) == Some(&b'\n') => {}
                '\r' | '\n' => (line, column) = (line + 1, 1),
                text::BYTE_ORDER_MARK => {}
                _ => column += 1,
            }
        }
        let cause = cause.to_string();
        Self { line, column, cause, kind: "other" }
    }

    /// The cause without its place, in English.
    #[doc(hidden)]
    #[must_use]
    pub fn reason(&self) -> &str {
        &self.cause
    }

    /// The same fault, with a [`kind`](Self::kind).
    #[doc(hidden)]
    #[must_use]
    pub fn of_kind(self, kind: &'static str) -> Self {
        Self { kind, ..self }
    }

    /// An id for the cause, such as `row-length`, by which it can be told in another language.
    #[doc(hidden)]
    #[must_use]
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The line, counted from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for InputError {}
