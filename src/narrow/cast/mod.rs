//! Casts: the first contact of a shape that moves along a vector.

mod circle;
mod cone;
mod convex;
mod event;
mod outlines;
mod stop;
mod time;

use super::relate::{intersects, overlaps};
use crate::error::Error;
use crate::kernel::{Direction, Point, Vector};
use crate::number::{Raw, Scalar, rounded};
use crate::shape::{Chain, Circle, Proxy, Scratch};
use circle::cast_circle;
use convex::{cast_convex, suits};
use event::Covered;
use outlines::{cast_outlines, touching_event};

pub use time::Time;

pub(crate) use event::{Event, Feature, Spot, Travel, Until};
pub(crate) use stop::{Search, clear_stop, grid_step};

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
    /// or within two for a circle. Where two edges meet flat, one point of the stretch.
    pub point: Point<S>,
    /// The normal of the contact, from the obstacle towards the moving shape.
    pub normal: Direction,
    /// An edge of the obstacle that holds the point. A point and a circle have none.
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

#[inline(always)]
pub(crate) fn cast_shape<S: Scalar>(
    mover: Proxy<'_, S::AsRaw>,
    motion: Vector<S>,
    obstacle: Proxy<'_, S::AsRaw>,
    until: Until,
) -> Result<Cast<S>, Error> {
    mover.moved(motion.raw())?;
    let travel = Travel::new(motion.raw(), until);
    if !(obstacle.is_finite() && travel.swept(&mover.bounds()).meets(&obstacle.bounds())) {
        return Ok(Cast::Miss);
    }
    if overlaps(mover, obstacle) {
        return Ok(Cast::Overlapping);
    }
    let touching = || {
        let is_asked = until == Until::Touch && disc(mover).or(disc(obstacle)).is_none();
        is_asked.then(|| {
            touching_event(
                mover.chain(&mut Scratch::new()),
                &travel,
                obstacle.chain(&mut Scratch::new()),
            )
        })?
    };
    let Some(event) = touching().or_else(|| first_event(mover, &travel, obstacle)) else {
        return Ok(Cast::Miss);
    };

    let mut is_clear = |stop: Vector<S::AsRaw>| {
        let Ok(moved) = mover.moved(stop) else { return false };
        let is_rounded_in = || match until {
            Until::Touch => intersects(Proxy::of(&moved), obstacle),
            Until::Overlap => overlaps(Proxy::of(&moved), obstacle),
        };
        first_event(mover, &Travel::new(stop, until), obstacle).is_none()
            && !(S::AsRaw::IS_FLOAT && is_rounded_in())
    };
    let are_convex = disc(mover).or(disc(obstacle)).is_none()
        && suits(mover.chain(&mut Scratch::new()), obstacle.chain(&mut Scratch::new()));
    let search = if are_convex { Search::ClearSide } else { Search::TwoSteps };
    let (covered, step) = (travel.covered(&event.time), grid_step(&mover.bounds(), &travel));
    let stop = clear_stop(&event, &travel, &covered, step, search, &mut is_clear);
    let normal = event.direction(&travel);
    Ok(Cast::Hit(Hit {
        time: Time(event.time),
        point: Point::from_raw(contact_point(&event, &covered, normal, mover, obstacle)),
        normal,
        edge: obstacle.center().is_none().then_some(event.edge),
        stop: Vector::from_raw(stop),
    }))
}

/// The first event, for shapes that have not met, in the sense of the travel, at the start.
#[inline(always)]
pub(crate) fn first_event<R: Raw>(
    mover: Proxy<'_, R>,
    travel: &Travel<R>,
    obstacle: Proxy<'_, R>,
) -> Option<Event<R>> {
    match (disc(mover), disc(obstacle)) {
        (Some(circle), other) => {
            let thickness = other.map_or(R::ZERO, |other| other.radius);
            cast_circle(circle, travel, obstacle.chain(&mut Scratch::new()), thickness)
        }
        (None, Some(circle)) => {
            let event =
                cast_circle(circle, &travel.reversed(), mover.chain(&mut Scratch::new()), R::ZERO);
            event.map(|event| event.swapped(0))
        }
        (None, None) => cast_chain(
            mover.chain(&mut Scratch::new()),
            travel,
            obstacle.chain(&mut Scratch::new()),
        ),
    }
}

/// A circle of no radius is cast as the point at its centre.
#[inline(always)]
fn disc<R: Raw>(proxy: Proxy<'_, R>) -> Option<&Circle<R>> {
    proxy.as_circle().filter(|circle| circle.radius != R::ZERO)
}

fn cast_chain<R: Raw>(
    mover: &Chain<'_, R>,
    travel: &Travel<R>,
    obstacle: &Chain<'_, R>,
) -> Option<Event<R>> {
    if travel.motion.is_zero() {
        None
    } else if suits(mover, obstacle) {
        cast_convex(mover, travel, obstacle)
    } else {
        cast_outlines(mover, travel, obstacle)
    }
}

#[inline(always)]
fn contact_point<R: Raw>(
    event: &Event<R>,
    covered: &Covered<R>,
    normal: Direction,
    mover: Proxy<'_, R>,
    obstacle: Proxy<'_, R>,
) -> Point<R> {
    let point = match (event.spot, disc(mover), disc(obstacle)) {
        (Spot::OfObstacle(point), ..) => return point,
        (Spot::OfMover(point), ..) => carried(point, event, covered),
        (Spot::OnCircle, _, Some(circle)) => circle.center + normal.with_length(circle.radius),
        (Spot::OnCircle, Some(circle), _) => {
            carried(circle.center, event, covered) - normal.with_length(circle.radius)
        }
        (Spot::OnCircle | Spot::Unasked, ..) => Point::ZERO,
    };
    obstacle.bounds().clamp(point)
}

/// Where the motion has taken a point of the moving shape by the time of the event.
fn carried<R: Raw>(point: Point<R>, event: &Event<R>, [x, y]: &Covered<R>) -> Point<R> {
    let axis = |start: R, covered| {
        R::narrow(start.widen() + rounded(covered, event.time.denominator)).unwrap_or(start)
    };
    Point::new(axis(point.x, *x), axis(point.y, *y))
}
