//! Edges as the sweep sorts them.

use core::slice::Iter;

use super::sort::Keyed;
use crate::kernel::Segment;

/// An edge in keys: x along the sweep and y across it, with the lesser x at the start.
/// Spans order by where they start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub(crate) keys: Segment<i32>,
    pub(crate) edge: u32,
}

impl Span {
    /// Swaps its ys if need be, so that it runs from the least corner of its box to the greatest.
    #[inline(always)]
    pub(crate) fn boxed(mut self) -> Self {
        let Segment { start, end } = &mut self.keys;
        if end.y < start.y {
            core::mem::swap(&mut start.y, &mut end.y);
        }
        self
    }

    /// [`next_partner`](Self::next_partner) among spans that are all [`boxed`](Self::boxed).
    #[inline(always)]
    pub(crate) fn next_box<'a>(&self, others: &mut Iter<'a, Self>) -> Option<&'a Self> {
        loop {
            let other = self.next_candidate(others)?;
            if other.keys.start.y <= self.keys.end.y && self.keys.start.y <= other.keys.end.y {
                return Some(other);
            }
        }
    }

    /// The next of the sorted `others`, if that starts within this span.
    #[inline(always)]
    pub(crate) fn next_candidate<'a>(&self, others: &mut Iter<'a, Self>) -> Option<&'a Self> {
        others.next().filter(|other| other.keys.start.x <= self.keys.end.x)
    }

    /// The next candidate that meets this span across the sweep too.
    #[inline(always)]
    pub(crate) fn next_partner<'a>(&self, others: &mut Iter<'a, Self>) -> Option<&'a Self> {
        let Segment { start, end } = self.keys;
        let (low, high) = if start.y < end.y { (start.y, end.y) } else { (end.y, start.y) };
        loop {
            let other = self.next_candidate(others)?;
            let (from, to) = (&other.keys.start.y, &other.keys.end.y);
            if if *from < low { *to >= low } else { *from <= high || *to <= high } {
                return Some(other);
            }
        }
    }
}

impl Keyed for Span {
    #[inline(always)]
    fn key(&self) -> i32 {
        self.keys.start.x
    }

    /// Field by field, where a plain assignment calls `memmove`.
    #[inline(always)]
    fn assign(&mut self, Self { keys, edge }: &Self) {
        (self.keys.start, self.keys.end, self.edge) = (keys.start, keys.end, *edge);
    }
}
