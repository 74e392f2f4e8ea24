//! Contacts of a circle, which are where the other outline is nearest to its centre.
//!
//! In the feature pairs here the vertex is the centre. Where a corner of the outline is nearest,
//! the edge is shrunk to that corner.

use super::convex::{across, shallowest};
use super::manifold::Patch;
use crate::kernel::{
    Aabb, HalfPlane, Headroom, Penetration, Point, Radii, Radius, Reach, Segment, Side, Vector,
    cmp_distance, cmp_distance_to_line, cmp_distance_to_segment,
};
use crate::narrow::features::{
    Chains, FeaturePair, Nearest, is_nearest_corner, nearest_on_convex, oriented_edge,
};
use crate::narrow::relate::{Location, locate_in_chain};
use crate::number::Raw;
use crate::shape::{Chain, Near, Proxy, Winding};

/// The circle of a pair of shapes. The other is its outline, which may be round too.
#[derive(Clone, Copy)]
pub(super) struct Disc<R> {
    pub center: Point<R>,
    /// The sum of both shapes' radii.
    pub radius: Radius<R>,
    outline_radius: R,
    pub outline_is_first: bool,
}

/// How far the search for the stretches in a round shape has got.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub next_edge: usize,
    pub center_is_inside: bool,
}

impl<R: Raw> Disc<R> {
    /// `None` if neither shape is a circle.
    #[inline(always)]
    pub fn among([a, b]: [Proxy<'_, R>; 2]) -> Option<Self> {
        let radius = a.radii(b)?;
        let (center, outline, outline_is_first) = match a.center() {
            Some(center) if a.radius().is_some() || b.center().is_none() => (center, b, false),
            _ => (b.center()?, a, true),
        };
        let outline_radius = outline.radius().unwrap_or(R::ZERO);
        Some(Self { center, radius, outline_radius, outline_is_first })
    }

    /// The same circle, once the chains have moved.
    #[inline]
    pub fn on(&self, [a, b]: Chains<'_, R>) -> Self {
        Self { center: if self.outline_is_first { b } else { a }.vertex(0), ..*self }
    }

    #[inline(always)]
    pub fn outline<'a>(&self, [a, b]: Chains<'a, R>) -> &'a Chain<'a, R> {
        if self.outline_is_first { a } else { b }
    }

    /// Where a convex outline is nearest to the centre, if it overlaps the circle.
    #[inline(never)]
    pub fn deepest(&self, chains: Chains<'_, R>) -> Option<FeaturePair<R>> {
        let outline = self.outline(chains);
        let is_small = outline.is_convex() && outline.boxes.is_empty();
        match if is_small { self.nearest_feature(outline) } else { self.facing_feature(outline) } {
            Some(pair) if pair.edge.is_point() => self.holds(pair.edge.start).then_some(pair),
            Some(pair) => {
                cmp_distance_to_line(self.center, &pair.edge, &self.radius).is_lt().then_some(pair)
            }
            None if is_small || self.is_inside(outline) => shallowest(chains),
            None => None,
        }
    }

    /// [`deepest`](Self::deepest) for an outline that is a box or a point. Of sides that are as
    /// near as each other, it picks the one that the push-out does.
    #[inline(never)]
    pub fn deepest_in_core(
        &self,
        chains: Chains<'_, R>,
        a: &Aabb<R>,
        b: &Aabb<R>,
    ) -> Option<FeaturePair<R>> {
        let outline = self.outline(chains);
        if !(outline.has_area() && a.meets(b)) {
            return self.facing_feature(outline);
        }
        let side = Side::shallowest(a, b) as usize;
        Some(self.pair(outline, if self.outline_is_first { side ^ 2 } else { side }))
    }

    /// The edge or corner of a convex polygon that is nearest to the centre, unless that is inside.
    #[inline]
    fn nearest_feature(&self, outline: &Chain<'_, R>) -> Option<FeaturePair<R>> {
        let mut pair = nearest_on_convex(self.center, outline, self.outline_is_first)?;
        if outline.winding == Winding::Clockwise {
            pair.edge = pair.edge.reversed();
        }
        Some(pair)
    }

    /// The edge or corner of a convex outline that the centre is straight in front of. There is
    /// one for a centre that is not inside, but it may be missed if it is out of reach.
    #[inline(never)]
    fn facing_feature(&self, outline: &Chain<'_, R>) -> Option<FeaturePair<R>> {
        if outline.bounds.min == outline.bounds.max {
            return Some(self.pair(outline, 0));
        }
        Near::new(outline, &self.bounds()).find_map(|index| {
            let mut pair = self.pair(outline, index);
            if pair.edge.side(pair.vertex).is_gt() {
                if outline.has_area() {
                    return None;
                }
                pair.edge = pair.edge.reversed();
            }
            shrunk_to_nearest(pair, outline)
        })
    }

    /// The contact at a feature pair.
    #[inline(never)]
    pub fn patch(&self, pair: &FeaturePair<R>) -> Patch<R> {
        self.patch_along(pair, penetration(pair).half_plane())
    }

    fn patch_along(&self, pair: &FeaturePair<R>, half_plane: HalfPlane<R>) -> Patch<R> {
        let point = half_plane.on_rim(pair.foot(), self.outline_radius.widen());
        Patch { radius: self.radius.wide(), ..Patch::at(point, half_plane, Some(pair.edges(0))) }
    }

    pub fn start(&self, chains: Chains<'_, R>) -> Progress {
        Progress { next_edge: 0, center_is_inside: self.is_inside(self.outline(chains)) }
    }

    /// The contact at the next stretch of the outline that passes into the circle.
    pub fn next_stretch(
        &self,
        chains: Chains<'_, R>,
        progress: Progress,
    ) -> Option<(Patch<R>, Progress)> {
        let (outline, bounds) = (self.outline(chains), self.bounds());
        let (first, edges) = next_run(
            outline,
            &bounds,
            progress.next_edge,
            |it| self.holds(it),
            |it| self.is_cut_by(it),
        )?;
        let mut nearest = Nearest::within(Reach::UNLIMITED);
        for pair in edges.map(|index| self.pair(outline, index)) {
            let is_dot = outline.bounds.min == outline.bounds.max;
            if let Some(pair) = if is_dot { Some(pair) } else { shrunk_to_nearest(pair, outline) } {
                nearest.offer(&pair);
            }
        }
        let (pair, gap) = (nearest.pair?, nearest.gap);
        // `gap` leads from the outline to the centre, which leaves that way unless it is inside.
        let way_out = if progress.center_is_inside { gap.turned() } else { gap.negated() };
        let patch = self.patch_along(&pair, pair.towards_first(way_out));
        Some((patch, Progress { next_edge: first + 1, ..progress }))
    }

    #[inline(always)]
    fn pair(&self, outline: &Chain<'_, R>, edge_index: usize) -> FeaturePair<R> {
        let edge = oriented_edge(outline, edge_index);
        FeaturePair::new(edge, edge_index, self.center, self.outline_is_first)
    }

    /// A box around all that it can cut.
    #[inline]
    pub fn bounds(&self) -> Aabb<R> {
        self.radius.grow(&Aabb::at(self.center))
    }

    /// Whether the centre is in the outline's interior.
    pub fn is_inside(&self, outline: &Chain<'_, R>) -> bool {
        outline.has_area() && locate_in_chain(outline, self.center) == Location::Inside
    }

    pub fn is_cut_by(&self, edge: &Segment<R>) -> bool {
        cmp_distance_to_segment(self.center, edge, &self.radius).is_lt()
    }

    fn holds(&self, point: Point<R>) -> bool {
        cmp_distance(self.center, point, &self.radius).is_lt()
    }
}

/// The next edge, from `from` on, by which an outline passes into a convex shape, and the edges of the
/// stretch that it begins.
#[inline]
pub(super) fn next_run<R: Raw>(
    outline: &Chain<'_, R>,
    bounds: &Aabb<R>,
    from: usize,
    holds: impl Fn(Point<R>) -> bool,
    is_cut_by: impl Fn(&Segment<R>) -> bool,
) -> Option<(usize, impl Iterator<Item = usize>)> {
    let first = Near::starting_at(outline, bounds, from).find(|&index| {
        let edge = outline.edge(index);
        let starts_outside = !holds(edge.start) || (index == 0 && !outline.is_closed);
        starts_outside && is_cut_by(&edge)
    })?;
    let later = first + 1..outline.edge_count();
    let wrapped = 0..if outline.is_closed { first } else { 0 };
    let inside = later.chain(wrapped).take_while(move |&index| holds(outline.vertex(index)));
    Some((first, [first].into_iter().chain(inside)))
}

/// The pair, with its edge shrunk to an end that the centre lies beyond. `None` if the outline
/// comes nearer on leaving that end, or if the edge has no length.
///
/// Signs decide, since rounded float lengths could tie a corner with the edge that is nearer.
#[inline]
fn shrunk_to_nearest<R: Raw>(
    pair: FeaturePair<R>,
    outline: &Chain<'_, R>,
) -> Option<FeaturePair<R>> {
    if pair.edge.is_point() {
        return None;
    }
    let Some(end) = pair.overshot_end() else { return Some(pair) };
    is_nearest_corner(outline, pair.edge_index, end, pair.vertex).then(|| pair.at_corner(end))
}

#[inline(always)]
pub(super) fn penetration<R: Raw>(pair: &FeaturePair<R>) -> Penetration<R> {
    if pair.edge.is_point() {
        let [first, second] = pair.ordered([pair.edge.start, pair.vertex]);
        Penetration::between(first, second)
    } else {
        across(pair)
    }
}

/// The push-out from what [`Disc::deepest`] found.
#[inline(never)]
pub(super) fn push_from_feature<R: Raw>(
    pair: &FeaturePair<R>,
    radii: Radii<R>,
    headroom: &Headroom<R>,
) -> Option<Vector<R>> {
    if pair.edge.is_point() {
        penetration(pair).radial_push(radii, headroom)
    } else {
        across(pair).push(Some(radii), headroom)
    }
}
