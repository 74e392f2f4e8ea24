//! Clipping, and more ways to measure a distance.
//!
//! These traits are not at the crate's root, so that they clash with no method of your own. Import
//! those that you call, or all with `use edgesweep::measure::*`. They are sealed.

use super::collider::Collider;
use super::outline::{Outline, rings_of};
use super::solid::Solid;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment};
use crate::narrow::{edges_meeting, edges_within, separation, signed_distance};
use crate::number::{Scalar, to_raw};
use crate::shape::{Edge, Proxy};

pub use crate::narrow::{BoundaryDistance, Separation, Stretch, StretchEnd, Stretches};

/// Clipping a segment to a [`Polygon`](crate::Polygon) or a [`Region`](crate::Region).
pub trait Clip<S: Scalar>: Solid<S> + Outline<S> {
    /// The stretches of `segment` that the shape covers, boundary included, from its start on.
    ///
    /// They are exact, and so is their order. Rings that cross go by the even-odd rule, though with
    /// floats two edges that cross within rounding of the segment may be taken out of order. It needs no
    /// buffer: each end is found by a pass over the edges, or in about O(log n) with an index.
    ///
    /// ```
    /// use edgesweep::measure::Clip;
    /// use edgesweep::{Point, Region, Segment, region};
    ///
    /// static LAWN: Region<i32> = region![[(0, 0), (90, 0), (90, 60), (0, 60)], [(20, 20), (41, 20), (30, 40)]];
    /// let lane = Segment::new(Point::new(-10, 30), Point::new(100, 30));
    /// let runs = LAWN.clip(lane).map(|run| [run.start, run.end].map(|end| end.point().unwrap().x));
    /// assert!(runs.eq([[0, 25], [36, 90]]));
    /// ```
    #[inline]
    fn clip(&self, segment: Segment<S>) -> Stretches<'_, S> {
        Stretches::new(rings_of(self), *segment.raw())
    }
}

impl<S: Scalar, T: Solid<S> + Outline<S>> Clip<S> for T {}

/// The direction between any two shapes.
pub trait Separate<S: Scalar>: Collider<S> {
    /// [`closest_points`](Collider::closest_points), with the direction between them and the edge on
    /// each. `None` if the shapes intersect. It fails as that does.
    ///
    /// ```
    /// use edgesweep::measure::Separate;
    /// use edgesweep::{Point, Segment, Vector};
    ///
    /// let wall = Segment::new(Point::new(0, 0), Point::new(1000, 300));
    /// let gap = Point::new(502, 151).separation(&wall)?.expect("they are apart");
    /// assert_eq!(gap.closest.on_self, gap.closest.on_other);
    /// assert_eq!(gap.normal.with_length(1044), Vector::new(-300, 1000));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn separation(&self, other: &impl Collider<S>) -> Result<Option<Separation<S>>, Error> {
        separation(Proxy::of(self), Proxy::of(other))
    }
}

impl<S: Scalar, T: Collider<S>> Separate<S> for T {}

/// The distance to a solid's boundary, from either side.
pub trait SignedDistance<S: Scalar>: Solid<S> {
    /// How far `point` is from the boundary, negative inside, and where that is nearest.
    ///
    /// It takes O(n), or with an index far less unless most edges are about as near as the nearest.
    /// Fails with [`Error::OutOfRange`] if the scalar cannot hold the distance, or with
    /// [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::measure::SignedDistance;
    /// use edgesweep::{Point, Polygon, polygon};
    ///
    /// let field: Polygon<i32> = polygon![(0, 0), (90, 0), (90, 60), (0, 60)];
    /// let margin = field.signed_distance(Point::new(83, 20))?;
    /// assert_eq!((margin.distance, margin.edge), (-7, Some(1)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn signed_distance(&self, point: Point<S>) -> Result<BoundaryDistance<S>, Error> {
        signed_distance(Proxy::of(self), point.raw())
    }
}

impl<S: Scalar, T: Solid<S>> SignedDistance<S> for T {}

/// The edges of an outline that are near something, each with its number, in ascending order. With an
/// index, those that are far away cost O(log n) in all.
pub trait NearEdges<S: Scalar>: Outline<S> {
    /// The edges that [intersect](Collider::intersects) a box.
    ///
    /// ```
    /// use edgesweep::measure::NearEdges;
    /// use edgesweep::{Polygon, aabb, polygon};
    ///
    /// let field: Polygon<i32> = polygon![(0, 0), (90, 0), (90, 60), (0, 60)];
    /// assert!(field.edges_meeting(aabb![(80, -5), (95, 10)]).map(|(edge, _)| edge).eq([0, 1]));
    /// ```
    #[inline]
    fn edges_meeting(&self, window: Aabb<S>) -> impl Iterator<Item = (usize, Segment<S>)> + Clone {
        edges_meeting(rings_of(self), Proxy::of(&window).bounds()).map(numbered)
    }

    /// The edges that are [within a distance](Collider::within_distance) of any shape.
    ///
    /// ```
    /// use edgesweep::measure::NearEdges;
    /// use edgesweep::{Point, Polygon, polygon};
    ///
    /// let field: Polygon<i32> = polygon![(0, 0), (90, 0), (90, 60), (0, 60)];
    /// assert!(field.edges_within(&Point::new(83, 50), 10).map(|(edge, _)| edge).eq([1, 2]));
    /// ```
    #[inline]
    fn edges_within(
        &self,
        shape: &impl Collider<S>,
        distance: S,
    ) -> impl Iterator<Item = (usize, Segment<S>)> + Clone {
        edges_within(rings_of(self), *shape, to_raw(distance)).map(numbered)
    }
}

impl<S: Scalar, T: Outline<S>> NearEdges<S> for T {}

#[inline]
fn numbered<S: Scalar>(edge: Edge<S::AsRaw>) -> (usize, Segment<S>) {
    (edge.index, Segment::from_raw(edge.segment))
}
