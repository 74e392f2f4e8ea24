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
        let (previous, next) =
            (self.other_than(point, edge, false), self.other_than(point, edge + 1, true));
        let (previous, next) =
            if self.winding == Winding::Clockwise { (next, previous) } else { (previous, next) };
        Corner { arriving: Segment::new(previous, point), leaving: Segment::new(point, next) }
    }

    /// The first vertex from `vertex` on, in the given way, that is not at `point`, or else `point`.
    #[inline(never)]
    fn other_than(&self, point: Point<R>, mut vertex: usize, is_forward: bool) -> Point<R> {
        let count = self.vertices.len();
        let steps = if self.is_closed {
            count
        } else if is_forward {
            count - vertex
        } else {
            vertex + 1
        };
        vertex = if vertex < count { vertex } else { 0 };
        for _ in 0..steps {
            if self.vertex(vertex) != point {
                return self.vertex(vertex);
            }
            vertex = self.neighbour(vertex, is_forward);
        }
        point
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
