//! Starting, collecting and killing processes.
#![allow(unsafe_code)]

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::Ending;

/// The most that a job may write to one file.
pub(crate) const MAX_FILE_BYTES: u64 = 256 << 20;

/// Has `command` start in a process group of its own, under the limits that the kernel can hold.
///
/// Memory is watched, not capped: the JVM, Go and node reserve far more than they touch.
pub(crate) fn confine(command: &mut Command, time_limit: Duration, stack_kib: u64) {
    let limits = [
        (Resource::Stack, stack_kib.saturating_mul(1024)),
        (Resource::As, u64::MAX),
        (Resource::Data, u64::MAX),
        (Resource::Core, 0),
        (Resource::Fsize, MAX_FILE_BYTES),
        // In case the launcher is killed, or cannot measure the process.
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

/// Has `command` start in a process group of its own, which Ctrl-C at the terminal does not reach.
pub(crate) fn detach_from_terminal(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// Makes this process the parent of its orphaned descendants, so that none escapes by `setsid`.
pub(crate) fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid()))?;
    Ok(())
}

/// Becomes readable when a child has ended.
pub(crate) struct ChildEvents(UnixStream);

impl ChildEvents {
    pub(crate) fn subscribe() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        reader.set_nonblocking(true)?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        // A launcher ends with its judge. A signal sent to both must not cut its clean-up short.
        static IGNORED: AtomicBool = AtomicBool::new(false);
        for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
            signal_hook::flag::register(signal, &IGNORED)?;
        }
        Ok(Self(reader))
    }

    pub(crate) fn clear(&mut self) {
        // What is left unread only causes one more look.
        let _ = self.0.read(&mut [0; 64]);
    }
}

impl AsFd for ChildEvents {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// A child that has ended, with what it and the children that it waited for used.
pub(crate) struct Reaped {
    pub(crate) pid: u32,
    pub(crate) ending: Ending,
    pub(crate) cpu_time: Duration,
    pub(crate) memory_kib: u64,
}

/// Collects any child that has ended already.
pub(crate) fn reap_ended() -> Option<Reaped> {
    reap(ANY_CHILD, libc::WNOHANG)
}

/// Waits for any child to end, and collects it.
pub(crate) fn reap_next() -> Option<Reaped> {
    reap(ANY_CHILD, 0)
}

const ANY_CHILD: libc::pid_t = -1;

fn reap(child: libc::pid_t, options: i32) -> Option<Reaped> {
    let mut status = 0;
    // SAFETY: `rusage` holds only integers, for which zero is a valid value.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live locals of the types that `wait4` fills in.
    let pid = unsafe { libc::wait4(child, &raw mut status, options, &raw mut usage) };
    let status = ExitStatus::from_raw(status);
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let units_per_kib = if cfg!(target_vendor = "apple") { 1024 } else { 1 };
    (pid > 0).then(|| Reaped {
        pid: pid as u32,
        ending: status.into(),
        cpu_time: time(usage.ru_utime) + time(usage.ru_stime),
        memory_kib: usage.ru_maxrss as u64 / units_per_kib,
    })
}

pub(crate) fn has_children() -> bool {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    process::waitid(WaitId::All, peek).is_ok()
}

/// A process that is gone already is no error, here and in [`kill_group`].
pub(crate) fn kill(pid: u32) {
    let _ = Pid::from_raw(pid as i32).map(|pid| process::kill_process(pid, Signal::KILL));
}

pub(crate) fn kill_group(leader: u32) {
    let _ = Pid::from_raw(leader as i32).map(|pid| process::kill_process_group(pid, Signal::KILL));
}

#[cfg(test)]
mod tests {
    use std::process::Stdio;

    use super::*;

    #[test]
    fn a_confined_child_is_limited_and_ends_as_the_standard_library_says() {
        for script in ["exit 3", "kill -KILL $$"] {
            let mut command = Command::new("sh");
            command.args(["-c", &format!("ulimit -s; {script}")]).stdout(Stdio::piped());
            let plain = command.output().unwrap().status;

            confine(&mut command, Duration::from_secs(5), 1234);
            #[expect(clippy::zombie_processes, reason = "`reap` collects it")]
            let mut child = command.spawn().unwrap();
            assert_eq!(io::read_to_string(child.stdout.take().unwrap()).unwrap(), "1234\n");
            // Not any child: other tests start theirs at the same time.
            let reaped = reap(child.id() as libc::pid_t, 0).unwrap();
            assert_eq!(reaped.pid, child.id());
            let ending = plain.code().map(Ending::Code).or(plain.signal().map(Ending::Signal));
            assert_eq!(Some(reaped.ending), ending);
        }
    }
}
