//! Finished builds, kept between checks. The cache only ever saves time.
//!
//! An entry is one file: a digest, then the name and bytes of each file built. It appears by a
//! rename, is verified when read, and is unpacked into scratch, where the program then runs. So no
//! other check, full disk, damage or kill can change a verdict: at worst the source is built again.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

const MAX_ENTRIES: usize = 200;
const SUFFIX: &str = ".build";

pub(super) struct Entry {
    folder: PathBuf,
    key: String,
}

impl Entry {
    /// The entry in `folder` for the build that `parts` determine.
    pub(super) fn new<'a>(folder: &Path, parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut joined = Vec::new();
        parts.into_iter().for_each(|part| put(&mut joined, part));
        let key = Sha256::digest(joined).iter().map(|byte| format!("{byte:02x}")).collect();
        Self { folder: folder.into(), key }
    }

    /// Unpacks the entry into the folder `build`, if it is there and whole.
    pub(super) fn restore(&self, build: &Path) -> io::Result<()> {
        let bytes = fs::read(self.path())?;
        let (digest, mut files) = bytes.split_at_checked(32).ok_or(ErrorKind::InvalidData)?;
        if digest != self.digest(files) {
            return Err(ErrorKind::InvalidData.into());
        }
        while let Some((name, contents)) = take(&mut files).zip(take(&mut files)) {
            let name = Path::new(OsStr::from_bytes(name));
            if !name.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(ErrorKind::InvalidData.into());
            }
            let path = build.join(name);
            fs::create_dir_all(path.parent().unwrap_or(build))?;
            File::options()
                .write(true)
                .create_new(true)
                .mode(0o700)
                .open(path)?
                .write_all(contents)?;
        }
        // Only the order of eviction depends on this.
        let _ = File::open(self.path()).and_then(|file| file.set_modified(SystemTime::now()));
        Ok(())
    }

    pub(super) fn store(&self, build: &Path) -> io::Result<()> {
        let mut files = Vec::new();
        pack(build, Path::new(""), &mut files)?;
        fs::create_dir_all(&self.folder)?;
        let mut draft = tempfile::Builder::new().suffix(SUFFIX).tempfile_in(&self.folder)?;
        draft.write_all(&self.digest(&files))?;
        draft.write_all(&files)?;
        draft.persist(self.path())?;
        self.evict_oldest()
    }

    fn path(&self) -> PathBuf {
        self.folder.join(self.key.clone() + SUFFIX)
    }

    fn digest(&self, files: &[u8]) -> Vec<u8> {
        Sha256::new().chain_update(&self.key).chain_update(files).finalize().to_vec()
    }

    fn evict_oldest(&self) -> io::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(&self.folder)?
            .flatten()
            .filter(|entry| entry.file_name().as_bytes().ends_with(SUFFIX.as_bytes()))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        entries.sort();
        entries.iter().rev().skip(MAX_ENTRIES).try_for_each(|(_, path)| fs::remove_file(path))
    }
}

fn pack(root: &Path, folder: &Path, files: &mut Vec<u8>) -> io::Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = folder.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            pack(root, &name, files)?;
        } else {
            put(files, name.as_os_str().as_bytes());
            put(files, &fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn put(to: &mut Vec<u8>, bytes: &[u8]) {
    to.extend((bytes.len() as u64).to_le_bytes());
    to.extend(bytes);
}

fn take<'a>(from: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u64::from_le_bytes(from.split_off(..8)?.try_into().ok()?);
    from.split_off(..usize::try_from(length).ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_entries_go_and_other_files_stay() {
        let [cache, build] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        fs::write(cache.path().join("notes.txt"), "mine").unwrap();
        for number in 0..MAX_ENTRIES + 5 {
            Entry::new(cache.path(), [number.to_string().as_bytes()]).store(build.path()).unwrap();
        }
        assert_eq!(fs::read_dir(cache.path()).unwrap().count(), MAX_ENTRIES + 1);
        assert!(cache.path().join("notes.txt").exists());
    }
}
