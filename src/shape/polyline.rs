//! Polylines that borrow their vertices.

use super::chain::Chain;
use super::statistics::Role;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::{Scalar, view_slice, view_slice_mut};

/// Borrowed vertices joined by edges. Open or closed, it has no interior.
///
/// [`polyline!`](crate::polyline!) makes one at compile time, and a
/// [`PolylineBuf`](crate::PolylineBuf) owns vertices that arrive at run time.
///
/// ```
/// use edgesweep::{Outline, Point, Polyline};
///
/// let vertices = [(0, 0), (4, 3), (8, 0)].map(Point::from);
/// assert_eq!(Polyline::open(&vertices)?.edges().len(), 2);
/// assert_eq!(Polyline::closed(&vertices)?.edges().len(), 3);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Polyline<'a, S: Scalar> {
    pub(crate) chain: Chain<'a, S::AsRaw>,
}

impl<'a, S: Scalar> Polyline<'a, S> {
    /// Checks and measures a path from the first vertex to the last, in O(n).
    ///
    /// Fails with [`Error::TooFewVertices`], [`Error::TooManyVertices`] or [`Error::NotFinite`].
    #[inline]
    pub const fn open(vertices: &'a [Point<S>]) -> Result<Self, Error> {
        Self::new(vertices, Role::Open)
    }

    /// As [`open`](Self::open), with an edge back to the first vertex.
    /// A last vertex that repeats the first is dropped.
    #[inline]
    pub const fn closed(vertices: &'a [Point<S>]) -> Result<Self, Error> {
        Self::new(vertices, Role::Closed)
    }

    /// Whether an edge joins the last vertex to the first.
    #[inline]
    pub const fn is_closed(&self) -> bool {
        self.chain.is_closed
    }

    /// The same polyline with an index, built in O(n) in the caller's `boxes`. No vertex is copied.
    ///
    /// It makes a query near a few edges cost O(log n), and changes no answer. Half as many boxes as
    /// vertices is the most that it can use; fewer each cover more edges.
    ///
    /// ```
    /// use edgesweep::{Aabb, Collider, Point, Polyline};
    ///
    /// let received: Vec<_> = (0..100).map(|i| Point::new(i, i * i)).collect();
    /// let mut boxes = [Aabb::default(); 50];
    /// let fence = Polyline::open(&received)?.with_index(&mut boxes);
    /// assert!(fence.intersects(&Point::new(70, 4900)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn with_index(self, boxes: &'a mut [Aabb<S>]) -> Self {
        Self { chain: self.chain.indexed(view_slice_mut(boxes)) }
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        self.chain.moved(by.raw()).map(|chain| Self { chain })
    }

    #[inline]
    const fn new(vertices: &'a [Point<S>], role: Role) -> Result<Self, Error> {
        match Chain::new(view_slice(vertices), role) {
            Ok(chain) => Ok(Self { chain }),
            Err(error) => Err(error),
        }
    }
}
