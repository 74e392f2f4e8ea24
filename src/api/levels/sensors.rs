//! The sensors that a path goes through.

use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{RawProbe, Travel, Until, Vector};
use crate::level::{Obstacle, Obstacles, Probe};
use crate::narrow::{first_event, intersects, overlaps};
use crate::number::Scalar;
use crate::shape::Proxy;

/// Each leg shows the sensors that no earlier one met, so none comes twice.
pub(super) fn each_sensor<S: Scalar, Body: Collider<S>>(
    level: &(impl Obstacles<S> + ?Sized),
    start: &Body,
    legs: &[Vector<S>],
    visitor: &mut dyn FnMut(&Obstacle<'_, S>),
) -> Result<(), Error> {
    let legs = if legs.is_empty() { &[Vector::ZERO] } else { legs };
    legs.iter().try_fold(*start, |body, &leg| body.translated(leg))?;
    let mut body = *start;
    for (count, &leg) in legs.iter().enumerate() {
        let (bounds, swept) = (Proxy::of(&body).bounds(), Proxy::of(&body).swept(leg.raw())?);
        let probe = RawProbe::new(bounds, leg.raw().delta(), swept);
        level.visit_along(Probe(&probe), &mut |sensor| {
            if sensor.is_sensor && first_leg_through(*start, &legs[..=count], sensor) == Some(count)
            {
                visitor(sensor);
            }
        });
        body = body.translated(leg)?;
    }
    Ok(())
}

#[inline(never)]
fn first_leg_through<S: Scalar>(
    mut body: impl Collider<S>,
    legs: &[Vector<S>],
    sensor: &Obstacle<'_, S>,
) -> Option<usize> {
    let sensor = Proxy::of(&sensor.shape);
    legs.iter().position(|&leg| {
        let mover = Proxy::of(&body);
        // What has no area could slip between two sensors, or across a line, without overlapping.
        let until = if mover.has_area() { Until::Overlap } else { Until::Touch };
        let (travel, mut event) = (Travel::new(leg.raw(), until), None);
        if sensor.is_finite() && travel.swept(&mover.bounds()).meets(&sensor.bounds()) {
            if if mover.has_area() { overlaps(mover, sensor) } else { intersects(mover, sensor) } {
                return true;
            }
            first_event(mover, &travel, sensor, &mut event);
        }
        body = body.translated(leg).unwrap_or(body);
        event.is_some()
    })
}
