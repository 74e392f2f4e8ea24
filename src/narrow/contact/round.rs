//! Contacts of a circle, which are where the other outline is nearest to its centre.

use super::manifold::Patch;
use crate::kernel::{HalfPlane, Point, Segment, cmp_distance, cmp_distance_to_segment};
use crate::narrow::distance::{
    Chains, FeaturePair, keep_nearest, on_rim, oriented_edge, radius_of,
};
use crate::narrow::relate::{Location, locate_in_chain};
use crate::number::Raw;
use crate::shape::{Chain, Circle, Near, Proxy};

/// A circle and an outline. Of two circles, the second is an outline of one point.
pub(crate) struct Round<'a, R: Raw> {
    circle: Circle<R>,
    outline: &'a Chain<'a, R>,
    outline_is_first: bool,
    /// The sum of the radii.
    pub radius: R::Wide,
}

impl<'a, R: Raw> Round<'a, R> {
    /// `None` if neither shape is a circle.
    #[inline]
    pub fn new([a, b]: [Proxy<'_, R>; 2], chains: Chains<'a, R>) -> Option<Self> {
        let (circle, outline, outline_is_first) = match (a.as_circle(), b.as_circle()) {
            (Some(circle), _) => (*circle, chains[1], false),
            (_, Some(circle)) => (*circle, chains[0], true),
            (None, None) => return None,
        };
        Some(Self { circle, outline, outline_is_first, radius: radius_of(a) + radius_of(b) })
    }

    /// Whether the centre is in the outline's interior.
    pub fn is_inside(&self) -> bool {
        self.outline.has_area()
            && locate_in_chain(self.outline, self.circle.center) == Location::Inside
    }

    /// The outline's nearest edge.
    pub fn deepest(&self, is_inside: bool) -> Option<FeaturePair<R>> {
        let bounds = &self.outline.bounds;
        let window =
            if is_inside || bounds.min == bounds.max { *bounds } else { self.circle.aabb() };
        self.deepest_of(&mut Near::new(self.outline, &window))
    }

    fn deepest_of(&self, edges: &mut dyn Iterator<Item = usize>) -> Option<FeaturePair<R>> {
        let (bounds, mut best) = (&self.outline.bounds, None);
        for edge_index in edges {
            let pair = FeaturePair {
                edge: oriented_edge(self.outline, edge_index),
                vertex: self.circle.center,
                edge_index,
                vertex_index: 0,
                edge_is_first: self.outline_is_first,
            };
            // A doubled vertex has no outward side.
            if pair.edge.start != pair.edge.end || bounds.min == bounds.max {
                keep_nearest(&mut best, &pair, self.outline);
            }
        }
        best.map(|(pair, _)| pair)
    }

    pub fn patch(&self, pair: &FeaturePair<R>, half_plane: HalfPlane<R>) -> Patch<R> {
        let point = on_rim(pair.foot(), &half_plane, self.radius - self.circle.radius.widen());
        Patch { radius: self.radius, ..Patch::at(point, half_plane, Some(pair.edges(0))) }
    }

    /// The first stretch of the outline that passes into the circle on edge `from` or later,
    /// and that edge.
    pub fn stretch(&self, from: usize) -> Option<(usize, Patch<R>)> {
        let (outline, count) = (self.outline, self.outline.edge_count());
        let first = Near::new(outline, &self.circle.aabb()).find(|&index| {
            let edge = outline.edge(index);
            index >= from
                && (!self.holds(edge.start) || (index == 0 && !outline.is_closed))
                && self.is_cut_by(&edge)
        })?;
        let later = (first + 1..count).chain(0..if outline.is_closed { first } else { 0 });
        let inside = later.take_while(|&index| self.holds(outline.vertex(index)));
        let pair = self.deepest_of(&mut [first].into_iter().chain(inside))?;
        Some((first, self.patch(&pair, pair.way_out(self.is_inside()))))
    }

    pub fn is_cut_by(&self, edge: &Segment<R>) -> bool {
        cmp_distance_to_segment(self.circle.center, edge, self.radius).is_lt()
    }

    fn holds(&self, point: Point<R>) -> bool {
        cmp_distance(self.circle.center, point, self.radius).is_lt()
    }
}
