//! The edges of an outline that come near a box, one at a time.

use super::batch::{Batch, Edge};
use super::chain::Chain;
use crate::kernel::Aabb;
use crate::number::Raw;

/// The indices of the edges whose boxes meet a window, ascending.
/// A moved float outline may add edges that miss it by a rounding.
#[derive(Clone, Debug)]
pub(crate) struct Near<'a, R: Raw> {
    chain: &'a Chain<'a, R>,
    window: Aabb<R>,
    batch: Batch<R, 4>,
    taken: usize,
}

impl<'a, R: Raw> Near<'a, R> {
    #[inline(always)]
    pub fn new(chain: &'a Chain<'a, R>, window: &Aabb<R>) -> Self {
        Self::starting_at(chain, window, 0)
    }

    /// Leaves out the edges before `first`, at no cost.
    #[inline(always)]
    pub fn starting_at(chain: &'a Chain<'a, R>, window: &Aabb<R>, first: usize) -> Self {
        let first = if window.meets(&chain.bounds) { first } else { usize::MAX };
        Self { chain, window: *window, batch: Batch::starting_at(first), taken: 0 }
    }

    /// The next edge itself, which is cheaper than looking up its index.
    #[inline(always)]
    pub fn next_edge(&mut self) -> Option<&Edge<R>> {
        if self.taken == self.batch.edges().len() {
            if self.batch.resume >= self.chain.edge_count() {
                return None;
            }
            self.batch.gather(self.chain, &self.window);
            self.taken = 0;
        }
        let [edge, ..] = self.batch.edges().get(self.taken..)? else { return None };
        self.taken += 1;
        Some(edge)
    }
}

impl<R: Raw> Iterator for Near<'_, R> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.next_edge().map(|edge| edge.index)
    }
}
