//! Walking two sorted lists of spans for the pairs that meet.

use core::iter::FusedIterator;
use core::slice::Iter;

use super::span::Span;
use crate::kernel::{Meeting, Projector, meet, meet_nearby};
use crate::number::{Raw, Scalar};
use crate::shape::{EdgeIntersection, EdgeLookup, EdgePair, NumberedEdges};

/// Takes the span that starts first, and pairs it with those of the other outline that start
/// within it. So each pair comes up once, and no list of open spans is kept.
#[derive(Clone, Debug, Default)]
pub struct Walk<'a> {
    a: Iter<'a, Span>,
    b: Iter<'a, Span>,
    /// The span in hand, in its outline's place, and those of the other outline that it has yet to be tried with.
    open: [Option<&'a Span>; 2],
    untried: Iter<'a, Span>,
}

impl<'a> Walk<'a> {
    #[inline]
    pub fn new(a: &'a [Span], b: &'a [Span]) -> Self {
        Self { a: a.iter(), b: b.iter(), ..Self::default() }
    }

    /// The next span of each outline whose boxes meet.
    #[inline(never)]
    fn next_boxes(&mut self) -> Option<[&'a Span; 2]> {
        self.find(Span::next_partner)
    }

    /// The next pair that `partner` makes.
    #[inline(always)]
    fn find(
        &mut self,
        partner: impl Fn(&Span, &mut Iter<'a, Span>) -> Option<&'a Span>,
    ) -> Option<[&'a Span; 2]> {
        let [of_a, of_b] = self.open;
        if let Some(open) = of_a.or(of_b)
            && let Some(other) = partner(open, &mut self.untried)
        {
            return Some(if of_a.is_some() { [open, other] } else { [other, open] });
        }
        self.open = [None; 2];
        let (mut a, mut b) = (self.a.clone(), self.b.clone());
        loop {
            let [own, other] = [a.clone().next()?, b.clone().next()?];
            let (mut untried, open);
            let found = if own.keys.start.x <= other.keys.start.x {
                (untried, open) = (b.clone(), [Some(own), None]);
                a.next();
                partner(own, &mut untried).map(|other| [own, other])
            } else {
                (untried, open) = (a.clone(), [None, Some(other)]);
                b.next();
                partner(other, &mut untried).map(|own| [own, other])
            };
            if found.is_some() {
                *self = Self { a, b, open, untried };
                return found;
            }
        }
    }
}

/// A walk that keeps the pairs of edges that do meet.
#[derive(Clone, Debug)]
pub struct ExactWalk<'a, R> {
    pub walk: Walk<'a>,
    pub(crate) a: EdgeLookup<'a, R>,
    pub(crate) b: EdgeLookup<'a, R>,
    /// Whether spans can stand in for their edges.
    pub spans_are_edges: bool,
}

impl<R: Raw> ExactWalk<'_, R> {
    #[inline(never)]
    fn next(&mut self) -> Option<(EdgePair, Meeting)> {
        // The first part is known at compile time, so that other scalars link no `i32` code.
        let spans_are_edges = Projector::<R>::keeps_edges(None) && self.spans_are_edges;
        loop {
            let [own, other] = self.walk.next_boxes()?;
            let pair = EdgePair { a: own.edge as usize, b: other.edge as usize };
            let meeting = if spans_are_edges {
                meet_nearby(&own.keys, &other.keys)
            } else {
                meet_edges(&self.a, &self.b, pair)
            };
            if meeting != Meeting::Apart {
                return Some((pair, meeting));
            }
        }
    }
}

#[inline(never)]
fn meet_edges<R: Raw>(
    a: impl NumberedEdges<R>,
    b: impl NumberedEdges<R>,
    pair: EdgePair,
) -> Meeting {
    meet(&a.edge(pair.a), &b.edge(pair.b))
}

/// The pairs of edges whose projections meet, each once, in the order that the sweep reaches
/// the earlier of the two. Made by [`EdgeSweep::candidates`](crate::EdgeSweep::candidates).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Candidates<'a> {
    pub(crate) walk: Walk<'a>,
}

impl Iterator for Candidates<'_> {
    type Item = EdgePair;

    #[inline]
    fn next(&mut self) -> Option<EdgePair> {
        let [own, other] = self.walk.find(Span::next_candidate)?;
        Some(EdgePair { a: own.edge as usize, b: other.edge as usize })
    }
}

impl FusedIterator for Candidates<'_> {}

/// The pairs of edges that meet. Made by [`EdgeSweep::intersections`](crate::EdgeSweep::intersections), in
/// the order of [`Candidates`], or by [`PersistentSweep::intersections`](crate::PersistentSweep::intersections).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct SweepIntersections<'a, S: Scalar> {
    pub(crate) walk: ExactWalk<'a, S::AsRaw>,
}

impl<S: Scalar> Iterator for SweepIntersections<'_, S> {
    type Item = EdgeIntersection<S>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (pair, meeting) = self.walk.next()?;
        EdgeIntersection::new(&self.walk.a, &self.walk.b, pair, meeting)
    }
}

impl<S: Scalar> FusedIterator for SweepIntersections<'_, S> {}
