//! Any shape, less its radius, as a list of chains. Only a region has more than one.

use super::batch::{Batch, Edge};
use super::chain::{Chain, Interior};
use super::region::RingSet;
use crate::kernel::{Aabb, Point, Segment};
use crate::number::Raw;

/// It is a pointer so that a program with no region links none of a region's code.
type Fetch<R> = for<'a> fn(&RingSet<'a, R>, usize) -> Option<Chain<'a, R>>;

#[derive(Clone, Copy, Debug)]
pub enum Rings<'a, R> {
    One(&'a Chain<'a, R>),
    Several(&'a RingSet<'a, R>, Fetch<R>),
}

/// One chain of a shape. That of a region is the polygon which the ring encloses, even for a hole.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring<'a, R> {
    pub chain: Chain<'a, R>,
    pub number: usize,
    /// The shape's number for the chain's edge 0.
    pub first_edge: usize,
}

impl<'a, R: Raw> Rings<'a, R> {
    #[inline(always)]
    pub(crate) fn of(set: &'a RingSet<'a, R>) -> Self {
        // The paths for convex shapes take a ring to be all of its shape.
        Self::Several(set, |set, number| {
            Some(Chain { interior: Interior::Other, ..set.ring(number)? })
        })
    }

    #[inline]
    pub(crate) fn iter(self) -> RingIter<'a, R> {
        RingIter { rings: self, number: 0, first_edge: 0 }
    }

    /// Those whose bounds meet a window.
    #[inline]
    pub(crate) fn near(self, window: Aabb<R>) -> impl Iterator<Item = Ring<'a, R>> + Clone {
        self.iter().filter(move |ring| ring.chain.bounds.meets(&window))
    }

    #[inline(always)]
    pub(crate) fn bounds(self) -> Aabb<R> {
        match self {
            Self::One(chain) => chain.bounds,
            Self::Several(set, _) => set.bounds,
        }
    }

    pub(crate) fn has_area(self) -> bool {
        self.iter().any(|ring| ring.chain.has_area())
    }

    #[inline(always)]
    pub(crate) fn edge_count(self) -> usize {
        match self {
            Self::One(chain) => chain.edge_count(),
            Self::Several(..) => self.iter().map(|ring| ring.chain.edge_count()).sum(),
        }
    }

    #[inline(always)]
    pub(crate) fn vertex_count(self) -> usize {
        match self {
            Self::One(chain) => chain.vertices.len(),
            Self::Several(..) => self.edge_count(),
        }
    }

    #[inline(always)]
    pub(crate) fn edge(self, index: usize) -> Segment<R> {
        match self {
            Self::One(chain) => chain.edge(index),
            Self::Several(..) => self.edge_among_several(index),
        }
    }

    #[inline(never)]
    fn edge_among_several(self, index: usize) -> Segment<R> {
        self.ring_of(index).map_or(Segment::default(), |it| it.chain.edge(index - it.first_edge))
    }

    #[inline(always)]
    pub(crate) fn vertex(self, index: usize) -> Point<R> {
        match self {
            Self::One(chain) => chain.vertex(index),
            Self::Several(..) => self.edge_among_several(index).start,
        }
    }

    /// Whether `test` holds for every vertex.
    #[inline(always)]
    pub(crate) fn all(self, test: impl Fn(Point<R>) -> bool) -> bool {
        match self {
            Self::One(chain) => chain.points().all(test),
            Self::Several(..) => self.iter().all(|ring| ring.chain.points().all(&test)),
        }
    }

    /// The ring that has an edge.
    #[inline]
    pub(crate) fn ring_of(self, edge: usize) -> Option<Ring<'a, R>> {
        self.iter().find(|ring| edge < ring.first_edge + ring.chain.edge_count())
    }

    /// The first edge that holds all of `part`.
    #[inline(never)]
    pub(crate) fn edge_holding(self, part: &Segment<R>) -> Option<usize> {
        let holds = |edge: &Segment<R>| edge.contains(part.start) && edge.contains(part.end);
        Some(self.edges_near(Aabb::at(part.start), 0).find(|edge| holds(&edge.segment))?.index)
    }

    /// The edges whose boxes meet a window, from the edge `first` on.
    #[inline]
    pub(crate) fn edges_near(self, window: Aabb<R>, first: usize) -> EdgesNear<'a, R> {
        let mut rings = self.iter();
        EdgesNear { ring: rings.next(), rings, window, next_edge: first }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct RingIter<'a, R> {
    rings: Rings<'a, R>,
    number: usize,
    first_edge: usize,
}

impl<'a, R: Raw> Iterator for RingIter<'a, R> {
    type Item = Ring<'a, R>;

    #[inline(never)]
    fn next(&mut self) -> Option<Ring<'a, R>> {
        let Self { rings, number, first_edge } = *self;
        let chain = match rings {
            Rings::One(chain) => (number == 0).then_some(*chain),
            Rings::Several(set, fetch) => fetch(set, number),
        }?;
        (self.number, self.first_edge) = (number + 1, first_edge + chain.edge_count());
        Some(Ring { chain, number, first_edge })
    }
}

/// Edges of all rings whose boxes meet a window, ascending.
#[derive(Clone, Debug)]
pub(crate) struct EdgesNear<'a, R> {
    ring: Option<Ring<'a, R>>,
    rings: RingIter<'a, R>,
    window: Aabb<R>,
    next_edge: usize,
}

impl<R: Raw> Iterator for EdgesNear<'_, R> {
    type Item = Edge<R>;

    #[inline(never)]
    fn next(&mut self) -> Option<Edge<R>> {
        loop {
            let Ring { chain, first_edge, .. } = self.ring.as_ref()?;
            let mut batch = Batch::<R, 1>::starting_at(self.next_edge.saturating_sub(*first_edge));
            if batch.resume < chain.edge_count() && chain.bounds.meets(&self.window) {
                batch.gather(chain, &self.window);
            }
            if let [edge] = batch.edges() {
                self.next_edge = first_edge + edge.index + 1;
                return Some(Edge { segment: edge.segment, index: first_edge + edge.index });
            }
            self.ring = self.rings.next();
        }
    }
}
