//! The queries that shapes answer, and which shapes answer which.

use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::level::{Obstacles, Slide, SlideRules, move_and_slide};
use crate::narrow::{
    Cast, ClosestPoints, Contact, Location, Overlap, Until, area_of, cast_shape, centroid,
    closest_points, covers, intersects, locate_point, overlaps, within_distance,
};
use crate::number::{Scalar, to_raw};
use crate::shape::{Circle, HasForm, Polygon, Polyline, Shape, Token};

/// What every shape can be asked. The trait is sealed.
///
/// Shapes are closed sets: the boundary belongs to the shape. No query needs a buffer or can
/// fail for size.
pub trait Collider<S: Scalar>: HasForm<S> + Copy {
    /// The smallest box around the shape, in O(1). A float circle's is rounded to nearest.
    ///
    /// ```
    /// use edgesweep::{Circle, Collider, Point};
    ///
    /// assert_eq!(Circle::new(Point::new(10, 0), 3)?.bounds().max(), Point::new(13, 3));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn bounds(&self) -> Aabb<S> {
        Aabb::from_raw(self.form(Token).bounds())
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
        intersects(self.form(Token), other.form(Token))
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
        overlaps(self.form(Token), other.form(Token))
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
        within_distance(self.form(Token), other.form(Token), to_raw(distance))
    }

    /// The distance between the shapes, and the point of each that is nearest to the other.
    ///
    /// Convex shapes take O(n + m), others O(n·m) at worst. Fails with [`Error::OutOfRange`] if
    /// the scalar cannot hold the distance, or with [`Error::NotFinite`].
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
        closest_points(self.form(Token), other.form(Token)).map(ClosestPoints::from_raw)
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
    #[inline]
    fn contact<'a, Other: Collider<S>>(&'a self, other: &'a Other) -> Option<Contact<'a, S>>
    where
        Self: CanOverlap<Other>,
    {
        Overlap::new(self.form(Token), other.form(Token)).map(Contact)
    }

    /// Moves the shape along `motion` until it first touches `other`. A point makes a ray.
    ///
    /// Grazing is a hit, and so is starting in contact, at time 0. Nothing tunnels, at any speed.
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
    /// A shape with area never tunnels, even through a polyline.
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

/// What a shape with an interior can be asked: an [`Aabb`], a [`Circle`] or a [`Polygon`].
/// The trait is sealed.
pub trait Solid<S: Scalar>: Collider<S> + sealed::MayHaveArea {
    /// Whether a point is inside the shape, on its boundary or outside.
    ///
    /// ```
    /// use edgesweep::{Location, Point, Polygon, Solid, polygon};
    ///
    /// let ramp: Polygon<i32> = polygon![(0, 0), (9, 0), (9, 3)];
    /// assert_eq!(ramp.locate(Point::new(6, 1)), Location::Inside);
    /// assert_eq!(ramp.locate(Point::new(6, 2)), Location::Boundary);
    /// ```
    #[inline]
    fn locate(&self, point: Point<S>) -> Location {
        locate_point(self.form(Token), point.raw())
    }

    /// Whether no point of `other` is outside this shape. It may touch the boundary.
    ///
    /// ```
    /// use edgesweep::{Point, Polygon, Segment, Solid, polygon};
    ///
    /// let fence: Polygon<i32> = polygon![(0, 0), (9, 0), (9, 9), (5, 3), (0, 9)];
    /// assert!(fence.covers(&Segment::new(Point::new(1, 3), Point::new(8, 3))));
    /// assert!(!fence.covers(&Segment::new(Point::new(1, 4), Point::new(8, 4))));
    /// ```
    #[inline]
    fn covers(&self, other: &impl Collider<S>) -> bool {
        covers(self.form(Token), other.form(Token))
    }

    /// Moves the shape by `motion` among `obstacles`, sliding along what it meets.
    ///
    /// A body that starts clear ends clear at any speed, with no skin: flush against a wall along
    /// an axis, and within two grid steps of a slope. It does not catch on the seams between
    /// tiles, and comes to rest in a corner. One that starts in overlap is pushed out first.
    /// For floats a grid step is two ulps of the largest coordinate on the way.
    ///
    /// Fails with [`Error::OutOfRange`] if the body would leave the scalar's range, or with
    /// [`Error::NotFinite`] or [`Error::ZeroDirection`] for the motion or the rules.
    ///
    /// ```
    /// use edgesweep::{Aabb, Obstacle, Point, Shape, SlideRules, Solid, Vector, polyline};
    ///
    /// let ground = Obstacle::new(Shape::Polyline(polyline![(0, 0), (20, 0), (60, 20)]), 7);
    /// let rules = SlideRules::new().with_floors(Vector::new(0, 1), 1, 1);
    /// let player = Aabb::new(Point::new(2, 3), Point::new(10, 19))?;
    ///
    /// let slide = player.move_and_slide(Vector::new(30, -40), &ground, &rules)?;
    /// assert_eq!(slide.body.min(), Point::new(32, 10));
    /// assert_eq!(slide.velocity, Vector::new(30, 0));
    /// assert_eq!(slide.floor().map(|floor| floor.id), Some(7));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn move_and_slide(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
    ) -> Result<Slide<S, Self>, Error> {
        move_and_slide(self, motion, obstacles, rules)
    }

    /// The area, in a scalar of the caller's choice, since the shape's own seldom holds it:
    /// `I16F16` ends at a square of side 181. It is never negative, whatever the winding.
    ///
    /// From integers to integers, fixed-point included, a box's or polygon's area is the nearest
    /// value, a tie going up. Otherwise it is rounded from an estimate that is off by at most
    /// 2⁻⁵⁹ of the area of the bounds for each vertex. A ring that is not simple counts each part
    /// by how often it winds around it, so a bow tie's halves cancel.
    ///
    /// Fails with [`Error::OutOfRange`] if `T` cannot hold it.
    ///
    /// ```
    /// use edgesweep::{Error, Polygon, Solid, polygon};
    /// use fixed::types::{I16F16, I32F32};
    ///
    /// let sail: Polygon<I16F16> = polygon![(0, 0), (301, 0), (0, 301)];
    /// assert_eq!(sail.area::<I32F32>()?, 45_300.5);
    /// assert_eq!(sail.area::<i32>()?, 45_301);
    /// assert_eq!(sail.area::<I16F16>(), Err(Error::OutOfRange));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    fn area<T: Scalar>(&self) -> Result<T, Error> {
        area_of(self.form(Token), S::SCALE_BITS).ok_or(Error::OutOfRange)
    }

    /// The centre of mass, which is the natural pivot. A concave polygon's may lie outside it.
    ///
    /// For integers and fixed-point it is the nearest point, a tie going toward +∞. A float's is
    /// rounded from an estimate that is off by at most 2⁻⁵⁶ of the shape's width or height for
    /// each vertex, times the area of its bounds over its own. It is always within the bounds,
    /// and is their middle for a shape with no area.
    ///
    /// ```
    /// use edgesweep::{Point, Polygon, Solid, polygon};
    ///
    /// let ramp: Polygon<i32> = polygon![(0, 0), (90, 0), (90, 30)];
    /// assert_eq!(ramp.centroid(), Point::new(60, 10));
    /// ```
    #[inline]
    fn centroid(&self) -> Point<S> {
        Point::from_raw(centroid(self.form(Token)))
    }
}

/// Holds for two shapes of which at least one is a [`Solid`] or a [`Shape`].
/// Only generic code needs to name it. The trait is sealed.
#[diagnostic::on_unimplemented(
    message = "neither `{Self}` nor `{Other}` has an interior, so they never overlap",
    note = "use `intersects` to ask whether they share a point"
)]
pub trait CanOverlap<Other>: sealed::Pair<Other> {}

#[diagnostic::do_not_recommend]
impl<A: sealed::Pair<B>, B> CanOverlap<B> for A {}

mod sealed {
    use super::{Aabb, Circle, Point, Polygon, Polyline, Scalar, Segment, Shape};

    pub trait MayHaveArea {}

    impl<S> MayHaveArea for Aabb<S> {}
    impl<S> MayHaveArea for Circle<S> {}
    impl<S: Scalar> MayHaveArea for Polygon<'_, S> {}
    impl<S: Scalar> MayHaveArea for Shape<'_, S> {}

    pub trait Pair<Other> {}

    impl<A: MayHaveArea, B> Pair<B> for A {}
    impl<S, B: MayHaveArea> Pair<B> for Point<S> {}
    impl<S, B: MayHaveArea> Pair<B> for Segment<S> {}
    impl<S: Scalar, B: MayHaveArea> Pair<B> for Polyline<'_, S> {}
}

impl<S: Scalar> Solid<S> for Aabb<S> {}
impl<S: Scalar> Solid<S> for Circle<S> {}
impl<S: Scalar> Solid<S> for Polygon<'_, S> {}

impl<S: Scalar> Collider<S> for Point<S> {
    #[inline]
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        self.checked_add(offset).ok_or(if self.is_finite() && offset.is_finite() {
            Error::OutOfRange
        } else {
            Error::NotFinite { vertex: 0 }
        })
    }
}

impl<S: Scalar> Collider<S> for Segment<S> {
    #[inline]
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        let Self { start, end } = Self::try_new(self.start, self.end)?;
        Ok(Self::new(start.translated(offset)?, end.translated(offset)?))
    }
}

impl<S: Scalar> Collider<S> for Aabb<S> {
    #[inline]
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        Ok(Self { min: self.min.translated(offset)?, max: self.max.translated(offset)? })
    }
}

impl<S: Scalar> Collider<S> for Circle<S> {
    #[inline]
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        Self::new(self.center.translated(offset)?, self.radius)
    }
}

impl<S: Scalar> Collider<S> for Polyline<'_, S> {
    #[inline]
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        self.chain.moved(offset.raw()).map(|chain| Self { chain })
    }
}

impl<S: Scalar> Collider<S> for Polygon<'_, S> {
    #[inline]
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        self.chain.moved(offset.raw()).map(|chain| Self { chain })
    }
}

impl<S: Scalar> Collider<S> for Shape<'_, S> {
    fn translated(&self, offset: Vector<S>) -> Result<Self, Error> {
        match self {
            Self::Point(shape) => shape.translated(offset).map(Self::from),
            Self::Segment(shape) => shape.translated(offset).map(Self::from),
            Self::Aabb(shape) => shape.translated(offset).map(Self::from),
            Self::Circle(shape) => shape.translated(offset).map(Self::from),
            Self::Polyline(shape) => shape.translated(offset).map(Self::from),
            Self::Polygon(shape) => shape.translated(offset).map(Self::from),
        }
    }
}
