//! Casting a circle: its centre is a ray against each edge grown by the radius.
//!
//! A hit or a miss is decided by comparing squares. Only the time takes a root, rounded early.

use core::cmp::Ordering;

use super::event::{Event, Feature, Spot, Travel, Until};
use super::outlines::facing;
use crate::kernel::{Delta, Fraction, Point, Segment, cmp_distance_to_segment, product};
use crate::number::{Number, Raw};
use crate::shape::{Chain, Circle, Near};

/// The fraction bits of the root in the time to a vertex: all that `Wide` has to spare.
const VERTEX_BITS: i32 = 20;
/// The time to a face is early by less than two to minus this of a grid step.
const FACE_BITS: i32 = 8;

/// Casts against the edges of `obstacle`, grown by `thickness`. They do not overlap at the start.
pub(crate) fn cast_circle<R: Raw>(
    circle: &Circle<R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
    thickness: R,
) -> Option<Event<R>> {
    let ray = DiscCast {
        center: circle.center,
        radius: circle.radius.widen() + thickness.widen(),
        travel,
    };
    if thickness != R::ZERO {
        let center = obstacle.vertex(0);
        return ray
            .edge(&Segment::new(center, center), 0)
            .map(|event| Event { spot: Spot::OnCircle, ..event });
    }
    let mut first = None;
    let mut near = Near::new(obstacle, &travel.swept(&circle.aabb()));
    while let Some(edge) = near.next_edge() {
        if let Some(event) = ray.edge(&edge.segment, edge.index) {
            event.keep_in(&mut first);
        }
    }
    first
}

struct DiscCast<'a, R: Raw> {
    center: Point<R>,
    radius: R::Wide,
    travel: &'a Travel<R>,
}

impl<R: Raw> DiscCast<'_, R> {
    fn edge(&self, edge: &Segment<R>, index: usize) -> Option<Event<R>> {
        let motion = &self.travel.motion;
        let at_vertex = |time, vertex| Event {
            time,
            normal: Delta::new(vertex, self.center),
            feature: Feature::Round,
            spot: Spot::OfObstacle(vertex),
            edge: index,
        };
        let on_face = |time, face: Segment<R>| Event {
            time,
            normal: face.delta().right(),
            feature: Feature::Face,
            spot: Spot::OnCircle,
            edge: index,
        };
        if self.travel.until == Until::Touch
            && cmp_distance_to_segment(self.center, edge, self.radius).is_le()
        {
            return Some(match self.nearest_end(edge) {
                Some(vertex) => at_vertex(Fraction::ZERO, vertex),
                None => on_face(Fraction::ZERO, facing(edge, &Delta::new(self.center, edge.start))),
            });
        }
        if motion.is_zero() {
            return None;
        }

        // The line of the motion enters the grown edge by a cap, by the face, or not at all.
        let room = product::<R>(motion.dot(motion), self.radius.squared());
        let offsets = [edge.start, edge.end].map(|end| motion.cross(&Delta::new(self.center, end)));
        let mut enters = offsets[0].sign() != offsets[1].sign();
        let mut by_cap = None;
        for (edge, offset) in [*edge, edge.reversed()].into_iter().zip(offsets) {
            let missed_by = product::<R>(offset, offset);
            let depth = missed_by.cmp_results(room);
            if self.travel.reaches(depth) {
                enters = true;
                if self.enters_by_cap(&edge, offset) {
                    let first = by_cap.get_or_insert(None);
                    let chord = if depth.is_eq() { Number::ZERO } else { room - missed_by };
                    if let Some(time) = self.time_to_vertex(edge.start, chord) {
                        at_vertex(time, edge.start).keep_in(first);
                    }
                }
            }
        }
        by_cap.unwrap_or_else(|| {
            let face = facing(edge, motion);
            Some(on_face(enters.then(|| self.time_to_face(&face))??, face))
        })
    }

    /// The end of the edge that is its nearest point to the centre, if one is.
    fn nearest_end(&self, edge: &Segment<R>) -> Option<Point<R>> {
        let is_behind = |edge: &Segment<R>| {
            Delta::new(edge.start, self.center).cross_sign(&edge.delta().left()).is_le()
        };
        [*edge, edge.reversed()].into_iter().find(is_behind).map(|edge| edge.start)
    }

    /// Whether the line enters the disc around the edge's start by the half that is away from the
    /// edge: `offset·cross + √chord·dot ≥ 0`. Squared, that reduces to three `Wide`s a side.
    fn enters_by_cap(&self, edge: &Segment<R>, offset: R::Wide) -> bool {
        let motion = &self.travel.motion;
        let (across, along) =
            (offset.sign() as i8 * motion.cross_sign(edge.delta()) as i8, motion.dot(edge.delta()));
        let larger = || {
            let across = product::<R>(offset, offset) * edge.delta().dot(edge.delta()).into();
            across.cmp_results(product::<R>(along, along) * self.radius.squared().into())
        };
        match (across >= 0, along.sign()) {
            (true, Ordering::Less) => larger().is_ge(),
            (true, _) => true,
            (false, Ordering::Greater) => larger().is_le(),
            (false, _) => false,
        }
    }

    /// `(ahead − √chord) / |motion|²`.
    fn time_to_vertex(&self, vertex: Point<R>, chord: R::Huge) -> Option<Fraction<R>> {
        let motion = &self.travel.motion;
        let ahead = motion.dot(&Delta::new(self.center, vertex));
        (ahead > Number::ZERO).then(|| self.time(ahead, chord, motion.dot(motion), VERTEX_BITS))?
    }

    /// `(ahead − radius·|face|) / approach`.
    fn time_to_face(&self, face: &Segment<R>) -> Option<Fraction<R>> {
        let motion = &self.travel.motion;
        let (ahead, approach) =
            (face.delta().cross(&Delta::new(self.center, face.start)), face.delta().cross(motion));
        let reach = product::<R>(self.radius.squared(), face.delta().dot(face.delta()));
        // Nearer than the radius to the face's line, and beside the face, the entry is behind.
        let has_passed = || {
            product::<R>(ahead, ahead).cmp_results(reach).is_lt()
                && self.nearest_end(face).is_some()
        };
        if ahead <= Number::ZERO || approach <= Number::ZERO || has_passed() {
            return None;
        }
        // An error of one in the root costs |motion| / approach of travel. That takes at most
        // n + 11 more bits, and the square 6n + 24 in all, which `Huge` has.
        let [x, y] = motion.components();
        let bits = FACE_BITS + 2 + x.bits().max(y.bits()) - approach.bits();
        self.time(ahead, reach, approach, if R::IS_FLOAT { 0 } else { bits.max(0) })
    }

    /// `(ahead − √square) / denominator`, with the root rounded up at `bits` fraction bits, if the
    /// exact value is within the motion.
    fn time(
        &self,
        ahead: R::Wide,
        square: R::Huge,
        denominator: R::Wide,
        bits: i32,
    ) -> Option<Fraction<R>> {
        let beyond = ahead - denominator;
        if beyond > Number::ZERO
            && !self.travel.reaches(product::<R>(beyond, beyond).cmp_results(square))
        {
            return None;
        }
        let square = square.scaled(2 * bits);
        let mut root = square.sqrt();
        if !R::IS_FLOAT && root.squared() < square {
            root = root + Number::ONE;
        }
        let (ahead, denominator) = (R::Huge::from(ahead).scaled(bits), denominator.scaled(bits));
        let numerator =
            if ahead.cmp_results(root).is_gt() { R::shorten(ahead - root) } else { Number::ZERO };
        Some(Fraction { numerator: numerator.min(denominator), denominator })
    }
}
