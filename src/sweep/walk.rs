//! Walking two sorted lists of spans for the pairs that meet.

use core::iter::FusedIterator;

use super::span::Span;
use crate::kernel::{Meeting, Projector, meet, meet_nearby, spans_meet};
use crate::number::{Raw, Scalar};
use crate::shape::{Chain, EdgeIntersection, EdgePair};

/// Takes the span that starts first, and pairs it with those of the other outline that start
/// within it. So each pair comes up once, and no list of open spans is kept.
#[derive(Clone, Debug, Default)]
pub struct Walk<'a> {
    a: &'a [Span],
    b: &'a [Span],
    /// How many partners the span that starts first has already been tried with.
    tried: usize,
}

impl<'a> Walk<'a> {
    #[inline]
    pub fn new(a: &'a [Span], b: &'a [Span]) -> Self {
        Self { a, b, tried: 0 }
    }

    /// The next pair that passes the test, which gets the span that starts first, the other, and
    /// their edges.
    #[inline(always)]
    fn find(&mut self, mut test: impl FnMut(&Span, &Span, EdgePair) -> bool) -> Option<EdgePair> {
        let Self { mut a, mut b, mut tried } = *self;
        let mut found = None;
        while let ([first_a, rest_of_a @ ..], [first_b, rest_of_b @ ..]) = (a, b) {
            if first_a.keys.start.x <= first_b.keys.start.x {
                found = partner(first_a, b, &mut tried, &mut test, |a, b| EdgePair { a, b });
                a = if found.is_some() { break } else { rest_of_a };
            } else {
                found = partner(first_b, a, &mut tried, &mut test, |b, a| EdgePair { a, b });
                b = if found.is_some() { break } else { rest_of_b };
            }
            tried = 0;
        }
        *self = Self { a, b, tried };
        found
    }
}

/// The pair with the next of `others` that starts within `open` and passes the test.
#[inline(always)]
fn partner(
    open: &Span,
    others: &[Span],
    tried: &mut usize,
    test: &mut impl FnMut(&Span, &Span, EdgePair) -> bool,
    pair: impl Fn(usize, usize) -> EdgePair,
) -> Option<EdgePair> {
    let mut untried = others.get(*tried..)?;
    while let [other, later @ ..] = untried
        && other.keys.start.x <= open.keys.end.x
    {
        untried = later;
        let pair = pair(open.edge as usize, other.edge as usize);
        if test(open, other, pair) {
            *tried = others.len() - untried.len();
            return Some(pair);
        }
    }
    None
}

/// A walk that keeps the pairs of edges that do meet.
#[derive(Clone, Debug)]
pub struct ExactWalk<'a, R> {
    pub walk: Walk<'a>,
    pub a: &'a Chain<'a, R>,
    pub b: &'a Chain<'a, R>,
    /// Whether spans can stand in for their edges.
    pub spans_are_edges: bool,
}

impl<R: Raw> ExactWalk<'_, R> {
    #[inline(never)]
    fn next(&mut self) -> Option<(EdgePair, Meeting)> {
        // The first part is known at compile time, so that other scalars link no `i32` code.
        let spans_are_edges = Projector::<R>::keeps_edges(None) && self.spans_are_edges;
        let (a, b, mut meeting) = (self.a, self.b, Meeting::Apart);
        let pair = self.walk.find(|Span { keys: ab, .. }, Span { keys: cd, .. }, pair| {
            spans_meet([ab.start.y, ab.end.y], [cd.start.y, cd.end.y]) && {
                meeting =
                    if spans_are_edges { meet_nearby(ab, cd) } else { meet_edges(a, b, pair) };
                meeting != Meeting::Apart
            }
        });
        Some((pair?, meeting))
    }
}

#[inline(never)]
fn meet_edges<R: Raw>(a: &Chain<'_, R>, b: &Chain<'_, R>, pair: EdgePair) -> Meeting {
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
        self.walk.find(|_, _, _| true)
    }
}

impl FusedIterator for Candidates<'_> {}

/// The pairs of edges that meet, in the order of [`Candidates`].
/// Made by [`EdgeSweep::intersections`](crate::EdgeSweep::intersections).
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
        EdgeIntersection::new(self.walk.a, self.walk.b, pair, meeting)
    }
}

impl<S: Scalar> FusedIterator for SweepIntersections<'_, S> {}
