//! Errors in the call's language. Each is told from its type and its values.

use std::error::Error;
use std::io;

use console::style;
use judge::{ExportError, GenerateError, InputError, PictureError};

use super::{escape, note};
use crate::Status;
use crate::catalogue::lang;

/// Ctrl-C needs no message.
pub(crate) fn fault(error: &anyhow::Error) -> Status {
    if is_interruption(error) {
        return Status::Interrupted;
    }
    print_error(&cause(error));
    Status::Fault
}

pub(crate) fn is_interruption(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(judge::Error::Interrupted))
        || matches!(error.downcast_ref(), Some(ExportError::Problem(judge::Error::Interrupted)))
}

/// For an error that concerns one of several programs, and may not name it.
pub(crate) fn fault_of(program: &str, error: &anyhow::Error) {
    let (program, cause) = (escape(program), cause(error));
    print_error(&if cause.contains(&program) { cause } else { format!("{program}: {cause}") });
}

fn print_error(message: &str) {
    note(&format!("{} {message}", style(say!("error-label")).for_stderr().red().bold()));
}

/// What went wrong, [escaped](escape) line by line.
pub(crate) fn cause(error: &anyhow::Error) -> String {
    let message = error.chain().map(translate).collect::<Vec<_>>().join(": ");
    message.lines().map(escape).collect::<Vec<_>>().join("\n")
}

/// The command's own errors are in the right language from the start.
fn translate(error: &(dyn Error + 'static)) -> String {
    (error.downcast_ref().map(of_judge))
        .or_else(|| error.downcast_ref().map(|it: &ExportError| it.text(lang())))
        .or_else(|| error.downcast_ref().map(of_system))
        .or_else(|| error.downcast_ref().and_then(of_generating))
        .or_else(|| error.downcast_ref().and_then(of_drawing))
        .or_else(|| input_error_in(error).map(of_input))
        .unwrap_or_else(|| error.to_string())
}

fn of_judge(error: &judge::Error) -> String {
    match error {
        judge::Error::InvalidTest { path, cause } => {
            format!("{}: {}", path.display(), of_input(cause))
        }
        _ => error.text(lang()),
    }
}

fn of_system(error: &io::Error) -> String {
    say!("system-error", kind = format!("{:?}", error.kind()), message = error)
}

fn of_generating(error: &GenerateError) -> Option<String> {
    match error {
        GenerateError::UnknownFamily { name, known } => {
            Some(say!("no-such-family", name = name, known = known.join(", ")))
        }
        GenerateError::BadSize { family, min_side, size } => {
            let (name, most) = (family.name, family.max_side);
            Some(say!("bad-size", size = size, family = name, least = min_side, most = most))
        }
        _ => None,
    }
}

fn of_drawing(error: &PictureError) -> Option<String> {
    match error {
        PictureError::Input(error) => Some(of_input(error)),
        PictureError::TooLarge(cells) => Some(say!("too-large-to-draw", cells = cells)),
        PictureError::NoPictures => Some(say!("no-pictures")),
        _ => None,
    }
}

/// Each solver wraps a fault of its input in an error of its own.
fn input_error_in<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a InputError> {
    match (error.downcast_ref(), error.downcast_ref(), error.downcast_ref()) {
        (Some(wall_break::Error::Input(inner)), _, _)
        | (_, Some(key_maze::Error::Input(inner)), _)
        | (_, _, Some(safe_walk::Error::Input(inner))) => Some(inner),
        _ => error.downcast_ref(),
    }
}

fn of_input(error: &InputError) -> String {
    let (line, column) = (error.line(), error.column());
    say!("input-error", line = line, column = column, kind = error.kind(), reason = error.reason())
}
