//! The queries that every source of obstacles answers.

use super::sensors::each_sensor;
use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{Point, Segment, Vector};
use crate::level::source::{Part, with_source};
use crate::level::{
    ALL_LAYERS, Filtered, Masked, NearestSurface, Obstacle, Obstacles, Outcome, Pierced, Ray,
    RayHit, ShapeHit, Tag, Tagged, cast_shape, first_overlapped, is_overlapped, nearest_surface,
};
use crate::number::{Scalar, to_raw};
use crate::shape::{Proxy, Token};

/// What every source of [`Obstacles`] can be asked.
///
/// A level is the union of its solid obstacles. A face between two that abut is not a surface: no
/// query reports it, and whatever lies along it is inside the wall. A one-way obstacle has only the
/// surfaces that face its side. Sensors are no part of the level.
pub trait Level<S: Scalar>: Obstacles<S> {
    /// The first place on a ray at which it can pass on neither side: where it enters the level, crosses
    /// a segment or a polyline, or runs between two obstacles that touch. Grazing one side misses, and so
    /// does leaving a surface.
    ///
    /// A ray that ends on a surface which it is heading into hits at time 1, so a shot that flies on from
    /// where it ended never tunnels. On a tile map it costs the cells that it crosses before it hits, and
    /// on an indexed outline O(log n).
    ///
    /// Fails with [`Error::OutOfRange`] if it would end out of range, or with [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::levels::{Level, Outcome, Shapes};
    /// use edgesweep::{Point, Vector, aabb};
    ///
    /// let wall = Shapes(&[aabb![(32, 0), (48, 16)], aabb![(32, 16), (48, 32)]]);
    /// let hit = wall.cast_ray(Point::new(0, 16), Vector::new(99, 0))?.hit().unwrap();
    /// assert_eq!((hit.point(), hit.normal().with_length(1)), (Point::new(32, 16), Vector::new(-1, 0)));
    /// assert!(matches!(wall.cast_ray(Point::new(40, 16), Vector::new(99, 0))?, Outcome::Overlapping { .. }));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline(always)] // So that what the caller does not read is never stored.
    fn cast_ray(&self, origin: Point<S>, motion: Vector<S>) -> Result<Outcome<RayHit<S>>, Error> {
        let ray = &Ray::new(origin.raw(), motion.raw())?;
        match self.cast_ray_directly(ray, ALL_LAYERS, Token) {
            Some(outcome) => Ok(outcome.map_hit(|entry| RayHit::new(ray, entry))),
            None => Ok(search_along(self, ray)),
        }
    }

    /// Whether a ray from one point gets to another. Either may be on a surface. It is the same both ways,
    /// but for one-way obstacles.
    ///
    /// Fails only with [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::levels::{Level, Shapes};
    /// use edgesweep::{Point, aabb};
    ///
    /// let level = Shapes(&[aabb![(0, 16), (99, 32)], aabb![(40, 0), (48, 16)]]);
    /// assert!(level.has_line_of_sight(Point::new(0, 0), Point::new(30, 16))?);
    /// assert!(!level.has_line_of_sight(Point::new(0, 16), Point::new(60, 16))?);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn has_line_of_sight(&self, from: Point<S>, to: Point<S>) -> Result<bool, Error> {
        let ray = &Ray::between(Segment::try_new(from, to)?.raw());
        Ok(match self.cast_ray_directly(ray, ALL_LAYERS, Token) {
            Some(outcome) => outcome.is_miss(),
            None => search_along(self, ray).is_miss(),
        })
    }

    /// Every obstacle that would stop a ray, in the order in which the ray comes to them, as if it went
    /// on through each. Those that it starts in come first, at time 0.
    ///
    /// Each step searches from the one before, so taking a few costs only those. Fails as
    /// [`cast_ray`](Self::cast_ray) does.
    ///
    /// ```
    /// use edgesweep::levels::{Level, Shapes};
    /// use edgesweep::{Point, Vector, circle};
    ///
    /// let crowd = Shapes(&[circle![(70, 0), 5], circle![(20, 2), 5], circle![(40, 9), 5]]);
    /// assert!(crowd.pierce(Point::new(0, 0), Vector::new(100, 0))?.map(|it| it.id).eq([1, 0]));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn pierce(
        &self,
        origin: Point<S>,
        motion: Vector<S>,
    ) -> Result<impl Iterator<Item = Pierced<S>> + Clone, Error> {
        let (ray, mut last) = (Ray::new(origin.raw(), motion.raw())?, None);
        Ok(core::iter::from_fn(move || {
            let passage =
                last.insert(with_source!(self, |level| ray.next_passage(level, last.as_ref()))?);
            Some(Pierced::new(&ray, passage.time, passage.id))
        }))
    }

    /// Moves a shape along `motion` until it would overlap the level, as
    /// [`first_overlap`](Collider::first_overlap) does for one obstacle, and with the same bounds.
    ///
    /// A shape with no area is also stopped where a ray would be, at its end too, and its `stop` is short
    /// of the surface. Fails as [`translated`](Collider::translated) does.
    ///
    /// ```
    /// use edgesweep::levels::{Level, Shapes};
    /// use edgesweep::{Vector, aabb};
    ///
    /// let floor = Shapes(&[aabb![(0, 16), (16, 32)], aabb![(16, 16), (32, 32)]]);
    /// let hit = floor.cast_shape(&aabb![(20, 10), (24, 14)], Vector::new(-6, 3))?.hit().unwrap();
    /// assert_eq!((hit.stop, hit.normal().with_length(1)), (Vector::new(-4, 2), Vector::new(0, -1)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn cast_shape(
        &self,
        shape: &impl Collider<S>,
        motion: Vector<S>,
    ) -> Result<Outcome<ShapeHit<S>>, Error> {
        with_source!(self, |level| cast_shape(shape, motion.raw(), level))
    }

    /// Whether a shape reaches the level's interior, or a line of the level reaches the shape's. Touching
    /// does not count, nor do one-way obstacles.
    ///
    /// ```
    /// use edgesweep::levels::{Level, Shapes};
    /// use edgesweep::{Point, aabb};
    ///
    /// let floor = Shapes(&[aabb![(0, 16), (16, 32)], aabb![(16, 16), (32, 32)]]);
    /// assert!(!floor.has_overlap(&aabb![(12, 0), (20, 16)]));
    /// assert!(floor.has_overlap(&Point::new(16, 20)));
    /// ```
    #[inline]
    fn has_overlap(&self, shape: &impl Collider<S>) -> bool {
        with_source!(self, |level| first_overlapped(shape, level)).is_some()
    }

    /// Shows `visitor` each obstacle in which a shape [overlaps](Self::has_overlap) the level.
    ///
    /// ```
    /// use edgesweep::levels::{Level, Shapes};
    /// use edgesweep::{Aabb, aabb, circle};
    ///
    /// let blocks: [Aabb<i32>; 3] = [aabb![(0, 0), (8, 8)], aabb![(8, 0), (16, 8)], aabb![(16, 0), (24, 8)]];
    /// let mut broken = [false; 3];
    /// Shapes(&blocks).each_overlap(&circle![(6, 10), 5], |block| broken[block.id as usize] = true);
    /// assert_eq!(broken, [true, true, false]);
    /// ```
    #[inline]
    fn each_overlap(&self, shape: &impl Collider<S>, mut visitor: impl FnMut(&Obstacle<'_, S>)) {
        if !Proxy::of(shape).is_finite() {
            return;
        }
        with_source!(self, |level| {
            self.visit(&shape.bounds(), &mut |obstacle| {
                let is_found = !obstacle.is_sensor
                    && level
                        .narrowed(&Part::of(obstacle))
                        .is_some_and(|part| is_overlapped(Proxy::of(shape), &part, level));
                if is_found {
                    visitor(obstacle);
                }
            })
        })
    }

    /// The level's nearest surface, if that is at most `distance` from a shape. It costs every obstacle or
    /// cell that is so near, and has the bounds of [`closest_points`](Collider::closest_points). Where
    /// obstacles differ in radius, it may take one that is farther by under a grid step.
    ///
    /// Fails with [`Error::NegativeLength`] or [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::levels::{Level, Shapes};
    /// use edgesweep::{Point, Vector, aabb};
    ///
    /// let floor = Shapes(&[aabb![(0, 16), (16, 32)], aabb![(16, 16), (32, 32)]]);
    /// let ground = floor.nearest_surface(&Point::new(17, 6), 12)?.hit().unwrap();
    /// assert_eq!((ground.id, ground.closest.distance), (1, 10));
    /// assert_eq!(ground.normal.map(|normal| normal.with_length(1)), Some(Vector::new(0, -1)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn nearest_surface(
        &self,
        shape: &impl Collider<S>,
        distance: S,
    ) -> Result<Outcome<NearestSurface<S>>, Error> {
        with_source!(self, |level| nearest_surface(shape, to_raw(distance), level))
    }

    /// Shows `visitor` each sensor that a shape overlaps anywhere on a path, once, at any speed. The path
    /// is a slide's [`legs`](crate::Slide::legs), one motion, or none for a shape that stays put. A shape
    /// with no area need only touch a sensor. Each of a tile's shapes is a sensor, with the cell's id.
    ///
    /// Fails as [`translated`](Collider::translated) does, before it shows any.
    ///
    /// ```
    /// use edgesweep::levels::Level;
    /// use edgesweep::{Obstacle, Shape, SlideRules, Solid, Vector, aabb, circle};
    ///
    /// let coin = Obstacle::new(Shape::Circle(circle![(50, 4), 3]), 7).into_sensor();
    /// let hero = aabb![(0, 0), (8, 8)];
    /// let slide = hero.move_and_slide(Vector::new(500, 0), &coin, &SlideRules::new())?;
    ///
    /// let mut taken = None;
    /// coin.each_sensor(&hero, slide.legs(), |sensor| taken = Some(sensor.id))?;
    /// assert_eq!((taken, slide.offset()), (Some(7), Vector::new(500, 0)));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn each_sensor(
        &self,
        shape: &impl Collider<S>,
        legs: &[Vector<S>],
        mut visitor: impl FnMut(&Obstacle<'_, S>),
    ) -> Result<(), Error> {
        each_sensor(self, shape, legs, &mut visitor)
    }

    /// Only the obstacles that are on a layer in `mask`. As with the next two, call it on a reference to
    /// keep the source.
    ///
    /// ```
    /// use edgesweep::levels::Level;
    /// use edgesweep::{Obstacle, Point, Shape, aabb};
    ///
    /// const WATER: u32 = 1 << 1;
    /// let pond = Obstacle::new(Shape::Aabb(aabb![(10, -9), (30, 9)]), 0).on_layers(WATER);
    /// assert!(pond.masked(!WATER).has_line_of_sight(Point::new(0, 0), Point::new(40, 0))?);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    fn masked(self, mask: u32) -> Masked<Self>
    where
        Self: Sized,
    {
        Masked { source: self, mask }
    }

    /// Only the obstacles whose ids `keeps` accepts. [`Bodies`](super::Bodies) has an example.
    #[inline]
    fn filtered<F: Fn(u32) -> bool>(self, keeps: F) -> Filtered<Self, F>
    where
        Self: Sized,
    {
        Filtered { source: self, keeps }
    }

    /// The same obstacles, with a [`Tag`] on each id.
    #[inline]
    fn tagged(self, tag: Tag) -> Tagged<Self>
    where
        Self: Sized,
    {
        Tagged { source: self, tag }
    }
}

impl<S: Scalar, T: Obstacles<S> + ?Sized> Level<S> for T {}

/// Out of line, so that the direct path's answer is not copied to merge with this one.
#[inline(never)]
fn search_along<S: Scalar>(
    level: &(impl Obstacles<S> + ?Sized),
    ray: &Ray<S::AsRaw>,
) -> Outcome<RayHit<S>> {
    with_source!(level, |level| ray.cast(level)).map_hit(|entry| RayHit::new(ray, entry))
}
