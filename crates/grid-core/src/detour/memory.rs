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

pub(super) type Result<T = ()> = std::result::Result<T, OutOfMemory>;

#[inline(always)]
pub(super) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result {
    if items.capacity() - items.len() < more {
        std::hint::cold_path();
        items.try_reserve(more.max(64))?;
    }
    Ok(())
}

#[inline(always)]
pub(super) fn push<T>(items: &mut Vec<T>, item: T) -> Result {
    if items.len() == items.capacity() {
        std::hint::cold_path();
        items.try_reserve(64)?;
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

/// Zeros that are not written here. Fresh pages cost little until they are
/// touched, but an allocator that reuses memory must clear it.
pub(super) fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>> {
    // Only `vec!` gets zeros without writing them, and it cannot report a failure. So ask first.
    drop(std::hint::black_box(with_capacity::<T>(length)?));
    Ok(vec![T::default(); length])
}
