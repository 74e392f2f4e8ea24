//! What polygons, polylines and regions share: vertices and edges.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::collider::Collider;
use super::edge_sweep::EdgeSet;
use crate::kernel::{Point, Segment};
use crate::narrow::{EdgeIntersections, self_intersection};
use crate::number::Scalar;
use crate::shape::{EdgePair, HasRings, Polygon, Polyline, Region, Rings, Token};

/// What a [`Polygon`], a [`Polyline`] or a [`Region`] can be asked about its edges. The trait is sealed.
///
/// Edge `i` runs from the caller's vertex `i` to the next on its ring. Any move is applied.
///
/// ```
/// use edgesweep::{Collider, Outline, Point, Polygon, Segment, Vector, polygon};
///
/// let model: Polygon<i32> = polygon![(0, 0), (8, 0), (4, 9)];
/// let ship = model.translated(Vector::new(10, 0))?;
/// assert_eq!(ship.vertices().next(), Some(Point::new(10, 0)));
/// assert_eq!(ship.edges().len(), 3);
/// assert_eq!(ship.edge(2), Some(Segment::new(Point::new(14, 9), Point::new(10, 0))));
/// # Ok::<(), edgesweep::Error>(())
/// ```
pub trait Outline<S: Scalar>: Collider<S> + EdgeSet<S> + HasRings<S> {
    /// The vertices in the caller's order, without a repeated closing one.
    #[inline]
    fn vertices(&self) -> Vertices<'_, S> {
        let rings = rings_of(self);
        Vertices { rings, indices: 0..rings.vertex_count() }
    }

    /// The edges, from edge 0 on.
    #[inline]
    fn edges(&self) -> Edges<'_, S> {
        let rings = rings_of(self);
        Edges { rings, indices: 0..rings.edge_count() }
    }

    /// One edge, in O(1) for each ring, if there are that many.
    #[inline]
    fn edge(&self, index: usize) -> Option<Segment<S>> {
        self.edges().nth(index)
    }

    /// Every pair of an edge of this outline and an edge of `other` that share a point.
    ///
    /// No pair does not mean no collision: one outline may lie inside the other. It takes O(n·m) with no
    /// index, and with one if long edges crowd together.
    ///
    /// ```
    /// use edgesweep::{Outline, Polygon, Polyline, polygon, polyline};
    ///
    /// let rock: Polygon<i32> = polygon![(0, 0), (8, 0), (8, 8), (0, 8)];
    /// let beam: Polyline<i32> = polyline![(-5, 3), (20, 5)];
    /// assert!(rock.edge_intersections(&beam).map(|hit| hit.a).eq([1, 3]));
    /// ```
    #[inline]
    fn edge_intersections<'a>(&'a self, other: &'a impl Outline<S>) -> EdgeIntersections<'a, S> {
        EdgeIntersections::new(rings_of(self), rings_of(other))
    }

    /// The first two edges in which the outline crosses, touches or retraces itself, or `None`
    /// if it is simple. Doubled vertices, and an open outline that ends at its start, are simple.
    /// So are rings of a region that touch at points.
    ///
    /// It takes O(n²) with no index. With one it takes about O(n log n), unless long edges crowd
    /// together as in a spiky star.
    ///
    /// ```
    /// use edgesweep::{Outline, Polygon, polygon};
    ///
    /// let bow_tie: Polygon<i32> = polygon![(0, 0), (4, 4), (4, 0), (0, 4)];
    /// assert_eq!(bow_tie.self_intersection().map(|pair| (pair.a, pair.b)), Some((0, 2)));
    /// ```
    #[inline]
    fn self_intersection(&self) -> Option<EdgePair> {
        self_intersection(rings_of(self))
    }
}

impl<S: Scalar> Outline<S> for Polygon<'_, S> {}
impl<S: Scalar> Outline<S> for Polyline<'_, S> {}
impl<S: Scalar> Outline<S> for Region<'_, S> {}

#[inline(always)]
pub(super) fn rings_of<S: Scalar, T: HasRings<S>>(outline: &T) -> Rings<'_, S::AsRaw> {
    T::lower_to_rings(outline, Token)
}

impl<S: Scalar> fmt::Debug for Polygon<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Polygon").field(&self.vertices()).finish()
    }
}

impl<S: Scalar> fmt::Debug for Polyline<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = if self.is_closed() { "Polyline::closed" } else { "Polyline::open" };
        f.debug_tuple(name).field(&self.vertices()).finish()
    }
}

macro_rules! parts {
    ($(#[$doc:meta])* $Parts:ident, $Part:ident, $part:ident) => {
        $(#[$doc])*
        #[derive(Clone)]
        #[must_use = "iterators are lazy"]
        pub struct $Parts<'a, S: Scalar> {
            rings: Rings<'a, S::AsRaw>,
            indices: Range<usize>,
        }

        impl<S: Scalar> Iterator for $Parts<'_, S> {
            type Item = $Part<S>;

            #[inline]
            fn next(&mut self) -> Option<$Part<S>> {
                self.nth(0)
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<$Part<S>> {
                self.indices.nth(n).map(|i| $Part::from_raw(self.rings.$part(i)))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.indices.size_hint()
            }
        }

        impl<S: Scalar> DoubleEndedIterator for $Parts<'_, S> {
            #[inline]
            fn next_back(&mut self) -> Option<$Part<S>> {
                self.indices.next_back().map(|i| $Part::from_raw(self.rings.$part(i)))
            }
        }

        impl<S: Scalar> ExactSizeIterator for $Parts<'_, S> {}
        impl<S: Scalar> FusedIterator for $Parts<'_, S> {}

        impl<S: Scalar> fmt::Debug for $Parts<'_, S> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    };
}

parts! {
    /// An outline's vertices, in the caller's order. Made by [`Outline::vertices`].
    Vertices, Point, vertex
}

parts! {
    /// An outline's edges, from edge 0 on. Made by [`Outline::edges`].
    Edges, Segment, edge
}
