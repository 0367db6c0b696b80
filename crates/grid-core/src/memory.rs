//! Allocation that reports a failure, where the standard library's would end the process.

use std::collections::TryReserveError;

/// A search needed more memory than the system would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

pub(crate) type Result<T = ()> = std::result::Result<T, OutOfMemory>;

/// Tells the compiler that a branch is rarely taken, as `std::hint::cold_path` does from Rust 1.95.
#[cold]
#[inline(always)]
pub(crate) fn cold_path() {}

#[inline(always)]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result {
    if items.capacity() - items.len() < more {
        cold_path();
        items.try_reserve(more.max(64))?;
    }
    Ok(())
}

#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result {
    if items.len() == items.capacity() {
        cold_path();
        items.try_reserve(64)?;
    }
    items.push(item);
    Ok(())
}

/// Makes `items` at least so long. It adds some pages more, so that it is rarely needed.
#[inline(always)]
pub(crate) fn lengthen<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> Result {
    #[cold]
    fn grow<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> Result {
        items.try_reserve(length - items.len())?;
        items.resize(length, T::default());
        Ok(())
    }
    if items.len() < length { grow(items, length + (16 << 10) / size_of::<T>()) } else { Ok(()) }
}

pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub(crate) fn filled<T: Clone>(length: usize, value: T) -> Result<Vec<T>> {
    let mut items = with_capacity(length)?;
    items.resize(length, value);
    Ok(items)
}

/// Zeros that are not written here. Fresh pages cost little until they are
/// touched, but an allocator that reuses memory must clear it.
pub(crate) fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>> {
    // Only `vec!` gets zeros without writing them, and it cannot report a failure. So ask first.
    drop(std::hint::black_box(with_capacity::<T>(length)?));
    Ok(vec![T::default(); length])
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    assert_eq!(zeros::<u64>(1 << 58), Err(OutOfMemory));
}
