//! The pairs of edges in which two outlines meet, found with no buffer.

use core::iter::{FusedIterator, from_fn};

use crate::number::{Raw, Scalar};
use crate::shape::{Chain, EdgeIntersection, EdgePair, Meetings};

/// The pairs of edges that meet, ascending by `a`, then `b`.
/// Made by [`Outline::edge_intersections`](crate::Outline::edge_intersections).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct EdgeIntersections<'a, S: Scalar> {
    a: &'a Chain<'a, S::AsRaw>,
    b: &'a Chain<'a, S::AsRaw>,
    /// Set up once the bounds are seen to meet, so that a distant pair costs only that test.
    search: Option<Meetings<'a, S::AsRaw>>,
}

impl<'a, S: Scalar> EdgeIntersections<'a, S> {
    #[inline(always)]
    pub(crate) fn new(a: &'a Chain<'a, S::AsRaw>, b: &'a Chain<'a, S::AsRaw>) -> Self {
        Self { a, b, search: None }
    }
}

impl<S: Scalar> Iterator for EdgeIntersections<'_, S> {
    type Item = EdgeIntersection<S>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.search.is_none() && self.a.bounds.meets(&self.b.bounds) {
            self.search = Some(Meetings::new(self.a, self.b));
        }
        next_of(self.search.as_mut()?)
    }

    /// Keeps the search's large frame out of the caller's.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, f: F) -> B {
        #[inline(never)]
        fn fold_all<S: Scalar, B>(
            a: &Chain<'_, S::AsRaw>,
            b: &Chain<'_, S::AsRaw>,
            init: B,
            f: impl FnMut(B, EdgeIntersection<S>) -> B,
        ) -> B {
            let mut search = Meetings::new(a, b);
            from_fn(|| next_of(&mut search)).fold(init, f)
        }
        match self.search {
            Some(mut search) => from_fn(|| next_of(&mut search)).fold(init, f),
            None if self.a.bounds.meets(&self.b.bounds) => fold_all(self.a, self.b, init, f),
            None => init,
        }
    }
}

#[inline(always)]
fn next_of<S: Scalar>(search: &mut Meetings<'_, S::AsRaw>) -> Option<EdgeIntersection<S>> {
    let (pair, meeting) = search.next_pair()?;
    EdgeIntersection::new(search.a, search.b, pair, meeting)
}

impl<S: Scalar> FusedIterator for EdgeIntersections<'_, S> {}

/// The first two edges that meet other than as neighbours in their common vertex.
pub(crate) fn self_intersection<R: Raw>(chain: &Chain<'_, R>) -> Option<EdgePair> {
    let is_dot = |edge: usize| chain.vertex(edge) == chain.vertex(edge + 1);
    let count = chain.edge_count();
    let is_ring = chain.vertex(0) == chain.vertex(count);
    let mut meetings = Meetings::new(chain, chain);
    loop {
        let (pair @ EdgePair { a, b }, _) = meetings.next_pair()?;
        if is_dot(a) {
            meetings.skip_edge();
        } else if a < b && !is_dot(b) {
            let are_neighbours =
                (a + 1..b).all(is_dot) || (is_ring && (b + 1..count).chain(0..a).all(is_dot));
            if !(are_neighbours && chain.edge(a).shared(&chain.edge(b)).is_point()) {
                return Some(pair);
            }
        }
    }
}
