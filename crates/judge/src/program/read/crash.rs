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
