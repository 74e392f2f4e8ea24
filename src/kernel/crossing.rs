//! The one routine that rounds a crossing point.

use super::delta::Delta;
use super::extended::{Double, extended_crossing};
use super::meet::Vectors;
use super::point::{Point, Vector};
use super::segment::Segment;
use crate::arch::{FAVOURS_SPEED, cross_i32, divide, multiply_u32};
use crate::number::{Kind, Number, Ratio, Raw, from_steps, long_share, ordinal, view};

/// Where two segments that cross do so, rounded once.
#[inline]
pub(crate) fn crossing_point<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Point<R> {
    if !R::IS_FLOAT {
        return along_first(ab, cd);
    }
    // Floats round on the way, so a canonical order makes the result the same for every order.
    let (ab, cd) = (ab.sorted(), cd.sorted());
    let (ab, cd) = if ab.start.precedes(cd.start) { (&ab, &cd) } else { (&cd, &ab) };
    ab.aabb().clipped(&cd.aabb()).clamp(along_first(ab, cd))
}

#[inline]
fn along_first<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Point<R> {
    estimate(ab, cd).unwrap_or_else(|| in_full(ab, cd))
}

#[inline(never)]
fn in_full<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Point<R> {
    let numerator = Delta::new(ab.start, cd.start).cross(cd.delta()).abs();
    let denominator = ab.delta().cross(cd.delta()).abs();
    long_part_way(ab, &numerator, &denominator)
}

/// The point, if a shortcut finds it as well as it is promised.
#[inline]
fn estimate<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Option<Point<R>> {
    let wide = |value: &R| match R::KIND {
        Kind::F32 => f64::from(*view::<R, f32>(value)),
        _ => *view(value),
    };
    let ends = || [ab.start, ab.end, cd.start, cd.end].map(|end| [wide(&end.x), wide(&end.y)]);
    let [x, y] = match R::KIND {
        Kind::F32 => extended_crossing::<f64>(ends())?.map(|axis| *view(&(axis as f32))),
        Kind::F64 => extended_crossing::<Double>(ends())?.map(|axis| *view(&axis)),
        Kind::I16 | Kind::I32 | Kind::I64 => {
            let [x, y] = steps_to_crossing(Vectors::short(ab, cd)?)?;
            return Some(ab.start.shifted(Vector::new(from_steps(x.into()), from_steps(y.into()))));
        }
    };
    Some(Point::new(x, y))
}

/// The point nearest to a fraction of the way along a segment. An integer tie goes toward +∞.
pub fn part_way<R: Raw>(
    segment: &Segment<R>,
    numerator: &R::Wide,
    denominator: &R::Wide,
) -> Point<R> {
    if let Some(ratio) = Ratio::new(numerator, denominator)
        && let Some([x, y]) = segment.delta().short()
        && let (Some(x), Some(y)) = (ratio.nearest(x), ratio.nearest(y))
    {
        // The result lies between two values of the type, so wrapping loses nothing.
        return segment.start.shifted(Vector::new(from_steps(x.into()), from_steps(y.into())));
    }
    long_part_way(segment, numerator, denominator)
}

#[inline(never)]
fn long_part_way<R: Raw>(
    segment: &Segment<R>,
    numerator: &R::Wide,
    denominator: &R::Wide,
) -> Point<R> {
    let Segment { start, end } = *segment;
    if R::IS_FLOAT {
        let ([x, y], (fraction, _)) =
            (segment.delta().components(), numerator.div_rem(*denominator));
        let axis = |start: R, side, end| R::narrow(start.widen() + side * fraction).unwrap_or(end);
        return Point::new(axis(start.x, x, end.x), axis(start.y, y, end.y));
    }
    let axis = |start: R, end: R| {
        let (whole, rest) =
            long_share::<R>(ordinal(end).abs_diff(ordinal(start)), numerator, denominator);
        let to_half = rest.cmp(&(*denominator - rest));
        let steps = (whole + u64::from(to_half.is_gt() || end >= start && to_half.is_eq())) as i64;
        start.shifted(from_steps(if end >= start { steps } else { steps.wrapping_neg() }))
    };
    Point::new(axis(start.x, end.x), axis(start.y, end.y))
}

/// The rounded vector from `a` to where `ab` crosses `cd`, by one division for both axes.
#[inline]
fn steps_to_crossing(Vectors { ab, cd, ac }: Vectors) -> Option<[i32; 2]> {
    let area = |[x, y]: [i32; 2]| cross_i32(x, y, cd[0], cd[1]).unsigned_abs();
    let (numerator, denominator) = (area(ac), area(ab));
    if !FAVOURS_SPEED || numerator >= denominator || denominator >> 62 != 0 {
        return None;
    }
    // `numerator / denominator` in units of 2⁻³², short by under three. A length is at most 2³¹, so its
    // share is short by under two and a half, and what that leaves over fits 64 bits.
    let spare = denominator.leading_zeros();
    let (fraction, _) = divide(numerator << spare, (denominator << spare >> 32) + 1);
    let steps = |side: i32| {
        let length = side.unsigned_abs();
        let share = multiply_u32(length, fraction as u32);
        // Nearly always, what the share is short by cannot carry it up to or past a tie.
        let to_tie = (1_u32 << 31).wrapping_sub(share as u32);
        let steps = if to_tie >> 2 > length {
            (share + (1 << 31)) >> 32
        } else {
            settle(share >> 32, side, numerator, denominator)
        } as i32;
        if side < 0 { steps.wrapping_neg() } else { steps }
    };
    Some([steps(ab[0]), steps(ab[1])])
}

/// Raises an estimate of `|side| · numerator / denominator` to the nearest integer. A tie goes toward +∞.
#[cold]
fn settle(mut steps: u64, side: i32, numerator: u64, denominator: u64) -> u64 {
    let product = numerator.wrapping_mul(side.unsigned_abs().into());
    let mut rest = product.wrapping_sub(denominator.wrapping_mul(steps));
    while rest >= denominator {
        (steps, rest) = (steps + 1, rest - denominator);
    }
    steps + u64::from(2 * rest + u64::from(side > 0) > denominator)
}
