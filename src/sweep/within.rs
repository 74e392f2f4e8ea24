//! Walking one sorted list of spans for the pairs in it that meet.

use core::iter::FusedIterator;
use core::slice::Iter;

use super::span::Span;
use crate::kernel::{Meeting, meet};
use crate::number::{Raw, Scalar};
use crate::shape::{EdgeIntersection, EdgeList, EdgePair, NumberedEdges};

/// The pairs of edges in one set that meet, each once and with `a < b`. Made by
/// [`EdgeSweep::self_intersections`](crate::EdgeSweep::self_intersections) or
/// [`PersistentSweep::self_intersections`](crate::PersistentSweep::self_intersections).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct SelfIntersections<'a, S: Scalar> {
    walk: Within<'a>,
    set: EdgeList<'a, S::AsRaw>,
}

/// Pairs each span with the later ones that start within it. Most are far apart across the sweep, which
/// [boxed](Span::boxed) spans show soonest.
#[derive(Clone, Debug)]
struct Within<'a> {
    /// The span in hand, and those that it has yet to be tried with.
    open: Option<&'a Span>,
    untried: Iter<'a, Span>,
    later: Iter<'a, Span>,
}

impl<'a> Within<'a> {
    /// The next two spans whose boxes meet.
    #[inline(never)]
    fn next(&mut self) -> Option<(&'a Span, &'a Span)> {
        if let Some(open) = self.open
            && let Some(other) = open.next_box(&mut self.untried)
        {
            return Some((open, other));
        }
        let mut later = self.later.clone();
        while let Some(open) = later.next() {
            let mut untried = later.clone();
            if let Some(other) = open.next_box(&mut untried) {
                *self = Self { open: Some(open), untried, later };
                return Some((open, other));
            }
        }
        (self.open, self.later) = (None, later);
        None
    }
}

impl<'a, S: Scalar> SelfIntersections<'a, S> {
    #[inline]
    pub(crate) fn new(sorted: &'a [Span], set: EdgeList<'a, S::AsRaw>) -> Self {
        let walk = Within { open: None, untried: Iter::default(), later: sorted.iter() };
        Self { walk, set }
    }
}

impl<S: Scalar> Iterator for SelfIntersections<'_, S> {
    type Item = EdgeIntersection<S>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (pair, meeting) = next_meeting(&mut self.walk, self.set)?;
        EdgeIntersection::new(self.set, self.set, pair, meeting)
    }
}

impl<S: Scalar> FusedIterator for SelfIntersections<'_, S> {}

#[inline(always)]
fn next_meeting<R: Raw>(
    walk: &mut Within<'_>,
    set: EdgeList<'_, R>,
) -> Option<(EdgePair, Meeting)> {
    loop {
        let (first, second) = walk.next()?;
        let [a, b] =
            [first.edge.min(second.edge), first.edge.max(second.edge)].map(|edge| edge as usize);
        let pair = EdgePair { a, b };
        if !set.are_joined(pair)
            && let meeting = meet(&set.edge(a), &set.edge(b))
            && meeting != Meeting::Apart
        {
            return Some((pair, meeting));
        }
    }
}
