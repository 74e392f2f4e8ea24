//! Pairs of edges, as results.

use super::edge_list::NumberedEdges;
use crate::kernel::{Intersection, Meeting, Segment};
use crate::number::{Raw, Scalar};

/// Two edges, by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct EdgePair {
    /// The edge of the first outline.
    pub a: usize,
    /// The edge of the second outline.
    pub b: usize,
}

/// Two edges that meet, and what they have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EdgeIntersection<S> {
    /// The edge of the first outline.
    pub a: usize,
    /// The edge of the second outline.
    pub b: usize,
    /// What they have in common.
    pub intersection: Intersection<S>,
}

impl<S: Scalar> EdgeIntersection<S> {
    #[inline(always)]
    pub(crate) fn new(
        first: impl NumberedEdges<S::AsRaw>,
        second: impl NumberedEdges<S::AsRaw>,
        EdgePair { a, b }: EdgePair,
        meeting: Meeting,
    ) -> Option<Self> {
        // Apart from each other, so that a caller who ignores a crossing does not fetch its edges.
        let intersection = match meeting {
            Meeting::Cross => Intersection::new(meeting, &first.edge(a), &second.edge(b))?,
            _ => Intersection::touching(shared(first, a, second, b)),
        };
        Some(Self { a, b, intersection })
    }
}

#[inline(never)]
fn shared<R: Raw>(
    first: impl NumberedEdges<R>,
    a: usize,
    second: impl NumberedEdges<R>,
    b: usize,
) -> Segment<R> {
    first.edge(a).shared(&second.edge(b))
}
