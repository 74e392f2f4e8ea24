//! Comparing a distance with a radius, by their squares.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::point::Point;
use super::segment::Segment;
use crate::number::{Number, Raw};

/// A sum of radii and margins, which the scalar need not hold. It is below 2ⁿ⁺¹ in magnitude.
#[derive(Clone, Copy, Debug)]
pub struct Radius<R>([R; 3]);

impl<R: Raw> Radius<R> {
    pub const ZERO: Self = Self([R::ZERO; 3]);

    #[inline]
    pub fn sum(a: R, b: R) -> Self {
        Self([a, b, R::ZERO])
    }

    /// Whether every part of it is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.0 == [R::ZERO; 3]
    }

    /// A box that holds all points within it of another, given that no part is negative. It is the
    /// whole range if that is too small for it.
    #[inline]
    pub fn grow(&self, aabb: &Aabb<R>) -> Aabb<R> {
        let grow = |Aabb { min, max }: Aabb<R>, &part: &R| {
            let out = |value: R, by: R| value.try_add(by).ok().map(|sum| sum.past_rounding(by));
            let min = Point::try_new(out(min.x, -part)?, out(min.y, -part)?).ok()?;
            Some(Aabb { min, max: Point::try_new(out(max.x, part)?, out(max.y, part)?).ok()? })
        };
        let everywhere = Aabb { min: Point::new(R::MIN, R::MIN), max: Point::new(R::MAX, R::MAX) };
        self.0.iter().filter(|&&part| part != R::ZERO).try_fold(*aabb, grow).unwrap_or(everywhere)
    }

    #[inline]
    pub fn wide(&self) -> R::Wide {
        let [a, b, c] = self.0;
        a.widen() + b.widen() + c.widen()
    }
}

/// Orders the distance between two points against `length`, a sum of a few scalars.
pub(crate) fn cmp_distance<R: Raw>(a: Point<R>, b: Point<R>, length: R::Wide) -> Ordering {
    if length < Number::ZERO {
        return Ordering::Greater;
    }
    let ab = Segment::new(a, b);
    ab.delta().dot(ab.delta()).cmp_results(length.squared())
}

/// Orders the distance from a point to a segment against `length`, which is not negative.
pub(crate) fn cmp_distance_to_segment<R: Raw>(
    point: Point<R>,
    segment: &Segment<R>,
    length: R::Wide,
) -> Ordering {
    let across = segment.delta().left();
    let from_start = Segment::new(segment.start, point);
    if from_start.delta().cross_sign(&across).is_le() {
        return cmp_distance(segment.start, point, length);
    }
    if Delta::new(segment.end, point).cross_sign(&across).is_ge() {
        return cmp_distance(segment.end, point, length);
    }
    // The distance is |cross| / |segment|. Both sides are products of two `Wide`s.
    let cross = R::Huge::from(segment.delta().cross(from_start.delta()));
    let limit = R::Huge::from(length.squared()) * segment.delta().dot(segment.delta()).into();
    cross.squared().cmp_results(limit)
}
