//! Numbered edges: those of an outline, or loose segments.

use super::chain::Chain;
use super::pair::EdgePair;
use super::rings::Rings;
use crate::arch::FAVOURS_SPEED;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment};
use crate::number::Raw;

pub(crate) trait NumberedEdges<R>: Copy {
    fn edge(self, index: usize) -> Segment<R>;
}

impl<R: Raw> NumberedEdges<R> for &Chain<'_, R> {
    #[inline(always)]
    fn edge(self, index: usize) -> Segment<R> {
        Chain::edge(self, index)
    }
}

impl<R: Raw> NumberedEdges<R> for &[Segment<R>] {
    #[inline(always)]
    fn edge(self, index: usize) -> Segment<R> {
        self.get(index).copied().unwrap_or_default()
    }
}

/// Any numbered edges. It is lowered as a [`Proxy`](super::Proxy) is.
#[derive(Clone, Copy, Debug)]
pub enum EdgeList<'a, R> {
    Rings(Rings<'a, R>),
    Loose(&'a [Segment<R>]),
}

impl<R: Raw> NumberedEdges<R> for EdgeList<'_, R> {
    #[inline(always)]
    fn edge(self, index: usize) -> Segment<R> {
        match self {
            Self::Rings(rings) => rings.edge(index),
            Self::Loose(segments) => segments.edge(index),
        }
    }
}

/// A list as an iterator keeps it, where the compiler loses sight of its kind. The pointer spares a
/// program that sweeps only chains the code for other lists.
#[derive(Clone, Copy, Debug)]
pub(crate) struct EdgeLookup<'a, R> {
    list: EdgeList<'a, R>,
    fetch: fn(&EdgeList<'_, R>, usize) -> Segment<R>,
}

impl<R: Raw> NumberedEdges<R> for &EdgeLookup<'_, R> {
    #[inline(always)]
    fn edge(self, index: usize) -> Segment<R> {
        match self.list.as_chain() {
            Some(chain) if FAVOURS_SPEED => chain.edge(index),
            _ => (self.fetch)(&self.list, index),
        }
    }
}

impl<'a, R: Raw> EdgeList<'a, R> {
    #[inline(always)]
    pub(crate) fn lookup(self) -> EdgeLookup<'a, R> {
        match self.as_chain() {
            Some(_) => EdgeLookup {
                list: self,
                fetch: |list, index| {
                    list.as_chain().map_or(Segment::default(), |chain| chain.edge(index))
                },
            },
            None => EdgeLookup { list: self, fetch: |list, index| list.edge(index) },
        }
    }

    #[inline(always)]
    pub(crate) fn as_chain(self) -> Option<&'a Chain<'a, R>> {
        if let Self::Rings(Rings::One(chain)) = self { Some(chain) } else { None }
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        match self {
            Self::Rings(rings) => rings.edge_count(),
            Self::Loose(segments) => segments.len(),
        }
    }

    /// Loose segments are made unchecked. The error numbers their ends, two to a segment.
    #[inline(always)]
    pub(crate) fn check(self) -> Result<(), Error> {
        let Self::Loose(segments) = self else { return Ok(()) };
        let mut ends = segments.iter().flat_map(|segment| [segment.start, segment.end]);
        ends.position(|end| !end.is_finite())
            .map_or(Ok(()), |vertex| Err(Error::NotFinite { vertex }))
    }

    /// That takes a pass over loose segments. With none, it is the origin.
    #[inline(always)]
    pub(crate) fn bounds(self) -> Aabb<R> {
        match self {
            Self::Rings(rings) => rings.bounds(),
            Self::Loose(segments) => bounds_of(segments, 1),
        }
    }

    /// Most of the bounds, from a few loose segments.
    #[inline(always)]
    pub(crate) fn rough_bounds(self) -> Aabb<R> {
        match self {
            Self::Rings(rings) => rings.bounds(),
            Self::Loose(segments) => bounds_of(segments, segments.len() / 8 + 1),
        }
    }

    /// Whether two of its edges, `a < b`, are [joined](Chain::are_joined).
    #[inline(always)]
    pub(crate) fn are_joined(self, pair: EdgePair) -> bool {
        match self {
            Self::Rings(Rings::One(chain)) => chain.are_joined(pair),
            Self::Rings(rings) => are_joined_in_a_ring(rings, pair),
            Self::Loose(_) => false,
        }
    }
}

#[inline(never)]
fn bounds_of<R: Raw>(segments: &[Segment<R>], stride: usize) -> Aabb<R> {
    let mut bounds = Aabb::at(segments.first().map_or(Point::ZERO, |first| first.start));
    let mut rest = segments;
    while let [segment, ..] = rest {
        (bounds, rest) = (bounds.union(&segment.aabb()), rest.get(stride..).unwrap_or_default());
    }
    bounds
}

#[inline(never)]
fn are_joined_in_a_ring<R: Raw>(rings: Rings<'_, R>, EdgePair { a, b }: EdgePair) -> bool {
    match rings.ring_of(b) {
        Some(ring) if a >= ring.first_edge => {
            ring.chain.are_joined(EdgePair { a: a - ring.first_edge, b: b - ring.first_edge })
        }
        _ => rings.edge(a).is_point() || rings.edge(b).is_point(),
    }
}

impl<R: Raw> Chain<'_, R> {
    /// Whether two edges, `a < b`, meet as those of a simple outline may: as neighbours, in their
    /// common vertex alone. An edge with no length is only a doubled vertex.
    #[inline(never)]
    pub(crate) fn are_joined(&self, EdgePair { a, b }: EdgePair) -> bool {
        let is_dot = |edge: usize| self.vertex(edge) == self.vertex(edge + 1);
        let (count, first, second) = (self.edge_count(), self.edge(a), self.edge(b));
        if first.is_point() || second.is_point() {
            return true;
        }
        let are_neighbours = (a + 1..b).all(is_dot)
            || (self.vertex(0) == self.vertex(count) && (b + 1..count).chain(0..a).all(is_dot));
        let (first, second) = (first.delta(), second.delta());
        are_neighbours && (first.cross_sign(second).is_ne() || first.dot_sign(second).is_gt())
    }
}
