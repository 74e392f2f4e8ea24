//! Casting any straight-edged shape against any other.
//!
//! They first meet where a vertex of one reaches an edge of the other, so each vertex casts a ray.
//! Whether a contact leads on to overlap is decided on the spot, which is why a hit or a miss
//! never depends on the order of two times, and is exact for floats too.

use core::cmp::Ordering::Equal;

use super::cone::Cones;
use super::event::{Event, Feature, Spot, Travel, Until};
use crate::kernel::{Aabb, Delta, Fraction, Meeting, Point, Segment, crossing_point};
use crate::number::Raw;
use crate::shape::{Chain, Meetings, Near, Winding};

pub(crate) fn cast_outlines<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
) -> Option<Event<R>> {
    if travel.until == Until::Overlap && !(mover.has_area() || obstacle.has_area()) {
        return None;
    }
    let mut first = None;
    for (from, to, travel, is_swapped) in
        [(mover, obstacle, *travel, false), (obstacle, mover, travel.reversed(), true)]
    {
        for own_edge in Near::new(from, &travel.reversed().swept(&to.bounds)) {
            let is_last = !from.is_closed && own_edge + 1 == from.edge_count();
            for vertex in own_edge..own_edge + 1 + usize::from(is_last) {
                let ray = VertexCast { from, own_edge, vertex: from.vertex(vertex), travel, to };
                for edge in Near::new(to, &travel.swept(&Aabb::at(ray.vertex))) {
                    ray.contacts(edge, &mut first, is_swapped);
                }
            }
        }
    }
    first
}

/// The event for shapes that touch before they move.
pub(crate) fn touching_event<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
) -> Option<Event<R>> {
    let (pair, meeting) = Meetings::new(mover, obstacle).next()?;
    let (own, other) = (mover.edge(pair.a), obstacle.edge(pair.b));
    let point = match meeting {
        Meeting::Cross => crossing_point(&own, &other),
        _ => own.shared(&other).start,
    };
    let normal = Cones::at(mover, pair.a, point)
        .normal(&Cones::at(obstacle, pair.b, point), &travel.motion)
        .unwrap_or_else(|| facing(&other, &travel.motion).delta().right());
    Some(Event {
        time: Fraction::ZERO,
        normal,
        feature: Feature::Face,
        spot: Spot::OfObstacle(point),
        edge: pair.b,
    })
}

/// The edge, in the direction that has the motion heading to its left.
#[inline]
pub(crate) fn facing<R: Raw>(edge: &Segment<R>, motion: &Delta<R>) -> Segment<R> {
    if edge.delta().cross_sign(motion).is_lt() { edge.reversed() } else { *edge }
}

/// A vertex of one shape, on its way towards the other.
struct VertexCast<'a, R> {
    from: &'a Chain<'a, R>,
    own_edge: usize,
    vertex: Point<R>,
    travel: Travel<R>,
    to: &'a Chain<'a, R>,
}

impl<R: Raw> VertexCast<'_, R> {
    fn contacts(&self, index: usize, first: &mut Option<Event<R>>, is_swapped: bool) {
        let (edge, motion) = (self.to.edge(index), &self.travel.motion);
        let gap_to = |end| Segment::new(self.vertex, end);
        let (start_side, end_side) = (
            motion.cross_sign(gap_to(edge.start).delta()),
            motion.cross_sign(gap_to(edge.end).delta()),
        );
        let mut offer = |time: Option<Fraction<R>>,
                         event: &dyn Fn(Fraction<R>) -> Option<Event<R>>| {
            let is_in_time = |time: &Fraction<R>| {
                first.as_ref().is_none_or(|first| time.compare(&first.time).is_le())
            };
            if let Some(event) = time.filter(is_in_time).and_then(event) {
                (if is_swapped { event.swapped(self.own_edge) } else { event }).keep_in(first);
            }
        };

        if start_side == end_side.reverse() && start_side != Equal {
            let face = if start_side.is_gt() { edge } else { edge.reversed() };
            // A solid cannot be entered first from behind one of its edges.
            let is_behind =
                self.to.has_area() && start_side.is_gt() == (self.to.winding == Winding::Clockwise);
            if !is_behind {
                let time = self.travel.time_to_line(face.delta(), gap_to(face.start).delta());
                offer(time, &|time| self.on_face(time, &face, index));
            }
        }
        for (end, side) in [(edge.start, start_side), (edge.end, end_side)] {
            if side == Equal {
                let time = self.travel.time_to_line(&motion.right(), gap_to(end).delta());
                offer(time, &|time| self.on_vertex(time, end, index));
            }
        }
    }

    fn on_face(&self, time: Fraction<R>, face: &Segment<R>, edge: usize) -> Option<Event<R>> {
        // A line with no interior is only run into by a solid that is still in front of it.
        if self.travel.until == Until::Overlap && !self.to.has_area() {
            self.cones().entering(&Cones::line(face.delta()), &self.travel.motion)?;
        }
        Some(Event {
            time,
            normal: face.delta().right(),
            feature: Feature::Face,
            spot: Spot::OfMover(self.vertex),
            edge,
        })
    }

    fn on_vertex(&self, time: Fraction<R>, vertex: Point<R>, edge: usize) -> Option<Event<R>> {
        let (own, other, motion) =
            (self.cones(), Cones::at(self.to, edge, vertex), &self.travel.motion);
        let (normal, feature) = match self.travel.until {
            Until::Overlap => own.entering(&other, motion)?,
            Until::Touch => {
                let opposes = |normal: &Delta<R>| normal.left().cross_sign(motion).is_gt();
                (
                    own.normal(&other, motion).filter(opposes).unwrap_or(motion.reversed()),
                    Feature::Face,
                )
            }
        };
        Some(Event { time, normal, feature, spot: Spot::OfObstacle(vertex), edge })
    }

    fn cones(&self) -> Cones<R> {
        Cones::at(self.from, self.own_edge, self.vertex)
    }
}
