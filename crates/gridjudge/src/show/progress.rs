//! What a check is doing: one live line on a terminal, or a plain line for each step in a pipe.

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use judge::{Lang, Progress, Stage, Submission};

use super::{escape, units};

pub(crate) struct ProgressLine {
    program: String,
    lang: Lang,
    output: Output,
    has_printed: AtomicBool,
}

enum Output {
    Live(ProgressBar),
    /// Holds the step that was printed last.
    Plain(Mutex<&'static str>),
    Silent,
}

impl ProgressLine {
    pub(crate) fn new(submission: &Submission, lang: Lang, json: bool) -> Self {
        let output = if !json && !io::stdout().is_terminal() {
            Output::Plain(Mutex::default())
        } else if io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} {wide_msg}");
            let line = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
            line.enable_steady_tick(Duration::from_millis(100));
            Output::Live(line)
        } else {
            Output::Silent
        };
        Self { program: escape(&submission.to_string()), lang, output, has_printed: false.into() }
    }

    /// Prints the first lines of a result, while the check goes on.
    pub(crate) fn print(&self, lines: &[String]) {
        // If stdout is broken, printing the rest will say so.
        match &self.output {
            Output::Live(bar) => _ = bar.suspend(|| super::print_lines(lines)),
            Output::Plain(_) => _ = super::print_lines(&[&[String::new()], lines].concat()),
            Output::Silent => _ = super::print_lines(lines),
        }
        self.has_printed.store(true, Relaxed);
    }

    pub(crate) fn has_printed(&self) -> bool {
        self.has_printed.load(Relaxed)
    }

    pub(crate) fn show(&self, progress: Progress) {
        let step = step(progress, self.lang);
        let line = |detail: String| format!("{}: {step}{detail}", self.program);
        match &self.output {
            Output::Live(bar) => bar.set_message(line(match progress {
                Progress::Testing { done, total, .. } => format!(" {done}/{total}"),
                Progress::Searching(done) => format!(" {done}"),
                Progress::Shrinking(size) if size.cells() > 0 => {
                    let hint = self
                        .lang
                        .pick("Ctrl-C shows this one", "Ctrl-C를 누르면 지금 것을 보여 줍니다");
                    format!(" {} ({hint})", units::size(size))
                }
                _ => String::new(),
            })),
            Output::Plain(_) if self.has_printed() => {}
            Output::Plain(last) => {
                if last.lock().is_ok_and(|mut last| std::mem::replace(&mut *last, step) != step) {
                    let detail = match progress {
                        Progress::Testing { total, .. } => format!(" ({total})"),
                        _ => String::new(),
                    };
                    // If stdout is broken, printing the summary will say so.
                    let _ = super::print_lines(&[line(detail)]);
                }
            }
            Output::Silent => {}
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        match &self.output {
            Output::Live(bar) => bar.finish_and_clear(),
            Output::Plain(_) if self.has_printed() => {}
            Output::Plain(last) if last.lock().is_ok_and(|last| !last.is_empty()) => {
                _ = super::print("\n")
            }
            _ => {}
        }
    }
}

fn step(progress: Progress, lang: Lang) -> &'static str {
    let (en, ko) = match progress {
        Progress::Building => ("building", "빌드"),
        Progress::Testing { stage: Some(Stage::Sample), .. } => ("samples", "예제"),
        Progress::Testing { stage: Some(Stage::Edge), .. } => ("fixed cases", "고정 케이스"),
        Progress::Testing { stage: Some(Stage::Random), .. } => ("random cases", "무작위 케이스"),
        Progress::Testing { stage: Some(_), .. } => ("large cases", "큰 케이스"),
        Progress::Testing { stage: None, .. } => ("your cases", "직접 넣은 케이스"),
        Progress::Searching(_) => ("searching fresh cases", "새 케이스로 탐색"),
        Progress::Shrinking(_) => ("shrinking", "반례 줄이기"),
        _ => ("looking for the mistake", "실수 찾기"),
    };
    lang.pick(en, ko)
}
