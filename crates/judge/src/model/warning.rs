//! Remarks that do not change the verdict.

use super::{Fact, Lang};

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
    /// It passed, but its slowest case took most of the time limit.
    #[non_exhaustive]
    NearTimeLimit {
        /// How much of the limit.
        percent: u32,
    },
    /// It passed, but a checked build finds undefined behaviour in it.
    PassedByLuck,
    /// The source compiles only in a newer version of its language than the usual one.
    #[non_exhaustive]
    NewerVersion {
        /// The one that was used, such as `C++20`.
        version: &'static str,
    },
    /// The Java source has a package, in which the online judge would not find it.
    #[non_exhaustive]
    JavaPackage {
        /// The package.
        name: String,
    },
    /// The Java class that is public, or has `main`, is not named `Main`.
    #[non_exhaustive]
    JavaClass {
        /// The class.
        name: String,
    },
    /// The program crashed, on a machine that allows less stack than the memory limit.
    #[non_exhaustive]
    LowStackLimit {
        /// The machine's limit.
        mib: u64,
    },
    /// The program crashed, on a machine that limits its address space.
    #[non_exhaustive]
    LowAddressSpace {
        /// The machine's limit.
        mib: u64,
    },
    /// A problem folder lacks something, or a case of it was skipped.
    #[non_exhaustive]
    Folder {
        /// Which: `no-large-case`, `no-reference`, `no-validator`, `invalid-case` or `unused-file`.
        id: &'static str,
        /// What to tell the user.
        message: Fact,
    },
}

impl Warning {
    /// Its public name, such as `try-pypy`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OpensInputFile => "input-file",
            Self::Folder { id, .. } => id,
            Self::TryPyPy => "try-pypy",
            Self::NotDeterministic => "not-deterministic",
            Self::DisputedAnswer { .. } => "disputed-answer",
            Self::NearTimeLimit { .. } => "near-time-limit",
            Self::PassedByLuck => "passed-by-luck",
            Self::NewerVersion { .. } => "newer-version",
            Self::JavaPackage { .. } => "java-package",
            Self::JavaClass { .. } => "java-class",
            Self::LowStackLimit { .. } => "stack-limit",
            Self::LowAddressSpace { .. } => "address-space-limit",
        }
    }

    /// What to tell the user. It may quote their files: escape it before showing it.
    pub fn text(&self, lang: Lang) -> String {
        let pick = |en: &str, ko: &str| lang.pick(en, ko).to_owned();
        match self {
            Self::OpensInputFile => pick(
                "The program opens input.txt, which an online judge would not provide. Read stdin before you submit.",
                "프로그램이 input.txt를 엽니다. 온라인 저지에는 이 파일이 없으니, 제출하기 전에 표준 입력을 읽도록 바꾸세요.",
            ),
            Self::Folder { message, .. } => message.text(lang),
            Self::TryPyPy => pick(
                "PyPy is often many times faster than Python 3: try --pypy.",
                "PyPy가 Python 3보다 몇 배 빠를 때가 많습니다. --pypy로 해 보세요.",
            ),
            Self::NotDeterministic => pick(
                "The program is not deterministic: run again on this input, it gave another result. Reading past the end of an array, or memory that was never set, often does this.",
                "실행할 때마다 결과가 다릅니다. 배열 범위를 벗어나거나 초기화하지 않은 값을 읽을 때 흔히 이렇게 됩니다.",
            ),
            Self::DisputedAnswer { case, given, reference } => {
                let (given, reference) = (start_of(given), start_of(reference));
                lang.pick(
                    format!("The answer file of {case} says \"{given}\", but the reference disagrees: it says \"{reference}\". The case was judged by the file."),
                    format!("{case}의 정답 파일은 \"{given}\"인데 기준 풀이의 답은 \"{reference}\"입니다. 채점은 파일대로 했습니다."),
                )
            }
            Self::NearTimeLimit { percent } => lang.pick(
                format!("Its slowest case used {percent}% of the time limit, so a slower machine may give it TLE."),
                format!("가장 느린 케이스가 제한 시간의 {percent}%를 썼습니다. 더 느린 채점기에서는 시간 초과가 날 수 있습니다."),
            ),
            Self::PassedByLuck => pick(
                "It passed by luck: another compiler or machine may give another result.",
                "운 좋게 통과했습니다. 컴파일러나 채점기가 바뀌면 결과가 달라질 수 있습니다.",
            ),
            Self::NewerVersion { version } => lang.pick(
                format!("It was built as {version}, since it does not compile in an older version. Choose {version} when you submit."),
                format!("이전 버전에서는 컴파일되지 않아 {version} 버전으로 빌드했습니다. 제출할 때 {version} 버전을 고르세요."),
            ),
            Self::JavaPackage { name } => lang.pick(
                format!("Remove the line `package {name};` before you submit: Baekjoon cannot start a class in a package."),
                format!("제출하기 전에 `package {name};` 줄을 지우세요. 백준은 패키지 안의 클래스를 실행하지 못합니다."),
            ),
            Self::JavaClass { name } => lang.pick(
                format!("Baekjoon starts the class `Main`, and this one is `{name}`. Rename it before you submit."),
                format!("백준은 `Main` 클래스를 실행하는데 이 클래스는 `{name}`입니다. 제출하기 전에 이름을 바꾸세요."),
            ),
            Self::LowStackLimit { mib } => lang.pick(
                format!("This machine's stack limit is {mib} MiB (ulimit -Hs), where an online judge allows all of the memory limit. If the program recurses deeply, the crash may be this machine's fault."),
                format!("이 컴퓨터의 스택 제한은 {mib} MiB입니다 (ulimit -Hs). 온라인 저지에서는 메모리 제한만큼 쓸 수 있으므로, 재귀가 깊은 프로그램이라면 이 컴퓨터 때문에 죽었을 수 있습니다."),
            ),
            Self::LowAddressSpace { mib } => lang.pick(
                format!("This machine limits a program's address space to {mib} MiB (ulimit -Hv), so the crash may be this machine's fault."),
                format!("이 컴퓨터는 프로그램의 주소 공간을 {mib} MiB로 제한합니다 (ulimit -Hv). 이 제한 때문에 죽었을 수 있습니다."),
            ),
        }
    }
}

/// Enough of a text to recognise it by, on one line.
fn start_of(text: &str) -> String {
    const MOST: usize = 48;
    let line = text.split_ascii_whitespace().take(MOST).collect::<Vec<_>>().join(" ");
    line.char_indices().nth(MOST).map_or(line.clone(), |(end, _)| format!("{}…", &line[..end]))
}
