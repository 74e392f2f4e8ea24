//! One shape that moves towards another.

use edgesweep::{Cast, Collider, Error, Point};

use crate::outline::es_outline;
use crate::shape::{es_shape, lend};
use crate::status::{Checked, es_status, given, run};
use crate::values::*;

/// `ES_MISS`, `ES_HIT` or `ES_OVERLAPPING`.
pub type es_outcome = u32;

/// There is nothing in the way, or within the distance.
pub const ES_MISS: es_outcome = 0;
/// A surface was found.
pub const ES_HIT: es_outcome = 1;
/// The ray or the shape is in the other shape, or the level, before it moves.
pub const ES_OVERLAPPING: es_outcome = 2;

/// How a cast ends. Only a hit sets the fields after `id`.
#[repr(C)]
pub struct es_hit {
    pub outcome: es_outcome,
    /// The obstacle's. It is zero for a miss, and against one shape.
    pub id: u32,
    /// An edge of `b` that holds the point. It is `ES_NO_EDGE` for a point, a round shape or a level.
    pub edge: u32,
    reserved: u32,
    /// Where they meet, within 1, or 2 for a round shape.
    pub point: es_point,
    /// A motion to make instead, which is clear. `es_cast_ray` gives zero.
    pub stop: es_vector,
    /// From the surface towards what moves.
    pub normal: es_direction,
    pub time: es_time,
}

/// Moves `a` along `motion` until it touches `b`. Grazing is a hit. A point makes a ray.
#[no_mangle]
pub extern "C" fn es_first_touch(
    a: Option<&es_shape>,
    motion: es_vector,
    b: Option<&es_shape>,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| {
        lend!(a, b);
        store(given(result)?, &a.first_touch(motion.into(), b))
    })
}

/// `es_first_touch`, linking only the code for a ray and a box.
#[no_mangle]
pub extern "C" fn es_first_touch_point_aabb(
    a: es_point,
    motion: es_vector,
    b: Option<&es_aabb>,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| store(given(result)?, &Point::from(a).first_touch(motion.into(), given(b)?.get()?)))
}

/// `es_first_touch`, linking only the code for a ray and a polygon.
#[no_mangle]
pub extern "C" fn es_first_touch_point_polygon(
    a: es_point,
    motion: es_vector,
    b: Option<&es_outline>,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| store(given(result)?, &Point::from(a).first_touch(motion.into(), given(b)?.polygon()?)))
}

/// Moves `a` along `motion` until it would overlap `b`. Grazing, sliding along, leaving from contact and
/// arriving exactly at the end all miss.
#[no_mangle]
pub extern "C" fn es_first_overlap(
    a: Option<&es_shape>,
    motion: es_vector,
    b: Option<&es_shape>,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| {
        lend!(a, b);
        store(given(result)?, &a.first_overlap(motion.into(), b))
    })
}

/// `es_first_overlap`, linking only the code for a circle and a polygon.
#[no_mangle]
pub extern "C" fn es_first_overlap_circle_polygon(
    a: Option<&es_circle>,
    motion: es_vector,
    b: Option<&es_outline>,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| {
        let (a, b) = (given(a)?.get()?, given(b)?.polygon()?);
        store(given(result)?, &a.first_overlap(motion.into(), b))
    })
}

/// `es_first_overlap`, linking only the code for polygons.
#[no_mangle]
pub extern "C" fn es_first_overlap_polygons(
    a: Option<&es_outline>,
    motion: es_vector,
    b: Option<&es_outline>,
    result: Option<&mut es_hit>,
) -> es_status {
    run(|| {
        let (a, b) = (given(a)?.polygon()?, given(b)?.polygon()?);
        store(given(result)?, &a.first_overlap(motion.into(), b))
    })
}

#[inline(always)]
fn store(result: &mut es_hit, cast: &Result<Cast<i32>, Error>) -> Checked {
    match cast {
        Err(error) => return Err((*error).into()),
        Ok(Cast::Miss) => (result.outcome, result.id) = (ES_MISS, 0),
        Ok(Cast::Overlapping) => (result.outcome, result.id) = (ES_OVERLAPPING, 0),
        Ok(Cast::Hit(hit)) => {
            *result = es_hit {
                outcome: ES_HIT,
                id: 0,
                edge: edge_number(hit.edge),
                reserved: 0,
                point: hit.point.into(),
                stop: hit.stop.into(),
                normal: hit.normal.into(),
                time: hit.time.into(),
            }
        }
    }
    Ok(())
}
