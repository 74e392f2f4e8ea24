//! Round shapes, by comparing the distance between their chains with their radii.

use core::cell::Cell;
use core::cmp::Ordering;

use super::intersects::chains_intersect;
use super::locate::{Location, locate_in_chain};
use super::region::{any_holds_a_ring, ring_pairs};
use crate::kernel::{
    Aabb, Meeting, Point, Radius, Reach, Segment, cmp_distance, cmp_distance_to_line,
    cmp_distance_to_segment, meet,
};
use crate::narrow::features::{Chains, Nearest, any_pair};
use crate::number::{Raw, is_finite};
use crate::shape::{Chain, Near, Proxy, Rings, Scratch};

/// False if the bounds are apart. They are not asked where one distance decides as cheaply.
#[inline(always)]
pub fn may_reach<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>) -> bool {
    let is_direct = a.bare_box().is_some() && b.bare_box().is_some();
    (is_direct && Radius::<R>::IS_CHEAP) || a.bounds().meets(&b.bounds())
}

/// How far two shapes reach: `Greater` to overlap, `Equal` to touch, else `Less`.
/// They are in the order of [`Proxy::simplest_first`], one is round, and neither is a region.
#[inline(always)]
pub fn reach<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>, radii: &Radius<R>) -> Ordering {
    let Some(center) = a.center() else {
        let reach = |spine| reach_solid(spine, radii, b.chain(&mut Scratch::new()));
        return a.spine().map_or(Ordering::Less, reach);
    };
    if let Some(other) = b.center() {
        cmp_distance(center, other, radii).reverse()
    } else if let Some(aabb) = b.as_box() {
        match aabb.penetrates(&Aabb::at(center)) {
            true => Ordering::Greater,
            false => cmp_distance(center, aabb.clamp(center), radii).reverse(),
        }
    } else if let Some(spine) = b.spine() {
        cmp_distance_to_segment(center, spine, radii).reverse()
    } else {
        reach_chain(center, &a.bounds(), radii, b.chain(&mut Scratch::new()))
    }
}

/// Being within a distance is touching with that much more radius.
#[inline(always)]
pub(crate) fn within_distance<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>, distance: R) -> bool {
    if !(a.is_finite() && b.is_finite() && distance >= R::ZERO) {
        return false;
    }
    let radius = &a.radii(b).unwrap_or(Radius::ZERO).with_margin(distance);
    if !is_finite(distance) {
        true
    } else if a.either_is_region(b) {
        reach_rings([a.rings(&mut Scratch::new()), b.rings(&mut Scratch::new())], radius).is_ge()
    } else if let Some((spine, other)) = a.spine().zip(Some(b)).or(b.spine().zip(Some(a))) {
        reach_solid(spine, radius, other.chain(&mut Scratch::new())).is_ge()
    } else if let (Some(first), Some(second)) = (a.bare_box(), b.bare_box()) {
        let [from, to] = first.nearest_points(&second);
        cmp_distance(from, to, radius).is_le()
    } else {
        reach_outlines([a.chain(&mut Scratch::new()), b.chain(&mut Scratch::new())], radius).is_ge()
    }
}

fn reach_outlines<R: Raw>(chains @ [a, b]: Chains<'_, R>, radius: &Radius<R>) -> Ordering {
    if !radius.grow(&a.bounds).meets(&b.bounds) {
        return Ordering::Less;
    }
    let touches = Cell::new(false);
    let overlaps = (a.bounds.meets(&b.bounds) && chains_intersect(a, b))
        || any_pair(
            chains,
            &mut Nearest::within(Reach::new(radius.wide())),
            |_, _| false,
            &|_, pair| {
                let gap = cmp_distance_to_segment(pair.vertex, &pair.edge, radius);
                touches.set(touches.get() || gap.is_eq());
                gap.is_lt()
            },
        );
    if overlaps { Ordering::Greater } else { touches.get().cmp(&true) }
}

/// [`reach`] where either shape may be a region.
#[inline(never)]
pub fn reach_rings<R: Raw>(shapes: [Rings<'_, R>; 2], radius: &Radius<R>) -> Ordering {
    let to_boundaries = reach_boundaries(shapes, radius);
    if to_boundaries.is_gt() || any_holds_a_ring(shapes) {
        Ordering::Greater
    } else {
        to_boundaries
    }
}

/// How far the edges of two shapes reach. Edges that meet count as overlapping, unless one is a point.
pub fn reach_boundaries<R: Raw>(shapes: [Rings<'_, R>; 2], radius: &Radius<R>) -> Ordering {
    let mut reach = Ordering::Less;
    for [a, b] in ring_pairs(shapes, |bounds| radius.grow(bounds)) {
        let [a, b] = if b.chain.is_lone() { [b.chain, a.chain] } else { [a.chain, b.chain] };
        reach = reach.max(match a.is_lone() {
            true => reach_edges(a.vertex(0), &radius.grow(&a.bounds), radius, &b),
            false => reach_outlines([&a.hollow(), &b.hollow()], radius),
        });
        if reach.is_gt() {
            break;
        }
    }
    reach
}

/// How far a capsule, whose radius is not zero, reaches into a chain and its interior.
#[inline(never)]
pub fn reach_solid<R: Raw>(
    spine: &Segment<R>,
    radius: &Radius<R>,
    chain: &Chain<'_, R>,
) -> Ordering {
    let to_edges = reach_boundary(spine, radius, chain);
    let is_inside = || chain.has_area() && locate_in_chain(chain, spine.start) == Location::Inside;
    if to_edges.is_gt() || is_inside() { Ordering::Greater } else { to_edges }
}

/// An edge that does not meet the spine is nearest to one of its ends, or has a vertex abreast of it.
pub fn reach_boundary<R: Raw>(
    spine: &Segment<R>,
    radius: &Radius<R>,
    chain: &Chain<'_, R>,
) -> Ordering {
    let discs = [spine.start, spine.end].map(|center| (center, radius.grow(&Aabb::at(center))));
    let bounds = discs[0].1.union(&discs[1].1);
    let mut touches = false;
    let mut is_within = |gap: Ordering| {
        touches |= gap.is_eq();
        gap.is_lt()
    };
    let mut near = Near::new(chain, &bounds);
    while let Some(edge) = near.next_edge() {
        let segment @ Segment { start, end } = &edge.segment;
        let overlaps = discs.iter().any(|(center, bounds)| {
            bounds.meets_edge(start, end)
                && is_within(cmp_distance_to_segment(*center, segment, radius))
        }) || edge.own_vertices(chain).any(|vertex| {
            bounds.contains(vertex)
                && spine.nearest_end(vertex).is_none()
                && is_within(cmp_distance_to_line(vertex, spine, radius))
        });
        if overlaps || meet(spine, segment) != Meeting::Apart {
            return Ordering::Greater;
        }
    }
    touches.cmp(&true)
}

pub fn reach_chain<R: Raw>(
    center: Point<R>,
    bounds: &Aabb<R>,
    radius: &Radius<R>,
    chain: &Chain<'_, R>,
) -> Ordering {
    let to_edges = reach_edges(center, bounds, radius, chain);
    let is_inside = || chain.has_area() && locate_in_chain(chain, center) == Location::Inside;
    if to_edges.is_gt() || is_inside() { Ordering::Greater } else { to_edges }
}

pub fn reach_edges<R: Raw>(
    center: Point<R>,
    bounds: &Aabb<R>,
    radius: &Radius<R>,
    chain: &Chain<'_, R>,
) -> Ordering {
    let mut reach = Ordering::Less;
    let mut near = Near::new(chain, bounds);
    while let Some(edge) = near.next_edge() {
        match cmp_distance_to_segment(center, &edge.segment, radius) {
            Ordering::Less => return Ordering::Greater,
            Ordering::Equal => reach = Ordering::Equal,
            Ordering::Greater => {}
        }
    }
    reach
}
