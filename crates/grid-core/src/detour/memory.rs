//! Allocation that reports a failure, and the tables that a thread keeps between searches.

use std::cell::RefCell;
use std::collections::TryReserveError;

/// A search needed more memory than the system would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

pub(super) type Result<T = ()> = std::result::Result<T, OutOfMemory>;

#[inline(always)]
pub(super) fn push<T>(items: &mut Vec<T>, item: T) -> Result {
    if items.len() == items.capacity() {
        std::hint::cold_path();
        items.try_reserve(items.len().max(64))?;
    }
    items.push(item);
    Ok(())
}

pub(super) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub(super) fn copy<T: Clone>(items: &[T]) -> Result<Vec<T>> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

thread_local! {
    /// Tables of zeros. A new one has a number for every tile of the map, and clearing
    /// that would cost a short search far more than the search itself.
    static SPARE_TABLES: RefCell<Vec<Vec<u32>>> = const { RefCell::new(Vec::new()) };
}

/// At least `length` zeros.
pub(super) fn borrow_table(length: usize) -> Result<Vec<u32>> {
    let spare = SPARE_TABLES.try_with(|tables| tables.borrow_mut().pop()).ok().flatten();
    if let Some(table) = spare.filter(|table| table.len() >= length) {
        return Ok(table);
    }
    // Only `vec!` gets zeros without writing them, and it cannot report a failure. So ask first.
    drop(std::hint::black_box(with_capacity::<u32>(length)?));
    Ok(vec![0; length])
}

/// Keeps `table`, which must be all zeros again, for this thread's next search.
pub(super) fn return_table(table: Vec<u32>) {
    // One for a search and one for its probe. A thread that is ending keeps none.
    const MOST_KEPT: usize = 2;
    let _ = SPARE_TABLES.try_with(|tables| {
        let mut tables = tables.borrow_mut();
        if tables.len() < MOST_KEPT {
            tables.push(table);
        }
    });
}
