//! Comparing a distance with a radius, by their squares.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::fraction::cmp_wide_products;
use super::point::Point;
use super::segment::Segment;
use crate::arch::multiply_u32;
use crate::number::native::{abs, constant, least_normal, rounding, sum_up};
use crate::number::{Number, Raw, ordinal};

/// A sum of radii and margins, which the scalar need not hold. It is below 2ⁿ⁺¹ in magnitude.
#[derive(Clone, Copy, Debug)]
pub struct Radius<R>(pub(super) [R; 3]);

impl<R: Raw> Radius<R> {
    pub const ZERO: Self = Self([R::ZERO; 3]);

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
    #[inline(always)]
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
    if !R::IS_FLOAT {
        let size = |from: R, to: R| u32::try_from(ordinal(to).abs_diff(ordinal(from))).ok();
        let (x, y) = (size(gap.start.x, gap.end.x)?, size(gap.start.y, gap.end.y)?);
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
    let cross = segment.delta().cross(&Delta::new(segment.start, point)).abs();
    cmp_wide_products::<R>([cross, cross], [radius.wide().squared(), segment.delta().norm()])
}
