//! Remarks that do not change the verdict.

use super::Lang;

/// A remark that does not change the verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The program opens `input.txt`, which an online judge would not provide.
    OpensInputFile,
    /// CPython ran out of time, and PyPy might not.
    TryPyPy,
    /// The counterexample gave another result when it was run again.
    NotDeterministic,
    /// The user's answer file, by which the case was judged, is not the reference's answer.
    DisputedAnswer {
        /// The name of the case.
        case: String,
        /// What the file says.
        given: String,
        /// What the reference says.
        reference: String,
    },
}

impl Warning {
    /// Its public name, such as `try-pypy`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OpensInputFile => "input-file",
            Self::TryPyPy => "try-pypy",
            Self::NotDeterministic => "not-deterministic",
            Self::DisputedAnswer { .. } => "disputed-answer",
        }
    }

    /// What to tell the user. It may quote their files: escape it before showing it.
    pub fn text(&self, lang: Lang) -> String {
        let (en, ko) = match self {
            Self::OpensInputFile => (
                "The program opens input.txt, which an online judge would not provide. Read stdin before you submit.",
                "프로그램이 input.txt를 엽니다. 온라인 저지에는 이 파일이 없으니, 제출하기 전에 표준 입력을 읽도록 바꾸세요.",
            ),
            Self::TryPyPy => (
                "PyPy is often many times faster than Python 3: try --pypy.",
                "PyPy가 Python 3보다 몇 배 빠를 때가 많습니다. --pypy로 해 보세요.",
            ),
            Self::NotDeterministic => (
                "The program is not deterministic: run again on this input, it gave another result. Reading past the end of an array, or memory that was never set, often does this.",
                "실행할 때마다 결과가 다릅니다. 배열 범위를 벗어나거나 초기화하지 않은 값을 읽을 때 흔히 이렇게 됩니다.",
            ),
            Self::DisputedAnswer { case, given, reference } => {
                let (given, reference) = (start_of(given), start_of(reference));
                return lang.pick(
                    format!("The answer file of {case} says \"{given}\", but the reference disagrees: it says \"{reference}\". The case was judged by the file."),
                    format!("{case}의 정답 파일은 \"{given}\"인데 기준 풀이의 답은 \"{reference}\"입니다. 채점은 파일대로 했습니다."),
                );
            }
        };
        lang.pick(en, ko).into()
    }
}

/// Enough of a text to recognise it by, on one line.
fn start_of(text: &str) -> String {
    const MOST: usize = 48;
    let line = text.split_ascii_whitespace().take(MOST).collect::<Vec<_>>().join(" ");
    line.char_indices().nth(MOST).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
}
