//! Round shapes, by comparing the distance between their chains with their radii.

use core::cmp::Ordering;

use super::locate::{Location, locate_in_chain};
use crate::kernel::{Aabb, Point, Radius, cmp_distance, cmp_distance_to_segment};
use crate::number::Raw;
use crate::shape::{Chain, Near, Proxy, Scratch};

/// How far two shapes reach: `Greater` to overlap, `Equal` to touch, else `Less`.
/// The first is a circle.
#[inline(always)]
pub fn reach<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>, radii: &Radius<R>) -> Ordering {
    let center = a.chain(&mut Scratch::new()).vertex(0);
    if let Some(other) = b.center() {
        cmp_distance(center, other, radii.wide()).reverse()
    } else if let Some(aabb) = b.as_box() {
        match aabb.penetrates(&Aabb::at(center)) {
            true => Ordering::Greater,
            false => cmp_distance(center, aabb.clamp(center), radii.wide()).reverse(),
        }
    } else {
        reach_chain(center, &a.bounds(), radii, b.chain(&mut Scratch::new()))
    }
}

fn reach_chain<R: Raw>(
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
    for edge in Near::new(chain, bounds) {
        match cmp_distance_to_segment(center, &chain.edge(edge), radius.wide()) {
            Ordering::Less => return Ordering::Greater,
            Ordering::Equal => reach = Ordering::Equal,
            Ordering::Greater => {}
        }
    }
    reach
}
