//! The walls that a push-out must get past.
//!
//! The pushes that clear one vertex from behind one edge form a half-plane, here called a wall.

use core::cell::Cell;

use super::capsule::Spine;
use super::disc::Disc;
use crate::kernel::{Aabb, Delta, HalfPlane, Radius, Reach, cmp_distance_to_segment};
use crate::narrow::features::{Chains, FeaturePair, Nearest, any_pair};
use crate::narrow::relate::{chains_intersect, chains_overlap, reach_chain, reach_solid};
use crate::number::{Number, Raw};
use crate::shape::Chain;

/// A wall, and the gap between its vertex and its edge.
pub(super) struct Wall<R: Raw> {
    pub half_plane: HalfPlane<R>,
    pub gap: HalfPlane<R>,
}

/// What differs between straight and round shapes. Only a program with circles links the second.
pub(super) trait Walls<R: Raw> {
    /// Whether the shapes overlap, with their chains at these places.
    fn overlap(&self, chains: Chains<'_, R>) -> bool;

    /// The wall with the least gap that is greater than `passed`. One beyond `limit` may be missed.
    fn nearest(
        &self,
        chains: Chains<'_, R>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>>;
}

/// Two shapes with no radius.
pub(super) struct Straight;

impl<R: Raw> Walls<R> for Straight {
    fn overlap(&self, [a, b]: Chains<'_, R>) -> bool {
        a.bounds.penetrates(&b.bounds) && chains_overlap(a, b)
    }

    fn nearest(
        &self,
        chains: Chains<'_, R>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>> {
        let floor = passed.map_or(Number::ZERO, HalfPlane::length);
        let (pair, gap) = widening(chains, passed, floor, limit, &|pair| as_wall(chains, *pair))?;
        let half_plane = pair.towards_first(HalfPlane::across(&pair.edge, pair.vertex).turned());
        Some(Wall { half_plane, gap })
    }
}

impl<R: Raw> Walls<R> for Disc<R> {
    fn overlap(&self, chains: Chains<'_, R>) -> bool {
        let disc = self.on(chains);
        reach_chain(disc.center, &disc.bounds(), &disc.radius, disc.outline(chains)).is_gt()
    }

    fn nearest(
        &self,
        chains: Chains<'_, R>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>> {
        let disc = self.on(chains);
        rounded_wall(chains, &self.radius, disc.is_inside(disc.outline(chains)), passed, limit)
    }
}

impl<R: Raw> Walls<R> for Spine<R> {
    fn overlap(&self, chains: Chains<'_, R>) -> bool {
        let (spine, outline) = self.split(chains);
        reach_solid(&spine, &self.radius, outline).is_gt()
    }

    fn nearest(
        &self,
        chains @ [a, b]: Chains<'_, R>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>> {
        let is_buried = a.bounds.meets(&b.bounds)
            && if a.has_area() || b.has_area() {
                chains_overlap(a, b)
            } else {
                chains_intersect(a, b)
            };
        rounded_wall(chains, &self.radius, is_buried, passed, limit)
    }
}

/// The nearest wall of chains that are grown by a radius. Chains that are in each other must first get
/// out as bare ones would.
pub(super) fn rounded_wall<R: Raw>(
    chains: Chains<'_, R>,
    radius: &Radius<R>,
    is_buried: bool,
    passed: Option<&HalfPlane<R>>,
    limit: Option<R::Wide>,
) -> Option<Wall<R>> {
    let wall = if is_buried {
        Straight.nearest(chains, passed, limit)?
    } else {
        let cuts = |pair: &FeaturePair<R>| {
            cmp_distance_to_segment(pair.vertex, &pair.edge, radius).is_lt().then_some(*pair)
        };
        let (pair, gap) = widening(chains, passed, radius.wide(), Some(radius.wide()), &cuts)?;
        Wall { half_plane: pair.towards_first(gap.negated()), gap }
    };
    Some(Wall { half_plane: wall.half_plane.lengthened(radius.wide()), ..wall })
}

/// Takes a pair, and perhaps turns it round, or refuses it.
type Accept<'a, R> = dyn Fn(&FeaturePair<R>) -> Option<FeaturePair<R>> + 'a;

/// The accepted pair with the least gap that is greater than `passed`, and that gap.
///
/// Most pairs are refused, so a find seldom shortens the search. It widens fourfold at a time
/// instead, from beyond `floor` and up to any `limit`.
#[inline(never)]
fn widening<R: Raw>(
    chains @ [a, b]: Chains<'_, R>,
    passed: Option<&HalfPlane<R>>,
    floor: R::Wide,
    limit: Option<R::Wide>,
    accept: &Accept<'_, R>,
) -> Option<(FeaturePair<R>, HalfPlane<R>)> {
    let limit = limit.unwrap_or_else(|| longer_side(&a.bounds.union(&b.bounds)).scaled(1));
    // About the length of an edge, or less.
    let count = a.vertices.len().max(b.vertices.len()).max(64);
    let size = longer_side(&a.bounds).min(longer_side(&b.bounds));
    let floor = floor.max(size.scaled(-(count.ilog2() as i32)));
    let mut nearest = Nearest::within(Reach::UNLIMITED);
    let winner = Cell::new(None);
    for power in (-20..=0).step_by(2) {
        let reach = limit.scaled(power);
        if power < 0 && reach <= floor {
            continue;
        }
        let has_found = nearest.pair.is_some();
        nearest.reach = Reach::new(if has_found { reach.min(nearest.length) } else { reach });
        let skips = |chain: &Chain<'_, R>, edge| is_left_out(chain, edge, &reach);
        any_pair(chains, &mut nearest, skips, &|nearest, pair| {
            if let Some(pair) = accept(pair)
                && let shrunk = pair.shrunk()
                && passed.is_none_or(|passed| shrunk.gap().cmp_length(passed).is_gt())
                && nearest.offer(&shrunk)
            {
                nearest.reach = Reach::new(reach.min(nearest.length));
                winner.set(Some(pair));
            }
            false
        });
        if nearest.pair.is_some() && nearest.length <= reach {
            break;
        }
    }
    Some((winner.get()?, nearest.gap))
}

/// Whether a wide search passes over the vertex that starts an edge. It would otherwise pair most
/// vertices with most edges. It keeps 64 or more of them, and one in each 64th of its reach.
fn is_left_out<R: Raw>(chain: &Chain<'_, R>, edge: usize, reach: &R::Wide) -> bool {
    let rank = edge.trailing_zeros().min(24);
    chain.vertices.len() >> rank >= 128
        && longer_side(&chain.edge(edge).aabb()).scaled(rank as i32 + 7) <= *reach
}

/// The longer side of a box.
#[inline(never)]
pub(super) fn longer_side<R: Raw>(aabb: &Aabb<R>) -> R::Wide {
    let [width, height] = Delta::new(aabb.min, aabb.max).components();
    width.max(height)
}

/// The pair with its vertex behind its edge, if the shapes could come to rest on each other
/// there. An edge with no interior has a back on both sides.
fn as_wall<R: Raw>(chains: Chains<'_, R>, mut pair: FeaturePair<R>) -> Option<FeaturePair<R>> {
    let [edges, vertices] = pair.ordered(chains);
    let FeaturePair { edge, vertex, .. } = pair;
    match edge.side(vertex) {
        side if side.is_gt() => {}
        side if side.is_lt() && !edges.has_area() => pair.edge = edge.reversed(),
        _ => return None,
    }
    let edge = pair.edge;
    let tip = vertices.corner(pair.vertex_index.min(vertices.edge_count() - 1), vertex);
    let is_tip = edge.delta().cross_sign(tip.arriving.delta()).is_ge()
        && edge.delta().cross_sign(tip.leaving.delta()).is_le()
        && !(vertices.has_area() && tip.side_of(&edge.delta().left()).is_gt());
    // Past the end of an edge, only a reflex corner leads back to it.
    let is_reflex = |end| {
        let corner = edges.corner(pair.edge_index, end);
        edge.side(corner.arriving.start).is_lt() || edge.side(corner.leaving.end).is_lt()
    };
    (is_tip && pair.overshot_end().is_none_or(is_reflex)).then_some(pair)
}
