//! Rotating calipers: each edge of two convex shapes, with the other's vertex that is farthest
//! behind it. These pairs are the sides of the Minkowski difference, and take O(n + m).

use core::cmp::Ordering;

use super::pair::{Chains, FeaturePair};
use crate::kernel::{Point, Segment};
use crate::number::Raw;
use crate::shape::{Chain, Winding};

/// One lap of a convex outline, with the interior on the left.
struct Lap<'a, R> {
    chain: &'a Chain<'a, R>,
    /// It has no length once the lap is over.
    edge: Segment<R>,
    /// The indices of its ends.
    from: usize,
    to: usize,
    /// One, or one less than the number of vertices.
    stride: usize,
    /// The current edge is one of them.
    steps_left: usize,
}

impl<'a, R: Raw> Lap<'a, R> {
    /// Starts where it leaves one upright side of the bounds.
    #[inline]
    fn new(chain: &'a Chain<'a, R>, side: R, is_beyond: impl Fn(R, R) -> bool) -> Self {
        let (count, is_forward) = (chain.vertices.len(), chain.winding != Winding::Clockwise);
        let mut first = chain.points().position(|vertex| vertex.x == side).unwrap_or(0);
        let mut vertex = chain.vertex(first);
        for _ in 0..count {
            let next = chain.neighbour(first, is_forward);
            match chain.vertex(next) {
                other if other.x == side && is_beyond(other.y, vertex.y) => {
                    (first, vertex) = (next, other)
                }
                _ => break,
            }
        }
        let stride = if is_forward { 1 } else { count - 1 };
        let edge = Segment::new(vertex, vertex);
        let mut lap = Self { chain, edge, from: first, to: first, stride, steps_left: count + 1 };
        lap.advance();
        lap
    }

    /// Goes on to the next edge that has a length. As a call it keeps both laps in memory, which
    /// is cheaper than shuffling them through too few registers.
    #[inline(never)]
    fn advance(&mut self) {
        let (Chain { vertices, offset, .. }, start) = (self.chain, self.edge.end);
        self.edge.start = start;
        loop {
            self.from = self.to;
            self.steps_left -= 1;
            let next = self.to + self.stride;
            self.to = next.checked_sub(vertices.len()).unwrap_or(next);
            let Some(end) = vertices.get(self.to).filter(|_| !self.is_over()) else { return };
            self.edge.end = end.shifted(*offset);
            if self.edge.end != start {
                return;
            }
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.steps_left == 0
    }

    #[inline]
    fn facing(&self, other: &Self, edge_is_first: bool) -> FeaturePair<R> {
        let edge_index = if self.stride == 1 { self.from } else { self.to };
        FeaturePair {
            edge: self.edge,
            vertex: other.edge.start,
            edge_index: edge_index.min(self.chain.edge_count() - 1),
            vertex_index: other.from,
            edge_is_first,
        }
    }
}

/// Whether `test` holds for every side of the Minkowski difference that `matters`.
/// One shape must have area.
///
/// `matters` sees the side itself, perhaps turned half round the origin. Its ends are differences
/// that saturate or round, which keeps their signs and their order.
#[inline]
pub(crate) fn all_sides<R: Raw>(
    [a, b]: Chains<'_, R>,
    matters: impl Fn(&Segment<R>) -> bool,
    mut test: impl FnMut(&FeaturePair<R>) -> bool,
) -> bool {
    // Parallel edges go to a shape with area first. A segment's next edge is half a turn on,
    // which a cross product could not tell from no turn.
    let (leader, follower) = if b.has_area() { (b, a) } else { (a, b) };
    let leader_is_first = !b.has_area();
    let mut leader = Lap::new(leader, leader.bounds.min.x, |y, lowest| y <= lowest);
    let mut follower = Lap::new(follower, follower.bounds.max.x, |y, highest| y >= highest);
    let mut corner = (leader.edge.start - follower.edge.start).to_point();
    let mut reaches = |mine: Point<R>, theirs: Point<R>| {
        let side = Segment::new(corner, (mine - theirs).to_point());
        corner = side.end;
        matters(&side)
    };
    // Each round takes a step of one of the two laps.
    loop {
        if !leader.is_over() && leader.edge.delta().cross_sign(follower.edge.delta()).is_le() {
            if reaches(leader.edge.end, follower.edge.start)
                && !test(&leader.facing(&follower, leader_is_first))
            {
                return false;
            }
            leader.advance();
        } else if !follower.is_over() {
            if reaches(leader.edge.start, follower.edge.end)
                && !test(&follower.facing(&leader, !leader_is_first))
            {
                return false;
            }
            follower.advance();
        } else {
            return true;
        }
    }
}

/// `Greater` if two convex shapes overlap, `Equal` if they touch, and else `Less`.
/// One must have area.
#[inline(never)]
pub(crate) fn convex_depth<R: Raw>(chains: Chains<'_, R>) -> Ordering {
    let mut depth = Ordering::Greater;
    all_sides(
        chains,
        |_| true,
        |pair| {
            depth = depth.min(pair.edge.side(pair.vertex));
            depth.is_ge()
        },
    );
    depth
}
