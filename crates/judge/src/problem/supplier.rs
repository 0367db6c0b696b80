//! What a problem offers when programs make its cases, answer them and compare outputs.
//! Unlike a built-in problem's code, those take time to build, and can fail.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::{Recipe, Stage, TestFile};
use crate::model::{Error, Warning};

/// Says when the work is no longer wanted. It then ends with [`Error::Interrupted`].
pub(crate) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) trait Supplier: Sync {
    /// Builds what a stage needs, side by side. `None` stands for the user's own cases.
    fn prepare(&self, stage: Option<Stage>, cancelled: Cancelled) -> Result<(), Error>;
    /// The names of the cases of a stage that are the same in every check.
    fn fixed_names(&self, stage: Stage) -> Vec<String>;
    /// The name of one of an endless run of generated cases, if there is a generator.
    fn random_name(&self, seed: u64, index: usize) -> Option<String>;
    /// Makes the case of that name. The inner error says why it is skipped.
    fn supply(&self, name: &str, cancelled: Cancelled) -> Result<Result<Supplied, Warning>, Error>;
    /// Reads a case of the user's own, with the reference's answer if that disputes theirs.
    fn read_own(
        &self,
        file: &TestFile,
        cancelled: Cancelled,
    ) -> Result<(Supplied, Option<String>), Error>;
    /// Whether `output` is as right an answer to `input` as the `expected` one.
    fn accepts(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<bool, Error>;
    /// What its checker, if it has one, says against `output`.
    fn checkers_words(
        &self,
        input: &str,
        output: &[u8],
        expected: &str,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<String>;
    /// What the problem lacks, as far as that weakens this result.
    fn caveats(&self, is_accepted: bool) -> Vec<Warning>;
}

/// A case with its answer.
pub(crate) struct Supplied {
    pub(crate) name: String,
    pub(crate) stage: Option<Stage>,
    pub(crate) recipe: Option<Recipe>,
    pub(crate) input: String,
    pub(crate) expected: String,
}

/// `work` on each item, `jobs` at a time. The results are in the order of the items.
pub(crate) fn side_by_side<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let (next, results) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let take_turns = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(item) = items.get(index)
        {
            let result = work(item);
            results.lock().expect("no worker panics").push((index, result));
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs.min(items.len()) {
            // If the machine has no thread to spare, the others take its share.
            let _ = thread::Builder::new().spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
    let mut results = results.into_inner().expect("no worker panics");
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
