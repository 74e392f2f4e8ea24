//! Casting with a radius: a vertex of one shape is a disc, and the other shape a bare chain.
//!
//! The disc first meets a face or a vertex. Each edge says whether the disc passes before its
//! start, beyond its end or between them, and only what that leaves is timed.

use core::cmp::Ordering;

use super::corridor::Corridor;
use super::event::{Event, Feature, First, Spot, facing};
use crate::kernel::{
    Aabb, Delta, Direction, Fraction, Point, Radius, Segment, Travel, cmp_distance_to_segment,
};
use crate::number::Raw;
use crate::shape::{Chain, Edge, Near, Winding};

/// Where a disc is heading, as one edge sees it.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Start,
    /// Between the ends. The edge is reversed if the motion heads to its right.
    Face {
        is_reversed: bool,
    },
    End,
    /// The edge is parallel to the motion, or has no length.
    Along,
    /// The disc could only reach it from inside a solid.
    Back,
}

/// A disc that has not met the obstacle at the start. Its radius is not zero.
pub struct Disc<'a, R> {
    pub center: Point<R>,
    pub radius: &'a Radius<R>,
    pub travel: &'a Travel<R>,
}

impl<R: Raw> Disc<'_, R> {
    /// Its event with a lone vertex.
    #[inline(always)]
    pub fn cast_at_vertex(&self, vertex: Point<R>, edge: usize) -> Option<Event<R>> {
        let gap = Delta::new(self.center, vertex);
        let (time, normal) = self.travel.time_to_point(&gap, self.radius)?;
        let (feature, spot) = (Feature::Round(normal), Spot::OfObstacle(vertex));
        Some(Event { time, normal: gap.reversed(), feature, spot, edge })
    }

    /// Finds its first event with a chain. The motion is not zero.
    pub fn cast_at_chain(&self, chain: &Chain<'_, R>, first: &mut First<R>) {
        let mut corridor =
            Corridor::new(self.radius.grow(&Aabb::at(self.center)), self.travel, chain);
        // The edge after the last one, and that one's aim.
        let mut last = (0, None);
        while let Some(Edge { segment, index }) = corridor.next(first) {
            let aim = self.aim(&segment, chain.winding);
            let aim_before = if last.0 == index && chain.has_area() { last.1 } else { None };
            last = (index + 1, Some(aim));

            // Each vertex of a solid starts an edge, and is met only if both of its edges agree.
            let meets_start = match (aim_before, aim) {
                (Some(Aim::Start | Aim::Face { .. }), _) | (Some(Aim::Back), Aim::Back) => false,
                (_, aim) => matches!(aim, Aim::Start | Aim::Along | Aim::Back),
            };
            let meets_end = !chain.has_area() && matches!(aim, Aim::End | Aim::Along);
            if meets_start {
                self.offer_vertex(segment.start, index, first);
            }
            if meets_end {
                self.offer_vertex(segment.end, index, first);
            }
            if let Aim::Face { is_reversed } = aim {
                let face = if is_reversed { segment.reversed() } else { segment };
                self.offer_face(&face, index, first);
            }
            // A convex ring has one place that the disc is heading for.
            let is_placed =
                matches!((aim_before, aim), (_, Aim::Face { .. }) | (Some(Aim::End), Aim::Start));
            if is_placed && chain.is_convex() {
                break;
            }
        }
    }

    /// The event if it touches a chain before it moves.
    pub fn touching(&self, chain: &Chain<'_, R>) -> Option<Event<R>> {
        let touches =
            |edge: &Segment<R>| cmp_distance_to_segment(self.center, edge, self.radius).is_le();
        let index = Near::new(chain, &self.radius.grow(&Aabb::at(self.center)))
            .find(|&index| touches(&chain.edge(index)))?;
        let edge = chain.edge(index);
        Some(match edge.nearest_end(self.center) {
            Some(vertex) => self.touching_vertex(vertex, index),
            None => {
                let face = facing(edge.delta(), &Delta::new(self.center, edge.start));
                Event::new(Fraction::ZERO, face.right(), Spot::OfMover(self.center), index)
            }
        })
    }

    /// The event with a vertex that it is known to touch before it moves.
    #[inline]
    pub fn touching_vertex(&self, vertex: Point<R>, edge: usize) -> Event<R> {
        let normal = Delta::new(vertex, self.center);
        let event = Event::new(Fraction::ZERO, normal, Spot::OfObstacle(vertex), edge);
        Event { feature: Feature::Round(Direction::along(&normal)), ..event }
    }

    #[inline]
    fn aim(&self, edge: &Segment<R>, winding: Winding) -> Aim {
        let is_reversed = match (edge.delta().cross_sign(&self.travel.motion), winding) {
            (Ordering::Equal, _) => return Aim::Along,
            (Ordering::Greater, Winding::Clockwise) => return Aim::Back,
            (Ordering::Less, Winding::CounterClockwise) => return Aim::Back,
            (turn, _) => turn.is_lt(),
        };
        let face = if is_reversed { edge.reversed() } else { *edge };
        let gaps = [&Delta::new(self.center, face.start), &Delta::new(self.center, face.end)];
        match self.travel.passes_face(gaps, self.radius) {
            Ordering::Equal => Aim::Face { is_reversed },
            place if place.is_lt() != is_reversed => Aim::Start,
            _ => Aim::End,
        }
    }

    #[inline(never)]
    fn offer_vertex(&self, vertex: Point<R>, edge: usize, first: &mut First<R>) {
        if let Some(event) = self.cast_at_vertex(vertex, edge) {
            event.keep_in(first);
        }
    }

    #[inline(never)]
    pub fn offer_face(&self, face: &Segment<R>, edge: usize, first: &mut First<R>) {
        let (gap, is_abreast) =
            (Delta::new(self.center, face.start), || face.nearest_end(self.center).is_none());
        let time = self.travel.time_to_face(face.delta(), &gap, self.radius, &is_abreast);
        if let Some(time) = time {
            Event::new(time, face.delta().right(), Spot::OfMover(self.center), edge).keep_in(first);
        }
    }
}
