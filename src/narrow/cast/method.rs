//! Which way to cast a pair of shapes. It is all inlined, so that types decide what is linked.

use super::boxes::{cast_box, touching_box};
use super::capsule::cast_capsule;
use super::convex::cast_convex;
use super::event::{Event, First, Spot};
use super::outlines::{
    cast_outlines, cast_rounded_outlines, touching_outlines, touching_rounded_outlines,
};
use super::ray::{cast_ray, touching_ray};
use super::region::{cast_rings, cast_rounded_rings, touching_rings};
use super::round::Disc;
use crate::kernel::{Point, Radius, Travel, Until, cmp_distance};
use crate::narrow::features::convex_depth;
use crate::narrow::relate::overlaps;
use crate::number::Raw;
use crate::shape::{Chain, Proxy, Scratch};

/// The sum of the radii. If that is zero the shapes are cast as their bare chains.
#[inline(always)]
pub fn radius_of_pair<R: Raw>(mover: Proxy<'_, R>, obstacle: Proxy<'_, R>) -> Option<Radius<R>> {
    mover.radii(obstacle).filter(|radius| !radius.is_zero())
}

/// Finds the first event, for shapes that have not met, in the sense of the travel, at the start.
/// `first` starts empty.
#[inline(always)]
pub(crate) fn first_event<R: Raw>(
    mover: Proxy<'_, R>,
    travel: &Travel<R>,
    obstacle: Proxy<'_, R>,
    first: &mut First<R>,
) {
    if travel.motion.is_zero() {
        return;
    }
    let (own, other) = (&mut Scratch::new(), &mut Scratch::new());
    let radius = radius_of_pair(mover, obstacle);
    if mover.either_is_region(obstacle) {
        let shapes = [mover.rings(own), obstacle.rings(other)];
        return match &radius {
            Some(radius) => cast_rounded_rings(shapes, travel, radius, first),
            None => cast_rings(shapes, travel, first),
        };
    }
    match (mover.center(), obstacle.center(), &radius) {
        (Some(center), Some(vertex), Some(radius)) => {
            if let Some(event) = (Disc { center, radius, travel }).cast_at_vertex(vertex, 0) {
                // A bare point is itself where the shapes meet.
                let spot =
                    if mover.radius().is_none() { Spot::OfMover(center) } else { event.spot };
                *first = Some(Event { spot, ..event });
            }
        }
        (.., None) if mover.bare_box().is_some() && obstacle.bare_box().is_some() => {
            *first = cast_box(&mover.bounds(), travel, &obstacle.bounds());
        }
        (Some(center), _, radius) => {
            cast_center(center, radius, travel, obstacle.chain(other), first)
        }
        (None, Some(center), radius) => {
            cast_center(center, radius, &travel.reversed(), mover.chain(own), first);
            if let Some(event) = first {
                event.swap(0);
            }
        }
        (None, None, Some(radius)) => match (mover.spine(), obstacle.spine()) {
            (Some(spine), _) if obstacle.is_convex() => {
                cast_capsule(spine, radius, travel, obstacle.chain(other), first);
            }
            (_, Some(spine)) if mover.is_convex() => {
                cast_capsule(spine, radius, &travel.reversed(), mover.chain(own), first);
                first.iter_mut().for_each(|event| event.swap(0));
            }
            _ => cast_rounded_outlines(
                mover.chain(own),
                travel,
                obstacle.chain(other),
                radius,
                first,
            ),
        },
        (None, None, None) => cast_chains(mover.chain(own), travel, obstacle.chain(other), first),
    }
}

#[inline(always)]
fn cast_center<R: Raw>(
    center: Point<R>,
    radius: &Option<Radius<R>>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    first: &mut First<R>,
) {
    match radius {
        Some(radius) => Disc { center, radius, travel }.cast_at_chain(chain, first),
        None => cast_ray(center, travel, chain, first),
    }
}

fn cast_chains<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
    first: &mut First<R>,
) {
    let is_convex = |chain: &Chain<'_, R>| chain.is_convex() || chain.vertices.len() <= 2;
    if travel.until == Until::Overlap && !(mover.has_area() || obstacle.has_area()) {
        return;
    }
    if is_convex(mover) && is_convex(obstacle) {
        *first = cast_convex(mover, travel, obstacle);
    } else {
        cast_outlines(mover, travel, obstacle, first);
    }
}

/// [`overlaps`], but in O(n + m) for convex outlines that have no index.
#[inline(always)]
pub fn starts_in_overlap<R: Raw>(mover: Proxy<'_, R>, obstacle: Proxy<'_, R>) -> bool {
    match (mover.as_chain(), obstacle.as_chain()) {
        (Some(a), Some(b)) if a.is_convex() && b.is_convex() => convex_depth([a, b]).is_gt(),
        _ => overlaps(mover, obstacle),
    }
}

/// The event at time zero, if shapes that do not overlap touch. Their bounds meet.
#[inline(always)]
pub fn touching_event<R: Raw>(
    mover: Proxy<'_, R>,
    travel: &Travel<R>,
    obstacle: Proxy<'_, R>,
) -> Option<Event<R>> {
    let (own, other) = (&mut Scratch::new(), &mut Scratch::new());
    if mover.either_is_region(obstacle) {
        let shapes = [mover.rings(own), obstacle.rings(other)];
        return touching_rings(shapes, travel, radius_of_pair(mover, obstacle));
    }
    let Some(radius) = &radius_of_pair(mover, obstacle) else {
        if let (Some(body), Some(target)) = (mover.bare_box(), obstacle.bare_box()) {
            return Some(touching_box(&body, &travel.motion, &target));
        }
        return match (mover.center(), obstacle.center()) {
            (Some(origin), _) => touching_ray(origin, travel, obstacle.chain(other)),
            (None, Some(origin)) => {
                Some(touching_ray(origin, &travel.reversed(), mover.chain(own))?.swapped(0))
            }
            (None, None) => {
                touching_outlines(mover.chain(own), &travel.motion, obstacle.chain(other))
            }
        };
    };
    if let (Some(center), Some(vertex)) = (mover.center(), obstacle.center()) {
        let touches = cmp_distance(center, vertex, radius).is_le();
        return touches.then(|| Disc { center, radius, travel }.touching_vertex(vertex, 0));
    }
    let touching = |center, chain| Disc { center, radius, travel }.touching(chain);
    let (own, other) = (mover.chain(own), obstacle.chain(other));
    if let Some(center) = mover.center() {
        return touching(center, other);
    }
    match obstacle.center() {
        Some(center) => Some(touching(center, own)?.swapped(0)),
        None => touching_rounded_outlines(own, travel, other, radius),
    }
}
