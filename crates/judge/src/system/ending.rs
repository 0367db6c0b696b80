//! How a process ended.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Code(i32),
    /// The numbers differ between systems: use [`signal_name`], or the methods of this type.
    Signal(i32),
    OverTime,
    /// Still asleep or blocked, well after its time limit.
    Idle,
    OverMemory,
    OverOutput,
    Cancelled,
}

impl Ending {
    /// It exited with an error code or died of a signal, rather than being stopped at a limit.
    pub(crate) fn is_crash(self) -> bool {
        matches!(self, Self::Code(1..) | Self::Signal(_))
    }

    /// It aborted, as a failed `assert` does.
    pub(crate) fn is_abort(self) -> bool {
        self == Self::Signal(libc::SIGABRT)
    }

    /// It touched memory that is not its own, as a stack overflow does.
    pub(crate) fn is_bad_address(self) -> bool {
        matches!(self, Self::Signal(libc::SIGSEGV | libc::SIGBUS))
    }

    /// Another process, or the kernel, killed it.
    pub(crate) fn is_kill(self) -> bool {
        self == Self::Signal(libc::SIGKILL)
    }

    /// It wrote past the limit on a file's size.
    pub(crate) fn is_file_too_large(self) -> bool {
        self == Self::Signal(libc::SIGXFSZ)
    }
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Self {
        match status.signal() {
            Some(libc::SIGXCPU) => Self::OverTime,
            Some(signal) => Self::Signal(signal),
            None => Self::Code(status.code().unwrap_or(-1)),
        }
    }
}

/// Such as `SIGSEGV`.
pub(crate) fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal)
        .map_or_else(|| format!("signal {signal}"), String::from)
}
