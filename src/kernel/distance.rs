//! Comparing a distance with a radius, by their squares.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::fraction::cmp_wide_products;
use super::point::Point;
use super::segment::Segment;
use crate::arch::{FAVOURS_SPEED, IS_THUMB1, cross_i32, multiply_u32};
use crate::number::native::{abs, constant, least_normal, rounding, sum_up};
use crate::number::{Number, Raw, ordinal, span};

/// A sum of radii and margins, which the scalar need not hold. It is below 2ⁿ⁺¹ in magnitude.
#[derive(Clone, Copy, Debug)]
pub struct Radius<R>(pub(super) [R; 3]);

impl<R: Raw> Radius<R> {
    pub const ZERO: Self = Self([R::ZERO; 3]);
    /// Whether [`cmp_distance`] costs no more than comparing two boxes does.
    pub const IS_CHEAP: bool = !(R::IS_FLOAT || IS_THUMB1) && size_of::<R>() <= 4;

    #[inline]
    pub fn sum(a: R, b: R) -> Self {
        Self([a, b, R::ZERO])
    }

    /// Longer by a margin, given that it has none yet and that no part is negative.
    #[inline]
    pub fn with_margin(self, margin: R) -> Self {
        Self([self.0[0], self.0[1], margin])
    }

    /// Whether every part of it is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.0.iter().all(|&part| part == R::ZERO)
    }

    /// A box that holds all points within it of another, given that no part is negative. It is the
    /// whole range if that is too small for it.
    #[inline]
    pub fn grow(&self, Aabb { min, max }: &Aabb<R>) -> Aabb<R> {
        let add = |a: R, b: R| {
            if R::IS_FLOAT {
                Some(sum_up(a, b)).filter(|&sum| sum <= R::MAX)
            } else {
                a.try_add(b).ok()
            }
        };
        let sub =
            |a: R, b: R| if R::IS_FLOAT { add(-a, b).map(|sum| -sum) } else { a.try_sub(b).ok() };
        let grown = || {
            let reach = add(add(self.0[0], self.0[1])?, self.0[2])?;
            let min = Point::new(sub(min.x, reach)?, sub(min.y, reach)?);
            Some(Aabb { min, max: Point::new(add(max.x, reach)?, add(max.y, reach)?) })
        };
        grown().unwrap_or(Aabb::EVERYWHERE)
    }

    #[inline]
    pub fn wide(&self) -> R::Wide {
        match self.short() {
            Some(radius) => Number::from_i64(radius.into()),
            None => self.long(),
        }
    }

    /// The sum, if the scalar is an integer and both it and an `i32` hold that.
    #[inline]
    pub fn short(&self) -> Option<i32> {
        let [a, b, c] = self.0;
        if R::IS_FLOAT {
            None
        } else {
            ordinal(a.try_add(b).ok()?.try_add(c).ok()?).try_into().ok()
        }
    }

    #[inline(never)]
    fn long(&self) -> R::Wide {
        let parts = self.0.iter().filter(|&&part| part != R::ZERO);
        parts.map(|part| part.widen()).reduce(|sum, part| sum + part).unwrap_or(Number::ZERO)
    }
}

/// Orders the distance between two points against a radius.
#[inline]
pub(crate) fn cmp_distance<R: Raw>(a: Point<R>, b: Point<R>, radius: &Radius<R>) -> Ordering {
    let gap = Delta::new(a, b);
    estimated_order(&gap, radius).unwrap_or_else(|| order_in_full(&gap, radius))
}

#[inline(always)]
fn estimated_order<R: Raw>(gap: &Delta<R>, radius: &Radius<R>) -> Option<Ordering> {
    if FAVOURS_SPEED
        && !IS_THUMB1
        && let (Some([x, y]), Some(radius @ 0..)) = (gap.short(), radius.short())
    {
        let square = |value: i32| cross_i32(value, 0, 0, value) as u64;
        return Some((square(x) + square(y)).cmp(&square(radius)));
    } else if !R::IS_FLOAT {
        let (x, y) = (span(gap.start.x, gap.end.x)?, span(gap.start.y, gap.end.y)?);
        let [a, b, c] = radius.0;
        let sum = ordinal(a).checked_add(ordinal(b))?.checked_add(ordinal(c))?;
        if sum < 0 {
            return Some(Ordering::Greater);
        }
        let radius = u32::try_from(sum).ok()?;
        let square = multiply_u32(x, x).saturating_add(multiply_u32(y, y));
        return Some(square.cmp(&multiply_u32(radius, radius)));
    }
    // Each square is within five roundings. An overflow makes the bound infinite or NaN.
    let (x, y) = (gap.end.x - gap.start.x, gap.end.y - gap.start.y);
    let radius = radius.0[0] + radius.0[1] + radius.0[2];
    let (square, limit) = (x * x + y * y, radius * abs(radius));
    let error = (square + abs(limit)) * (constant::<R>(8.0) * rounding()) + least_normal();
    let order = if square < limit { Ordering::Less } else { Ordering::Greater };
    (abs(square - limit) > error).then_some(order)
}

/// Both squares are below 2²ⁿ⁺².
#[cold]
#[inline(never)]
fn order_in_full<R: Raw>(gap: &Delta<R>, radius: &Radius<R>) -> Ordering {
    let radius = radius.wide();
    if radius.is_negative() { Ordering::Greater } else { gap.norm().cmp_results(radius.squared()) }
}

/// Orders the distance from a point to a segment against a radius, which is not negative.
pub(crate) fn cmp_distance_to_segment<R: Raw>(
    point: Point<R>,
    segment: &Segment<R>,
    radius: &Radius<R>,
) -> Ordering {
    match segment.nearest_end(point) {
        Some(end) => cmp_distance(end, point, radius),
        None => cmp_distance_to_line(point, segment, radius),
    }
}

/// Likewise to the line through a segment that has a length. The distance is `|cross| / |segment|`.
pub(crate) fn cmp_distance_to_line<R: Raw>(
    point: Point<R>,
    segment: &Segment<R>,
    radius: &Radius<R>,
) -> Ordering {
    cmp_offset(segment.delta(), &Delta::new(segment.start, point), radius)
}

/// Orders how far `gap` leads to the side of a line against a radius.
#[inline]
pub(crate) fn cmp_offset<R: Raw>(line: &Delta<R>, gap: &Delta<R>, radius: &Radius<R>) -> Ordering {
    let cross = line.cross(gap).abs();
    cmp_wide_products::<R>([cross, cross], [radius.wide().squared(), line.norm()])
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Delta, Point, Radius, Raw, estimated_order, order_in_full};
    use crate::number::testing::Paths;

    /// The gap is 3 by 4 and the radius 5, at any scale and place, give or take a step.
    fn check<R: Raw>(bits: u32, convert: fn(i64) -> R) {
        let (mut rng, mut paths) = (Rng::with_seed(1), Paths::default());
        for _ in 0..50_000 {
            let unit = rng.i64(0..1 << (bits - 2)) >> rng.u32(..bits).saturating_sub(8);
            let [x, y] =
                [3, 4].map(|side| rng.i64(-1 << (bits - 1)..(1 << (bits - 1)) - side * unit - 1));
            let point = |x, y| Point::new(convert(x), convert(y));
            let gap = Delta::new(point(x, y), point(x + 3 * unit, y + 4 * unit + rng.i64(0..=1)));
            let radius = Radius([2 * unit, 2 * unit, unit + rng.i64(-1..=1)].map(convert));
            let estimate = estimated_order(&gap, &radius);
            paths.count(estimate.is_some());
            assert!(
                estimate.is_none_or(|it| it == order_in_full(&gap, &radius)),
                "{gap:?} {radius:?}"
            );
        }
        paths.assert_both_taken();
    }

    #[test]
    fn both_paths_order_a_distance_alike_near_a_tie() {
        check(32, |value| value as i32);
        check(40, |value| value);
        check(24, |value| value as f32);
        check(53, |value| value as f64);
    }
}
