//! Chains whose measures are taken on trust, and the check of that trust.

use core::cmp::Ordering;

use super::chain::{Chain, Interior};
use super::index::Index;
use super::statistics::{Measure, RingStatistics, Role, Winding};
use crate::error::{Error, MAX_VERTICES};
use crate::kernel::{Aabb, Point, Segment, unknown_fragility};
use crate::number::{Raw, are_pairs_within, view, view_slice};

impl<'a, R: Raw> Chain<'a, R> {
    /// From flat lists of numbers. Checks only what keeps every query within its arrays, its sums in
    /// range and its loops finite.
    #[inline]
    pub(crate) const fn baked(
        vertices: &'a [R],
        boxes: &'a [R],
        bounds: &[R; 4],
        winding: Winding,
        is_convex: bool,
        role: Role,
    ) -> Result<Self, Error> {
        let (count, is_polygon) = (vertices.len() / 2, matches!(role, Role::Polygon));
        let needed = if is_polygon { 3 } else { 2 };
        if count < needed {
            return Err(Error::TooFewVertices { count, needed });
        } else if count > MAX_VERTICES {
            return Err(Error::TooManyVertices { limit: MAX_VERTICES });
        }
        let is_bounded = are_pairs_within(vertices, bounds) && are_pairs_within(boxes, bounds);
        let bounds: Aabb<R> = *view(bounds);
        let (true, (vertices, []), (boxes, [])) = (
            is_bounded && bounds.min.is_finite() && bounds.max.is_finite(),
            vertices.as_chunks::<2>(),
            boxes.as_chunks::<4>(),
        ) else {
            return Err(Error::CorruptOutline);
        };
        let (vertices, boxes) = (view_slice(vertices), view_slice(boxes));
        let winds = match winding {
            Winding::Collapsed => false,
            _ => !is_convex || starts_at_corner(vertices, winding),
        };
        let (Some(index), true) = (Index::baked(boxes, count), winds || !is_polygon) else {
            return Err(Error::CorruptOutline);
        };
        let fragility = unknown_fragility();
        let measure =
            Measure { count, bounds, repeats_first: false, winding, is_convex, fragility };
        Ok(Self::measured(vertices, index, &measure, role))
    }

    /// Whether all that it knows of its vertices is true.
    pub(crate) fn is_as_measured(&self) -> bool {
        let mut statistics = RingStatistics::EMPTY;
        if self.points().any(|vertex| statistics.add(vertex, Role::Open, MAX_VERTICES).is_err()) {
            return false;
        }
        let Measure { bounds, winding, is_convex, .. } = statistics.measure();
        let is_hollow = matches!(self.interior, Interior::None);
        bounds == self.bounds
            && (is_hollow || (winding, is_convex) == (self.winding, self.is_convex()))
            && self.has_true_index()
    }
}

/// A walk round a convex ring ends because the ring has edges that face every way. One true corner
/// ensures that.
#[inline]
const fn starts_at_corner<R: Raw>(ring: &[Point<R>], winding: Winding) -> bool {
    let [corner, next, .., previous] = *ring else { return false };
    matches!(
        (Segment::new(previous, corner).side(next), winding),
        (Ordering::Greater, Winding::CounterClockwise) | (Ordering::Less, Winding::Clockwise)
    )
}
