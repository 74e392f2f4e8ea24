//! The edge sweep, for any two outlines.

use core::fmt;
use core::marker::PhantomData;

use heapless::Vec;

use crate::error::Error;
use crate::kernel::{Projector, Vector};
use crate::number::Scalar;
use crate::shape::{EdgeList, HasEdges, Token};
use crate::sweep::{
    Candidates, ExactWalk, SelfIntersections, Span, SweepIntersections, sort_pair, sort_set,
};

/// Numbered edges for a sweep: those of an [`Outline`](crate::Outline), or a slice or an array of
/// loose [`Segment`](crate::Segment)s, each of which is numbered by its place. The trait is sealed.
pub trait EdgeSet<S: Scalar>: HasEdges<S> {}

impl<S: Scalar, T: HasEdges<S> + ?Sized> EdgeSet<S> for T {}

#[inline(always)]
pub(super) fn edges_of<S: Scalar, T: EdgeSet<S> + ?Sized>(set: &T) -> EdgeList<'_, S::AsRaw> {
    T::lower_to_edges(set, Token)
}

/// A sweep over one or two [sets of edges](EdgeSet), with room for `N` edges of 20 bytes each.
///
/// It drops the edges outside the other outline's bounds, projects the rest on a direction, and
/// insertion-sorts their endpoints: in O(n) for a convex outline, and O(n log n) at worst. Edges
/// whose intervals meet are candidates. Intervals are closed and never rounded inward, so no
/// pair is lost. The method is that of `EdgeSweep` in Gideon Smeding's Phys2D engine.
///
/// It suits loose segments, and large outlines that change too often to index. Otherwise
/// [`edge_intersections`](crate::Outline::edge_intersections) finds the same pairs with no buffer.
/// No call depends on an earlier one: a [`PersistentSweep`](crate::PersistentSweep) keeps the order.
///
/// # The direction
///
/// The best direction spreads out the edges that lie where the bounds overlap. For round shapes
/// any direction does fairly well, the line between their centres included. Long shapes side by
/// side want their long axis: across it every edge falls on every other. `None` takes the longer
/// axis of the overlap. An axis needs no multiplication, and is swept in ascending order.
///
/// These are the candidates along x, the diagonal, y and the default:
///
/// ```
/// use edgesweep::{EdgeSweep, Point, Polyline, Vector};
///
/// let mut sweep = EdgeSweep::<i32, 128>::new();
/// let mut candidates = |a: &[Point<i32>], b: &[Point<i32>]| {
///     let (a, b) = (Polyline::open(a).unwrap(), Polyline::open(b).unwrap());
///     [Some(Vector::new(1, 0)), Some(Vector::new(1, 1)), Some(Vector::new(0, 1)), None]
///         .map(|direction| sweep.candidates(&a, &b, direction).unwrap().count())
/// };
///
/// // Two rings of 64 edges, one beside the other: 4,096 pairs.
/// let ring = |x: f64| -> Vec<_> {
///     let turns = (0..=64).map(|i| (f64::from(i) * std::f64::consts::TAU / 64.0).sin_cos());
///     turns.map(|(sin, cos)| Point::new((x + 300.0 * cos) as i32, (300.0 * sin) as i32)).collect()
/// };
/// assert_eq!(candidates(&ring(0.0), &ring(450.0)), [84, 39, 64, 64]);
///
/// // Two long saw blades of 64 edges, one on top of the other.
/// let saw = |y: i32| -> Vec<_> { (0..=64).map(|i| Point::new(10 * i + y, y + i % 2 * 8)).collect() };
/// assert_eq!(candidates(&saw(0), &saw(5)), [127, 126, 4096, 127]);
/// ```
pub struct EdgeSweep<S, const N: usize> {
    /// Grows as it is first needed and is never cleared, since the sort wants a gap to move in.
    spans: Vec<Span, N>,
    scalar: PhantomData<S>,
}

impl<S: Scalar, const N: usize> EdgeSweep<S, N> {
    /// An empty sweep. It can be a `static`.
    pub const fn new() -> Self {
        Self { spans: Vec::new(), scalar: PhantomData }
    }

    /// The pairs of edges that may meet. It includes every pair that does.
    ///
    /// Fails with [`Error::ZeroDirection`] or [`Error::NotFinite`] for the direction, or with
    /// [`Error::Capacity`], and stays usable. Room for all edges of both sets always does.
    /// A loose segment `i` that is not finite is refused too, as vertex `2i` or `2i + 1`.
    #[inline]
    pub fn candidates(
        &mut self,
        a: &(impl EdgeSet<S> + ?Sized),
        b: &(impl EdgeSet<S> + ?Sized),
        direction: impl Into<Option<Vector<S>>>,
    ) -> Result<Candidates<'_>, Error> {
        let direction = direction.into().map(Vector::raw);
        sort_pair(self.spans.as_mut_view(), edges_of(a), edges_of(b), direction)
            .map(|walk| Candidates { walk })
    }

    /// The pairs of edges that do meet. Fails as [`candidates`](Self::candidates) does.
    ///
    /// ```
    /// use edgesweep::{EdgeSweep, Polygon, polygon};
    ///
    /// let up: Polygon<i32> = polygon![(0, 2), (12, 2), (6, 12)];
    /// let down: Polygon<i32> = polygon![(0, 9), (12, 9), (6, -1)];
    /// let mut sweep = EdgeSweep::<i32, 6>::new();
    /// assert_eq!(sweep.intersections(&up, &down, None)?.count(), 6);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn intersections<'a>(
        &'a mut self,
        a: &'a (impl EdgeSet<S> + ?Sized),
        b: &'a (impl EdgeSet<S> + ?Sized),
        direction: impl Into<Option<Vector<S>>>,
    ) -> Result<SweepIntersections<'a, S>, Error> {
        let direction = direction.into();
        let Candidates { walk } = self.candidates(a, b, direction)?;
        let spans_are_edges = Projector::keeps_edges(direction.map(Vector::raw));
        let walk =
            ExactWalk { walk, a: edges_of(a).lookup(), b: edges_of(b).lookup(), spans_are_edges };
        Ok(SweepIntersections { walk })
    }

    /// The pairs of edges within one set that meet. It needs room for all of them, and fails as
    /// [`candidates`](Self::candidates) does.
    ///
    /// Loose segments give every meeting. An outline leaves out what a simple one has too: the vertex
    /// that joins two neighbours, and edges with no length. Rings of a region that touch are listed.
    ///
    /// ```
    /// use edgesweep::{EdgeSweep, Polyline, polyline};
    ///
    /// let track: Polyline<i32> = polyline![(0, 0), (9, 0), (9, 5), (6, -5), (3, 5)];
    /// let mut sweep = EdgeSweep::<i32, 4>::new();
    /// assert!(sweep.self_intersections(&track, None)?.map(|it| (it.a, it.b)).eq([(0, 3), (0, 2)]));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn self_intersections<'a>(
        &'a mut self,
        set: &'a (impl EdgeSet<S> + ?Sized),
        direction: impl Into<Option<Vector<S>>>,
    ) -> Result<SelfIntersections<'a, S>, Error> {
        let (set, direction) = (edges_of(set), direction.into().map(Vector::raw));
        let sorted = sort_set(self.spans.as_mut_view(), set, direction)?;
        Ok(SelfIntersections::new(sorted, set))
    }
}

impl<S: Scalar, const N: usize> Default for EdgeSweep<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, const N: usize> fmt::Debug for EdgeSweep<S, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EdgeSweep").field("capacity", &N).finish()
    }
}
