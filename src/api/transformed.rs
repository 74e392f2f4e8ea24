//! Transforming whole outlines.

use super::outline::rings_of;
use crate::error::Error;
use crate::kernel::Point;
use crate::number::Scalar;
use crate::shape::{Polygon, PolygonBuf, Polyline, PolylineBuf, Region, RegionBuf, Role};
use crate::transform::Transform;

impl<S: Scalar, const N: usize, const BOXES: usize> PolygonBuf<S, N, BOXES> {
    /// Becomes `original`, rotated, scaled or mirrored about `pivot`, in O(n).
    ///
    /// Start from the same original each time, and rounding never adds up. Vertices and edges
    /// keep their numbers. Rounding can make a convex polygon concave, so winding and convexity are
    /// worked out again. It can also flatten a thin one, which is then
    /// [`Collapsed`](crate::Winding::Collapsed), is still lent, and collides as its boundary.
    ///
    /// Fails with [`Error::TooManyVertices`], [`Error::OutOfRange`] or, for the pivot,
    /// [`Error::NotFinite`], and leaves the old shape whole.
    ///
    /// ```
    /// use edgesweep::{Angle, Collider, Point, Polygon, PolygonBuf, Transform, Vector, polygon};
    ///
    /// static BLADE: Polygon<i32> = polygon![(0, -4), (40, 0), (0, 4)];
    /// let mut turned = PolygonBuf::<i32, 3>::new();
    /// turned.set_transformed(&BLADE, &Transform::rotation(Angle::from_degrees(45)), Point::ZERO)?;
    /// let blade = turned.as_polygon()?.translated(Vector::new(100, 100))?;
    /// assert!(blade.intersects(&Point::new(128, 128)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn set_transformed(
        &mut self,
        original: &Polygon<'_, S>,
        transform: &Transform,
        pivot: Point<S>,
    ) -> Result<(), Error> {
        self.store.edit(Role::Polygon).transform(&original.chain, &transform.about(pivot)?)
    }
}

impl<S: Scalar, const N: usize, const BOXES: usize> PolylineBuf<S, N, BOXES> {
    /// As [`PolygonBuf::set_transformed`]. A closed original takes one more vertex, its first
    /// again, so that no edge is lost.
    ///
    /// ```
    /// use edgesweep::{Collider, Point, Polyline, PolylineBuf, Transform, polyline};
    ///
    /// static RAMP: Polyline<i16> = polyline![(0, 0), (30, 0), (40, 10)];
    /// let mut flipped = PolylineBuf::<i16, 3>::new();
    /// flipped.set_transformed(&RAMP, &Transform::MIRROR_X, Point::new(20, 0))?;
    /// assert!(flipped.as_polyline()?.intersects(&Point::new(0, 10)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn set_transformed(
        &mut self,
        original: &Polyline<'_, S>,
        transform: &Transform,
        pivot: Point<S>,
    ) -> Result<(), Error> {
        self.store.edit(Role::Open).transform(&original.chain, &transform.about(pivot)?)
    }
}

impl<S: Scalar, const N: usize, const RINGS: usize, const BOXES: usize>
    RegionBuf<S, N, RINGS, BOXES>
{
    /// As [`PolygonBuf::set_transformed`], and it fails with [`Error::Capacity`] for too many rings.
    /// Rounding can make rings cross that were within a grid step of each other.
    #[inline]
    pub fn set_transformed(
        &mut self,
        original: &Region<'_, S>,
        transform: &Transform,
        pivot: Point<S>,
    ) -> Result<(), Error> {
        self.edit().transform(rings_of(original), &transform.about(pivot)?)
    }
}
