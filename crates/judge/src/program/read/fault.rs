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
        let (en, ko) = match self {
            Self::NoReturn => (
                "Return a value on every path through the function.",
                "함수의 모든 경로에서 값을 반환하세요.",
            ),
            Self::Unset => {
                ("Give the variable a value before it is read.", "변수를 읽기 전에 초기화하세요.")
            }
            Self::OutOfRange => (
                "Look at the array's size, and at whether the index is checked before it is used.",
                "배열의 크기와, 인덱스를 쓰기 전에 범위를 검사하는지 살펴보세요.",
            ),
            Self::Format => (
                "Make the format fit the argument's type.",
                "서식 지정자를 인자의 자료형에 맞추세요.",
            ),
            Self::Overflow => (
                "Look at whether the value fits its type.",
                "값이 자료형의 범위 안에 들어가는지 살펴보세요.",
            ),
            Self::DivisionByZero => {
                ("Look at when the divisor is 0.", "나누는 수가 언제 0이 되는지 살펴보세요.")
            }
            Self::BadPointer => (
                "Look at whether what is used here exists: it may be null, freed, or past an array's end.",
                "여기서 쓰는 값이 실제로 있는지 살펴보세요. null이거나, 해제되었거나, 배열 범위 밖일 수 있습니다.",
            ),
            Self::EmptyContainer => (
                "Check that it is not empty before you take from it.",
                "값을 꺼내기 전에 비어 있지 않은지 확인하세요.",
            ),
            Self::MissingKey => (
                "Check that the key is there before you look it up.",
                "키를 찾기 전에 있는지 확인하세요.",
            ),
            Self::BadInput => (
                "Compare how the input is read with its format.",
                "입력을 읽는 방식이 입력 형식과 맞는지 비교해 보세요.",
            ),
            Self::TooDeep => (
                "Look at whether the recursion ends, and at how deep it goes.",
                "재귀가 끝나는지, 얼마나 깊어지는지 살펴보세요.",
            ),
            Self::MissingFile => ("Read stdin instead.", "파일 대신 표준 입력을 읽으세요."),
            Self::Slip => (
                "The line may not do what it seems to.",
                "이 줄이 보기와 다르게 동작할 수 있습니다.",
            ),
            Self::Other => return None,
        };
        Some(Text::new(en, ko))
    }
}
