//! Casting a point against a chain.
//!
//! The ray's line crosses an edge whose ends are on its two sides, which takes one cross product
//! for each vertex. A hit or a miss never depends on the order of two times, so it is exact for
//! floats too.

use core::cmp::Ordering::Equal;

use super::corridor::Corridor;
use super::event::{Event, Feature, First, Spot, facing};
use crate::arch::FAVOURS_SPEED;
use crate::kernel::{Aabb, Delta, Fraction, Point, Travel, Until};
use crate::number::Raw;
use crate::shape::{Chain, Edge, FEW_EDGES, Near, Winding};

/// What a ray reaches.
pub enum Target<R> {
    /// An edge, between its ends. The motion heads to the left of it.
    Face(Delta<R>),
    Vertex(Point<R>),
}

/// Turns a time, a target and its edge into an event, if that is a contact which counts.
pub type Judge<'a, R> = dyn Fn(Fraction<R>, Target<R>, usize) -> Option<Event<R>> + 'a;

/// The point has not met the chain at the start, and the motion is not zero.
#[inline]
pub fn cast_ray<R: Raw>(
    origin: Point<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    first: &mut First<R>,
) {
    let is_small = FAVOURS_SPEED && chain.is_convex() && chain.vertices.len() <= FEW_EDGES;
    if !(is_small && cast_at_convex(origin, travel, chain, first)) {
        cast_at_any(origin, travel, chain, first);
    }
}

/// A ray enters a convex ring where its vertices change from one side of it to the other. Returns
/// false if it runs through a vertex, which is for the general way to judge.
#[inline(never)]
fn cast_at_convex<R: Raw>(
    origin: Point<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    first: &mut First<R>,
) -> bool {
    let is_clockwise = chain.winding == Winding::Clockwise;
    let heading = if is_clockwise { travel.motion.reversed() } else { travel.motion };
    let side_of = |vertex| heading.cross_sign(&Delta::new(origin, vertex));
    let mut was_left = side_of(chain.vertex(chain.vertices.len() - 1)).is_gt();
    for (index, edge) in chain.ring() {
        let side = side_of(edge.end);
        if side.is_eq() {
            return false;
        } else if was_left && side.is_lt() {
            let face = if is_clockwise { edge.reversed() } else { edge };
            if let Some(time) = travel.time_to_line(face.delta(), &Delta::new(origin, face.start)) {
                *first = Some(Event::new(time, face.delta().right(), Spot::OfMover(origin), index));
            }
            break;
        }
        was_left = side.is_gt();
    }
    true
}

#[inline(never)]
fn cast_at_any<R: Raw>(
    origin: Point<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    first: &mut First<R>,
) {
    if travel.until == Until::Overlap && !chain.has_area() {
        return;
    }
    trace(origin, travel, chain, first, &|time, target, edge| match target {
        Target::Face(face) => Some(Event::new(time, face.right(), Spot::OfMover(origin), edge)),
        Target::Vertex(vertex) => at_vertex(time, vertex, travel, chain, edge),
    });
}

/// Shows `judge` each target that the ray reaches in time to matter, and keeps the first event.
#[inline]
pub fn trace<R: Raw>(
    origin: Point<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    first: &mut First<R>,
    judge: &Judge<'_, R>,
) {
    let motion = &travel.motion;
    let side_of = |vertex| motion.cross_sign(&Delta::new(origin, vertex));
    let mut corridor = Corridor::new(Aabb::at(origin), travel, chain);
    let mut last = (origin, Equal);
    while let Some(Edge { segment, index }) = corridor.next(first) {
        let start_side = if segment.start == last.0 { last.1 } else { side_of(segment.start) };
        let end_side = side_of(segment.end);
        last = (segment.end, end_side);
        // A doubled vertex is also an end of an edge that has a length, if any edge has.
        if (start_side == end_side && end_side != Equal) || (segment.is_point() && index > 0) {
            continue;
        }

        let mut offer = |line: Delta<R>, through: Point<R>, target: Target<R>| {
            if let Some(time) = travel.time_to_line(&line, &Delta::new(origin, through))
                && first.as_ref().is_none_or(|first| time.compare(&first.time).is_le())
                && let Some(event) = judge(time, target, index)
            {
                event.keep_in(first);
            }
        };
        if start_side != Equal && end_side != Equal {
            // A solid cannot be entered first from behind one of its edges.
            let back =
                if start_side.is_gt() { Winding::Clockwise } else { Winding::CounterClockwise };
            if chain.winding != back {
                let face = if start_side.is_gt() { segment } else { segment.reversed() };
                offer(*face.delta(), face.start, Target::Face(*face.delta()));
            }
        }
        for (vertex, side) in [(segment.start, start_side), (segment.end, end_side)] {
            if side == Equal {
                offer(motion.right(), vertex, Target::Vertex(vertex));
            }
        }
    }
}

/// The event for a point that is on the chain before it moves.
pub fn touching_ray<R: Raw>(
    origin: Point<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
) -> Option<Event<R>> {
    let edge =
        Near::new(chain, &Aabb::at(origin)).find(|&edge| chain.edge(edge).contains(origin))?;
    at_vertex(Fraction::ZERO, origin, travel, chain, edge)
}

/// The event at a point of an edge, where the chain may turn.
#[inline(never)]
fn at_vertex<R: Raw>(
    time: Fraction<R>,
    vertex: Point<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    edge: usize,
) -> Option<Event<R>> {
    let (corner, motion) = (chain.corner(edge, vertex), &travel.motion);
    if travel.until == Until::Overlap && corner.side_of(motion).is_le() {
        return None;
    }
    let outward = |side: &Delta<R>| if chain.has_area() { *side } else { facing(side, motion) };
    let (arriving, leaving) = (outward(corner.arriving.delta()), outward(corner.leaving.delta()));
    let is_in_the_way = |face: &Delta<R>| face.cross_sign(motion).is_gt();
    let (normal, feature) = match (is_in_the_way(&arriving), is_in_the_way(&leaving)) {
        (true, true) if arriving.cross_sign(&leaving).is_gt() => {
            (leaving.right(), Feature::Corner(arriving.right()))
        }
        (_, true) => (leaving.right(), Feature::Face),
        (true, false) => (arriving.right(), Feature::Face),
        // It runs end on into a line, or starts here and does not head in.
        _ if !time.is_zero() || (arriving.is_zero() && leaving.is_zero()) => {
            (motion.reversed(), Feature::Face)
        }
        _ => (if leaving.is_zero() { arriving } else { leaving }.right(), Feature::Face),
    };
    Some(Event { time, normal, feature, spot: Spot::OfObstacle(vertex), edge })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Point, Travel, Until, cast_at_any, cast_at_convex};
    use crate::narrow::relate::{Location, locate_in_chain};
    use crate::number::testing::Paths;
    use crate::shape::Polygon;

    #[test]
    fn both_paths_take_a_ray_into_a_convex_ring_alike() {
        let (mut rng, mut paths) = (Rng::with_seed(1), Paths::default());
        for _ in 0..50_000 {
            let cell = 1 << rng.u32(..28);
            let [ring @ .., origin, motion] =
                [(); 6].map(|()| Point::new(rng.i32(-7..=7) * cell, rng.i32(-7..=7) * cell));
            let travel =
                Travel::new(motion.to_vector(), [Until::Touch, Until::Overlap][rng.usize(..2)]);
            let Ok(Polygon { chain }) = Polygon::new(&ring) else { continue };
            if chain.is_convex()
                && motion != Point::ZERO
                && locate_in_chain(&chain, origin) == Location::Outside
            {
                let (mut short, mut long) = (None, None);
                let is_short = cast_at_convex(origin, &travel, &chain, &mut short);
                cast_at_any(origin, &travel, &chain, &mut long);
                paths.count(is_short);
                let [short, long] = [short, long].map(|event| {
                    event.map(|it| (it.time.numerator, it.time.denominator, it.normal, it.edge))
                });
                assert!(!is_short || short == long, "{ring:?} {origin:?} {travel:?}");
            }
        }
        paths.assert_both_taken();
    }
}
