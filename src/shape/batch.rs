//! Gathering the edges of an outline that come near a box. Every outline query starts here.
//!
//! They come a few at a time, placed and on the stack, so that the loops which use them do no
//! index arithmetic and read no slow ROM.

#![allow(unsafe_code)]

use core::mem::MaybeUninit;

use super::chain::Chain;
use super::index::FEW_EDGES;
use crate::arch::{FAVOURS_SPEED, assembly_glue, in_assembly};
use crate::kernel::{Aabb, Point, Segment};
use crate::number::Raw;

/// An edge of a chain, after the offset.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Edge<R> {
    pub segment: Segment<R>,
    pub index: usize,
}

impl<R: Raw> Edge<R> {
    /// The ends that stand for a vertex of the chain, so that each vertex comes with one edge. Of
    /// the copies of a doubled vertex, the last one starts an edge that has a length.
    #[inline]
    pub fn own_vertices(&self, chain: &Chain<'_, R>) -> impl Iterator<Item = Point<R>> + use<R> {
        let Segment { start, end } = self.segment;
        let is_last = self.index + 1 == chain.edge_count() && (start == end || !chain.is_closed);
        (start != end).then_some(start).into_iter().chain(is_last.then_some(end))
    }
}

/// Up to `N` edges, ascending. It is not a `heapless::Vec`, whose methods ARM code in IWRAM would
/// call in ROM, and clearing an array would make a small query up to a third dearer.
pub(crate) type Batch<R, const N: usize> = Slots<[MaybeUninit<Edge<R>>; N]>;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Slots<T: ?Sized> {
    /// The edge that the next gathering starts at.
    pub resume: usize,
    /// How many slots are filled.
    pub(super) len: usize,
    pub(super) slots: T,
}

impl<R: Raw, const N: usize> Batch<R, N> {
    #[inline(always)]
    pub fn starting_at(resume: usize) -> Self {
        Self { resume, len: 0, slots: [const { MaybeUninit::uninit() }; N] }
    }

    /// Replaces its edges with the next whose boxes meet the window, which meets the chain's
    /// bounds. A moved float outline may add edges that miss it by a rounding. There are no more
    /// once `resume` is the edge count.
    #[inline(always)]
    pub fn gather(&mut self, chain: &Chain<'_, R>, window: &Aabb<R>) {
        in_assembly!(if R::IN_IWRAM && N > 0 {
            use crate::arch::arm7::gather;
            let (chain, window) = (&raw const *chain, &raw const *window);
            // SAFETY: `R` is `i32`, and there are `N` slots.
            return unsafe {
                gather::<Chain<i32>>(chain.cast(), window.cast(), (&raw mut *self).cast(), N)
            };
        });
        gather(chain, window, self);
    }

    #[inline(always)]
    pub fn edges(&self) -> &[Edge<R>] {
        // SAFETY: only `gather` raises `len`, to the number of slots that it has written.
        unsafe { core::slice::from_raw_parts((&raw const self.slots).cast(), self.len) }
    }
}

#[inline(never)]
fn gather<R: Raw>(
    chain: &Chain<'_, R>,
    window: &Aabb<R>,
    batch: &mut Slots<[MaybeUninit<Edge<R>>]>,
) {
    let (count, mut from) = (chain.edge_count(), batch.resume);
    batch.resume = count;
    let (capacity, mut free) = (batch.slots.len(), &mut batch.slots);
    // In this frame, a vertex that is passed over needs no offset.
    let window = chain.in_own_frame(window);
    let mut run = chain.run_of(from);
    'search: while from < count {
        let mut to = count;
        if !chain.boxes.is_empty() {
            let Some(near) = chain.next_run(&window, run) else { break };
            let start = near << chain.run_bits;
            from = if start > from { start } else { from };
            (to, run) = (chain.run_end(near), near + 1);
        } else if FAVOURS_SPEED && count > FEW_EDGES {
            from = chain.skip_distant(&window, from);
            to = if from + FEW_EDGES < to { from + FEW_EDGES } else { to };
        }
        while let Some(ends) = chain.scan(&window, &mut from, to) {
            let [slot, rest @ ..] = free else { break 'search };
            *slot = MaybeUninit::new(Edge { segment: chain.placed(ends), index: from - 1 });
            free = rest;
            if free.is_empty() {
                batch.resume = from;
                break 'search;
            }
        }
    }
    batch.len = capacity - free.len();
}

assembly_glue!(
    // SAFETY: the compiler supplies the offsets, and the rest is asserted.
    unsafe impl crate::arch::arm7::ChainLayout for Chain<'_, i32> {
        const BOXES: usize = core::mem::offset_of!(Self, boxes);
        const IS_CLOSED: usize = core::mem::offset_of!(Self, is_closed);
        const OFFSET: usize = core::mem::offset_of!(Self, offset);
        const RUN_BITS: usize = core::mem::offset_of!(Self, run_bits);
        const VERTICES: usize = {
            assert!(core::mem::offset_of!(Self, bounds) == 0);
            core::mem::offset_of!(Self, vertices)
        };
        const BATCH_LEN: usize = core::mem::offset_of!(Batch<i32, 1>, len);
        const BATCH_RESUME: usize = core::mem::offset_of!(Batch<i32, 1>, resume);
        const BATCH_SLOTS: usize = {
            assert!(size_of::<Edge<i32>>() == 20 && core::mem::offset_of!(Edge<i32>, index) == 16);
            core::mem::offset_of!(Batch<i32, 1>, slots)
        };
    }
);
