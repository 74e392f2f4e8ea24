//! One place where two outlines meet.

use super::pair::Chains;
use crate::kernel::{Meeting, Point, Segment, crossing_point, meet};
use crate::number::Raw;
use crate::shape::{Chain, EdgePair, Meetings};

/// Two edges that meet. Convex shapes take O(n + m), with or without an index.
#[inline(never)]
pub(crate) fn first_meeting<R: Raw>(chains @ [a, b]: Chains<'_, R>) -> Option<EdgePair> {
    if a.is_convex() && b.is_convex() {
        convex_meeting(chains)
    } else {
        Meetings::new(a, b).next().map(|(pair, _)| pair)
    }
}

/// A point that two edges which meet share, rounded to nearest.
#[inline(never)]
pub(crate) fn meeting_point<R: Raw>([a, b]: Chains<'_, R>, pair: EdgePair) -> Point<R> {
    let (own, other) = (a.edge(pair.a), b.edge(pair.b));
    match meet(&own, &other) {
        Meeting::Cross => crossing_point(&own, &other),
        Meeting::Touch | Meeting::Apart => own.shared(&other).start,
    }
}

/// A convex ring is two halves that ascend in x, then y. Each half is merged with each of the
/// other ring's, which brings together all edges that have any of that order in common.
fn convex_meeting<R: Raw>([a, b]: Chains<'_, R>) -> Option<EdgePair> {
    for ways in 0..4 {
        let (mut own, mut other) = (Half::new(a, ways & 1 == 0), Half::new(b, ways & 2 == 0));
        while own.ascends() && other.ascends() {
            if meet(&own.edge, &other.edge) != Meeting::Apart {
                return Some(EdgePair { a: own.index, b: other.index });
            }
            if own.edge.end.precedes(other.edge.end) { &mut own } else { &mut other }.advance();
        }
    }
    None
}

/// A walk from a ring's least vertex, along its edges that have a length.
struct Half<'a, R> {
    chain: &'a Chain<'a, R>,
    is_forward: bool,
    /// The vertex that `edge` ends at.
    head: usize,
    edge: Segment<R>,
    index: usize,
}

impl<'a, R: Raw> Half<'a, R> {
    #[inline(never)]
    fn new(chain: &'a Chain<'a, R>, is_forward: bool) -> Self {
        let (mut head, mut least) = (0, chain.bounds.max);
        for (index, vertex) in chain.points().enumerate() {
            if vertex.precedes(least) {
                (head, least) = (index, vertex);
            }
        }
        let mut half = Self { chain, is_forward, head, edge: Segment::new(least, least), index: 0 };
        half.advance();
        half
    }

    fn ascends(&self) -> bool {
        self.edge.start.precedes(self.edge.end)
    }

    /// The loop ends, since the ring has area.
    #[inline(never)]
    fn advance(&mut self) {
        self.edge.start = self.edge.end;
        while self.edge.is_point() {
            let next = self.chain.neighbour(self.head, self.is_forward);
            self.index = if self.is_forward { self.head } else { next };
            (self.head, self.edge.end) = (next, self.chain.vertex(next));
        }
    }
}
