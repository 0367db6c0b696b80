//! Pages, pictures and spreadsheets: written whole or not at all, over nothing but an earlier one.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::show::csv;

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
        super::survive_size_limit()?;
        let written = match self.draft(path)? {
            Some(draft) => publish(draft, text, &behind_links(path)),
            None => fs::write(path, text),
        };
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// An empty file that can take the place of `path`. A pipe or a device needs none.
    fn draft(self, path: &Path) -> Result<Option<NamedTempFile>> {
        let (name, target) = (path.display(), behind_links(path));
        let earlier = path.metadata().ok();
        if let Some(earlier) = &earlier {
            ensure!(!earlier.is_dir(), "cannot write {name}: it is a folder");
            if !earlier.is_file() {
                return Ok(None);
            }
            ensure!(
                earlier.len() == 0 || self.made(path),
                "{name} exists and was not made by gridjudge: choose another name, or remove it"
            );
            ensure!(!earlier.permissions().readonly(), "cannot write {name}: it is read-only");
        }
        let folder = folder_of(&target);
        ensure!(folder.is_dir(), "cannot write {name}: there is no folder {}", folder.display());
        let permissions = earlier.map_or(Permissions::from_mode(0o666), |it| it.permissions());
        let draft = tempfile::Builder::new().permissions(permissions).tempfile_in(folder);
        // Its own message would name the draft.
        let draft = draft.map_err(|error| io::Error::from(error.kind()));
        draft.map(Some).with_context(|| format!("cannot write {name}"))
    }

    fn made(self, path: &Path) -> bool {
        File::open(path).and_then(grid_core::read_input).is_ok_and(|contents| match self {
            Self::Markup => contents.ends_with(SIGNATURE.as_bytes()),
            Self::Csv => contents.starts_with(csv::HEADER.as_bytes()),
        })
    }

    /// One name for a file that need not exist yet, however it is spelled.
    pub(crate) fn identity(path: &Path) -> Option<PathBuf> {
        let target = behind_links(path);
        Some(folder_of(&target).canonicalize().ok()?.join(target.file_name()?))
    }
}

fn publish(draft: NamedTempFile, text: &str, target: &Path) -> io::Result<()> {
    draft.as_file().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|&folder| folder != "").unwrap_or(Path::new("."))
}
