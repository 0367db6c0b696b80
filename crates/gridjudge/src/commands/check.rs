//! `gridjudge check`

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use judge::{Check, Lang, Launcher, Report, Submission, Verdict};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::watch;
use crate::cli::CheckArgs;
use crate::show::{self, Finding, ProgressLine};
use crate::{LAUNCHER_ARGUMENT, Status, files, page};

pub(super) fn run(args: &CheckArgs, lang: Lang) -> Result<Status> {
    let mut session = Session::new(args, lang)?;
    if args.watch { watch::run(&mut session) } else { session.check_all() }
}

/// The programs of one call, which `--watch` checks again and again.
pub(super) struct Session<'a> {
    pub(super) args: &'a CheckArgs,
    pub(super) lang: Lang,
    pub(super) check: Check,
    /// Each with the name of the case that it last failed.
    pub(super) submissions: Vec<(Submission, Option<String>)>,
    /// Set by Ctrl-C, as the check's own flag is. That one is also set by a save.
    pub(super) quit: Arc<AtomicBool>,
}

impl<'a> Session<'a> {
    fn new(args: &'a CheckArgs, lang: Lang) -> Result<Self> {
        args.report.as_deref().map(files::ensure_replaceable).transpose()?;
        let executable = std::env::current_exe().context("cannot find the gridjudge executable")?;
        let mut check = Check::new(args.problem, Launcher::new(executable, LAUNCHER_ARGUMENT));
        // Short enough to type again.
        let fresh_seed = |_| RandomState::new().hash_one(()) % 1_000_000;
        check.seed = args.seed.or(args.search_for.map(fresh_seed)).unwrap_or(check.seed);
        check.search_for = args.search_for.unwrap_or_default();
        check.tests = args.tests.clone();
        check.time_limit = args.time_limit;
        check.memory_limit_mib = args.memory_limit;
        check.jobs = args.jobs.unwrap_or(check.jobs);
        check.pypy = args.pypy;
        check.cache = files::cache_folder().map(|folder| folder.join("builds"));

        let quit = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&quit))?;
            signal_hook::flag::register(signal, Arc::clone(&check.interrupt))?;
        }
        let files = args.programs.iter().cloned().map(Submission::File);
        let commands = args.run.iter().cloned().map(Submission::Command);
        let submissions = files.chain(commands).map(|submission| (submission, None)).collect();
        Ok(Self { args, lang, check, submissions, quit })
    }

    /// Checks each program. A fault with one of them does not keep the others from their verdicts.
    pub(super) fn check_all(&mut self) -> Result<Status> {
        let mut status = Status::AllWell;
        let mut findings = Vec::new();
        for index in 0..self.submissions.len() {
            match self.check_one(index) {
                Ok(report) => {
                    let mut finding = Finding { report, saved: None };
                    if finding.report.verdict != Verdict::Accepted {
                        status = status.max(Status::NotAccepted);
                    }
                    if let Err(error) = self.save(&mut finding) {
                        status = status.max(show::fault(&error));
                    }
                    if self.args.json {
                        show::json::print(&finding, self.lang)?;
                    }
                    findings.push(finding);
                }
                Err(judge::Error::Interrupted) => {
                    status = Status::Interrupted;
                    break;
                }
                Err(error @ (judge::Error::NoTests(_) | judge::Error::InvalidTest { .. })) => {
                    return Err(error.into());
                }
                Err(error) => status = status.max(show::fault(&error.into())),
            }
        }
        self.present(&findings)?;
        if let Some(path) = self.args.report.as_ref().filter(|_| !findings.is_empty()) {
            files::write_markup(path, &page::html(self.args.problem, &findings, self.lang))?;
        }
        Ok(status)
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quit.load(Ordering::Relaxed)
    }

    fn check_one(&mut self, index: usize) -> Result<Report, judge::Error> {
        let (submission, last_failure) = &mut self.submissions[index];
        self.check.first_case.clone_from(last_failure);
        let line = ProgressLine::new(submission, self.lang, self.args.json);
        let report = self.check.run(submission, &|progress| line.show(progress))?;
        if report.verdict != Verdict::CompileError {
            *last_failure = report.counterexample.as_ref().map(|found| found.case.clone());
        }
        Ok(report)
    }

    /// Saves the counterexample where the user asked, or else only if it is too large to print.
    fn save(&self, finding: &mut Finding) -> Result<()> {
        let report = &finding.report;
        let Some(found) = &report.counterexample else { return Ok(()) };
        if let Some(folder) = &self.args.save {
            finding.saved = Some(files::save_case(folder, report, found)?);
        } else if !self.args.json && !show::layout::fits_screen(&found.input) {
            let cached = files::cache_folder().map(|folder| folder.join("cases"));
            let mut folders = cached.into_iter().chain([std::env::temp_dir()]);
            // Should no folder take it, the summary still says how to make it again.
            finding.saved =
                folders.find_map(|folder| files::save_case(&folder, report, found).ok());
        }
        Ok(())
    }

    fn present(&self, findings: &[Finding]) -> Result<()> {
        match findings {
            _ if self.args.json => Ok(()),
            [] => Ok(()),
            [finding] => show::print_lines(&show::summary::lines(finding, self.lang)),
            _ => show::print_lines(&show::table::lines(findings, self.lang)),
        }
    }
}
