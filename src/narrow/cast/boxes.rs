//! Casting a box or a point against a box or a point, by slabs.
//!
//! The boxes meet once they have entered each other's slab on both axes, unless they have left one
//! by then. Each comparison of two such times is the sign of a cross product with the motion.

use core::cmp::Ordering;

use super::event::{Event, Feature, Spot};
use crate::kernel::{Aabb, Delta, Fraction, Point, Travel, Until, Vector};
use crate::number::Raw;

/// The sides of a box, numbered as its edges are.
#[derive(Clone, Copy)]
enum Side {
    LeastY,
    GreatestX,
    GreatestY,
    LeastX,
}

impl Side {
    /// Its direction, with the box on the left.
    #[inline]
    fn face<R: Raw>(self) -> Delta<R> {
        let (zero, one) = (R::ZERO, R::UNIT);
        match self {
            Self::LeastY => Vector::new(one, zero),
            Self::GreatestX => Vector::new(zero, one),
            Self::GreatestY => Vector::new(-one, zero),
            Self::LeastX => Vector::new(zero, -one),
        }
        .delta()
    }
}

/// How the line of a motion takes one box into another.
pub struct Entry<R> {
    /// From the body's leading corner to the other's nearest.
    gap: Delta<R>,
    /// The side whose slab it enters last, and the other's if that ties.
    side: Side,
    tied_side: Option<Side>,
    /// The other's corner, if the body meets it with a corner of its own.
    corner: Option<Point<R>>,
}

impl<R: Raw> Entry<R> {
    /// `None` if the line passes by. The entry may be behind the start, or beyond the end.
    #[inline(always)]
    pub fn new(body: &Aabb<R>, travel: &Travel<R>, other: &Aabb<R>) -> Option<Self> {
        let motion = &travel.motion;
        let (x_falls, y_falls) = (motion.end.x < motion.start.x, motion.end.y < motion.start.y);
        let ([trailing, leading], [near, far]) =
            (body.ends([x_falls, y_falls]), other.ends([x_falls, y_falls]));
        // Orders the time to close a gap in y against the time to close it in x.
        let y_against_x = |gap: &Delta<R>| {
            let order = motion.cross_sign(gap);
            if x_falls == y_falls { order } else { order.reverse() }
        };

        let gap = Delta::new(leading, near);
        let across_x = if x_falls { Side::GreatestX } else { Side::LeastX };
        let across_y = if y_falls { Side::GreatestY } else { Side::LeastY };
        let order = y_against_x(&gap);
        // It must enter the later slab before it leaves the other.
        let mut corner = None;
        if order.is_le() {
            let leaves_y = Delta::new(Point::new(leading.x, trailing.y), Point::new(near.x, far.y));
            let miss = y_against_x(&leaves_y).reverse();
            corner = travel.closes(miss).then(|| miss.is_eq().then_some(leaves_y.end))?;
        }
        if order.is_ge() {
            let leaves_x = Delta::new(Point::new(trailing.x, leading.y), Point::new(far.x, near.y));
            let miss = y_against_x(&leaves_x);
            corner = travel.closes(miss).then(|| miss.is_eq().then_some(leaves_x.end))?;
        }
        let (side, tied_side, corner) = match order {
            Ordering::Less => (across_x, None, corner),
            Ordering::Greater => (across_y, None, corner),
            Ordering::Equal if motion.start.y == motion.end.y => {
                (across_x, Some(across_y), Some(near))
            }
            Ordering::Equal => (across_y, Some(across_x), Some(near)),
        };
        Some(Self { gap, side, tied_side, corner })
    }

    /// Its time, if that is within the motion.
    #[inline(always)]
    pub fn time(&self, travel: &Travel<R>) -> Option<Fraction<R>> {
        travel.time_to_side(&self.side.face(), &self.gap)
    }
}

/// The boxes have not met at the start, and the motion is not zero.
#[inline(always)]
pub fn cast_box<R: Raw>(body: &Aabb<R>, travel: &Travel<R>, other: &Aabb<R>) -> Option<Event<R>> {
    if travel.until == Until::Overlap && !(body.has_area() || other.has_area()) {
        return None;
    }
    let entry = Entry::new(body, travel, other)?;
    let spot = entry.corner.map_or(Spot::OfMover(entry.gap.start), Spot::OfObstacle);
    let mut event =
        Event::new(entry.time(travel)?, entry.side.face().right(), spot, entry.side as usize);
    match entry.tied_side {
        Some(_) if body.min == body.max && other.min == other.max => {
            event.normal = travel.motion.reversed();
        }
        Some(side) => event.feature = Feature::Corner(side.face().right()),
        None => {}
    }
    Some(event)
}

/// The event for boxes that touch before they move. Of two sides that abut, it takes the one that
/// is in the way.
#[cold]
pub fn touching_box<R: Raw>(body: &Aabb<R>, motion: &Delta<R>, other: &Aabb<R>) -> Event<R> {
    let Delta { start, end } = motion;
    let sides = [
        (Side::LeastY, body.max.y == other.min.y, start.y < end.y),
        (Side::GreatestX, body.min.x == other.max.x, start.x > end.x),
        (Side::GreatestY, body.min.y == other.max.y, start.y > end.y),
        (Side::LeastX, body.max.x == other.min.x, start.x < end.x),
    ];
    // Flat boxes may cross, and then the first edge holds all of the other.
    let mut found = if other.min.y == other.max.y { Side::LeastY } else { Side::LeastX };
    for (side, abuts, is_in_the_way) in sides {
        if abuts {
            found = side;
            if is_in_the_way {
                break;
            }
        }
    }
    let spot = Spot::OfObstacle(other.clamp(body.min));
    Event::new(Fraction::ZERO, found.face().right(), spot, found as usize)
}
