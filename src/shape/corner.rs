//! What a polygon looks like around a point of its boundary.

use core::cmp::Ordering;

use super::chain::Chain;
use super::statistics::Winding;
use crate::kernel::{Delta, Point, Segment};
use crate::number::Raw;

/// The boundary on its way to a point and from it, with the interior on its left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner<R> {
    pub arriving: Segment<R>,
    pub leaving: Segment<R>,
}

impl<R: Raw> Chain<'_, R> {
    /// The corner at a point of an edge, which is straight between the edge's ends. Doubled
    /// vertices are passed over. At the end of an open outline, one side has no length.
    pub(crate) fn corner(&self, edge: usize, point: Point<R>) -> Corner<R> {
        let (behind, ahead) =
            self.vertices.split_at_checked(edge + 1).unwrap_or((self.vertices, &[]));
        let (wrapped_behind, wrapped_ahead) =
            if self.is_closed { (behind, ahead) } else { (&[][..], &[][..]) };
        let differs = |vertex: &Point<R>| Some(vertex.shifted(self.offset)).filter(|&v| v != point);
        let next = ahead.iter().chain(wrapped_behind).find_map(differs).unwrap_or(point);
        let previous = wrapped_ahead.iter().chain(behind).rev().find_map(differs).unwrap_or(point);
        let (previous, next) =
            if self.winding == Winding::Clockwise { (next, previous) } else { (previous, next) };
        Corner { arriving: Segment::new(previous, point), leaving: Segment::new(point, next) }
    }
}

impl<R: Raw> Corner<R> {
    /// Where a direction leads from here: `Greater` inside, `Less` outside, `Equal` along an edge.
    pub fn side_of(&self, direction: &Delta<R>) -> Ordering {
        let (arriving, leaving) = (
            self.arriving.delta().cross_sign(direction),
            self.leaving.delta().cross_sign(direction),
        );
        // The interior is where two half-planes meet at a convex corner, and their union at a reflex one.
        if self.arriving.delta().cross_sign(self.leaving.delta()).is_ge() {
            arriving.min(leaving)
        } else {
            arriving.max(leaving)
        }
    }
}
