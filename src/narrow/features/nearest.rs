//! Searching any two outlines for the vertex and edge that are nearest to each other.
//!
//! Each vertex that is within reach of the other's bounds searches the other's index, and a large
//! one nearer boxes first. Every find shortens the reach.

use super::pair::{Chains, FeaturePair};
use crate::kernel::{Aabb, Delta, HalfPlane, Point, Reach};
use crate::number::{Number, Raw};
use crate::shape::{Chain, Edge, Vicinity, Winding};

/// The nearest pair so far.
pub(crate) struct Nearest<R: Raw> {
    /// It is [shrunk](FeaturePair::shrunk).
    pub pair: Option<FeaturePair<R>>,
    pub gap: HalfPlane<R>,
    /// The gap's. An integer one is rounded up.
    pub length: R::Wide,
    pub reach: Reach<R>,
}

impl<R: Raw> Nearest<R> {
    #[inline]
    pub fn within(reach: Reach<R>) -> Self {
        Self {
            pair: None,
            gap: HalfPlane::along([1, 0], Number::ZERO),
            length: Number::ZERO,
            reach,
        }
    }

    /// Keeps a shrunk pair if it is the nearest so far, and says so.
    #[inline(never)]
    pub fn offer(&mut self, pair: &FeaturePair<R>) -> bool {
        let gap = pair.gap();
        let is_nearer = self.pair.is_none() || gap.cmp_length(&self.gap).is_lt();
        if is_nearer {
            self.length = gap.length();
            (self.pair, self.gap, self.reach) = (Some(*pair), gap, Reach::new(self.length));
        }
        is_nearer
    }

    /// Searches two outlines that do not intersect.
    #[inline(never)]
    pub fn search(&mut self, chains: Chains<'_, R>) {
        any_vertex(chains, self, &|nearest, edges, vertex, _, edge_is_first| {
            nearest.search_from(vertex, edges, edge_is_first);
            false
        });
    }

    /// Searches an outline from a point that is outside it.
    ///
    /// Only where the distance stops falling and starts to rise is it measured. Signs decide that,
    /// since rounded float lengths could tie a corner with an edge that is truly nearer.
    #[inline(never)]
    pub fn search_from(&mut self, vertex: Point<R>, chain: &Chain<'_, R>, edge_is_first: bool) {
        let mut vicinity = Vicinity::new(chain, Aabb::at(vertex));
        // The edge after the last one, and whether the distance fell all along that one.
        let mut last = (usize::MAX, false);
        while let Some(Edge { segment: edge, index }) = vicinity.next(&self.reach) {
            if edge.is_point() && chain.bounds.min != chain.bounds.max {
                last.0 += usize::from(last.0 == index);
                continue;
            }
            let end = edge.nearest_end(vertex);
            let is_least = match end {
                None if !chain.is_convex() => true,
                None => edge.side(vertex).is_gt() == (chain.winding == Winding::Clockwise),
                Some(end) if end == edge.start && last.0 == index => last.1,
                // On a ring, the end is also the start of another edge.
                Some(end) if end != edge.start && chain.is_closed => false,
                Some(end) => is_nearest_corner(chain, index, end, vertex),
            };
            last = (index + 1, end == Some(edge.end));
            if is_least {
                let pair = FeaturePair::new(edge, index, vertex, edge_is_first);
                self.offer(&end.map_or(pair, |end| pair.at_corner(end)));
            }
        }
    }
}

/// Whether the outline comes no nearer to `point` on leaving a corner at an end of an edge.
#[inline(never)]
pub(crate) fn is_nearest_corner<R: Raw>(
    chain: &Chain<'_, R>,
    edge: usize,
    end: Point<R>,
    point: Point<R>,
) -> bool {
    let (corner, onward) = (chain.corner(edge, end), Delta::new(end, point));
    onward.dot_sign(corner.leaving.delta()).is_le()
        && onward.dot_sign(corner.arriving.delta()).is_ge()
}

/// Whether `test` holds for any pair within reach, or a little beyond. Any interior is on the left
/// of its edge, and its vertex has the index of an edge that holds it. `skips` sees that index first.
pub(crate) fn any_pair<R: Raw>(
    chains @ [a, b]: Chains<'_, R>,
    nearest: &mut Nearest<R>,
    skips: impl Fn(&Chain<'_, R>, usize) -> bool,
    test: &dyn Fn(&mut Nearest<R>, &FeaturePair<R>) -> bool,
) -> bool {
    let are_dots = a.bounds.min == a.bounds.max && b.bounds.min == b.bounds.max;
    any_vertex(chains, nearest, &|nearest, edges, vertex, vertex_index, edge_is_first| {
        if skips(if edge_is_first { b } else { a }, vertex_index) {
            return false;
        }
        let mut vicinity = Vicinity::new(edges, Aabb::at(vertex));
        while let Some(Edge { segment, index: edge_index }) = vicinity.next(&nearest.reach) {
            let edge =
                if edges.winding == Winding::Clockwise { segment.reversed() } else { segment };
            let pair = FeaturePair { edge, vertex, edge_index, vertex_index, edge_is_first };
            if (are_dots || !edge.is_point()) && test(nearest, &pair) {
                return true;
            }
        }
        false
    })
}

/// Sees the other outline, a vertex, an edge that holds that, and whether the other is the first.
type VertexTest<'a, R> = dyn Fn(&mut Nearest<R>, &Chain<'_, R>, Point<R>, usize, bool) -> bool + 'a;

/// Whether `test` holds for any vertex that is within reach of the other outline's bounds.
#[inline(always)]
fn any_vertex<R: Raw>(
    [a, b]: Chains<'_, R>,
    nearest: &mut Nearest<R>,
    test: &VertexTest<'_, R>,
) -> bool {
    for edge_is_first in [false, true] {
        let (edges, vertices) = if edge_is_first { (a, b) } else { (b, a) };
        let mut vicinity = Vicinity::new(vertices, edges.bounds);
        while let Some(edge) = vicinity.next(&nearest.reach) {
            for vertex in edge.own_vertices(vertices) {
                if test(nearest, edges, vertex, edge.index, edge_is_first) {
                    return true;
                }
            }
        }
    }
    false
}
