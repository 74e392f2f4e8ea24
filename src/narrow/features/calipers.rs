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
    /// Starts on one side of the bounds, from the vertex there that is farthest from `corner`.
    #[inline(always)]
    fn new(chain: &'a Chain<'a, R>, corner: Point<R>, is_beyond: impl Fn(R, R) -> bool) -> Self {
        let (mut first, mut vertex) = (0, corner);
        for (index, other) in chain.points().enumerate() {
            if other.x == vertex.x && is_beyond(other.y, vertex.y) {
                (first, vertex.y) = (index, other.y);
            }
        }
        let count = chain.vertices.len();
        let stride = if chain.winding == Winding::Clockwise { count - 1 } else { 1 };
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

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.steps_left == 0
    }

    #[inline(always)]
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
#[inline(always)]
pub(crate) fn all_sides<R: Raw>(
    [a, b]: Chains<'_, R>,
    matters: impl Fn(&Segment<R>) -> bool,
    mut test: impl FnMut(&FeaturePair<R>) -> bool,
) -> bool {
    // Parallel edges go to a shape with area first. A segment's next edge is half a turn on,
    // which a cross product could not tell from no turn.
    let (leader, follower) = if b.has_area() { (b, a) } else { (a, b) };
    let leader_is_first = !b.has_area();
    let top_left = Point::new(leader.bounds.min.x, leader.bounds.max.y);
    let bottom_right = Point::new(follower.bounds.max.x, follower.bounds.min.y);
    let mut leader = Lap::new(leader, top_left, |y, lowest| y <= lowest);
    let mut follower = Lap::new(follower, bottom_right, |y, highest| y >= highest);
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

/// Where the origin is, as a side of the Minkowski difference sees it.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    Behind,
    BeforeStart,
    BeyondEnd,
}

/// The nearest features of two convex shapes, [shrunk](FeaturePair::shrunk), unless they intersect.
/// One must have area.
///
/// Along the sides that face the origin, it is first beyond their ends and then before their
/// starts. Between the two is a side that it is abreast of, or else the nearest corner. Signs
/// alone find that, so nothing is measured.
#[inline(never)]
pub(crate) fn nearest_of_convex<R: Raw>(chains: Chains<'_, R>) -> Option<FeaturePair<R>> {
    let (mut found, mut last, mut is_outside) = (None, None, false);
    all_sides(
        chains,
        |_| true,
        |pair| {
            let region = if pair.edge.side(pair.vertex).is_ge() {
                Region::Behind
            } else {
                is_outside = true;
                match pair.overshot_end() {
                    Some(end) if end == pair.edge.start => Region::BeforeStart,
                    Some(_) => Region::BeyondEnd,
                    None => {
                        found = Some(*pair);
                        return false;
                    }
                }
            };
            let is_nearest = matches!(
                (last, region),
                (Some(Region::BeyondEnd), Region::Behind | Region::BeforeStart)
                    | (Some(Region::Behind), Region::BeforeStart)
            );
            // If the lap passes no nearest corner, that is the one that it started from.
            if is_nearest || last.is_none() {
                found = Some(pair.at_corner(pair.edge.start));
            }
            last = Some(region);
            !is_nearest
        },
    );
    found.filter(|_| is_outside)
}
