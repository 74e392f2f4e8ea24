//! The queries that every shape answers, and which pairs can overlap.

use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment, Until, Vector};
use crate::narrow::{
    Cast, ClosestPoints, Contact, Overlap, cast_shape, closest_points, intersects, overlaps,
    within_distance,
};
use crate::number::{Scalar, to_raw};
use crate::shape::{Capsule, Circle, Lower, Polygon, Polyline, Proxy, Region, Shape};

/// What every shape can be asked. The trait is sealed.
///
/// Shapes are closed sets: the boundary belongs to the shape. No query needs a buffer or can
/// fail for size.
///
/// A query on two outlines takes O(n·m) at worst. With an index it is near linear or better, unless
/// long edges crowd together so that each one's box meets many others, as in a spiky star.
pub trait Collider<S: Scalar>: Lower<S> + Copy {
    /// The smallest box around the shape, in O(1). That of a round float shape is rounded to nearest.
    ///
    /// ```
    /// use edgesweep::{Circle, Collider, Point};
    ///
    /// assert_eq!(Circle::new(Point::new(10, 0), 3)?.bounds().max(), Point::new(13, 3));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn bounds(&self) -> Aabb<S> {
        Aabb::from_raw(Proxy::of(self).bounds())
    }

    /// The shape moved by `offset`. An outline keeps borrowing the same vertices and index.
    ///
    /// That is O(1) for integers and fixed-point. Each vertex of a float outline becomes the
    /// rounded sum of the original and the total offset, which can bend or collapse it. So it is
    /// measured again in O(n), unless this is its first move and no corner is nearly straight.
    ///
    /// Fails with [`Error::OutOfRange`] if the shape would leave the scalar's range, or with
    /// [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::{Collider, Error, Polygon, Vector, polygon};
    ///
    /// let model: Polygon<i16> = polygon![(0, 0), (8, 0), (4, 9)];
    /// assert_eq!(model.translated(Vector::new(20, 0))?.bounds().max().x, 28);
    /// assert_eq!(model.translated(Vector::new(i16::MAX, 0)).err(), Some(Error::OutOfRange));
    /// # Ok::<(), Error>(())
    /// ```
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error>;

    /// Whether the shapes share a point. Touching counts, and so does lying wholly inside.
    ///
    /// ```
    /// use edgesweep::{Collider, Polygon, polygon};
    ///
    /// let lake: Polygon<i32> = polygon![(0, 0), (90, 0), (90, 90), (0, 90)];
    /// let island: Polygon<i32> = polygon![(40, 40), (50, 40), (45, 50)];
    /// assert!(island.intersects(&lake));
    /// ```
    #[inline]
    fn intersects(&self, other: &impl Collider<S>) -> bool {
        intersects(Proxy::of(self), Proxy::of(other))
    }

    /// Whether one shape reaches the other's interior. Touching does not count.
    ///
    /// ```
    /// use edgesweep::{Aabb, Collider, Point, Segment};
    ///
    /// let tile = Aabb::new(Point::new(0, 0), Point::new(8, 8))?;
    /// assert!(!Segment::new(Point::new(0, 0), Point::new(8, 0)).overlaps(&tile));
    /// assert!(Segment::new(Point::new(0, 0), Point::new(8, 1)).overlaps(&tile));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    ///
    /// One side must be able to have an interior:
    ///
    /// ```compile_fail,E0277
    /// use edgesweep::{Collider, Point};
    ///
    /// Point::new(0, 0).overlaps(&Point::new(0, 0));
    /// ```
    #[inline]
    fn overlaps<Other: Collider<S>>(&self, other: &Other) -> bool
    where
        Self: CanOverlap<Other>,
    {
        overlaps(Proxy::of(self), Proxy::of(other))
    }

    /// Whether some point of this shape is at most `distance` from some point of `other`.
    ///
    /// It is exact for integers and fixed-point. For floats it is exact wherever the two lengths,
    /// with any radii added, differ by more than 2⁻⁵⁶ of the larger. Nothing is within a negative
    /// distance or a NaN.
    ///
    /// ```
    /// use edgesweep::{Collider, Point, Polygon, polygon};
    ///
    /// let field: Polygon<i32> = polygon![(0, 0), (90, 0), (90, 90), (0, 90)];
    /// assert!(Point::new(93, 94).within_distance(&field, 5));
    /// // From inside, the margin is the distance to the outline.
    /// assert!(!Point::new(80, 50).within_distance(&field.outline(), 9));
    /// ```
    #[inline]
    fn within_distance(&self, other: &impl Collider<S>, distance: S) -> bool {
        within_distance(Proxy::of(self), Proxy::of(other), to_raw(distance))
    }

    /// The distance between the shapes, and the point of each that is nearest to the other.
    ///
    /// Convex shapes take O(n + m). Others take O(n·m) with no index. With one they are near
    /// linear, unless most edges are about as near as the nearest, or long ones crowd together.
    ///
    /// Fails with [`Error::OutOfRange`] if the scalar cannot hold the distance, or with
    /// [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::{Circle, Collider, Point, Segment};
    ///
    /// let wall = Segment::new(Point::new(0, 0), Point::new(20, 0));
    /// let closest = Circle::new(Point::new(7, 9), 4)?.closest_points(&wall)?;
    /// assert_eq!(closest.distance, 5);
    /// assert_eq!((closest.on_self, closest.on_other), (Point::new(7, 5), Point::new(7, 0)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn closest_points(&self, other: &impl Collider<S>) -> Result<ClosestPoints<S>, Error> {
        closest_points(Proxy::of(self), Proxy::of(other)).map(ClosestPoints::from_raw)
    }

    /// How the shapes overlap and how to part them, or `None` unless they
    /// [overlap](Self::overlaps). Either may be concave.
    ///
    /// Normals and the push-out point from `other` towards `self`: the way that `self` must move.
    ///
    /// ```
    /// use edgesweep::{Collider, Polygon, Vector, polygon};
    ///
    /// let ramp: Polygon<i32> = polygon![(0, 0), (80, 0), (80, 60)];
    /// let mut ship: Polygon<i32> = polygon![(43, 26), (40, 50), (25, 40)];
    /// if let Some(contact) = ship.contact(&ramp) {
    ///     assert_eq!(contact.push_out()?, Vector::new(-3, 4));
    ///     ship = ship.translated(contact.push_out()?)?;
    /// }
    /// assert!(ship.intersects(&ramp) && !ship.overlaps(&ramp));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline(always)]
    fn contact<'a, Other: Collider<S>>(&'a self, other: &'a Other) -> Option<Contact<'a, S>>
    where
        Self: CanOverlap<Other>,
    {
        Overlap::new(Proxy::of(self), Proxy::of(other)).map(Contact)
    }

    /// Moves the shape along `motion` until it first touches `other`. A point makes a ray.
    ///
    /// Grazing is a hit, and so is starting in contact, at time 0. Nothing tunnels, at any speed.
    /// Convex shapes take O(n + m). Others take O(n·m) with no index, or if long edges crowd together.
    /// Fails as [`translated`](Self::translated) does, if the motion would end out of range.
    ///
    /// ```
    /// use edgesweep::{Collider, Point, Polygon, Vector, polygon};
    ///
    /// let rock: Polygon<i32> = polygon![(50, -9), (70, 0), (50, 9)];
    /// let shot = Point::new(0, 0).first_touch(Vector::new(1000, 40), &rock)?.hit().unwrap();
    /// assert_eq!((shot.point, shot.edge), (Point::new(50, 2), Some(2)));
    /// assert_eq!(shot.normal.with_length(1), Vector::new(-1, 0));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn first_touch(&self, motion: Vector<S>, other: &impl Collider<S>) -> Result<Cast<S>, Error> {
        cast_shape(self, motion, other, Until::Touch)
    }

    /// Moves the shape along `motion` until it would [overlap](Self::overlaps) `other`.
    ///
    /// Grazing, sliding along, leaving from contact and arriving exactly at the end all miss.
    /// A shape with area never tunnels, even through a polyline. It costs what
    /// [`first_touch`](Self::first_touch) does.
    /// Fails as [`translated`](Self::translated) does, if the motion would end out of range.
    ///
    /// ```
    /// use edgesweep::{Aabb, Cast, Collider, Point, Segment, Vector};
    ///
    /// let floor = Segment::new(Point::new(-99, 0), Point::new(99, 0));
    /// let chest = Aabb::new(Point::new(0, 5), Point::new(8, 13))?;
    /// let fall = chest.first_overlap(Vector::new(0, -500), &floor)?.hit().unwrap();
    /// let landed = chest.translated(fall.stop)?;
    /// assert_eq!(landed.min().y, 0);
    /// assert_eq!(landed.first_overlap(Vector::new(30, 0), &floor)?, Cast::Miss);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn first_overlap<Other: Collider<S>>(
        &self,
        motion: Vector<S>,
        other: &Other,
    ) -> Result<Cast<S>, Error>
    where
        Self: CanOverlap<Other>,
    {
        cast_shape(self, motion, other, Until::Overlap)
    }
}

/// Holds for two shapes of which at least one is a [`Solid`](crate::Solid) or a [`Shape`].
/// Only generic code needs to name it. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "neither `{Self}` nor `{Other}` has an interior, so they never overlap",
    note = "use `intersects` to ask whether they share a point"
)]
pub trait CanOverlap<Other>: sealed::Pair<Other> {}

#[diagnostic::do_not_recommend]
impl<A: sealed::Pair<B>, B> CanOverlap<B> for A {}

pub(super) mod sealed {
    use super::{Aabb, Capsule, Circle, Point, Polygon, Polyline, Region, Scalar, Segment, Shape};

    pub trait MayHaveArea {}

    impl<S> MayHaveArea for Aabb<S> {}
    impl<S> MayHaveArea for Circle<S> {}
    impl<S> MayHaveArea for Capsule<S> {}
    impl<S: Scalar> MayHaveArea for Region<'_, S> {}
    impl<S: Scalar> MayHaveArea for Polygon<'_, S> {}
    impl<S: Scalar> MayHaveArea for Shape<'_, S> {}

    pub trait Pair<Other> {}

    impl<A: MayHaveArea, B> Pair<B> for A {}
    impl<S, B: MayHaveArea> Pair<B> for Point<S> {}
    impl<S, B: MayHaveArea> Pair<B> for Segment<S> {}
    impl<S: Scalar, B: MayHaveArea> Pair<B> for Polyline<'_, S> {}
}

macro_rules! colliders {
    ($($Kind:ty),*) => {$(
        impl<S: Scalar> Collider<S> for $Kind {
            #[inline]
            fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
                self.moved(offset)
            }
        }
    )*};
}

colliders!(Point<S>, Segment<S>, Aabb<S>, Circle<S>, Capsule<S>);
colliders!(Polyline<'_, S>, Polygon<'_, S>, Region<'_, S>, Shape<'_, S>);
