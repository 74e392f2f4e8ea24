//! Casts: the first contact of a shape that moves along a vector.

mod boxes;
mod capsule;
mod cone;
mod convex;
mod corridor;
mod event;
mod method;
mod outlines;
mod ray;
mod region;
mod round;
mod stop;
mod time;

use super::relate::{intersects, overlaps};
use crate::error::Error;
use crate::kernel::{Advance, Direction, Fraction, Grid, Point, Roundings, Travel, Until, Vector};
use crate::number::{Raw, Scalar};
use crate::shape::{Lower, Proxy};
use method::{radius_of_pair, starts_in_overlap};

pub use time::Time;

pub(crate) use boxes::cast_box;
pub(crate) use corridor::Corridor;
pub(crate) use event::{Event, Feature, Spot, facing};
pub(crate) use method::{first_event, touching_event};
pub(crate) use round::Disc;
pub(crate) use stop::{Search, Stop};

/// How a cast ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub enum Cast<S: Scalar> {
    /// The whole motion is clear.
    Miss,
    /// The shapes overlap before they move.
    Overlapping,
    /// The moving shape runs into the other.
    Hit(Hit<S>),
}

/// Where and when a moving shape runs into an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<S: Scalar> {
    /// How far into the motion.
    pub time: Time<S>,
    /// Where they meet: a copy of the obstacle's vertex if it is there, else within a grid step,
    /// or within two for a round shape. Where two edges meet flat, one point of the stretch.
    pub point: Point<S>,
    /// The normal of the contact, from the obstacle towards the moving shape.
    pub normal: Direction,
    /// An edge of the obstacle that holds the point. A point and a circle have none, nor has a capsule with
    /// a radius.
    pub edge: Option<usize>,
    /// A motion to make instead: the same cast along it misses, unless it is zero.
    ///
    /// It is within two grid steps of the exact stop if any such motion is clear, and otherwise
    /// shorter. For floats a grid step is two ulps of the largest coordinate on the way, and the
    /// shape is still clear once [`translated`](crate::Collider::translated) has rounded it.
    pub stop: Vector<S>,
}

impl<S: Scalar> Cast<S> {
    /// The hit, if there is one. Mind that [`Overlapping`](Self::Overlapping) gives `None` too.
    #[inline]
    pub const fn hit(self) -> Option<Hit<S>> {
        if let Self::Hit(hit) = self { Some(hit) } else { None }
    }
}

/// There is a copy for each pair of types, so that a program links only what its shapes need.
#[inline]
pub(crate) fn cast_shape<S: Scalar>(
    shape: &impl Lower<S>,
    motion: Vector<S>,
    other: &impl Lower<S>,
    until: Until,
) -> Result<Cast<S>, Error> {
    let (mover, obstacle) = (Proxy::of(shape), Proxy::of(other));
    let (motion, travel) = (motion.raw(), &Travel::new(motion.raw(), until));
    let swept = mover.swept(motion)?;
    if !(obstacle.is_finite() && swept.meets(&obstacle.bounds())) {
        return Ok(Cast::Miss);
    }
    let mut event = None;
    if mover.bounds().meets(&obstacle.bounds()) {
        if starts_in_overlap(mover, obstacle) {
            return Ok(Cast::Overlapping);
        } else if until == Until::Touch {
            event = touching_event(mover, travel, obstacle);
        }
    }
    if event.is_none() {
        first_event(mover, travel, obstacle, &mut event);
    }
    let Some(event) = &event else { return Ok(Cast::Miss) };

    let (time @ &Fraction { numerator, denominator }, normal) = (&event.time, event.direction());
    let advance = Advance::new(motion, time);
    let stop = match time.is_zero() {
        true => Vector::ZERO,
        false => {
            let stop = Stop::new(
                event,
                advance,
                until,
                Grid::new(&swept, motion),
                mover.radii(obstacle).is_some(),
            );
            convex_stop(&stop, mover, obstacle).unwrap_or_else(|| {
                let is_clear = |stop| is_clear(Proxy::of(shape), stop, Proxy::of(other), until);
                stop.search(motion, *time, Search::TwoSteps, &is_clear)
            })
        }
    };
    let point = event.spot.on_rims(&advance, normal, [mover.radius(), obstacle.radius()]);
    Ok(Cast::Hit(Hit {
        time: Time(Fraction { numerator, denominator }),
        point: Point::from_raw(obstacle.bounds().clamp(point)),
        normal,
        edge: (obstacle.center().is_none() && obstacle.radius().is_none()).then_some(event.edge),
        stop: Vector::from_raw(stop),
    }))
}

/// A stop that needs no second cast, if there is one.
#[inline(always)]
fn convex_stop<R: Raw>(
    stop: &Stop<R>,
    mover: Proxy<'_, R>,
    obstacle: Proxy<'_, R>,
) -> Option<Vector<R>> {
    if !(mover.is_convex() && obstacle.is_convex()) {
        return None;
    }
    let radius = radius_of_pair(mover, obstacle);
    let roundings = Roundings { bounds: mover.bounds(), offset: mover.offset(), radius };
    let has_faces = mover.center().is_none() || obstacle.center().is_none();
    let stop = stop.clear_of_convex(&roundings, radius.is_some() && has_faces)?;
    // A float rim may be just beyond its rounded bounds, and so leave the range before they do.
    (stop.shifts_exactly() || mover.radius().is_none() || mover.moved(stop).is_ok()).then_some(stop)
}

/// Whether a motion misses, and the shape is still clear once the move has rounded it.
#[inline(always)]
fn is_clear<R: Raw>(
    mover: Proxy<'_, R>,
    motion: Vector<R>,
    obstacle: Proxy<'_, R>,
    until: Until,
) -> bool {
    let has_met = |moved: Proxy<'_, R>| match until {
        Until::Touch => intersects(moved, obstacle),
        Until::Overlap => overlaps(moved, obstacle),
    };
    let ends_clear = match motion.shifts_exactly() {
        true => mover.swept(motion).is_ok(),
        false => mover.moved(motion).is_ok_and(|moved| !has_met(Proxy::of(&moved))),
    };
    let mut event = None;
    if ends_clear {
        first_event(mover, &Travel::new(motion, until), obstacle, &mut event);
    }
    ends_clear && event.is_none()
}
