//! Casting a convex polygon or a segment against another, in O(n + m).
//!
//! The motion is a ray against their Minkowski difference. The side of it that faces the ray is
//! the two polygons' facing edges in order of angle, and is walked until the ray's line is passed.

use core::cmp::Ordering;

use super::event::{Event, Feature, Spot};
use crate::arch::inline_for_speed;
use crate::kernel::{Delta, Segment, Travel, Until};
use crate::number::Raw;
use crate::shape::{Chain, Winding};

/// A counter-clockwise walk along the edges of a convex polygon that face an approach.
struct Front<'a, R> {
    chain: &'a Chain<'a, R>,
    approach: Delta<R>,
    /// The vertex that `edge` ends at.
    head: usize,
    edge: Segment<R>,
    is_facing: bool,
}

impl<'a, R: Raw> Front<'a, R> {
    inline_for_speed!(
        fn new(chain: &'a Chain<'a, R>, approach: Delta<R>) -> Self {
            if !chain.is_convex() {
                return Self::thin(chain, approach);
            }
            let edge = Segment::new(chain.vertex(0), chain.vertex(0));
            let mut front = Self { chain, approach, head: 0, edge, is_facing: true };
            front.advance();
            // Both loops end within a lap: a polygon with area has edges on both sides.
            if front.is_facing {
                let (mut tail, mut start) = (0, edge.start);
                loop {
                    let before = chain.neighbour(tail, chain.winding == Winding::Clockwise);
                    let edge = Segment::new(chain.vertex(before), start);
                    match edge.delta().cross_sign(&approach) {
                        Ordering::Greater => (front.head, front.edge) = (tail, edge),
                        Ordering::Equal if edge.is_point() => {}
                        _ => break,
                    }
                    (tail, start) = (before, edge.start);
                }
            }
            while !front.is_facing {
                front.advance();
            }
            front
        }
    );

    /// A segment faces the approach with one side, or else like a point with its nearer end.
    #[inline(never)]
    fn thin(chain: &'a Chain<'a, R>, approach: Delta<R>) -> Self {
        let (edge, turn) = (chain.edge(0), chain.edge(0).delta().cross_sign(&approach));
        let (head, edge) = match turn {
            Ordering::Greater => (1, edge),
            Ordering::Less => (0, edge.reversed()),
            Ordering::Equal => {
                let starts_nearer = edge.delta().cross_sign(&approach.left()).is_gt();
                let nearer = if starts_nearer { edge.start } else { edge.end };
                (0, Segment::new(nearer, nearer))
            }
        };
        Self { chain, approach, head, edge, is_facing: turn.is_ne() }
    }

    inline_for_speed!(
        /// Goes on to the next edge that has a length.
        fn advance(&mut self) {
            let start = self.edge.end;
            while self.edge.end == start {
                self.head =
                    self.chain.neighbour(self.head, self.chain.winding != Winding::Clockwise);
                self.edge = Segment::new(start, self.chain.vertex(self.head));
            }
            self.is_facing = self.edge.delta().cross_sign(&self.approach).is_gt();
        }
    );

    /// The caller's index of the current edge.
    fn index(&self) -> usize {
        match self.chain.winding {
            Winding::Collapsed => 0,
            Winding::Clockwise => self.head,
            _ => self.head.checked_sub(1).unwrap_or(self.chain.vertices.len() - 1),
        }
    }
}

/// The shapes do not meet at the start, and the motion is not zero.
#[inline]
pub(crate) fn cast_convex<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
) -> Option<Event<R>> {
    let motion = &travel.motion;
    let (mut own, mut other) =
        (Front::new(mover, motion.reversed()), Front::new(obstacle, *motion));
    let grazing_counts = travel.until == Until::Touch;
    let side = motion.cross_sign(&Delta::new(own.edge.start, other.edge.start));
    if side.is_lt() || (side.is_eq() && !grazing_counts) {
        return None;
    }

    if !(own.is_facing || other.is_facing) {
        // Both lie along the motion, so they can only meet end on.
        let (gap, spot) =
            (Delta::new(own.edge.start, other.edge.start), Spot::OfObstacle(other.edge.start));
        let time = travel.time_to_line(&motion.right(), &gap).filter(|_| side.is_eq())?;
        return Some(Event::new(time, motion.reversed(), spot, 0));
    }

    // The face that ended exactly on the ray's line, if the last one did.
    let mut ended_on_line: Option<Delta<R>> = None;
    while own.is_facing || other.is_facing {
        let is_own = own.is_facing
            && (!other.is_facing || other.edge.delta().cross_sign(own.edge.delta()).is_gt());
        let (face, gap, spot) = if is_own {
            let vertex = other.edge.start;
            (own.edge.reversed(), Segment::new(own.edge.end, vertex), Spot::OfObstacle(vertex))
        } else {
            let vertex = own.edge.start;
            (other.edge, Segment::new(vertex, other.edge.end), Spot::OfMover(vertex))
        };
        let side = motion.cross_sign(gap.delta());
        if side.is_lt() || (side.is_eq() && grazing_counts) {
            let (feature, spot) = match ended_on_line {
                Some(before) if before.cross_sign(face.delta()).is_ne() => {
                    (Feature::Corner(before.right()), Spot::OfObstacle(other.edge.start))
                }
                _ => (Feature::Face, spot),
            };
            let time = travel.time_to_line(face.delta(), gap.delta())?;
            return Some(Event {
                time,
                normal: face.delta().right(),
                feature,
                spot,
                edge: other.index(),
            });
        }
        ended_on_line = side.is_eq().then_some(*face.delta());
        if is_own { own.advance() } else { other.advance() }
    }
    None
}
