//! What a shape's cast reports.

use core::fmt;

use super::Impact;
use crate::kernel::{Aabb, Advance, Direction, Point, Vector};
use crate::level::normal::Normal;
use crate::narrow::{Spot, Time};
use crate::number::Scalar;

/// Where a moving shape is stopped. Made by [`Level::cast_shape`](crate::levels::Level::cast_shape).
#[derive(Clone, Copy)]
pub struct ShapeHit<S: Scalar> {
    /// The obstacle's.
    pub id: u32,
    /// How far into the motion.
    pub time: Time<S>,
    /// A motion to make instead, whose own straight path is clear of the whole level. It is as near to the
    /// exact stop as [`Hit::stop`](crate::Hit::stop).
    pub stop: Vector<S>,
    motion: Vector<S::AsRaw>,
    normal: Normal<S::AsRaw>,
    spot: Spot<S::AsRaw>,
    /// The shape's, and the obstacle's.
    radii: [Option<S::AsRaw>; 2],
    bounds: Aabb<S::AsRaw>,
}

impl<S: Scalar> ShapeHit<S> {
    #[inline(always)]
    pub(super) fn new(
        impact: &Impact<S::AsRaw>,
        radius: Option<S::AsRaw>,
        motion: Vector<S::AsRaw>,
        stop: Vector<S::AsRaw>,
    ) -> Self {
        Self {
            id: impact.id,
            time: Time(impact.event.time),
            stop: Vector::from_raw(stop),
            motion,
            normal: impact.normal(),
            spot: impact.event.spot,
            radii: [radius, impact.radius],
            bounds: impact.bounds,
        }
    }

    /// Where they meet, as [`Hit::point`](crate::Hit::point) is.
    pub fn point(&self) -> Point<S> {
        let advance = Advance::new(self.motion, &self.time.0);
        Point::from_raw(self.bounds.clamp(self.spot.on_rims(&advance, self.normal(), self.radii)))
    }

    /// The normal of the contact, from the level towards the shape. Of several at once, it is the one
    /// that faces the motion most squarely.
    #[inline]
    pub fn normal(&self) -> Direction {
        self.normal.direction()
    }
}

impl<S: Scalar> fmt::Debug for ShapeHit<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShapeHit")
            .field("id", &self.id)
            .field("time", &self.time)
            .field("stop", &self.stop)
            .field("point", &self.point())
            .field("normal", &self.normal())
            .finish()
    }
}
