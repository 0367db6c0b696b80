//! `gridjudge run`
use crate::{Status, cli::RunArgs, problems::Problems};
use anyhow::Result;
pub(super) fn run(_: &Problems, _: &RunArgs) -> Result<Status> {
    Ok(Status::Fault)
}
