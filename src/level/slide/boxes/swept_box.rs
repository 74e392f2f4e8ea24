//! Casting a box against a list of pieces.

use super::impact::{Impact, ImpactKind};
use crate::arch::{hot, short_cross};
use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::level::slide::piece::{Piece, Within};
use crate::number::{Raw, from_steps, is_short, steps};

/// A box with area that is about to move. All that it passes over [`is_short`].
pub struct SweptBox<'p, R> {
    /// With the piece that [`next_impact`](Self::next_impact) gave last.
    pub impact: Impact,
    pub motion: [i32; 2],
    pub body: &'p Aabb<R>,
    /// Those still to be tried.
    pub pieces: &'p [Piece<R>],
}

impl<'p, R: Raw> SweptBox<'p, R> {
    /// The motion is not zero, and some [`ShortRange`](super::ShortRange) holds it.
    #[inline(always)]
    pub fn new(body: &'p Aabb<R>, motion: Vector<R>, pieces: &'p [Piece<R>]) -> Self {
        let motion = [steps(R::ZERO, motion.x), steps(R::ZERO, motion.y)];
        Self { impact: Impact::unknown(), motion, body, pieces }
    }

    /// The next piece that the box runs into.
    #[inline(always)]
    pub fn next_impact(&mut self) -> Option<&'p Piece<R>> {
        next_impact(self)
    }
}

// These are apart because, merged, they spill to twice the IWRAM.

hot!(
    fn next_impact<'p, R: Raw>(cast: &mut SweptBox<'p, R>) -> Option<&'p Piece<R>> {
        let (Aabb { min, max }, [x, y]) = (cast.body, cast.motion);
        let swept = Aabb {
            min: Point::new(ahead(min.x, x & x >> 31), ahead(min.y, y & y >> 31)),
            max: Point::new(ahead(max.x, x & !(x >> 31)), ahead(max.y, y & !(y >> 31))),
        };
        let mut pieces = cast.pieces;
        while let [piece @ Piece { bounds, .. }, rest @ ..] = pieces {
            pieces = rest;
            if bounds.penetrates(&swept) {
                (cast.pieces, cast.impact.kind) = (pieces, ImpactKind::Unknown);
                let Aabb { min, max } = bounds;
                let is_hit = match &piece.within {
                    _ if !(is_short(min.x, max.x) && is_short(min.y, max.y)) => true,
                    Within::Circle(_) | Within::Capsule(_) => true,
                    Within::Edge(edge) if bounds.has_area() => at_slope(cast, edge),
                    _ => at_box(cast, bounds),
                };
                if is_hit {
                    return Some(piece);
                }
            }
        }
        None
    }
);

hot!(
    /// The box meets the edge's line with one corner. If that passes an end of the edge, a side of
    /// the box may still meet the end.
    fn at_slope<R: Raw>(cast: &mut SweptBox<'_, R>, edge: &Segment<R>) -> bool {
        let (Segment { start, end }, Aabb { min, max }, motion) = (edge, cast.body, cast.motion);
        let along = [steps(start.x, end.x), steps(start.y, end.y)];
        let (start, end) = if short_cross(along, motion) < 0 { (end, start) } else { (start, end) };
        let along = [steps(start.x, end.x), steps(start.y, end.y)];
        let gap = [
            steps(if along[1] > 0 { min.x } else { max.x }, start.x),
            steps(if along[0] < 0 { min.y } else { max.y }, start.y),
        ];
        let (numerator, denominator) = (short_cross(along, gap), short_cross(along, motion));
        cast.impact = Impact {
            numerator,
            denominator,
            normal: [along[1], -along[0]],
            kind: ImpactKind::Face,
        };
        if numerator >= denominator {
            return false;
        }
        // Where on the edge, from zero to `denominator`.
        let place = short_cross(motion, gap);
        if place as u64 > denominator as u64 {
            return at_box(cast, &Aabb::at(if place < 0 { *start } else { *end }));
        }
        if place == 0 || place == denominator {
            cast.impact.kind =
                if place == 0 { ImpactKind::StartOfSlope } else { ImpactKind::EndOfSlope };
        }
        numerator >= 0
    }
);

hot!(
    /// The boxes overlap from when they have entered on both axes, unless they have left on one.
    fn at_box<R: Raw>(cast: &mut SweptBox<'_, R>, other: &Aabb<R>) -> bool {
        let (Aabb { min, max }, body) = (other, cast.body);
        let x = Slab::new(cast.motion[0], steps(body.max.x, min.x), steps(max.x, body.min.x));
        let y = Slab::new(cast.motion[1], steps(body.max.y, min.y), steps(max.y, body.min.y));
        let speeds = [x.speed, y.speed];
        if short_cross([x.entry, y.exit], speeds) >= 0
            || short_cross([x.exit, y.entry], speeds) <= 0
        {
            return false;
        }
        let lead = short_cross([x.entry, y.entry], speeds);
        let (last, normal) = if lead > 0 { (x, [x.normal, 0]) } else { (y, [0, y.normal]) };
        let (numerator, denominator) = (last.entry as u32 as i64, last.speed as u32 as i64);
        let kind = if lead == 0 { ImpactKind::Corner } else { ImpactKind::Face };
        cast.impact = Impact { numerator, denominator, normal, kind };
        numerator < denominator
    }
);

#[inline(always)]
fn ahead<R: Raw>(value: R, steps: i32) -> R {
    value.shifted(from_steps(steps as i64))
}

/// How far a box goes on one axis until it begins and ceases to overlap another.
#[derive(Clone, Copy)]
struct Slab {
    speed: i32,
    entry: i32,
    exit: i32,
    normal: i32,
}

impl Slab {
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
