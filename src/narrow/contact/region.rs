//! Contacts where a shape has several rings. Walls and stretches are those of each pair of rings.

use super::capsule::Spine;
use super::disc::{Disc, Progress};
use super::escape::{Escape, Pushable};
use super::manifold::Patch;
use super::overlap::{Cursor, Overlap, along_push_out, next_stretch};
use super::push::headroom;
use super::stretches::Junction;
use super::walls::{Straight, Wall, Walls, rounded_wall};
use crate::kernel::{Aabb, HalfPlane, Point, Vector};
use crate::narrow::distance::common_point_of_rings;
use crate::narrow::features::FeaturePair;
use crate::narrow::relate::{
    Location, locate_in_chain, locate_in_rings, oriented, pinch, ring_pairs, rings_overlap,
    rounded_rings_overlap, side_of_rings,
};
use crate::number::Raw;
use crate::shape::{Chain, Proxy, Ring, Rings, Scratch};

/// Only a program with round shapes links the code for which `IS_ROUND` holds.
pub(super) fn push_out<R: Raw, const IS_ROUND: bool>(
    pair @ [a, b]: &[Proxy<'_, R>; 2],
    _: &Option<FeaturePair<R>>,
) -> Option<Vector<R>> {
    let (bodies, bounds) = (Several::<R, IS_ROUND>(*pair), [a.bounds(), b.bounds()]);
    Escape { bodies, bounds, headroom: headroom(pair), best: None }.search()
}

struct Several<'a, R, const IS_ROUND: bool>([Proxy<'a, R>; 2]);

impl<R: Raw, const IS_ROUND: bool> Several<'_, R, IS_ROUND> {
    #[inline(never)]
    fn after<T>(&self, push: Vector<R>, ask: &dyn Fn([Rings<'_, R>; 2]) -> Option<T>) -> Option<T> {
        let [a, b] = self.0;
        let moved = a.moved(push).ok()?;
        ask([Proxy::of(&moved).rings(&mut Scratch::new()), b.rings(&mut Scratch::new())])
    }
}

impl<R: Raw, const IS_ROUND: bool> Pushable<R> for Several<'_, R, IS_ROUND> {
    fn are_parted_by(&self, push: Vector<R>) -> bool {
        let radii = self.0[0].radii(self.0[1]).filter(|_| IS_ROUND);
        self.after(push, &|shapes| Some(!rounded_rings_overlap(shapes, radii.filter(|_| IS_ROUND))))
            == Some(true)
    }

    fn nearest_wall(
        &self,
        push: Option<Vector<R>>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>> {
        let radii = self.0[0].radii(self.0[1]);
        self.after(push.unwrap_or(Vector::ZERO), &|shapes @ [a, b]| {
            let is_buried = IS_ROUND && rings_overlap(shapes);
            let mut nearest: Option<Wall<R>> = None;
            for [own, other] in ring_pairs(shapes, |_| Aabb::EVERYWHERE) {
                let chains = [&oriented(a, &own), &oriented(b, &other)];
                let limit = nearest.as_ref().map(|wall| wall.gap.length()).or(limit);
                let wall = match &radii {
                    Some(radius) if IS_ROUND => {
                        rounded_wall(chains, radius, is_buried, passed, limit)
                    }
                    _ => Straight.nearest(chains, passed, limit),
                };
                nearest = nearest.into_iter().chain(wall).min_by(|a, b| a.gap.cmp_length(&b.gap));
            }
            nearest
        })
    }
}

/// The next place of contact. `done` counts the pairs of rings that have no more.
pub(super) fn next_patch<R: Raw, const IS_ROUND: bool>(
    overlap: &Overlap<'_, R>,
    mut cursor: Cursor<R>,
    done: &mut usize,
) -> Option<(Patch<R>, Cursor<R>)> {
    let (proxies @ [a, b], scratch) = (overlap.proxies, (&mut Scratch::new(), &mut Scratch::new()));
    let (shapes, is_first) =
        ([a.rings(scratch.0), b.rings(scratch.1)], matches!(cursor, Cursor::Start));
    let radius = a.radii(b).filter(|_| IS_ROUND);
    for rings in
        ring_pairs(shapes, |bounds| radius.map_or(*bounds, |it| it.grow(bounds))).skip(*done)
    {
        let chains = [0, 1].map(|shape| oriented(shapes[shape], &rings[shape]));
        let found = match IS_ROUND {
            true => in_round_shape(proxies, shapes, chains.each_ref(), cursor),
            false => in_straight_shape(shapes, &rings, chains.each_ref(), cursor),
        };
        if let Some((mut patch, cursor)) = found {
            if let Some(edges) = &mut patch.edges {
                (edges.a, edges.b) = (rings[0].first_edge + edges.a, rings[1].first_edge + edges.b);
            }
            return Some((patch, cursor));
        }
        (cursor, *done) = (Cursor::Start, *done + 1);
    }
    is_first.then(|| {
        let region = shapes[usize::from(a.as_region().is_none())];
        let point = common_point_of_rings(shapes).unwrap_or(region.vertex(0));
        let way_out = along_push_out(overlap.push_out(), &a.bounds(), &b.bounds());
        (Patch::at(point, way_out, None), Cursor::End)
    })
}

fn in_round_shape<R: Raw>(
    proxies: [Proxy<'_, R>; 2],
    shapes: [Rings<'_, R>; 2],
    chains: [&Chain<'_, R>; 2],
    cursor: Cursor<R>,
) -> Option<(Patch<R>, Cursor<R>)> {
    let [round, region] =
        if proxies[0].radius().is_some() { shapes } else { [shapes[1], shapes[0]] };
    let progress = match cursor {
        Cursor::InDisc(progress) => progress,
        _ => Progress {
            next_edge: 0,
            center_is_inside: round.all(|it| locate_in_rings(region, it) == Location::Inside),
        },
    };
    let (patch, progress) = match Disc::among(proxies) {
        Some(disc) => disc.next_stretch(chains, progress),
        None => Spine::among(proxies)?.next_stretch(chains, progress),
    }?;
    Some((patch, Cursor::InDisc(progress)))
}

fn in_straight_shape<R: Raw>(
    shapes: [Rings<'_, R>; 2],
    rings: &[Ring<'_, R>; 2],
    chains: [&Chain<'_, R>; 2],
    mut cursor: Cursor<R>,
) -> Option<(Patch<R>, Cursor<R>)> {
    let host = usize::from(chains[1].has_area());
    let (shape, ring, guest) = (shapes[host], &rings[host], chains[1 - host]);
    let is_inside = |oriented: &Chain<'_, R>, point: Point<R>| {
        let is_hole = oriented.winding != ring.chain.winding;
        locate_in_rings(shape, point) == Location::Inside
            && (locate_in_chain(&ring.chain, point) == Location::Inside) != is_hole
    };
    // Where rings touch, the inner side of one may be outside the shape.
    let leads_in = |Junction { guest_edge, bar, .. }: &Junction<R>| {
        let path = guest.edge(*guest_edge);
        let point = bar
            .point()
            .or_else(|| pinch(shape, ring.number, bar.segment(), path.start, path.delta()));
        point.is_none_or(|point| side_of_rings(shape, point, path.delta()) == Location::Inside)
    };
    loop {
        match next_stretch(chains, cursor, is_inside)? {
            (_, next @ Cursor::Junction(Some(entry), _)) if !leads_in(&entry) => cursor = next,
            found => return Some(found),
        }
    }
}
