//! Tracebacks, panics, failed assertions and sanitizers' reports.

use super::{Fault, Finding};
use crate::program::build::language::Family;
use crate::program::build::messages::lines_named;

/// The first kind that has some words of a message is its kind.
#[rustfmt::skip]
const KINDS: &[(Fault, &[&str])] = &[
    (Fault::MissingFile, &["FileNotFound", "NoSuchFile", "ENOENT", "No such file", "no such file"]),
    (Fault::TooDeep, &[
        "RecursionError", "StackOverflow", "Maximum call stack", "stack overflow", "stack-overflow",
        "overflowed its stack",
    ]),
    (Fault::BadInput, &[
        "invalid literal", "values to unpack", "EOFError", "NumberFormat", "InputMismatch",
        "ParseIntError", "stoi", "could not convert string",
    ]),
    (Fault::EmptyContainer, &["from an empty", "from empty", "empty()", "is empty", "EmptyStack"]),
    (Fault::OutOfRange, &[
        "out of range", "out of bounds", "OutOfBounds", "Out of bounds", "out_of_range",
        "buffer-overflow", "buffer-underflow", "size()", "insufficient space", "_Nm",
    ]),
    (Fault::MissingKey, &["KeyError", "no entry found"]),
    (Fault::DivisionByZero, &["by zero", "ZeroDivision", "divisor of zero", "FPE"]),
    (Fault::Overflow, &["overflow", "shift exponent", "outside the range of representable"]),
    (Fault::NoReturn, &["without returning a value"]),
    (Fault::Unset, &["UnboundLocal", "before initialization"]),
    (Fault::BadPointer, &[
        "null pointer", "NullPointer", "nil pointer", "of undefined", "of null", "NoneType", "SEGV",
        "use-after-", "double-free", "misaligned address",
    ]),
];

/// `file` is what the runtime calls the source, which has so many `lines`.
pub(super) fn read(
    stderr: &str,
    family: Family,
    file: Option<&str>,
    lines: usize,
) -> Option<Finding> {
    let (message, trace) = match family {
        Family::C => native(stderr),
        Family::Rust => rust(stderr),
        Family::Go => {
            rest_of_line(stderr, "panic: ").or_else(|| rest_of_line(stderr, "fatal error: "))
        }
        Family::Python => python(stderr),
        Family::Java | Family::Kotlin => jvm(stderr),
        Family::Node => node(stderr),
    }?;
    // Kotlin numbers the lines of inlined library code on from the end of the file.
    let named = file.into_iter().flat_map(|file| lines_named(trace, file));
    let mut named = named.filter(|line| (1..=lines).contains(line));
    let line = if family == Family::Python { named.next_back() } else { named.next() };
    let kind = KINDS.iter().find(|(_, words)| words.iter().any(|it| message.contains(it)));
    let kind = match kind {
        // Java's readers and its queues throw the same thing when they have nothing left.
        None if message.contains("NoSuchElement") => {
            let was_reading = ["Scanner", "StringTokenizer"].iter().any(|it| trace.contains(it));
            if was_reading { Fault::BadInput } else { Fault::EmptyContainer }
        }
        kind => kind.map_or(Fault::Other, |&(kind, _)| kind),
    };
    Some(Finding::new(kind, line, message))
}

/// A message, and the text whose frames belong to it.
type Report<'a> = Option<(&'a str, &'a str)>;

/// What follows `mark` on the last line that has it, and the text from the start of that line.
fn rest_of_line<'a>(text: &'a str, mark: &str) -> Report<'a> {
    let (before, after) = text.rsplit_once(mark)?;
    let start = before.rfind('\n').map_or(0, |at| at + 1);
    Some((after.lines().next()?, &text[start..]))
}

fn native(stderr: &str) -> Report<'_> {
    // An assertion or an exception aborts, and then the sanitizer adds the frames.
    let assertion = || {
        let (_, trace) = rest_of_line(stderr, "Assertion ")?;
        Some((trace[trace.find("Assertion ")?..].lines().next()?, trace))
    };
    let exception = || {
        let (name, trace) =
            rest_of_line(stderr, "terminate called after throwing an instance of ")?;
        let what = rest_of_line(trace, "what():").map(|(what, _)| what);
        Some((
            what.filter(|_| !name.contains("out_of_range")).unwrap_or(name).trim_matches('\''),
            trace,
        ))
    };
    let address = || {
        let (words, trace) = rest_of_line(stderr, "ERROR: AddressSanitizer: ")?;
        // Only the first stack is the access: the others tell where the memory came from.
        let (words, trace) = (words.split(" on ").next()?, trace.split("\n\n").next()?);
        // One without frames is the sanitizer's own failure to start.
        trace.contains(" #0 ").then_some((words.split([':', '(']).next()?, trace))
    };
    rest_of_line(stderr, ": runtime error: ").or_else(assertion).or_else(exception).or_else(address)
}

fn rust(stderr: &str) -> Report<'_> {
    match rest_of_line(stderr, " panicked at ") {
        Some((_, trace)) => Some((trace.lines().nth(1)?, trace)),
        None => rest_of_line(stderr, "fatal runtime error: "),
    }
}

fn python(stderr: &str) -> Report<'_> {
    // A deep recursion's first line may have been cut away with the middle of the text.
    let trace = stderr.rsplit("Traceback (most recent call last):").next()?;
    let (_, last_frame) = trace.rsplit_once("\n  File \"")?;
    Some((last_frame.lines().skip(1).find(|line| !line.starts_with(' '))?, trace))
}

fn jvm(stderr: &str) -> Report<'_> {
    let (thread, trace) = rest_of_line(stderr, "Exception in thread \"")?;
    let (message, trace) = rest_of_line(trace, "Caused by: ")
        .or_else(|| Some((thread.split_once("\" ")?.1, trace)))?;
    let packages = ["java.lang.", "java.util.", "java.io.", "kotlin."];
    Some((packages.iter().find_map(|it| message.strip_prefix(it)).unwrap_or(message), trace))
}

fn node(stderr: &str) -> Report<'_> {
    let is_error = |line: &&str| {
        let name = line.split([':', ' ']).next().unwrap_or_default();
        name.ends_with("Error") && name.chars().all(char::is_alphabetic)
    };
    let message = stderr.lines().rfind(is_error)?;
    Some((message, &stderr[stderr.rfind(message)?..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_gives_its_kind_and_the_users_innermost_line() {
        for (family, file, stderr, kind, line, message) in [
            (
                Family::C,
                "main.c",
                "debug\nmain.c:4:12: runtime error: index 2 out of bounds for type 'int [2]'\n",
                Fault::OutOfRange,
                4,
                "index 2 out of bounds for type 'int [2]'",
            ),
            (
                Family::C,
                "main.cpp",
                "/usr/include/stl_queue.h:235: front(): Assertion '!this->empty()' failed.\n\
                 ==7==ERROR: AddressSanitizer: ABRT on unknown address\n    \
                 #0 0x1 in front /usr/include/stl_queue.h:235\n    #1 0x2 in main main.cpp:6\n",
                Fault::EmptyContainer,
                6,
                "Assertion '!this->empty()' failed.",
            ),
            (
                Family::C,
                "main.c",
                "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6\n    \
                 #0 0x1 in main ./main.c:5\n\nallocated here:\n    #0 0x2 in main main.c:3\n",
                Fault::OutOfRange,
                5,
                "heap-buffer-overflow",
            ),
            (
                Family::Rust,
                "main.rs",
                "\nthread 'main' (7) panicked at main.rs:2:15:\nattempt to subtract with overflow\n",
                Fault::Overflow,
                2,
                "attempt to subtract with overflow",
            ),
            (
                Family::Go,
                "main.go",
                "panic: runtime error: integer divide by zero\n\ngoroutine 1 [running]:\n\
                 main.f(...)\n\t./main.go:3\nmain.main()\n\t./main.go:4 +0xa\n",
                Fault::DivisionByZero,
                3,
                "runtime error: integer divide by zero",
            ),
            (
                Family::Python,
                "main.py",
                "Traceback (most recent call last):\n  File \"main.py\", line 9, in <module>\n    f()\n  \
                 File \"main.py\", line 2, in f\n    g()\n  File \"/lib/main.py\", line 5, in g\n    \
                 a[b]\nKeyError: 'A'\n",
                Fault::MissingKey,
                2,
                "KeyError: 'A'",
            ),
            (
                Family::Java,
                "Main.java",
                "Exception in thread \"main\" java.util.NoSuchElementException\n\
                 \tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.main(Main.java:3)\n",
                Fault::BadInput,
                3,
                "NoSuchElementException",
            ),
            (
                Family::Kotlin,
                "Main.kt",
                "Exception in thread \"main\" java.lang.ExceptionInInitializerError\n\
                 \tat MainKt.main(Main.kt:1)\nCaused by: java.lang.NullPointerException\n\
                 \tat MainKt.f(Main.kt:40)\n\tat MainKt.g(Main.kt:7)\n",
                Fault::BadPointer,
                7,
                "NullPointerException",
            ),
            (
                Family::Node,
                "main.cjs",
                "main.cjs:2\nf()\n^\n\nRangeError: Maximum call stack size exceeded\n    \
                 at f (main.cjs:2:1)\n    at Object.<anonymous> (main.cjs:3:1)\n",
                Fault::TooDeep,
                2,
                "RangeError: Maximum call stack size exceeded",
            ),
        ] {
            let expected = Finding::new(kind, Some(line), message);
            assert_eq!(read(stderr, family, Some(file), 10), Some(expected));
            assert_eq!(read("0 1\nvisited 2\n", family, Some(file), 10), None);
        }
    }

    #[test]
    fn a_sanitizer_that_cannot_start_finds_nothing() {
        let stderr = "==7==ERROR: AddressSanitizer: SEGV on unknown address\n    <empty stack>\n";
        assert_eq!(read(stderr, Family::C, Some("main.c"), 10), None);
    }
}
