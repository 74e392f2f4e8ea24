//! Comparing a distance with a length, by their squares.

use core::cmp::Ordering;

use super::point::Point;
use super::segment::Segment;
use crate::number::{Number, Raw};

/// Orders the distance between two points against `length`, a sum of a few scalars.
pub(crate) fn cmp_distance<R: Raw>(a: Point<R>, b: Point<R>, length: R::Wide) -> Ordering {
    if length < Number::ZERO {
        return Ordering::Greater;
    }
    let ab = Segment::new(a, b);
    ab.dot(&ab).cmp_results(length.squared())
}

/// Orders the distance from a point to a segment against `length`, which is not negative.
pub(crate) fn cmp_distance_to_segment<R: Raw>(
    point: Point<R>,
    segment: &Segment<R>,
    length: R::Wide,
) -> Ordering {
    let across = segment.left();
    let from_start = Segment::new(segment.start, point);
    if from_start.cross_sign(&across).is_le() {
        return cmp_distance(segment.start, point, length);
    }
    if Segment::new(segment.end, point).cross_sign(&across).is_ge() {
        return cmp_distance(segment.end, point, length);
    }
    // The distance is |cross| / |segment|. Both sides are products of two `Wide`s.
    let cross = R::Huge::from(segment.cross(&from_start));
    let limit = R::Huge::from(length.squared()) * segment.dot(segment).into();
    cross.squared().cmp_results(limit)
}
