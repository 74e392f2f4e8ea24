//! Edges as the sweep sorts them.

use super::sort::Keyed;
use crate::kernel::Segment;

/// An edge in keys: x along the sweep and y across it, with the lesser x at the start.
/// Spans order by where they start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub keys: Segment<i32>,
    pub edge: u32,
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
