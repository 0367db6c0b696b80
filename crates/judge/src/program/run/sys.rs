//! Every system call that the standard library lacks. Written for Unix, tested on Linux.
#![allow(unsafe_code)]

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::wire::Ending;

/// The most that a job may write to one file.
pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;

/// Has `command` start in a process group of its own, under the limits that the kernel can hold.
///
/// Memory is watched, not capped: the JVM, Go and node reserve far more than they touch.
pub(super) fn confine(command: &mut Command, time_limit: Duration, stack_kib: u64) {
    let limits = [
        (Resource::Stack, stack_kib.saturating_mul(1024)),
        (Resource::As, u64::MAX),
        (Resource::Data, u64::MAX),
        (Resource::Core, 0),
        (Resource::Fsize, MAX_FILE_BYTES),
        // A backstop for systems where a running process cannot be measured.
        (Resource::Cpu, time_limit.as_secs() + 2),
    ]
    .map(|(resource, wanted)| {
        let maximum = process::getrlimit(resource).maximum;
        let current = wanted.min(maximum.unwrap_or(u64::MAX));
        (resource, Rlimit { current: (current < u64::MAX).then_some(current), maximum })
    });
    let apply = move || {
        #[cfg(target_os = "linux")]
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        Ok(limits.iter().try_for_each(|&(resource, limit)| process::setrlimit(resource, limit))?)
    };
    // SAFETY: between fork and exec, `apply` only makes system calls: no allocation and no lock.
    unsafe { command.process_group(0).pre_exec(apply) };
}

/// Makes this process the parent of its orphaned descendants, so that none escapes by `setsid`.
pub(super) fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid()))?;
    Ok(())
}

/// Becomes readable when a child has ended.
pub(super) struct ChildEvents(UnixStream);

impl ChildEvents {
    pub(super) fn subscribe() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        reader.set_nonblocking(true)?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        // A launcher ends with its judge. A signal sent to both must not cut its clean-up short.
        static UNHEEDED: AtomicBool = AtomicBool::new(false);
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
            signal_hook::flag::register(signal, &UNHEEDED)?;
        }
        Ok(Self(reader))
    }

    pub(super) fn clear(&mut self) {
        // What is left unread only causes one more look.
        let _ = self.0.read(&mut [0; 64]);
    }
}

impl AsFd for ChildEvents {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// Waits until a read from one of `sources` would not block, and says of each whether it is so.
pub(super) fn poll<const N: usize>(
    sources: [Option<BorrowedFd>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut polled: Vec<_> =
        sources.iter().flatten().map(|fd| PollFd::new(fd, PollFlags::IN)).collect();
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    rustix::io::retry_on_intr(|| rustix::event::poll(&mut polled, Some(&timeout)))?;
    let mut ready = polled.iter().map(|source| !source.revents().is_empty());
    Ok(sources.map(|source| source.is_some() && ready.next() == Some(true)))
}

pub(super) fn is_readable(source: &impl AsFd) -> bool {
    matches!(poll([Some(source.as_fd())], Duration::ZERO), Ok([true]))
}

/// A child that has ended, with what it and the children that it waited for used.
pub(super) struct Reaped {
    pub(super) pid: u32,
    pub(super) ending: Ending,
    pub(super) cpu_time: Duration,
    pub(super) memory_kib: u64,
}

pub(super) fn reap_ended() -> Option<Reaped> {
    reap(libc::WNOHANG)
}

pub(super) fn reap_next() -> Option<Reaped> {
    reap(0)
}

fn reap(options: i32) -> Option<Reaped> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, for which zero is a valid value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the types that `wait4` fills in.
    let pid = unsafe { libc::wait4(-1, &raw mut status, options, &raw mut usage) };
    let status = ExitStatus::from_raw(status);
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let units_per_kib = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    (pid > 0).then(|| Reaped {
        pid: pid as u32,
        ending: match status.signal() {
            Some(libc::SIGXCPU) => Ending::OverTime,
            Some(signal) => Ending::Signal(signal),
            None => Ending::Code(status.code().unwrap_or(-1)),
        },
        cpu_time: time(usage.ru_utime) + time(usage.ru_stime),
        memory_kib: usage.ru_maxrss as u64 / units_per_kib,
    })
}

pub(super) fn has_children() -> bool {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    process::waitid(WaitId::All, peek).is_ok()
}

/// A process that is gone already is no error, here and in [`kill_group`].
pub(super) fn kill(pid: u32) {
    let _ = Pid::from_raw(pid as i32).map(|pid| process::kill_process(pid, Signal::KILL));
}

pub(super) fn kill_group(leader: u32) {
    let _ = Pid::from_raw(leader as i32).map(|pid| process::kill_process_group(pid, Signal::KILL));
}

pub(super) fn clock_ticks_to_time(ticks: u64) -> Duration {
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
}

pub(super) fn pages_to_kib(pages: u64) -> u64 {
    pages * rustix::param::page_size() as u64 / 1024
}

/// Such as `SIGSEGV`.
pub(crate) fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal)
        .map_or_else(|| format!("signal {signal}"), String::from)
}

/// Tells which files are read in one folder, and which are opened in another.
#[derive(Default)]
pub(super) struct Watch(Option<std::fs::File>);

impl Watch {
    #[cfg(target_os = "linux")]
    pub(super) fn follow(&mut self, reads_in: &Path, opens_in: &Path) {
        use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
        let start = || inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok();
        self.0 = self.0.take().or_else(|| start().map(Into::into)).filter(|events| {
            inotify::add_watch(events, reads_in, WatchFlags::ACCESS).is_ok()
                && inotify::add_watch(events, opens_in, WatchFlags::OPEN).is_ok()
        });
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn follow(&mut self, _reads_in: &Path, _opens_in: &Path) {}

    /// The names seen since the last call, among stray bytes. `None` where the system cannot tell.
    pub(super) fn names(&mut self) -> Option<Vec<String>> {
        let (file, mut events, mut names) = (self.0.as_mut()?, [0; 4096], Vec::new());
        while let Ok(length @ 1..) = file.read(&mut events) {
            // In an event, the name stands between zero bytes.
            let parts = events[..length].split(|&byte| byte == 0).filter(|part| part.len() > 1);
            names.extend(parts.map(|part| String::from_utf8_lossy(part).into()));
        }
        Some(names)
    }
}

#[cfg(test)]
mod tests {
    use std::process::Stdio;

    use super::*;

    /// The only test in this binary that starts children, since `reap_next` takes any child.
    #[test]
    fn a_confined_child_is_limited_and_ends_as_the_standard_library_says() {
        for script in ["exit 3", "kill -KILL $$"] {
            let mut command = Command::new("sh");
            command.args(["-c", &format!("ulimit -s; {script}")]).stdout(Stdio::piped());
            let plain = command.output().unwrap().status;

            confine(&mut command, Duration::from_secs(5), 1234);
            #[expect(clippy::zombie_processes, reason = "`reap_next` collects it")]
            let mut child = command.spawn().unwrap();
            assert_eq!(io::read_to_string(child.stdout.take().unwrap()).unwrap(), "1234\n");
            let reaped = reap_next().unwrap();
            assert_eq!(reaped.pid, child.id());
            let ending = plain.code().map(Ending::Code).or(plain.signal().map(Ending::Signal));
            assert_eq!(Some(reaped.ending), ending);
        }
    }
}
