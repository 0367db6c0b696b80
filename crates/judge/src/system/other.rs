//! Systems such as Windows, where the library works but for running programs.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind::Unsupported};
pub(crate) use std::net::TcpStream as Socket;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub(crate) mod ulimit {
    pub(crate) use super::{
        no_limit as address_space_mib, no_limit as cpu_seconds, no_limit as file_bytes,
        no_limit as open_files, no_limit as processes, no_limit as stack_mib,
    };
}

pub(crate) fn no_limit() -> Option<u64> {
    None
}

/// Every run starts here, so nothing below but `create_executable` is ever reached.
pub(crate) fn connect_to_child(_command: &mut Command) -> io::Result<Socket> {
    Err(Unsupported.into())
}

pub(crate) fn create_executable(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

pub(crate) fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

pub(crate) fn unlock_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn symlink(_target: impl AsRef<Path>, _link: impl AsRef<Path>) -> io::Result<()> {
    Err(Unsupported.into())
}

pub(crate) fn named_pipe(_path: &Path) -> io::Result<File> {
    Err(Unsupported.into())
}

pub(crate) fn wait_readable(_source: &File, _timeout: Duration) -> bool {
    true
}

pub(crate) fn is_executable(_path: &Path) -> bool {
    false
}

pub(crate) fn is_mounted_noexec(_folder: &Path) -> bool {
    false
}

pub(crate) fn owner_may_read_and_write(file: &Metadata) -> bool {
    !file.permissions().readonly()
}
