//! The pairs of edges in which two outlines meet, found with no buffer.

use core::iter::{FusedIterator, from_fn};

use crate::kernel::{Meeting, meet};
use crate::number::{Raw, Scalar};
use crate::shape::{Chain, EdgeIntersection, EdgeList, EdgePair, Meetings, Rings};

/// The pairs of edges that meet, ascending by `a`, then `b`.
/// Made by [`Outline::edge_intersections`](crate::Outline::edge_intersections).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct EdgeIntersections<'a, S: Scalar>(Search<'a, S>);

#[derive(Clone, Debug)]
enum Search<'a, S: Scalar> {
    /// The meetings are set up once the bounds are seen to meet, so that a distant pair costs only that test.
    Chains([&'a Chain<'a, S::AsRaw>; 2], Option<Meetings<'a, S::AsRaw>>),
    /// From this pair on. The search is a pointer, so that a program with no region links none of it.
    Rings([Rings<'a, S::AsRaw>; 2], EdgePair, Resume<S::AsRaw>),
}

type Resume<R> = fn([Rings<'_, R>; 2], &mut EdgePair) -> Option<(EdgePair, Meeting)>;

impl<'a, S: Scalar> EdgeIntersections<'a, S> {
    #[inline(always)]
    pub(crate) fn new(a: Rings<'a, S::AsRaw>, b: Rings<'a, S::AsRaw>) -> Self {
        Self(match (a, b) {
            (Rings::One(a), Rings::One(b)) => Search::Chains([a, b], None),
            _ => Search::Rings([a, b], EdgePair { a: 0, b: 0 }, among_rings),
        })
    }
}

impl<S: Scalar> Iterator for EdgeIntersections<'_, S> {
    type Item = EdgeIntersection<S>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Search::Chains([a, b], search) => {
                if search.is_none() && a.bounds.meets(&b.bounds) {
                    *search = Some(Meetings::new(a, b));
                }
                next_of(search.as_mut()?)
            }
            Search::Rings(shapes, from, resume) => next_among(*shapes, from, *resume),
        }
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

        match self.0 {
            Search::Chains(_, Some(mut search)) => from_fn(|| next_of(&mut search)).fold(init, f),
            Search::Chains([a, b], None) if a.bounds.meets(&b.bounds) => fold_all(a, b, init, f),
            Search::Chains(..) => init,
            Search::Rings(shapes, mut from, resume) => {
                from_fn(|| next_among(shapes, &mut from, resume)).fold(init, f)
            }
        }
    }
}

#[inline(always)]
fn next_of<S: Scalar>(search: &mut Meetings<'_, S::AsRaw>) -> Option<EdgeIntersection<S>> {
    let (pair, meeting) = search.next_pair()?;
    EdgeIntersection::new(search.a, search.b, pair, meeting)
}

impl<S: Scalar> FusedIterator for EdgeIntersections<'_, S> {}

#[inline]
fn next_among<S: Scalar>(
    shapes @ [a, b]: [Rings<'_, S::AsRaw>; 2],
    from: &mut EdgePair,
    resume: Resume<S::AsRaw>,
) -> Option<EdgeIntersection<S>> {
    let (pair, meeting) = resume(shapes, from)?;
    EdgeIntersection::new(EdgeList::Rings(a), EdgeList::Rings(b), pair, meeting)
}

/// The first pair that meets from `from` on, which it moves past that.
fn among_rings<R: Raw>(
    [a, b]: [Rings<'_, R>; 2],
    from: &mut EdgePair,
) -> Option<(EdgePair, Meeting)> {
    for own in a.edges_near(b.bounds(), from.a) {
        let first = if own.index == from.a { from.b } else { 0 };
        for other in b.edges_near(own.segment.aabb(), first) {
            let meeting = meet(&own.segment, &other.segment);
            if meeting != Meeting::Apart {
                *from = EdgePair { a: own.index, b: other.index + 1 };
                return Some((EdgePair { a: own.index, b: other.index }, meeting));
            }
        }
    }
    from.a = usize::MAX;
    None
}
