//! What a ray reports.

use core::fmt;

use super::{Entry, Ray};
use crate::kernel::{Advance, Direction, Fraction, Point, Vector};
use crate::level::normal::Normal;
use crate::narrow::Time;
use crate::number::{Raw, Scalar};

/// Where a ray is stopped. Made by [`Level::cast_ray`](crate::levels::Level::cast_ray).
#[derive(Clone, Copy)]
pub struct RayHit<S: Scalar> {
    /// The obstacle's.
    pub id: u32,
    /// How far into the motion.
    pub time: Time<S>,
    flight: Flight<S::AsRaw>,
    normal: Normal<S::AsRaw>,
}

/// An obstacle that a ray passes through. Made by [`Level::pierce`](crate::levels::Level::pierce).
///
/// It has no normal, since the ray may come to it from inside another.
#[derive(Clone, Copy)]
pub struct Pierced<S: Scalar> {
    /// The obstacle's.
    pub id: u32,
    /// How far into the motion the ray enters it.
    pub time: Time<S>,
    flight: Flight<S::AsRaw>,
}

#[derive(Clone, Copy)]
struct Flight<R> {
    origin: Point<R>,
    motion: Vector<R>,
}

impl<R: Raw> Flight<R> {
    /// The ray was made from a motion.
    #[inline(always)]
    fn of(ray: &Ray<R>) -> Self {
        Self { origin: ray.origin, motion: ray.travel.motion.end.to_vector() }
    }

    fn at(&self, time: &Fraction<R>) -> Point<R> {
        Advance::new(self.motion, time).carry(self.origin)
    }
}

impl<S: Scalar> RayHit<S> {
    #[inline(always)]
    pub(crate) fn new(ray: &Ray<S::AsRaw>, Entry { time, normal, id }: Entry<S::AsRaw>) -> Self {
        Self { id, time: Time(time), flight: Flight::of(ray), normal }
    }

    /// Where, within a grid step. It may be rounded into the obstacle.
    #[inline]
    pub fn point(&self) -> Point<S> {
        Point::from_raw(self.flight.at(&self.time.0))
    }

    /// The normal of the level's surface there, against the motion. Where two surfaces meet, it is that
    /// of the one which faces the ray more squarely.
    #[inline]
    pub fn normal(&self) -> Direction {
        self.normal.direction()
    }
}

impl<S: Scalar> Pierced<S> {
    #[inline(always)]
    pub(crate) fn new(ray: &Ray<S::AsRaw>, time: Fraction<S::AsRaw>, id: u32) -> Self {
        Self { id, time: Time(time), flight: Flight::of(ray) }
    }

    /// Where the ray enters it, within a grid step.
    #[inline]
    pub fn point(&self) -> Point<S> {
        Point::from_raw(self.flight.at(&self.time.0))
    }
}

impl<S: Scalar> fmt::Debug for RayHit<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RayHit")
            .field("id", &self.id)
            .field("time", &self.time)
            .field("point", &self.point())
            .field("normal", &self.normal())
            .finish()
    }
}

impl<S: Scalar> fmt::Debug for Pierced<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pierced")
            .field("id", &self.id)
            .field("time", &self.time)
            .field("point", &self.point())
            .finish()
    }
}
