//! The guard that keeps a box's arithmetic within 32 bits.

use crate::kernel::{Aabb, Point, Vector};
use crate::number::{Raw, is_short, is_within, steps};

/// Where a box's least corner can be while it stays within a short reach.
#[derive(Clone, Copy)]
pub struct ShortRange<R> {
    origin: Point<R>,
    /// One more than the farthest that it can be from the origin, or zero if there is no room.
    size: [u32; 2],
}

impl<R: Raw> ShortRange<R> {
    pub const NONE: Self = Self { origin: Point::ZERO, size: [0; 2] };

    /// For a box with area that the reach encloses.
    #[inline(always)]
    pub fn new(body: &Aabb<R>, Aabb { min, max }: &Aabb<R>) -> Option<Self> {
        if !(is_short(min.x, max.x) && is_short(min.y, max.y)) {
            return None;
        }
        let x = steps(min.x, body.min.x) + steps(body.max.x, max.x);
        let y = steps(min.y, body.min.y) + steps(body.max.y, max.y);
        Some(Self { origin: *min, size: [x as u32 + 1, y as u32 + 1] })
    }

    /// Whether the box is within the reach before and after the motion.
    #[inline(always)]
    pub fn holds(&self, body: &Aabb<R>, motion: Vector<R>) -> bool {
        let Self { origin, size: [width, height] } = *self;
        let (from, to) = (body.min, body.min.shifted(motion));
        is_within(origin.x, from.x, width)
            && is_within(origin.x, to.x, width)
            && is_within(origin.y, from.y, height)
            && is_within(origin.y, to.y, height)
    }
}
