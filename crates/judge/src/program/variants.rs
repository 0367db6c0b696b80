//! Other builds of a program: a checked one, one from an edited source, one with another header.

use super::build::language::Purpose;
use super::build::{Header, Source, Toolchain};
use super::ready::{Compiled, Program};
use super::runner::Runner;
use crate::model::Error;

impl Program {
    /// The same source, built to stop at its first bad index or overflow, with room to be slower.
    /// `None` if its language or this machine has no such build, or on an interruption.
    pub(crate) fn checked(
        &self,
        runner: &mut Runner,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let Compiled { source, toolchain, .. } = self.compiled()?;
        (toolchain.language.flags)(Purpose::Checked)?;
        let checked = self.rebuilt(toolchain, source.clone(), Purpose::Checked, runner, cancelled);
        Some(Self {
            time_limit: self.time_limit.saturating_mul(5),
            memory_limit_mib: self.memory_limit_mib.saturating_mul(2).saturating_add(512),
            ..checked.ok()?.ok()?
        })
    }

    /// `text` in place of its source, under the same limits, and kept out of the cache.
    /// The inner error holds all of the compiler's errors.
    pub(crate) fn with_source(
        &self,
        text: &str,
        purpose: Purpose,
        runner: &mut Runner,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<Self, String>, Error> {
        let Some(Compiled { source, toolchain, .. }) = self.compiled() else {
            return Ok(Err(String::new()));
        };
        let mut source = source.clone();
        source.text = text.into();
        self.rebuilt(&toolchain.without_cache(), source, purpose, runner, cancelled)
    }

    /// The same source, built with `text` as the header `name`, and cached apart.
    /// `None` if it does not compile so, or if it does not include that header.
    pub(crate) fn with_header(
        &self,
        name: &'static str,
        text: &'static str,
        runner: &mut Runner,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, Error> {
        let compiled = self.compiled().filter(|it| it.source.includes(name, it.toolchain.language));
        let Some(Compiled { source, toolchain, .. }) = compiled else { return Ok(None) };
        let mut source = source.clone();
        source.replaced_header = Some(Header { name, text });
        self.rebuilt(toolchain, source, self.purpose, runner, cancelled).map(Result::ok)
    }

    fn rebuilt(
        &self,
        toolchain: &Toolchain,
        source: Source,
        purpose: Purpose,
        runner: &mut Runner,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Result<Self, String>, Error> {
        let Some(Compiled { build, .. }) = self.compiled() else { return Ok(Err(String::new())) };
        let build = toolchain.build_like(build, &source, purpose, &mut runner.0, cancelled)?;
        let toolchain = toolchain.clone();
        Ok(build
            .map_err(|it| it.message)
            .map(|build| self.sibling(Compiled { source, toolchain, build }, purpose)))
    }
}
