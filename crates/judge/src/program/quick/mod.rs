//! Runs of a program, or of edited copies, at a fraction of the usual cost and under tight limits.
//!
//! Python, node and Java are slow to start, so a [`Driver`] keeps them loaded. C and C++ are slow
//! to build, so they are built without optimisation and with fewer headers. Either may change how
//! a program behaves: confirm what matters with an ordinary run.

mod driver;

use std::iter::once;
use std::time::Duration;

use self::driver::Driver;
use super::build::language::{Family, Purpose};
use super::build::messages;
use super::{Ending, Launcher, Program, Runner};
use crate::model::Error;

/// What a driver needs for itself, such as Java's compiler.
const DRIVER_MIB: u64 = 256;
/// `bits/stdc++.h` takes most of a build's time. These stand in for it,
const USUAL_HEADERS: &str = "algorithm cassert climits cmath cstdint cstdio cstring iomanip iostream numeric sstream vector";
/// with those of these whose first letters the source holds.
const OTHER_HEADERS: &str = "array bitset cfloat chrono complex deque functional list map memory \
    optional queue random ranges regex set stack tuple unordered_map unordered_set";

#[derive(Clone, Copy)]
pub(crate) struct QuickLimits {
    /// CPU time.
    pub(crate) time: Duration,
    /// Bytes of output.
    pub(crate) output: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuickEnding {
    Finished,
    Crashed,
    /// It passed a limit of time, memory or output.
    Stopped,
}

pub(crate) struct QuickRun {
    pub(crate) ending: QuickEnding,
    pub(crate) stdout: Vec<u8>,
    pub(crate) cpu_time: Duration,
}

/// How a source learns which of its built-in edits was chosen for this run.
pub(crate) struct Switch {
    /// Goes before the source.
    pub(crate) declaration: &'static str,
    pub(crate) variable: &'static str,
    /// How much code the edits of one build may add.
    pub(crate) max_bytes: usize,
}

const C_SWITCH: Switch = Switch {
    declaration: include_str!("switch.h"),
    variable: "gridjudge_edit",
    max_bytes: 250 << 10,
};
/// A Java method holds at most 64 KiB of bytecode.
const JAVA_SWITCH: Switch =
    Switch { declaration: "", variable: "gridjudge.Driver.edit()", max_bytes: 40 << 10 };

/// The error holds the lines that the compiler objects to, as far as they are known.
pub(crate) type Loaded = Result<(), Vec<usize>>;

pub(crate) struct Quick {
    original: Program,
    launcher: Launcher,
    runner: Runner,
    way: Way,
    /// Which of the source's built-in edits the next runs choose.
    pub(crate) edit: usize,
}

enum Way {
    /// Each source is built for this purpose, and each run is a process.
    Built { purpose: Purpose, loaded: Program },
    /// A driver that dies is started again from `program`.
    Driven { program: Program, driver: Option<Driver>, source: String },
}

impl Quick {
    /// Quick runs of `program` as it is. `None` if an ordinary run starts as fast, or has to do.
    pub(crate) fn start(
        program: &Program,
        launcher: &Launcher,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, Error> {
        let quick = Self::for_edits(program, launcher, cancelled)?;
        Ok(matches!(quick.way, Way::Driven { .. }).then_some(quick))
    }

    /// Runs of `program`, until another source is loaded, in the quickest way that its language has.
    pub(crate) fn for_edits(
        program: &Program,
        launcher: &Launcher,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Self, Error> {
        let mut quick = Self::ordinary(program, launcher)?;
        let driver = match program.family().filter(|_| program.compiled().is_some()) {
            Some(Family::Python) => include_str!("driver.py"),
            Some(Family::Node) => include_str!("driver.cjs"),
            Some(Family::Java) => include_str!("Driver.java"),
            _ => {
                return Ok(Self {
                    way: Way::Built { purpose: Purpose::Quick, loaded: program.clone() },
                    ..quick
                });
            }
        };
        if let Ok(mut driver) =
            program.with_source(driver, Purpose::Quick, &mut quick.runner, cancelled)?
        {
            driver.time_limit = Duration::from_secs(3600);
            driver.memory_limit_mib = driver.memory_limit_mib.saturating_add(DRIVER_MIB);
            let source = program.source().unwrap_or_default().into();
            quick.way = Way::Driven { program: driver, driver: None, source };
        }
        Ok(quick)
    }

    /// The same calls, with ordinary builds and runs behind them.
    pub(crate) fn ordinary(program: &Program, launcher: &Launcher) -> Result<Self, Error> {
        let way = Way::Built { purpose: Purpose::Judged, loaded: program.clone() };
        let (original, runner) = (program.clone(), Runner::start(launcher)?);
        Ok(Self { original, launcher: launcher.clone(), runner, way, edit: 0 })
    }

    pub(crate) fn is_ordinary(&self) -> bool {
        matches!(self.way, Way::Built { purpose: Purpose::Judged, .. })
    }

    /// `None` if a source cannot choose among edits, or need not, since it loads at once.
    pub(crate) fn switch(&self) -> Option<&'static Switch> {
        match (self.original.family()?, &self.way) {
            (Family::C, _) => Some(&C_SWITCH),
            (Family::Java, Way::Driven { .. }) => Some(&JAVA_SWITCH),
            _ => None,
        }
    }

    /// Makes `text` the source that is run.
    pub(crate) fn load(
        &mut self,
        text: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Loaded, Error> {
        self.edit = 0;
        match &mut self.way {
            Way::Driven { driver, source, .. } => {
                *source = text.into();
                match driver.as_mut().and_then(|it| it.load(text, cancelled)) {
                    Some(loaded) => Ok(loaded),
                    None => self.restart(cancelled),
                }
            }
            Way::Built { purpose, loaded } => {
                let text =
                    if *purpose == Purpose::Quick { &with_fewer_headers(text) } else { text };
                let built =
                    self.original.with_source(text, *purpose, &mut self.runner, cancelled)?;
                let file = self.original.compiled().map_or("", |it| &it.build.names.source);
                Ok(built
                    .map(|program| *loaded = program)
                    .map_err(|said| messages::lines_named(&said, file).collect()))
            }
        }
    }

    pub(crate) fn run(
        &mut self,
        input: &[u8],
        limits: QuickLimits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<QuickRun, Error> {
        if matches!(self.way, Way::Driven { driver: None, .. }) {
            let _ = self.restart(cancelled)?;
        }
        let arguments = Vec::from_iter((self.edit > 0).then(|| self.edit.to_string().into()));
        let run = match &mut self.way {
            Way::Driven { driver, .. } => {
                let run =
                    driver.as_mut().and_then(|it| it.run(self.edit, input, limits, cancelled));
                driver.take_if(|_| run.is_none());
                run.unwrap_or(QuickRun {
                    ending: QuickEnding::Stopped,
                    stdout: Vec::new(),
                    cpu_time: limits.time,
                })
            }
            Way::Built { loaded, .. } => {
                (loaded.time_limit, loaded.output_limit) = (limits.time, limits.output);
                let run = self.runner.run_with(loaded, &arguments, input, cancelled)?;
                let ending = match run.exit.ending {
                    Ending::Code(0) => QuickEnding::Finished,
                    Ending::Code(_) | Ending::Signal(_) => QuickEnding::Crashed,
                    _ => QuickEnding::Stopped,
                };
                QuickRun { ending, stdout: run.stdout, cpu_time: run.exit.cpu_time }
            }
        };
        if cancelled() { Err(Error::Interrupted) } else { Ok(run) }
    }

    /// Starts a driver, and gives it the source. It is kept only if it answers.
    fn restart(&mut self, cancelled: &dyn Fn() -> bool) -> Result<Loaded, Error> {
        let Way::Driven { program, driver, source } = &mut self.way else { return Ok(Ok(())) };
        *driver = None;
        let main_class = self.original.compiled().map_or("", |it| &it.build.names.main);
        let mut new = Driver::start(program, main_class, &self.launcher)?;
        let loaded = new.load(source, cancelled);
        *driver = loaded.is_some().then_some(new);
        if cancelled() { Err(Error::Interrupted) } else { Ok(loaded.unwrap_or(Err(Vec::new()))) }
    }
}

fn with_fewer_headers(source: &str) -> String {
    let is_used = |header: &&str| source.contains(&header[..header.len().min(5)]);
    let headers = USUAL_HEADERS.split(' ').chain(OTHER_HEADERS.split(' ').filter(is_used));
    let includes: String = headers.map(|header| format!("#include <{header}>\n")).collect();
    let replace = |(number, line): (usize, &str)| match line.starts_with('#')
        && line.contains("bits/stdc++.h")
    {
        true => format!("{includes}#line {}\n", number + 1),
        false => line.into(),
    };
    // With a header on its first line, a build would put a precompiled one into the cache.
    let lines = (1..).zip(source.split_inclusive('\n')).map(replace);
    once("#line 1\n".to_owned()).chain(lines).collect()
}
