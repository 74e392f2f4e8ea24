//! What the short casts share: an integer body among pieces so near that differences fit 32 bits.

use super::Contact;
use crate::arch::short_cross;
use crate::kernel::{Aabb, Delta, Fraction, Point, Vector};
use crate::level::slide::convex::Convex;
use crate::level::slide::piece::Piece;
use crate::narrow::Spot;
use crate::number::{Number, Raw, from_steps, ordinal, steps};

/// A body with area that is about to move among some pieces, none of them round.
pub struct Sweep<'a, R> {
    pub body: &'a Convex<R>,
    pub motion: Vector<R>,
    /// It [`is_short`](crate::number::is_short), and so is each of the pieces, which are all that
    /// it holds.
    pub reach: &'a Aabb<R>,
    pub pieces: &'a [Piece<R>],
}

impl<R: Raw> Sweep<'_, R> {
    /// The motion, and all that the body's bounds pass over, if that is within the reach.
    #[inline(always)]
    pub fn within_reach(&self, bounds: &Aabb<R>) -> Option<([i32; 2], Aabb<R>)> {
        let (Aabb { min, max }, reach) = (bounds, self.reach);
        let (x, y) = (ordinal(self.motion.x), ordinal(self.motion.y));
        let fits = reach.encloses(bounds)
            && steps(min.x, reach.min.x) as i64 <= x
            && x <= steps(max.x, reach.max.x) as i64
            && steps(min.y, reach.min.y) as i64 <= y
            && y <= steps(max.y, reach.max.y) as i64;
        if !fits {
            return None;
        }
        let (x, y) = (x as i32, y as i32);
        let min = min.shifted(vector([x & x >> 31, y & y >> 31]));
        let max = max.shifted(vector([x & !(x >> 31), y & !(y >> 31)]));
        Some(([x, y], Aabb { min, max }))
    }
}

#[inline(always)]
fn vector<R: Raw>([x, y]: [i32; 2]) -> Vector<R> {
    Vector::new(from_steps(x as i64), from_steps(y as i64))
}

impl<R: Raw> Contact<R> {
    /// With a face, at a time that is a numerator and a denominator.
    #[inline(always)]
    pub(super) fn short(time: [i64; 2], normal: [i32; 2], spot: Spot<R>, id: u32) -> Self {
        let (numerator, denominator) = (Number::from_i64(time[0]), Number::from_i64(time[1]));
        let normal = Delta::new(Point::ZERO, Point::ZERO.shifted(vector(normal)));
        let time = Fraction { numerator, denominator };
        Self { time, normal, corner: None, spot, radius: R::ZERO, id }
    }
}

/// How far a box goes on one axis until it begins and ceases to overlap another.
#[derive(Clone, Copy)]
pub struct Slab {
    pub speed: i32,
    pub entry: i32,
    pub exit: i32,
    /// The sign of the side by which it enters.
    pub normal: i32,
}

impl Slab {
    /// Those of x and y.
    #[inline(always)]
    pub fn between<R: Raw>(body: &Aabb<R>, motion: [i32; 2], other: &Aabb<R>) -> [Self; 2] {
        let Aabb { min, max } = other;
        [
            Self::new(motion[0], steps(body.max.x, min.x), steps(max.x, body.min.x)),
            Self::new(motion[1], steps(body.max.y, min.y), steps(max.y, body.min.y)),
        ]
    }

    /// From the gaps to the other box, going up the axis and going down it.
    #[inline(always)]
    fn new(motion: i32, up: i32, down: i32) -> Self {
        if motion < 0 {
            Self { speed: -motion, entry: down, exit: -up, normal: 1 }
        } else {
            Self { speed: motion, entry: up, exit: -down, normal: -1 }
        }
    }
}

/// Positive if the box enters on x last, and zero for a tie. Where it has entered on both already,
/// it is either.
#[inline(always)]
pub fn later_slab(x: &Slab, y: &Slab) -> i64 {
    if x.entry < 0 {
        -1
    } else if y.entry < 0 {
        1
    } else {
        short_cross([x.entry, y.entry], [x.speed, y.speed])
    }
}
