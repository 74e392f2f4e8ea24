//! Contacts of a circle, which are where the other outline is nearest to its centre.

use super::manifold::Patch;
use crate::kernel::{Point, Segment, cmp_distance, cmp_distance_to_segment};
use crate::narrow::distance::{
    Chains, Extent, Pairing, keep_nearest, on_rim, oriented_edge, radius_of,
};
use crate::narrow::relate::{Location, locate_in_chain};
use crate::number::Raw;
use crate::shape::{Chain, Circle, Form, Near};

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
    pub fn new([a, b]: [Form<'_, R>; 2], chains: Chains<'a, R>) -> Option<Self> {
        let (circle, outline, outline_is_first) = match (a, b) {
            (Form::Circle(circle), _) => (*circle, chains[1], false),
            (_, Form::Circle(circle)) => (*circle, chains[0], true),
            _ => return None,
        };
        Some(Self { circle, outline, outline_is_first, radius: radius_of(a) + radius_of(b) })
    }

    /// Whether the centre is in the outline's interior.
    pub fn is_inside(&self) -> bool {
        self.outline.has_area()
            && locate_in_chain(self.outline, self.circle.center) == Location::Inside
    }

    /// The outline's nearest edge.
    pub fn deepest(&self, is_inside: bool) -> Option<Pairing<R>> {
        let bounds = &self.outline.bounds;
        let window =
            if is_inside || bounds.min == bounds.max { *bounds } else { self.circle.aabb() };
        self.deepest_of(&mut Near::new(self.outline, &window))
    }

    fn deepest_of(&self, edges: &mut dyn Iterator<Item = usize>) -> Option<Pairing<R>> {
        let (bounds, mut best) = (&self.outline.bounds, None);
        for edge_index in edges {
            let pairing = Pairing {
                edge: oriented_edge(self.outline, edge_index),
                vertex: self.circle.center,
                edge_index,
                vertex_index: 0,
                edge_is_first: self.outline_is_first,
            };
            // A doubled vertex has no outward side.
            if pairing.edge.start != pairing.edge.end || bounds.min == bounds.max {
                keep_nearest(&mut best, &pairing, self.outline);
            }
        }
        best.map(|(pairing, _)| pairing)
    }

    pub fn patch(&self, pairing: &Pairing<R>, extent: Extent<R>) -> Patch<R> {
        let point = on_rim(pairing.foot(), &extent, self.radius - self.circle.radius.widen());
        Patch { radius: self.radius, ..Patch::at(point, extent, Some(pairing.edges(0))) }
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
        let pairing = self.deepest_of(&mut [first].into_iter().chain(inside))?;
        Some((first, self.patch(&pairing, pairing.way_out(self.is_inside()))))
    }

    pub fn is_cut_by(&self, edge: &Segment<R>) -> bool {
        cmp_distance_to_segment(self.circle.center, edge, self.radius).is_lt()
    }

    fn holds(&self, point: Point<R>) -> bool {
        cmp_distance(self.circle.center, point, self.radius).is_lt()
    }
}
