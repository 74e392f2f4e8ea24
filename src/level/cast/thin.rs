//! What else stops a shape that has no area.
//!
//! It overlaps no line, and could slide into a seam. So each of its vertices is a ray through the level,
//! and each vertex of the level's lines is a ray back at it.

use core::cell::Cell;

use super::Impact;
use crate::kernel::{Aabb, Fraction, Point, RawProbe, Travel, Until, Vector};
use crate::level::edges::Way;
use crate::level::normal::Normal;
use crate::level::outcome::Outcome;
use crate::level::ray::{Entry, Ray};
use crate::level::source::{Part, Source};
use crate::narrow::{Event, Feature, Spot};
use crate::number::Raw;
use crate::shape::{Proxy, Scratch};

/// Replaces the first impact with any ray's that is no later. The body does not start in the level.
#[inline(never)]
pub(super) fn improve<R: Raw>(
    first: &mut Option<Impact<R>>,
    body: Proxy<'_, R>,
    motion: Vector<R>,
    swept: &Aabb<R>,
    level: impl Source<R>,
) {
    if motion == Vector::ZERO {
        return;
    }
    let travel = &Travel::new(motion, Until::Touch);
    let mut keep = |Entry { time, normal, id }: Entry<R>, spot: Spot<R>| {
        let (normal, feature) = match normal {
            Normal::Flat(normal) => (normal, Feature::Face),
            Normal::Round(normal) => (travel.motion.reversed(), Feature::Round(normal)),
        };
        let event = Event { time, normal, feature, spot, edge: 0 };
        if first.as_ref().is_none_or(|first| time.compare_results(&first.event.time).is_le()) {
            *first = Some(Impact { event, id, one_way: None, bounds: *swept, radius: None });
        }
    };

    if body.center().is_none() {
        let limit = &Cell::new(Fraction::ONE);
        level.search(&RawProbe::new(body.bounds(), travel.motion, *swept), |part| {
            if part.proxy.has_area() || part.proxy.radius().is_some() {
                return;
            }
            // The body blocks a ray from the side opposite to the one from which the part blocks it.
            let target = Part { proxy: body, one_way: part.one_way.map(|side| -side), ..*part };
            let mut cast_back = |vertex: Point<R>| {
                let ray = Ray::over(vertex, travel.reversed());
                if let Outcome::Hit(entry @ Entry { normal: Normal::Flat(normal), .. }) =
                    ray.cast(&target)
                {
                    keep(
                        Entry { normal: Normal::Flat(normal.reversed()), ..entry },
                        Spot::OfObstacle(vertex),
                    );
                }
            };
            Way { body: body.bounds(), travel, window: swept, limit }.edges(
                part,
                &mut |edge, _| {
                    cast_back(edge.start);
                    cast_back(edge.end);
                },
            );
        });
    }
    for ring in body.rings(&mut Scratch::new()).iter() {
        for vertex in ring.chain.points() {
            if let Outcome::Hit(entry) = Ray::over(vertex, *travel).cast(level) {
                keep(entry, Spot::OfMover(vertex));
            }
        }
    }
}
