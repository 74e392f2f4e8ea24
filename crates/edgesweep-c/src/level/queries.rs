//! What a whole level can be asked.

use edgesweep::Vector;
use edgesweep::levels::{Level, Outcome};

use super::{ask, es_level};
use crate::casts::{ES_HIT, ES_MISS, ES_OVERLAPPING, es_hit, es_outcome};
use crate::distances::es_closest;
use crate::lists::{Results, list};
use crate::shape::{es_shape, shapes};
use crate::status::{answer, es_status, given, run};
use crate::values::{ES_NO_EDGE, es_direction, es_point, es_time, es_vector};

/// An obstacle that a ray passes through.
#[repr(C)]
pub struct es_pierced {
    time: es_time,
    /// Where the ray enters it, within 1.
    point: es_point,
    id: u32,
    reserved: u32,
}

/// Where a level is nearest to a shape. Only a hit sets the fields after `id`.
#[repr(C)]
pub struct es_nearest {
    outcome: es_outcome,
    /// The obstacle's, unless it is a miss.
    id: u32,
    /// From the level towards the shape, or zero if they touch.
    normal: es_direction,
    closest: es_closest,
    reserved: u32,
}

/// The first place where a ray enters a level, crosses one of its lines, or runs between two obstacles
/// that touch. Grazing misses, and so does leaving a surface.
#[no_mangle]
pub extern "C" fn es_cast_ray(
    level: Option<&es_level>,
    origin: es_point,
    motion: es_vector,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| {
        let result = given(result)?;
        let outcome = ask(level, |level| Ok(level.cast_ray(origin.into(), motion.into())?))?;
        if let Some(hit) = hit_of(&outcome, &mut result.outcome, &mut result.id) {
            (result.id, result.time) = (hit.id, hit.time.into());
            (result.point, result.normal) = (hit.point().into(), hit.normal().into());
            (result.stop, result.edge) = (Vector::ZERO.into(), ES_NO_EDGE);
        }
        Ok(())
    })
}

/// Whether a ray from one point gets to another. Either may be on a surface.
#[no_mangle]
pub extern "C" fn es_has_line_of_sight(
    level: Option<&es_level>,
    from: es_point,
    to: es_point,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || ask(level, |level| Ok(level.has_line_of_sight(from.into(), to.into())?)))
}

/// Lists the obstacles that would stop a ray, in order, as if it went on through each.
#[no_mangle]
pub extern "C" fn es_pierce(
    level: Option<&es_level>,
    origin: es_point,
    motion: es_vector,
    pierced: *mut es_pierced,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        let mut results = Results::new(pierced, capacity, count)?;
        ask(level, |level| {
            level.pierce(origin.into(), motion.into())?.try_for_each(|it| {
                let (time, id) = (it.time.into(), it.id);
                results.push(|| Ok(es_pierced { time, point: it.point().into(), id, reserved: 0 }))
            })
        })?;
        results.finish()
    })
}

/// Moves a shape along `motion` until it would overlap a level.
#[no_mangle]
pub extern "C" fn es_cast_shape(
    level: Option<&es_level>,
    shape: Option<&es_shape>,
    motion: es_vector,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| {
        shapes!(shape);
        let result = given(result)?;
        let outcome = ask(level, |level| Ok(level.cast_shape(shape, motion.into())?))?;
        if let Some(hit) = hit_of(&outcome, &mut result.outcome, &mut result.id) {
            (result.id, result.time) = (hit.id, hit.time.into());
            (result.point, result.normal) = (hit.point().into(), hit.normal().into());
            (result.stop, result.edge) = (hit.stop.into(), ES_NO_EDGE);
        }
        Ok(())
    })
}

/// Whether a shape overlaps a level. Touching does not count, nor do one-way obstacles.
#[no_mangle]
pub extern "C" fn es_has_overlap(
    level: Option<&es_level>,
    shape: Option<&es_shape>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || {
        shapes!(shape);
        ask(level, |level| Ok(level.has_overlap(shape)))
    })
}

/// Lists the id of each obstacle in which a shape overlaps a level. Each of a tile's shapes is one.
#[no_mangle]
pub extern "C" fn es_each_overlap(
    level: Option<&es_level>,
    shape: Option<&es_shape>,
    ids: *mut u32,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        shapes!(shape);
        let mut results = Results::new(ids, capacity, count)?;
        ask(level, |level| {
            level.each_overlap(shape, |found| level.note(results.push(|| Ok(found.id))));
            Ok(())
        })?;
        results.finish()
    })
}

/// A level's nearest surface, if that is at most `distance` from a shape.
#[no_mangle]
pub extern "C" fn es_nearest_surface(
    level: Option<&es_level>,
    shape: Option<&es_shape>,
    distance: i32,
    result: Option<&mut es_nearest>,
) -> es_status {
    run(|| {
        shapes!(shape);
        let result = given(result)?;
        let outcome = ask(level, |level| Ok(level.nearest_surface(shape, distance)?))?;
        if let Some(nearest) = hit_of(&outcome, &mut result.outcome, &mut result.id) {
            (result.id, result.closest) = (nearest.id, nearest.closest.into());
            result.normal = nearest.normal.map(Into::into).unwrap_or_default();
        }
        Ok(())
    })
}

/// Lists the id of each sensor that a shape overlaps anywhere on a path, at any speed. The path is a
/// slide's legs, one motion, or none for a shape that stays put.
#[no_mangle]
pub extern "C" fn es_each_sensor(
    level: Option<&es_level>,
    shape: Option<&es_shape>,
    legs: *const es_vector,
    leg_count: usize,
    ids: *mut u32,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        shapes!(shape);
        let (legs, mut results) =
            (list(legs.cast(), leg_count)?, Results::new(ids, capacity, count)?);
        ask(level, |level| {
            Ok(level.each_sensor(shape, legs, |found| level.note(results.push(|| Ok(found.id))))?)
        })?;
        results.finish()
    })
}

/// Stores how a query ended, and gives its hit for the caller to store.
#[inline(always)]
fn hit_of<'a, Hit>(
    found: &'a Outcome<Hit>,
    outcome: &mut es_outcome,
    id: &mut u32,
) -> Option<&'a Hit> {
    let hit;
    (*outcome, *id, hit) = match found {
        Outcome::Miss => (ES_MISS, 0, None),
        Outcome::Overlapping { id } => (ES_OVERLAPPING, *id, None),
        Outcome::Hit(hit) => (ES_HIT, 0, Some(hit)),
    };
    hit
}
