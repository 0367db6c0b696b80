//! Pages, pictures and spreadsheets: written whole or not at all.
//! Only an empty file, or one that the command wrote earlier, is replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::show::csv;
use crate::system;

/// Ends each page and picture, as a comment in both HTML and SVG.
const SIGNATURE: &str = "<!-- made by gridjudge -->\n";
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// A kind of file that the command writes, and knows again.
#[derive(Clone, Copy)]
pub(crate) enum Output {
    Markup,
    Csv,
}

impl Output {
    /// Fails if writing to `path` would destroy something else, or cannot work.
    pub(crate) fn ensure_writable(self, path: &Path) -> Result<()> {
        self.draft(path).map(drop)
    }

    pub(crate) fn write(self, path: &Path, text: &str) -> Result<()> {
        let text = match self {
            Self::Markup => &format!("{}\n{SIGNATURE}", text.trim_end()),
            Self::Csv => text,
        };
        system::survive_file_size_limit()?;
        let written = match self.draft(path)? {
            Some(draft) => replace(draft, text, &link_target(path)),
            None => fs::write(path, text),
        };
        written.with_context(|| say!("cannot-write", name = path.display()))
    }

    /// An empty file that can take the place of `path`. A pipe or a device needs none.
    fn draft(self, path: &Path) -> Result<Option<NamedTempFile>> {
        let (name, target) = (path.display(), link_target(path));
        let earlier = path.metadata().ok();
        if let Some(earlier) = &earlier {
            ensure!(!earlier.is_dir(), say!("cannot-write-folder", name = name));
            if !earlier.is_file() {
                return Ok(None);
            }
            ensure!(earlier.len() == 0 || self.is_ours(path), say!("not-our-file", name = name));
            ensure!(!earlier.permissions().readonly(), say!("cannot-write-read-only", name = name));
        }
        let folder = folder_of(&target);
        ensure!(
            folder.is_dir(),
            say!("cannot-write-no-folder", name = name, folder = folder.display())
        );
        let permissions = earlier.map_or_else(system::ordinary_permissions, |it| it.permissions());
        let draft = tempfile::Builder::new().permissions(permissions).tempfile_in(folder);
        // The error's own message would name the temporary file.
        let draft = draft.map_err(|error| io::Error::from(error.kind()));
        draft.map(Some).with_context(|| say!("cannot-write", name = name))
    }

    fn is_ours(self, path: &Path) -> bool {
        File::open(path).and_then(grid_core::read_input).is_ok_and(|contents| match self {
            Self::Markup => contents.ends_with(SIGNATURE.as_bytes()),
            Self::Csv => csv::is_ours(&contents),
        })
    }

    /// One name for a file that need not exist yet, however it is spelled.
    pub(crate) fn identity(path: &Path) -> Option<PathBuf> {
        let target = link_target(path);
        Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?))
    }
}

fn replace(draft: NamedTempFile, text: &str, target: &Path) -> io::Result<()> {
    draft.as_file().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}
