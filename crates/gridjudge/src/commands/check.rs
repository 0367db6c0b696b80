//! `gridjudge check`

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow, ensure};
use judge::{Check, Lang, Problem, Report, Verdict};
use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

use super::watch;
use crate::cli::CheckArgs;
use crate::files::{self, Output};
use crate::roster::{self, Entry};
use crate::show::table::Table;
use crate::show::{self, Finding, ProgressLine, Row, wording};
use crate::{Status, page};

pub(super) fn run(problem: Problem, args: &CheckArgs, lang: Lang) -> Result<Status> {
    let mut session = Session::new(problem, args, lang)?;
    if args.watch { watch::run(&mut session) } else { session.check_all(&roster::of(args)) }
}

/// The programs of one call, which `--watch` checks again and again.
pub(super) struct Session<'a> {
    problem: Problem,
    pub(super) args: &'a CheckArgs,
    pub(super) lang: Lang,
    pub(super) check: Check,
    /// By a program's name, the case that it last failed.
    last_failures: HashMap<String, String>,
    /// Set by Ctrl-C, as the check's own flag is. That one is also set by a save.
    pub(super) quit: Arc<AtomicBool>,
}

impl<'a> Session<'a> {
    fn new(problem: Problem, args: &'a CheckArgs, lang: Lang) -> Result<Self> {
        ensure_outputs_writable(args)?;
        if let Some(folder) = &args.tests {
            // Said once here, and not in the row of each program.
            folder
                .read_dir()
                .with_context(|| format!("cannot read the folder {}", folder.display()))?;
        }
        let mut check = Check::new(problem, super::problem::launcher()?);
        // Short enough to type again.
        let fresh_seed = |_| RandomState::new().hash_one(()) % 1_000_000;
        check.seed = args.seed.or(args.search_for.map(fresh_seed)).unwrap_or(check.seed);
        check.search_for = args.search_for.unwrap_or_default();
        check.tests = args.tests.clone();
        check.time_limit = args.time_limit;
        check.memory_limit_mib = args.memory_limit;
        check.jobs = args.jobs.unwrap_or(check.jobs);
        check.pypy = args.pypy;
        check.cache = files::builds_folder();

        let quit = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&quit))?;
            signal_hook::flag::register(signal, Arc::clone(&check.interrupt))?;
        }
        // Unheeded, a low `ulimit -f` would end the check without a word.
        signal_hook::flag::register(SIGXFSZ, Arc::default())?;
        Ok(Self { problem, args, lang, check, last_failures: HashMap::new(), quit })
    }

    /// Checks each program. A fault with one of them does not keep the others from their verdicts.
    pub(super) fn check_all(&mut self, entries: &[Entry]) -> Result<Status> {
        let is_class = entries.len() > 1;
        let mut table = (is_class && !self.args.json).then(|| {
            let names = entries.iter().map(|entry| entry.name.as_str());
            Table::new(names, self.args.save.is_some(), self.lang)
        });
        let mut status = Status::AllWell;
        let mut rows = Vec::new();
        let mut common_fault = None;
        for entry in entries {
            let finding = match status {
                Status::Interrupted => Err(judge::Error::Interrupted.into()),
                _ => self.check_one(entry, is_class),
            };
            let finding = match finding {
                Ok(mut finding) => {
                    if finding.report.verdict != Verdict::Accepted {
                        status = status.max(Status::NotAccepted);
                    }
                    if let Err(error) = self.save(&mut finding) {
                        status = status.max(show::fault(&error, self.lang));
                    }
                    Ok(finding)
                }
                Err(error) if error.downcast_ref().is_some_and(concerns_all) => {
                    common_fault = Some(error);
                    break;
                }
                Err(error) => {
                    status = status.max(match error.downcast_ref() {
                        Some(judge::Error::Interrupted) => Status::Interrupted,
                        _ if table.is_some() => Status::Fault,
                        _ => show::fault(&error, self.lang),
                    });
                    Err(show::cause(&error, self.lang))
                }
            };
            let row = Row { program: entry.name.clone(), finding };
            match (&mut table, &row.finding) {
                (Some(table), _) => show::print_lines(&table.row(&row))?,
                (None, Ok(finding)) => self.present(finding)?,
                (None, Err(_)) => {}
            }
            rows.push(row);
        }
        let has_verdict = rows.iter().any(|row| row.finding.is_ok());
        if let Some(error) = common_fault.take_if(|_| !has_verdict) {
            return Err(error);
        }
        // The verdicts so far are kept, and those who were not reached still have rows.
        for entry in &entries[rows.len()..] {
            let reason = wording::stopped(self.lang).into();
            let row = Row { program: entry.name.clone(), finding: Err(reason) };
            table.iter_mut().try_for_each(|table| show::print_lines(&table.row(&row)))?;
            rows.push(row);
        }
        if let Some(table) = table {
            show::print_lines(&table.closing(&rows))?;
        }
        if status != Status::Interrupted || has_verdict {
            status = status.max(self.write_outputs(&rows));
        }
        common_fault.map_or(Ok(status), Err)
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quit.load(Ordering::Relaxed)
    }

    fn check_one(&mut self, entry: &Entry, is_class: bool) -> Result<Finding> {
        let submission = entry.submission.as_ref().map_err(|reason| anyhow!("{reason}"))?;
        self.check.first_case = self.last_failures.get(&entry.name).cloned();
        // In a pipe, lines of progress would break up the table as they would the JSON.
        let has_summary = !self.args.json && !is_class;
        let line = ProgressLine::new(submission, self.lang, !has_summary);
        let open = |report: &Report| {
            if has_summary {
                line.print(&show::summary::opening(report, self.lang));
            }
        };
        let mut report = self.check.run_and_tell(submission, &|it| line.show(it), &open)?;
        if !line.has_printed() {
            open(&report);
        }
        report.program.clone_from(&entry.name);
        if let Some(found) = &report.counterexample {
            self.last_failures.insert(entry.name.clone(), found.case.clone());
        } else if report.verdict != Verdict::CompileError {
            self.last_failures.remove(&entry.name);
        }
        Ok(Finding { report, saved: None })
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

    fn present(&self, finding: &Finding) -> Result<()> {
        match self.args.json {
            true => show::json::print(finding, self.lang),
            false => show::print_lines(&show::summary::closing(finding, self.lang)),
        }
    }

    /// If one cannot be written, the other still is.
    fn write_outputs(&self, rows: &[Row]) -> Status {
        let Self { args, lang, .. } = *self;
        let page = |path| Output::Markup.write(path, &page::html(self.problem, rows, lang));
        let csv = |path| Output::Csv.write(path, &show::csv::text(rows, lang));
        let written = [args.report.as_deref().map(page), args.csv.as_deref().map(csv)];
        let faults = written.into_iter().flatten().filter_map(Result::err);
        faults.map(|error| show::fault(&error, lang)).max().unwrap_or(Status::AllWell)
    }
}

/// Whether the fault lies in the problem or its cases, so that the check cannot go on.
fn concerns_all(error: &judge::Error) -> bool {
    use judge::Error::{Folder, InvalidTest, NoTests};
    matches!(error, NoTests(_) | InvalidTest { .. } | Folder { .. })
}

/// A bad name should cost a moment, and not the whole check.
fn ensure_outputs_writable(args: &CheckArgs) -> Result<()> {
    let (page, csv) = (args.report.as_deref(), args.csv.as_deref());
    page.map(|path| Output::Markup.ensure_writable(path)).transpose()?;
    csv.map(|path| Output::Csv.ensure_writable(path)).transpose()?;
    let [page, csv] = [page, csv].map(|path| path.and_then(Output::identity));
    ensure!(page.is_none() || page != csv, "--report and --csv name the same file");
    Ok(())
}
