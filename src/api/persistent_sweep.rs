//! The edge sweep that keeps its order from call to call.

use core::fmt;
use core::marker::PhantomData;

use heapless::Vec;

use super::edge_sweep::{EdgeSet, edges_of};
use crate::error::Error;
use crate::number::Scalar;
use crate::sweep::{ExactWalk, Kept, SelfIntersections, Span, SweepIntersections};

/// A sweep for edges that move a little each frame, with room for `N` of 20 bytes each.
///
/// Each call reads all edges again, and insertion-sorts them from the order that the last call left.
/// That takes O(n), plus a step for each edge that passes another, and O(n log n) at worst. Give each
/// set, or pair of sets, a sweep of its own.
///
/// It finds the pairs that an [`EdgeSweep`](crate::EdgeSweep) does, whatever the edges have done in
/// between, and however many there now are. Only their order depends on earlier calls. It sweeps along
/// x or y, and turns when the edges are twice as spread out along the other.
///
/// ```
/// use edgesweep::{Collider, PersistentSweep, Point, Segment, Vector};
///
/// let stick = |x, lean| Segment::new(Point::new(x, 0), Point::new(x + lean, 9));
/// let mut sticks = [stick(0, 4), stick(20, -4), stick(40, 0)];
/// let mut sweep = PersistentSweep::<i32, 3>::new();
/// let mut frames = 0;
/// while sweep.self_intersections(&sticks)?.next().is_none() {
///     sticks[0] = sticks[0].translated(Vector::new(1, 0))?;
///     frames += 1;
/// }
/// assert_eq!(frames, 12);
/// # Ok::<(), edgesweep::Error>(())
/// ```
pub struct PersistentSweep<S, const N: usize> {
    kept: Kept,
    spans: Vec<Span, N>,
    scalar: PhantomData<S>,
}

impl<S: Scalar, const N: usize> PersistentSweep<S, N> {
    /// An empty sweep. It can be a `static`.
    pub const fn new() -> Self {
        Self { kept: Kept::NEW, spans: Vec::new(), scalar: PhantomData }
    }

    /// As [`EdgeSweep::self_intersections`](crate::EdgeSweep::self_intersections).
    ///
    /// Fails with [`Error::Capacity`], or [`Error::NotFinite`] for a loose segment, and keeps its order.
    #[inline]
    pub fn self_intersections<'a>(
        &'a mut self,
        set: &'a (impl EdgeSet<S> + ?Sized),
    ) -> Result<SelfIntersections<'a, S>, Error> {
        let set = edges_of(set);
        Ok(SelfIntersections::new(self.kept.sort_set(&mut self.spans, set)?, set))
    }

    /// The pairs of an edge of `a` and one of `b` that meet. It needs room for all edges of both, and
    /// fails as [`self_intersections`](Self::self_intersections) does.
    ///
    /// Where only a small part of two outlines comes close, an [`EdgeSweep`](crate::EdgeSweep) is
    /// quicker, since it sorts only that part.
    #[inline]
    pub fn intersections<'a>(
        &'a mut self,
        a: &'a (impl EdgeSet<S> + ?Sized),
        b: &'a (impl EdgeSet<S> + ?Sized),
    ) -> Result<SweepIntersections<'a, S>, Error> {
        let (a, b) = (edges_of(a), edges_of(b));
        let walk = self.kept.sort_pair(&mut self.spans, a, b)?;
        Ok(SweepIntersections {
            walk: ExactWalk { walk, a: a.lookup(), b: b.lookup(), spans_are_edges: true },
        })
    }
}

impl<S: Scalar, const N: usize> Default for PersistentSweep<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, const N: usize> fmt::Debug for PersistentSweep<S, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PersistentSweep").field("capacity", &N).finish()
    }
}
