//! An edge of one outline and a vertex of the other: where every distance and depth is measured.

use crate::kernel::{Delta, HalfPlane, Point, Segment, beside, part_way};
use crate::number::Raw;
use crate::shape::{Chain, EdgePair, Winding};

/// The two shapes of a query: `self`, then `other`.
pub(crate) type Chains<'a, R> = [&'a Chain<'a, R>; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct FeaturePair<R> {
    /// Any interior is on its left.
    pub edge: Segment<R>,
    pub vertex: Point<R>,
    pub edge_index: usize,
    pub vertex_index: usize,
    /// Whether the edge is the first shape's.
    pub edge_is_first: bool,
}

impl<R: Raw> FeaturePair<R> {
    /// For a vertex whose index does not matter.
    #[inline]
    pub fn new(edge: Segment<R>, edge_index: usize, vertex: Point<R>, edge_is_first: bool) -> Self {
        Self { edge, vertex, edge_index, vertex_index: 0, edge_is_first }
    }

    /// Swaps between the order of the shapes and the order edge's, vertex's.
    #[inline]
    pub fn ordered<T>(&self, [a, b]: [T; 2]) -> [T; 2] {
        if self.edge_is_first { [a, b] } else { [b, a] }
    }

    /// The edge, with an edge of the vertex's shape.
    #[inline]
    pub fn edges(&self, at_vertex: usize) -> EdgePair {
        let [a, b] = self.ordered([self.edge_index, at_vertex]);
        EdgePair { a, b }
    }

    /// A half-plane from the edge's shape to the vertex's, as one from the second to the first.
    #[inline]
    pub fn towards_first(&self, half_plane: HalfPlane<R>) -> HalfPlane<R> {
        if self.edge_is_first { half_plane.turned() } else { half_plane }
    }

    /// The end of the edge that the vertex lies beyond, if it is not abreast of the edge.
    #[inline(always)]
    pub fn overshot_end(&self) -> Option<Point<R>> {
        let (Segment { start, end }, across) = (self.edge, self.edge.delta().left());
        if Delta::new(start, self.vertex).cross_sign(&across).is_lt() {
            Some(start)
        } else if Delta::new(end, self.vertex).cross_sign(&across).is_gt() {
            Some(end)
        } else {
            None
        }
    }

    /// The pair, with its edge shrunk to an end if that is its nearest point to the vertex.
    #[inline]
    pub fn shrunk(&self) -> Self {
        match self.edge.nearest_end(self.vertex) {
            Some(end) => self.at_corner(end),
            None => *self,
        }
    }

    #[inline]
    pub fn at_corner(&self, corner: Point<R>) -> Self {
        Self { edge: Segment::new(corner, corner), ..*self }
    }

    /// From the edge to the vertex, once it is [`shrunk`](Self::shrunk). For a vertex on the edge it
    /// points outward.
    pub fn gap(&self) -> HalfPlane<R> {
        HalfPlane::from_feature(&self.edge, self.vertex)
    }

    /// The nearest point to where [`gap`](Self::gap) leads out of the edge grown by a radius.
    #[inline(never)]
    pub fn on_rim(&self, radius: R) -> Point<R> {
        let edge =
            if self.edge.side(self.vertex).is_gt() { self.edge.reversed() } else { self.edge };
        Self { edge, ..*self }.on_outside(radius, &self.gap())
    }

    /// The [`foot`](Self::foot), moved out by a radius: to the right of the edge, or from a corner `outward`.
    #[inline(never)]
    pub fn on_outside(&self, radius: R, outward: &HalfPlane<R>) -> Point<R> {
        match self.edge.is_point() || radius == R::ZERO {
            true => outward.on_rim(self.foot(), radius.widen()),
            false => beside(&self.edge, self.vertex, radius),
        }
    }

    /// The edge's nearest point to the vertex, rounded to nearest, once it is shrunk.
    pub fn foot(&self) -> Point<R> {
        if self.edge.is_point() {
            return self.edge.start;
        }
        let numerator = self.edge.delta().dot(&Delta::new(self.edge.start, self.vertex));
        part_way(&self.edge, &numerator, &self.edge.delta().norm())
    }
}

/// Edge `index`, turned so that any interior is on its left.
#[inline]
pub(crate) fn oriented_edge<R: Raw>(chain: &Chain<'_, R>, index: usize) -> Segment<R> {
    let edge = chain.edge(index);
    if chain.winding == Winding::Clockwise { edge.reversed() } else { edge }
}
