//! Casting any chain against any other.
//!
//! They first meet where a vertex of one reaches the other, so each vertex is cast by itself: as a
//! disc if the shapes have a radius, and otherwise as a ray. Whether a ray's contact leads on to
//! overlap is decided on the spot, from the corners there.

use super::cone::Cones;
use super::corridor::Corridor;
use super::event::{Event, Feature, First, Spot, facing};
use super::ray::{Target, trace};
use super::round::Disc;
use crate::kernel::{Delta, Fraction, Point, Radius, Travel, Until};
use crate::narrow::features::{first_meeting, meeting_point};
use crate::number::Raw;
use crate::shape::{Chain, Near};

/// A vertex of one shape, on its way towards the other.
pub struct Vertex<'a, R> {
    pub point: Point<R>,
    pub from: &'a Chain<'a, R>,
    pub edge: usize,
    pub travel: Travel<R>,
    pub to: &'a Chain<'a, R>,
    /// Whether it is the obstacle's.
    pub is_swapped: bool,
}

/// The chains have not met at the start, and the motion is not zero.
pub fn cast_outlines<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
    first: &mut First<R>,
) {
    by_vertices(mover, travel, obstacle, &Radius::ZERO, first, |vertex, first| {
        trace(vertex.point, &vertex.travel, vertex.to, first, &|time, target, edge| {
            vertex.meet(time, target, edge).map(|event| vertex.as_the_movers(event))
        });
    })
}

/// As [`cast_outlines`], for chains that are grown by a radius which is not zero.
pub fn cast_rounded_outlines<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
    radius: &Radius<R>,
    first: &mut First<R>,
) {
    by_vertices(mover, travel, obstacle, radius, first, |vertex, first| {
        let disc = Disc { center: vertex.point, radius, travel: &vertex.travel };
        let mut own = None;
        disc.cast_at_chain(vertex.to, &mut own);
        if let Some(event) = own {
            vertex.as_the_movers(event).keep_in(first);
        }
    })
}

/// Lets `cast` improve the first event with each vertex that may come within `radius` of the other.
pub fn by_vertices<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
    radius: &Radius<R>,
    first: &mut First<R>,
    cast: impl Fn(&Vertex<'_, R>, &mut First<R>),
) {
    for is_swapped in [false, true] {
        let (from, travel, to) = if is_swapped {
            (obstacle, travel.reversed(), mover)
        } else {
            (mover, *travel, obstacle)
        };
        // A lone vertex has no edge to run into, and is cast by itself.
        if to.is_lone() && !from.is_lone() {
            continue;
        }
        let mut corridor = Corridor::new(radius.grow(&to.bounds), &travel.reversed(), from);
        while let Some(edge) = corridor.next(first) {
            for point in edge.own_vertices(from) {
                cast(&Vertex { point, from, edge: edge.index, travel, to, is_swapped }, first);
            }
        }
    }
}

/// The event for chains that touch before they move.
pub fn touching_outlines<R: Raw>(
    mover: &Chain<'_, R>,
    motion: &Delta<R>,
    obstacle: &Chain<'_, R>,
) -> Option<Event<R>> {
    let pair = first_meeting([mover, obstacle])?;
    let (point, other) = (meeting_point([mover, obstacle], pair), obstacle.edge(pair.b));
    let normal = Cones::at(mover, pair.a, point)
        .normal(&Cones::at(obstacle, pair.b, point), motion)
        .unwrap_or_else(|| facing(other.delta(), motion).right());
    Some(Event::new(Fraction::ZERO, normal, Spot::OfObstacle(point), pair.b))
}

/// [`touching_outlines`] for chains that are grown by a radius which is not zero.
#[inline(never)]
pub fn touching_rounded_outlines<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
    radius: &Radius<R>,
) -> Option<Event<R>> {
    [(mover, obstacle, false), (obstacle, mover, true)].into_iter().find_map(
        |(from, to, is_swapped)| {
            let mut near = Near::new(from, &radius.grow(&to.bounds));
            while let Some(&edge) = near.next_edge() {
                let touching = |center| Disc { center, radius, travel }.touching(to);
                if let Some(event) = edge.own_vertices(from).find_map(touching) {
                    return Some(if is_swapped { event.swapped(edge.index) } else { event });
                }
            }
            None
        },
    )
}

impl<R: Raw> Vertex<'_, R> {
    pub fn as_the_movers(&self, event: Event<R>) -> Event<R> {
        if self.is_swapped { event.swapped(self.edge) } else { event }
    }

    /// The event when it reaches a target, if that is a contact which counts.
    fn meet(&self, time: Fraction<R>, target: Target<R>, edge: usize) -> Option<Event<R>> {
        let Travel { motion, until } = &self.travel;
        let own = || Cones::at(self.from, self.edge, self.point);
        let vertex = match target {
            Target::Vertex(vertex) => vertex,
            Target::Face(face) => {
                // A line with no interior is only run into by a solid that is still in front of it.
                if *until == Until::Overlap && !self.to.has_area() {
                    own().entering(&Cones::line(&face), motion)?;
                }
                return Some(Event::new(time, face.right(), Spot::OfMover(self.point), edge));
            }
        };
        let other = Cones::at(self.to, edge, vertex);
        let (normal, feature) = match until {
            Until::Overlap => own().entering(&other, motion)?,
            Until::Touch => {
                let normal = own().normal(&other, motion).filter(|it| it.dot_sign(motion).is_lt());
                (normal.unwrap_or(motion.reversed()), Feature::Face)
            }
        };
        Some(Event { time, normal, feature, spot: Spot::OfObstacle(vertex), edge })
    }
}
