//! Tests every pair of bodies.

use edgesweep::{Collider, Contact, Intersection, Outline, Shape};

use crate::number::Number;
use crate::scene::{Body, outlines};

pub struct Collision<'a, S: Number> {
    pub bodies: [&'a Body<'a, S>; 2],
    /// Each pair of parts that do more than touch.
    pub overlaps: Vec<Overlap<'a, S>>,
    /// One for each pair of edges that meet. None at all when one body lies inside the other.
    pub meetings: Vec<Intersection<S>>,
}

/// A part of the second body, against one of the first.
pub struct Overlap<'a, S: Number> {
    pub part: Shape<'a, S>,
    pub contact: Contact<'a, S>,
    /// The part after its push-out, unless that leaves the scalar's range.
    pub pushed: Option<Shape<'a, S>>,
}

pub fn find<'a, S: Number>(bodies: &'a [Body<'a, S>]) -> Vec<Collision<'a, S>> {
    let pairs =
        bodies.iter().enumerate().flat_map(|(i, a)| bodies[i + 1..].iter().map(move |b| [a, b]));
    pairs.filter_map(collide).collect()
}

fn collide<'a, S: Number>(
    bodies @ [first, second]: [&'a Body<'a, S>; 2],
) -> Option<Collision<'a, S>> {
    let mut found = None;
    for (a, b) in first
        .parts
        .iter()
        .flat_map(|a| second.parts.iter().map(move |b| (a, b)))
        .filter(|(a, b)| a.intersects(*b))
    {
        let Collision { overlaps, meetings, .. } =
            found.get_or_insert(Collision { bodies, overlaps: Vec::new(), meetings: Vec::new() });
        for own in outlines(a) {
            for other in outlines(b) {
                meetings.extend(own.edge_intersections(&other).map(|it| it.intersection));
            }
        }
        if let Some(contact) = b.contact(a) {
            let pushed = contact.push_out().and_then(|push| b.translated(push)).ok();
            overlaps.push(Overlap { part: *b, contact, pushed });
        }
    }
    found
}
