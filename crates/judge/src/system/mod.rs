//! All that depends on the operating system. It is written for Unix, and tested on Linux.
//!
//! No other module names `libc`, `rustix` or `std::os`, or knows a signal by its number.

#[cfg(unix)]
mod descendants;
#[cfg(unix)]
mod ending;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod pipes;
#[cfg(unix)]
pub(crate) mod process;
mod shortage;
#[cfg(unix)]
pub(crate) mod ulimit;
#[cfg(unix)]
mod watch;

pub(crate) use shortage::Shortage;
#[cfg(unix)]
pub(crate) use {
    descendants::{Descendants, Usage},
    ending::{Ending, signal_name},
    files::{
        create_executable, create_private_folder, is_executable, is_mounted_noexec,
        owner_may_read_and_write, symlink, unlock_folder,
    },
    pipes::{
        Readable, Socket, named_pipe, output_pipes, poll, socket_as_stdin, socket_on_stdin,
        wait_readable,
    },
    watch::Watch,
};
