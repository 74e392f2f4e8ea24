//! Casting where a shape has several rings: each ring against each that is in its way.
//!
//! Any contact with a ring is one with its region. But where rings touch, passing to the inner side of
//! one may lead straight out through the other, so overlap is judged by the sectors there.

use super::cone::Cones;
use super::event::{Event, First, Spot};
use super::outlines::{
    Vertex, by_vertices, cast_outlines, cast_rounded_outlines, touching_outlines,
    touching_rounded_outlines,
};
use super::ray::{Target, trace};
use crate::kernel::{Aabb, Fraction, Point, Radius, Segment, Travel, Until};
use crate::narrow::relate::{oriented, pinch, ring_pairs, sectors};
use crate::number::Raw;
use crate::shape::{Chain, Ring, Rings};

type Shapes<'a, R> = [Rings<'a, R>; 2];

/// The shapes have not met at the start, and the motion is not zero.
#[inline(never)]
pub fn cast_rings<R: Raw>(shapes: Shapes<'_, R>, travel: &Travel<R>, first: &mut First<R>) {
    if travel.until == Until::Overlap && !shapes.iter().any(|shape| shape.has_area()) {
        return;
    }
    by_rings(shapes, &|bounds| travel.swept(bounds), first, &|[own, other], first| {
        if travel.until == Until::Touch {
            return cast_outlines(&own.chain, travel, &other.chain, first);
        }
        by_vertices(&own.chain, travel, &other.chain, &Radius::ZERO, first, |vertex, first| {
            let [from, to] = if vertex.is_swapped { [shapes[1], shapes[0]] } else { shapes };
            let ring = if vertex.is_swapped { own.number } else { other.number };
            trace(vertex.point, &vertex.travel, vertex.to, first, &|time, target, edge| {
                let event = entering(vertex, [from, to], ring, time, target, edge)?;
                Some(vertex.as_the_movers(event))
            });
        });
    });
}

/// As [`cast_rings`], with a radius that is not zero.
#[inline(never)]
pub fn cast_rounded_rings<R: Raw>(
    shapes: Shapes<'_, R>,
    travel: &Travel<R>,
    radius: &Radius<R>,
    first: &mut First<R>,
) {
    by_rings(
        shapes,
        &|bounds| travel.swept(&radius.grow(bounds)),
        first,
        &|[own, other], first| {
            cast_rounded_outlines(&own.chain, travel, &other.chain, radius, first);
        },
    );
}

/// The event for shapes that touch before they move.
#[inline(always)]
pub fn touching_rings<R: Raw>(
    shapes: Shapes<'_, R>,
    travel: &Travel<R>,
    radius: Option<Radius<R>>,
) -> First<R> {
    let mut event = None;
    match &radius {
        Some(radius) => {
            by_rings(shapes, &|bounds| radius.grow(bounds), &mut event, &|[own, other], event| {
                *event = touching_rounded_outlines(&own.chain, travel, &other.chain, radius);
            })
        }
        None => by_rings(shapes, &|bounds| *bounds, &mut event, &|[own, other], event| {
            *event = touching_outlines(&own.chain, &travel.motion, &other.chain);
        }),
    }
    event
}

/// Finds the first event of two [oriented] rings.
type CastPair<'a, R> = dyn Fn([&Ring<'_, R>; 2], &mut First<R>) + 'a;

#[inline(never)]
fn by_rings<R: Raw>(
    shapes @ [mover, obstacle]: Shapes<'_, R>,
    reach: &dyn Fn(&Aabb<R>) -> Aabb<R>,
    first: &mut First<R>,
    cast: &CastPair<'_, R>,
) {
    for [mut own, mut other] in ring_pairs(shapes, reach) {
        (own.chain, other.chain) = (oriented(mover, &own), oriented(obstacle, &other));
        let mut found = None;
        cast([&own, &other], &mut found);
        if let Some(event) = found {
            Event { edge: other.first_edge + event.edge, ..event }.keep_in(first);
        }
    }
}

/// The event when a vertex reaches a target on the given ring of `to`, if that leads to overlap.
#[inline(never)]
fn entering<R: Raw>(
    vertex: &Vertex<'_, R>,
    [from, to]: Shapes<'_, R>,
    ring: usize,
    time: Fraction<R>,
    target: Target<R>,
    edge: usize,
) -> Option<Event<R>> {
    let motion = &vertex.travel.motion;
    let enters = |other: &Cones<R>| {
        find_cone(from, vertex.from, vertex.edge, vertex.point, |own| own.entering(other, motion))
    };
    match target {
        Target::Vertex(point) => {
            let (normal, feature) = find_cone(to, vertex.to, edge, point, enters)?;
            Some(Event { time, normal, feature, spot: Spot::OfObstacle(point), edge })
        }
        // At a pinch, the ring whose vertex is there decides.
        Target::Face(face) => {
            let is_pinched =
                pinch(to, ring, &Segment::new(face.start, face.end), vertex.point, motion)
                    .is_some();
            let counts =
                !is_pinched && (vertex.to.has_area() || enters(&Cones::line(&face)).is_some());
            counts.then(|| Event::new(time, face.right(), Spot::OfMover(vertex.point), edge))
        }
    }
}

/// Tries each part of a shape around a point of one of its edges.
fn find_cone<R: Raw, T>(
    shape: Rings<'_, R>,
    chain: &Chain<'_, R>,
    edge: usize,
    point: Point<R>,
    test: impl Fn(&Cones<R>) -> Option<T>,
) -> Option<T> {
    match shape {
        Rings::One(_) => test(&Cones::at(chain, edge, point)),
        Rings::Several(..) => {
            sectors(shape, point).find_map(|sector| test(&Cones::of(&sector, true)))
        }
    }
}
