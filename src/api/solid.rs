//! The queries that only a shape with an interior answers.

use super::collider::Collider;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::level::{Impact, Obstacles, Slide, SlideRules, Visitor, move_and_slide};
use crate::narrow::{Location, area_of, centroid, covers, locate_point};
use crate::number::Scalar;
use crate::shape::{Capsule, Circle, Polygon, Proxy, Region};

/// What a shape with an interior can be asked: an [`Aabb`], a [`Circle`], a [`Capsule`], a
/// [`Polygon`] or a [`Region`]. The trait is sealed.
pub trait Solid<S: Scalar>: Collider<S> + super::collider::sealed::MayHaveArea {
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
        locate_point(Proxy::of(self), point.raw())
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
        covers(Proxy::of(self), Proxy::of(other))
    }

    /// Moves the shape by `motion` among `obstacles`, sliding along what it meets.
    ///
    /// A body that starts clear ends clear at any speed, with no skin: flush against a wall along
    /// an axis, and within two grid steps of a slope. It does not catch on the seams between
    /// tiles, and comes to rest in a corner. One that starts in overlap is pushed out first.
    /// For floats a grid step is two ulps of the largest coordinate on the way.
    /// A polygon of n vertices with m edges in its way takes O(n·m).
    ///
    /// Fails with [`Error::OutOfRange`] if the body would leave the scalar's range, or with
    /// [`Error::NotFinite`] or [`Error::ZeroDirection`] for the motion, the rules or an obstacle
    /// that is near. The rules for [slipping](SlideRules::slipping) and
    /// [bouncing](SlideRules::bouncing) add [`Error::NegativeLength`] and [`Error::ZeroDenominator`].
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
    #[inline(always)]
    fn move_and_slide(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
    ) -> Result<Slide<S, Self>, Error> {
        move_and_slide((self, Self::translated), motion, obstacles, rules, None)
    }

    /// As [`move_and_slide`](Self::move_and_slide), and tells `visitor` of each obstacle that the
    /// body strikes: where, how hard, and whether it is crushed by it.
    ///
    /// [`Slide::hits`] names one obstacle for each surface. The visitor gets all that the body
    /// meets flat on at that moment, such as both blocks over its head.
    ///
    /// ```
    /// use edgesweep::{Aabb, Obstacle, Shape, SlideRules, Solid, Vector, aabb};
    ///
    /// let blocks = [
    ///     Obstacle::new(Shape::Aabb(aabb![(0, 20), (16, 36)]), 1),
    ///     Obstacle::new(Shape::Aabb(aabb![(16, 20), (32, 36)]), 2),
    /// ];
    /// let (hero, jump): (Aabb<i32>, _) = (aabb![(15, 0), (23, 16)], Vector::new(0, 6));
    ///
    /// let mut struck = Vec::new();
    /// let slide = hero.move_and_slide_with(jump, &blocks, &SlideRules::new(), |impact| {
    ///     struck.push((impact.hit().id, impact.point().y, impact.speed()));
    /// })?;
    /// assert_eq!(slide.offset(), Vector::new(0, 4));
    /// assert_eq!(struck, [(1, 20, Ok(6)), (2, 20, Ok(6))]);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline(always)]
    fn move_and_slide_with(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
        mut visitor: impl FnMut(Impact<S>),
    ) -> Result<Slide<S, Self>, Error> {
        move_and_slide(
            (self, Self::translated),
            motion,
            obstacles,
            rules,
            Some(&Visitor::new(&mut visitor)),
        )
    }

    /// The area, in a scalar of the caller's choice, since the shape's own seldom holds it:
    /// `I16F16` ends at a square of side 181. It is never negative, whatever the winding.
    ///
    /// From integers to integers, fixed-point included, a straight-edged shape's area is the nearest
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
        area_of(Proxy::of(self), S::SCALE_BITS).ok_or(Error::OutOfRange)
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
        Point::from_raw(centroid(Proxy::of(self)))
    }
}

impl<S: Scalar> Solid<S> for Aabb<S> {}
impl<S: Scalar> Solid<S> for Circle<S> {}
impl<S: Scalar> Solid<S> for Polygon<'_, S> {}
impl<S: Scalar> Solid<S> for Capsule<S> {}
impl<S: Scalar> Solid<S> for Region<'_, S> {}
