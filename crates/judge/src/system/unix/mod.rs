//! Linux, macOS and their like.

mod descendants;
mod files;
mod pipes;
pub(crate) mod process;
mod spawn;
pub(crate) mod ulimit;

pub(crate) use descendants::{Descendants, Usage};
pub(crate) use files::*;
pub(crate) use pipes::*;
pub(crate) use spawn::Spawner;
