//! The kinds of fault that tools find, whatever the language.

use crate::model::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoReturn,
    /// A variable is read before it is set.
    Unset,
    OutOfRange,
    /// A format of `scanf` or `printf` does not fit its argument.
    Format,
    Overflow,
    DivisionByZero,
    BadPointer,
    EmptyContainer,
    MissingKey,
    /// Input that does not parse, or has run out.
    BadInput,
    TooDeep,
    MissingFile,
    /// Such as `=` for `==`, or a statement without effect.
    Slip,
    Other,
}

impl Fault {
    /// What to look at.
    pub(crate) fn advice(self) -> Option<Text> {
        Some(match self {
            Self::NoReturn => Text::id("fault-no-return"),
            Self::Unset => Text::id("fault-unset"),
            Self::OutOfRange => Text::id("fault-out-of-range"),
            Self::Format => Text::id("fault-format"),
            Self::Overflow => Text::id("fault-overflow"),
            Self::DivisionByZero => Text::id("fault-division-by-zero"),
            Self::BadPointer => Text::id("fault-bad-pointer"),
            Self::EmptyContainer => Text::id("fault-empty-container"),
            Self::MissingKey => Text::id("fault-missing-key"),
            Self::BadInput => Text::id("fault-bad-input"),
            Self::TooDeep => Text::id("fault-too-deep"),
            Self::MissingFile => Text::id("fault-missing-file"),
            Self::Slip => Text::id("fault-suspicious-line"),
            Self::Other => return None,
        })
    }
}
