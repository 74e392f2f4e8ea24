//! What the short casts share: an integer body among pieces so near that differences fit 32 bits.

use super::{Contact, RoundCast};
use crate::arch::cross_i32;
use crate::kernel::{Aabb, Delta, Fraction, Point, Segment, Vector};
use crate::level::slide::convex::{Convex, Form};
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

/// Whether a body is over a face of a piece that has this normal, and less than a step from it along y.
#[inline(always)]
pub fn rests_on<R: Raw>(
    body: &Convex<R>,
    round: Option<&dyn RoundCast<R>>,
    piece: &Piece<R>,
    normal: &Delta<R>,
) -> bool {
    let (Aabb { min, max }, other) = (&body.core, &piece.convex.core);
    if piece.convex.form != Form::Whole {
        return piece.is_solid() && rests_on_a_slope(body, round, &piece.convex, normal);
    }
    let is_up = normal.start.y < normal.end.y;
    let (low, high) = if is_up { (other.max.y, min.y) } else { (max.y, other.min.y) };
    normal.start.x == normal.end.x
        && low.shifted(body.radius) == high
        && (other.min.x < max.x && min.x < other.max.x)
        && piece.blocks_side([0, if is_up { 1 } else { -1 }])
}

#[inline(never)]
fn rests_on_a_slope<R: Raw>(
    body: &Convex<R>,
    round: Option<&dyn RoundCast<R>>,
    slope: &Convex<R>,
    normal: &Delta<R>,
) -> bool {
    let Segment { start, end } = slope.diagonal();
    let along @ [run, rise] = between(start, end);
    let Some(normal @ [x, y]) = normal.short() else { return false };
    let is_its_own = (x == rise && y == -run) || (x == -rise && y == run);
    if !(is_its_own && body.bounds().meets(&slope.core)) {
        return false;
    }
    let from = between(start, body.core.ends([x < 0, y < 0])[0]);
    let rim = round.map_or(0, |round| round.rim_height(body, normal));
    (rim..rim + i64::from(run)).contains(&dot(normal, from))
        && (1..dot(along, along)).contains(&dot(along, from))
}

#[inline(always)]
pub fn between<R: Raw>(from: Point<R>, to: Point<R>) -> [i32; 2] {
    [steps(from.x, to.x), steps(from.y, to.y)]
}

#[inline(always)]
pub fn cross([ux, uy]: [i32; 2], [vx, vy]: [i32; 2]) -> i64 {
    cross_i32(ux, uy, vx, vy)
}

#[inline(always)]
pub fn dot([ux, uy]: [i32; 2], [vx, vy]: [i32; 2]) -> i64 {
    cross_i32(ux, uy, -vy, vx)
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
