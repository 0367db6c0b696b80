//! What is known to be amiss with this machine, to give a fault its true cause.

use std::path::Path;

use crate::model::{Error, Fact};
use crate::system::process::MAX_FILE_BYTES;
use crate::system::{is_mounted_noexec, ulimit};

/// Below these, a compiler or the JVM may not start.
const ENOUGH_FILES: u64 = 128;
const ENOUGH_PROCESSES: u64 = 512;

/// The limit on processes and threads, if it is low.
pub(crate) fn process_limit() -> Option<u64> {
    ulimit::processes().filter(|&limit| limit < ENOUGH_PROCESSES)
}

/// The limit on open files, if it is low.
pub(crate) fn open_file_limit() -> Option<u64> {
    ulimit::open_files().filter(|&limit| limit < ENOUGH_FILES)
}

/// The hard limit on a file's size in KiB, if it is below ours.
pub(crate) fn file_size_limit() -> Option<u64> {
    ulimit::file_bytes().filter(|&it| it < MAX_FILE_BYTES).map(|bytes| bytes >> 10)
}

/// The error for a failure of a program, in `language` if known, that the source cannot have caused.
pub(crate) fn blame(language: Option<&str>, said: &str, scratch: &Path) -> Error {
    let Fact { en, ko } = suspects(scratch).unwrap_or(Fact::new("", ""));
    let said: String = said.trim().lines().take(8).flat_map(|line| ["\n  ", line]).collect();
    let (what, name) = (language.unwrap_or("the program"), language.unwrap_or("프로그램"));
    Error::cannot_run(
        format!("{what} fails on this machine, through no fault in the source.{en}{said}"),
        format!("이 컴퓨터에서 {name} 실행에 실패했습니다. 소스의 잘못이 아닙니다.{ko}{said}"),
    )
}

/// A line for each setting that could keep a sound program from running in `scratch`.
pub(crate) fn suspects(scratch: &Path) -> Option<Fact> {
    let temp = scratch.parent().unwrap_or(scratch).display();
    let (mut en, mut ko) = (String::new(), String::new());
    if is_mounted_noexec(scratch) {
        en +=
            &format!("\n{temp} is mounted noexec. Set TMPDIR to a folder where programs may run.");
        ko += &format!(
            "\n{temp} 폴더가 noexec로 마운트되어 있습니다. TMPDIR을 프로그램을 실행할 수 있는 폴더로 바꾸세요."
        );
    }
    if scratch.to_str().is_none_or(|path| path.contains(':')) {
        en += &format!(
            "\nThe path {temp} is not UTF-8, or has a colon. Set TMPDIR to a plainer one."
        );
        ko += &format!(
            "\n경로 {temp}에 UTF-8이 아닌 문자나 쌍점이 있습니다. TMPDIR을 다른 폴더로 바꾸세요."
        );
    }
    for (limit, unit, flag, of_en, of_ko) in [
        (ulimit::address_space_mib(), " MiB", 'v', "address space", "주소 공간"),
        (ulimit::stack_mib().filter(|&mib| mib < 8), " MiB", 's', "the stack", "스택"),
        (ulimit::cpu_seconds(), " s", 't', "CPU time", "CPU 시간"),
        (open_file_limit(), "", 'n', "open files", "열린 파일 수"),
        (process_limit(), "", 'u', "processes", "프로세스 수"),
        (file_size_limit(), " KiB", 'f', "a file's size", "파일 크기"),
    ] {
        let Some(limit) = limit else { continue };
        en += &format!("\nThe limit on {of_en} is {limit}{unit} (ulimit -{flag}).");
        ko += &format!("\n{of_ko} 제한이 {limit}{unit}입니다 (ulimit -{flag}).");
    }
    if process_limit().is_some() {
        en += "\nA lower --jobs needs fewer processes.";
        ko += "\n--jobs를 줄이면 필요한 프로세스 수도 줄어듭니다.";
    }
    (!en.is_empty()).then_some(Fact { en, ko })
}
