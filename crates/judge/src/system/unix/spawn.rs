//! Starting a program under the limits that the kernel can hold.
//!
//! Any code of ours between `fork` and `exec` would rule out the far cheaper `posix_spawn`. So the
//! launcher sets the limits on itself, and the program inherits them.
#![allow(unsafe_code)]

use std::io::{self, ErrorKind};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::system::MAX_FILE_BYTES;

/// It changes the limits of this whole process, so only a launcher has one.
pub(crate) struct Spawner {
    #[cfg(target_os = "linux")]
    lifeline: linux::Lifeline,
}

impl Spawner {
    pub(crate) fn new() -> io::Result<Self> {
        // Memory is watched, not capped: the JVM, Go and node reserve far more than they touch.
        for resource in [Resource::As, Resource::Data, Resource::Cpu] {
            set_limit(resource, u64::MAX)?;
        }
        set_limit(Resource::Core, 0)?;
        set_limit(Resource::Fsize, MAX_FILE_BYTES)?;
        // Orphaned descendants become our children, so that none escapes by `setsid`.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        Ok(Self {
            #[cfg(target_os = "linux")]
            lifeline: linux::Lifeline::new()?,
        })
    }

    /// Starts `command` in a process group of its own.
    ///
    /// Linux counts the launcher's memory in the peak of a program that `posix_spawn` starts.
    /// With `exact_memory` it is started by `fork`, which takes over little of that.
    pub(crate) fn spawn(
        &self,
        command: &mut Command,
        stack_kib: u64,
        exact_memory: bool,
    ) -> io::Result<Child> {
        set_limit(Resource::Stack, stack_kib.saturating_mul(1024))?;
        if exact_memory {
            // SAFETY: the closure does nothing. Its presence makes the standard library fork.
            unsafe { command.pre_exec(|| Ok(())) };
        }
        let child = match spawn_when_not_busy(command.process_group(0)) {
            // Only the other way hands a script with no `#!` line to the shell.
            Err(_) if !exact_memory => return self.spawn(command, stack_kib, true),
            child => child?,
        };
        #[cfg(target_os = "linux")]
        self.lifeline.attach(child.id());
        Ok(child)
    }
}

/// Sets the soft limit, as near to `wanted` as the hard limit allows.
fn set_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let maximum = getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX))).filter(|&it| it < u64::MAX);
    Ok(setrlimit(resource, Rlimit { current, maximum })?)
}

/// A file cannot be run while any process has it open for writing. If one of the judge's threads
/// forks while another writes the executable, the child holds it open until it calls `exec`.
fn spawn_when_not_busy(command: &mut Command) -> io::Result<Child> {
    for _ in 0..200 {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                std::thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
    command.spawn()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{self, PipeReader, PipeWriter};
    use std::os::fd::AsRawFd;

    use rustix::fs::{OFlags, fcntl_setfl};
    use rustix::io::{FdFlags, fcntl_setfd};

    /// The `libc` crate lacks this command, which is the same on every Linux but PA-RISC.
    const F_SETSIG: i32 = 10;

    /// Has the kernel kill a program if the launcher itself is killed. The program inherits a pipe
    /// that only the launcher can write to, and is sent a signal when that end closes.
    pub(super) struct Lifeline {
        _writer: PipeWriter,
        reader: PipeReader,
    }

    impl Lifeline {
        pub(super) fn new() -> io::Result<Self> {
            let (reader, writer) = io::pipe()?;
            fcntl_setfd(&reader, FdFlags::empty())?;
            fcntl_setfl(&reader, OFlags::ASYNC)?;
            // SAFETY: the descriptor is open, and this command takes an integer.
            unsafe { libc::fcntl(reader.as_raw_fd(), F_SETSIG, libc::SIGKILL) };
            Ok(Self { _writer: writer, reader })
        }

        /// This fails only if the group has ended already.
        pub(super) fn attach(&self, group: u32) {
            // SAFETY: the descriptor is open, and this command takes an integer.
            unsafe { libc::fcntl(self.reader.as_raw_fd(), libc::F_SETOWN, -(group as i32)) };
        }
    }
}
