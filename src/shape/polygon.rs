//! Polygons that borrow their vertices.

use super::chain::Chain;
use super::polyline::Polyline;
use super::statistics::{Role, Winding};
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::{Scalar, view_slice, view_slice_mut};

/// A ring of borrowed vertices and all that it encloses: convex or concave, of either winding.
///
/// It is checked and measured once, and cheap to copy and to move.
/// [`polygon!`](crate::polygon!) makes one at compile time, and a
/// [`PolygonBuf`](crate::PolygonBuf) owns vertices that arrive at run time.
///
/// A ring that crosses, touches or retraces itself is accepted, as *not simple*. `locate`,
/// `intersects` and the edge pairs stay exact under the even-odd rule; other queries give some
/// answer, without a panic. [`self_intersection`](crate::Outline::self_intersection) finds one.
///
/// ```
/// use edgesweep::{Collider, Point, Polygon, Vector};
///
/// let vertices = [(0, 0), (8, 0), (4, 2), (4, 9)].map(Point::from);
/// let model = Polygon::new(&vertices)?;
/// let ship = model.translated(Vector::new(100, 50))?;
/// assert!(ship.intersects(&Point::new(104, 51)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Polygon<'a, S: Scalar> {
    pub(crate) chain: Chain<'a, S::AsRaw>,
}

impl<'a, S: Scalar> Polygon<'a, S> {
    /// Checks and measures a ring, in O(n). A last vertex that repeats the first is dropped.
    ///
    /// Fails with [`Error::TooFewVertices`], [`Error::TooManyVertices`], [`Error::Collinear`]
    /// or [`Error::NotFinite`].
    #[inline]
    pub const fn new(vertices: &'a [Point<S>]) -> Result<Self, Error> {
        match Chain::new(view_slice(vertices), Role::Polygon) {
            Ok(chain) => Ok(Self { chain }),
            Err(error) => Err(error),
        }
    }

    /// The direction in which the vertices run.
    ///
    /// ```
    /// use edgesweep::{Polygon, Winding, polygon};
    ///
    /// let dart: Polygon<i16> = polygon![(0, 0), (4, 2), (8, 0), (4, 9)];
    /// assert_eq!(dart.winding(), Winding::CounterClockwise);
    /// assert!(!dart.is_convex());
    /// ```
    #[inline]
    pub const fn winding(&self) -> Winding {
        self.chain.winding
    }

    /// Whether it is simple and has no reflex vertex. Doubled and collinear vertices do not count.
    #[inline]
    pub const fn is_convex(&self) -> bool {
        self.chain.is_convex()
    }

    /// The boundary alone, as a closed polyline with the same edges and index.
    ///
    /// ```
    /// use edgesweep::{Collider, Point, Polygon, polygon};
    ///
    /// let field: Polygon<i32> = polygon![(0, 0), (9, 0), (0, 9)];
    /// assert!(field.intersects(&Point::new(1, 1)));
    /// assert!(!field.outline().intersects(&Point::new(1, 1)));
    /// ```
    #[inline]
    pub const fn outline(&self) -> Polyline<'a, S> {
        Polyline { chain: self.chain.hollow() }
    }

    /// The same polygon with an index, built in O(n) in the caller's `boxes`. No vertex is copied.
    ///
    /// It makes a query near a few edges cost O(log n), and changes no answer. Half as many boxes as
    /// vertices is the most that it can use; fewer each cover more edges.
    ///
    /// ```
    /// use edgesweep::{Aabb, Collider, Point, Polygon};
    ///
    /// let received: Vec<_> = (0..100).map(|i| Point::new(i, i * i)).collect();
    /// let mut boxes = [Aabb::default(); 50];
    /// let fence = Polygon::new(&received)?.with_index(&mut boxes);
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
}
