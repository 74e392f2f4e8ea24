//! Contacts of a capsule: where its spine is nearest to the other chain, or deepest in it.
//!
//! In the feature pairs here, the shapes part to the right of the edge. Where two corners are nearest,
//! the edge is shrunk to one of them.

use core::cmp::Ordering;

use super::convex::{across, shallowest};
use super::disc::{Progress, next_run, penetration};
use super::manifold::Patch;
use crate::kernel::{
    HalfPlane, Meeting, Radii, Radius, Segment, cmp_distance, cmp_distance_to_line,
    cmp_distance_to_segment, meet,
};
use crate::narrow::features::{
    Chains, FeaturePair, nearest_of_convex, nearest_of_segments, oriented_edge,
};
use crate::number::{Number, Raw};
use crate::shape::{Chain, Proxy};

/// The capsule of a pair of shapes. The other is its outline, which may be round too.
#[derive(Clone, Copy)]
pub(super) struct Spine<R> {
    /// The sum of both shapes' radii.
    pub radius: Radius<R>,
    radii: Radii<R>,
    outline_is_first: bool,
}

impl<R: Raw> Spine<R> {
    /// `None` if neither shape is a capsule.
    #[inline(always)]
    pub fn among([a, b]: [Proxy<'_, R>; 2]) -> Option<Self> {
        let radii = [a.radius().unwrap_or(R::ZERO), b.radius().unwrap_or(R::ZERO)];
        let radius = a.radii(b).filter(|_| a.either_is_capsule(b))?;
        Some(Self { radius, radii, outline_is_first: a.spine().is_none() })
    }

    /// The spine, and the outline.
    #[inline]
    pub fn split<'a>(&self, [a, b]: Chains<'a, R>) -> (Segment<R>, &'a Chain<'a, R>) {
        if self.outline_is_first { (b.edge(0), a) } else { (a.edge(0), b) }
    }

    /// The features that part convex shapes by the shortest move, if they overlap.
    #[inline(never)]
    pub fn deepest(&self, chains: Chains<'_, R>) -> Option<FeaturePair<R>> {
        let (spine, outline) = self.split(chains);
        let pair = if outline.has_area() {
            nearest_of_convex(chains).or_else(|| shallowest(chains))?
        } else {
            // Any edge that has a length is all of a convex outline with no area.
            let mut edges = 0..outline.edge_count();
            let index = edges.find(|&index| !outline.edge(index).is_point()).unwrap_or(0);
            self.between_segments(&spine, &outline.edge(index), index)?
        };
        self.overlaps_at(&pair).then_some(pair)
    }

    /// The contact at a feature pair. Its point is the outline's.
    #[inline(never)]
    pub fn patch(&self, chains: Chains<'_, R>, pair: &FeaturePair<R>) -> Patch<R> {
        self.patch_along(chains, pair, penetration(pair).half_plane())
    }

    /// The contact at the next stretch of the outline that passes into the capsule: that of its
    /// deepest edge.
    #[inline(never)]
    pub fn next_stretch(
        &self,
        chains: Chains<'_, R>,
        progress: Progress,
    ) -> Option<(Patch<R>, Progress)> {
        let (spine, outline) = self.split(chains);
        let contact = |index| self.with_edge(&spine, outline, index);
        let holds = |point| cmp_distance_to_segment(point, &spine, &self.radius).is_lt();
        let is_cut_by = |edge: &Segment<R>| {
            self.between_segments(&spine, edge, 0).is_some_and(|pair| self.overlaps_at(&pair))
        };
        let bounds = self.radius.grow(&spine.aabb());
        let (first, edges) = next_run(outline, &bounds, progress.next_edge, holds, is_cut_by)?;
        let depths = edges.filter_map(contact).map(|pair| (penetration(&pair).half_plane(), pair));
        let (depth, pair) = depths.max_by(|(a, _), (b, _)| cmp_signed(a, b))?;
        // From inside a solid, the way out is across the gap rather than away from it.
        let is_buried = progress.center_is_inside && depth.dot.is_negative();
        let way_out = if is_buried { depth.turned().negated() } else { depth };
        Some((
            self.patch_along(chains, &pair, way_out),
            Progress { next_edge: first + 1, ..progress },
        ))
    }

    /// The features of one edge. A spine that meets the edge of a solid leaves outward.
    fn with_edge(
        &self,
        spine: &Segment<R>,
        outline: &Chain<'_, R>,
        index: usize,
    ) -> Option<FeaturePair<R>> {
        let edge = oriented_edge(outline, index);
        if outline.has_area() && !edge.is_point() && meet(spine, &edge) != Meeting::Apart {
            return Some(behind(&edge, spine, index, self.outline_is_first));
        }
        self.between_segments(spine, &edge, index)
    }

    /// The shallowest features of segments that meet, or else the nearest.
    #[inline(never)]
    fn between_segments(
        &self,
        spine: &Segment<R>,
        edge: &Segment<R>,
        index: usize,
    ) -> Option<FeaturePair<R>> {
        let is_first = self.outline_is_first;
        let ways = [(edge, spine, is_first), (spine, edge, !is_first)];
        let pair = if meet(spine, edge) == Meeting::Apart {
            nearest_of_segments(edge, spine, is_first)?
        } else {
            let faces = ways.iter().filter(|(face, ..)| !face.is_point());
            let sides = faces.flat_map(|&(face, other, is_first)| {
                [*face, face.reversed()].map(|face| behind(&face, other, 0, is_first))
            });
            let shallowest = sides.min_by(|a, b| across(a).cmp_depth(&across(b)));
            shallowest.unwrap_or(FeaturePair::new(*edge, 0, spine.start, is_first))
        };
        let (edge_index, vertex_index) =
            if pair.edge_is_first == is_first { (index, 0) } else { (0, index) };
        Some(FeaturePair { edge_index, vertex_index, ..pair })
    }

    fn overlaps_at(&self, &FeaturePair { edge, vertex, .. }: &FeaturePair<R>) -> bool {
        match edge.is_point() {
            true => cmp_distance(edge.start, vertex, &self.radius).is_lt(),
            false => {
                edge.side(vertex).is_gt()
                    || cmp_distance_to_line(vertex, &edge, &self.radius).is_lt()
            }
        }
    }

    fn patch_along(
        &self,
        chains: Chains<'_, R>,
        pair: &FeaturePair<R>,
        way_out: HalfPlane<R>,
    ) -> Patch<R> {
        let (_, outline) = self.split(chains);
        let [own, other] = self.radii;
        let (radius, outward) =
            if self.outline_is_first { (own, way_out.turned()) } else { (other, way_out) };
        let (point, at_vertex) = if pair.edge_is_first == self.outline_is_first {
            (pair.shrunk().on_outside(radius, &outward), 0)
        } else {
            (
                outward.on_rim(pair.vertex, radius.widen()),
                pair.vertex_index.min(outline.edge_count() - 1),
            )
        };
        Patch {
            radius: self.radius.wide(),
            ..Patch::at(point, way_out, Some(pair.edges(at_vertex)))
        }
    }
}

/// A face with the end of `other` that is farthest to its left.
fn behind<R: Raw>(
    face: &Segment<R>,
    other: &Segment<R>,
    index: usize,
    is_first: bool,
) -> FeaturePair<R> {
    // Of two ends that are as far, one that is abreast of the face is where they are in contact.
    let pair = |vertex| FeaturePair::new(*face, index, vertex, is_first);
    match face.delta().cross_sign(other.delta()) {
        Ordering::Less => pair(other.start),
        Ordering::Equal if pair(other.start).overshot_end().is_none() => pair(other.start),
        Ordering::Equal | Ordering::Greater => pair(other.end),
    }
}

fn cmp_signed<R: Raw>(a: &HalfPlane<R>, b: &HalfPlane<R>) -> Ordering {
    let by_size = || if a.dot.is_negative() { b.cmp_length(a) } else { a.cmp_length(b) };
    a.dot.sign().cmp(&b.dot.sign()).then_with(by_size)
}
