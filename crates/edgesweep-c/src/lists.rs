//! C's pointers and counts, as slices.

use core::slice;

use crate::status::{Checked, ES_BAD_LENGTH, ES_CAPACITY, ES_NULL_POINTER, given, require};

#[inline(always)]
fn check<T>(items: *const T, count: usize) -> Checked {
    require(!items.is_null(), ES_NULL_POINTER)?;
    require(count <= isize::MAX as usize / size_of::<T>(), ES_BAD_LENGTH)
}

/// An empty list may be null.
#[inline(always)]
pub(crate) fn list<'a, T>(items: *const T, count: usize) -> Checked<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(items, count)?;
    // SAFETY: the header's contract.
    Ok(unsafe { slice::from_raw_parts(items, count) })
}

#[inline(always)]
pub(crate) fn list_mut<'a, T>(items: *mut T, count: usize) -> Checked<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check(items, count)?;
    // SAFETY: the header's contract, by which a buffer overlaps no other argument.
    Ok(unsafe { slice::from_raw_parts_mut(items, count) })
}

/// The caller's buffer for a list of results. It counts those that do not fit too.
pub(crate) struct Results<'a, T> {
    buffer: &'a mut [T],
    count: &'a mut usize,
    found: usize,
}

impl<'a, T> Results<'a, T> {
    #[inline(always)]
    pub fn new(buffer: *mut T, capacity: usize, count: Option<&'a mut usize>) -> Checked<Self> {
        Ok(Self { buffer: list_mut(buffer, capacity)?, count: given(count)?, found: 0 })
    }

    /// An item that does not fit is not worked out.
    #[inline(always)]
    pub fn push(&mut self, item: impl FnOnce() -> Checked<T>) -> Checked {
        if let Some(place) = self.buffer.get_mut(self.found) {
            *place = item()?;
        }
        self.found = self.found.saturating_add(1);
        Ok(())
    }

    #[inline(always)]
    pub fn finish(self) -> Checked {
        *self.count = self.found;
        require(self.found <= self.buffer.len(), ES_CAPACITY)
    }

    #[inline(always)]
    pub fn fill<Item>(
        mut self,
        items: impl Iterator<Item = Item>,
        convert: impl Fn(Item) -> Checked<T>,
    ) -> Checked {
        for item in items {
            self.push(|| convert(item))?;
        }
        self.finish()
    }
}
