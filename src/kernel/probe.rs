//! A box on its way, and how much of that way a search still cares about.

use core::cell::Cell;

use super::aabb::Aabb;
use super::delta::Delta;
use crate::number::Raw;

/// The search shrinks it from inside its visitor, while the source is reading it.
#[derive(Debug)]
pub(crate) struct RawProbe<R: Raw> {
    pub body: Aabb<R>,
    pub motion: Delta<R>,
    window: Cell<Aabb<R>>,
    is_closed: Cell<bool>,
}

impl<R: Raw> RawProbe<R> {
    /// The body is in `window`, and its way ends where it leaves that.
    #[inline(always)]
    pub fn new(body: Aabb<R>, motion: Delta<R>, window: Aabb<R>) -> Self {
        Self { body, motion, window: Cell::new(window), is_closed: Cell::new(false) }
    }

    /// For all that meets a box.
    #[inline(always)]
    pub fn over(window: Aabb<R>) -> Self {
        Self::new(window, Delta::new(window.min, window.min), window)
    }

    #[inline(always)]
    pub fn window(&self) -> Aabb<R> {
        self.window.get()
    }

    #[inline(always)]
    pub fn is_closed(&self) -> bool {
        self.is_closed.get()
    }

    /// Whether anything within these bounds may still matter.
    #[inline(always)]
    pub fn meets(&self, bounds: &Aabb<R>) -> bool {
        !self.is_closed() && self.window().meets(bounds)
    }

    /// The search has its answer.
    #[inline(always)]
    pub fn close(&self) {
        self.is_closed.set(true);
    }

    /// Nothing outside `bounds` matters any more.
    #[inline]
    pub fn narrow_to(&self, bounds: &Aabb<R>) {
        self.window.set(self.window().clipped(bounds));
    }

    /// The way ends before any part of the body has gone beyond `bounds`.
    #[inline]
    pub fn end_within(&self, bounds: &Aabb<R>) {
        self.narrow_to(&self.body.union(bounds));
    }

    /// The way ends while the body still meets `bounds`.
    #[inline]
    pub fn end_at(&self, bounds: &Aabb<R>) {
        let Some(size) = self.body.min.checked_vector_to(self.body.max) else { return };
        // A float size has been rounded.
        let size = if R::IS_FLOAT { size + size } else { size };
        self.end_within(&Aabb { min: bounds.min - size, max: bounds.max + size });
    }
}
