//! Round shapes, by comparing the distance between their chains with their radii.

use core::cell::Cell;
use core::cmp::Ordering;

use super::intersects::chains_intersect;
use super::locate::{Location, locate_in_chain};
use crate::kernel::{Aabb, Point, Radius, Reach, cmp_distance, cmp_distance_to_segment};
use crate::narrow::features::{Chains, Nearest, any_pair};
use crate::number::{Raw, is_finite};
use crate::shape::{Chain, Near, Proxy, Scratch};

/// False if the bounds are apart. They are not asked where one distance decides as cheaply.
#[inline(always)]
pub fn may_reach<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>) -> bool {
    let is_direct = a.bare_box().is_some() && b.bare_box().is_some();
    (is_direct && Radius::<R>::IS_CHEAP) || a.bounds().meets(&b.bounds())
}

/// How far two shapes reach: `Greater` to overlap, `Equal` to touch, else `Less`.
/// They are in the order of [`Proxy::simplest_first`].
#[inline(always)]
pub fn reach<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>, radii: &Radius<R>) -> Ordering {
    let Some(center) = a.center() else {
        return reach_outlines([a.chain(&mut Scratch::new()), b.chain(&mut Scratch::new())], radii);
    };
    if let Some(other) = b.center() {
        cmp_distance(center, other, radii).reverse()
    } else if let Some(aabb) = b.as_box() {
        match aabb.penetrates(&Aabb::at(center)) {
            true => Ordering::Greater,
            false => cmp_distance(center, aabb.clamp(center), radii).reverse(),
        }
    } else {
        let bounds = if b.radius().is_some() { radii.grow(&Aabb::at(center)) } else { a.bounds() };
        reach_chain(center, &bounds, radii, b.chain(&mut Scratch::new()))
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
