//! How far apart shapes are.

use edgesweep::{ClosestPoints, Collider, Point};

use crate::outline::es_outline;
use crate::shape::{SPARE, es_shape, lend};
use crate::status::{answer, es_status, given};
use crate::values::es_point;

/// Where two things are nearest to each other. The points are rounded to nearest.
#[repr(C)]
pub struct es_closest {
    /// Rounded away from zero, so it is zero only if they share a point.
    distance: i32,
    /// The point of the call's first shape.
    on_a: es_point,
    /// The point of its second, or of the level.
    on_b: es_point,
}

/// Whether some point of `a` is at most `distance` from some point of `b`. It is exact.
#[no_mangle]
pub extern "C" fn es_within_distance(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    distance: i32,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || {
        lend!(a, b);
        Ok(a.within_distance(b, distance))
    })
}

/// The distance between two shapes, and the point of each that is nearest to the other.
#[no_mangle]
pub extern "C" fn es_closest_points(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    result: Option<&mut es_closest>,
) -> es_status {
    answer(result, || {
        lend!(a, b);
        Ok(a.closest_points(b)?.into())
    })
}

/// `es_closest_points`, linking only the code for a point and a polygon.
#[no_mangle]
pub extern "C" fn es_closest_points_point_polygon(
    a: es_point,
    b: Option<&es_outline>,
    result: Option<&mut es_closest>,
) -> es_status {
    answer(result, || Ok(Point::from(a).closest_points(given(b)?.polygon()?)?.into()))
}

/// As `es_closest_points` for the boundary of `solid` and a point. The distance is negative inside.
#[no_mangle]
pub extern "C" fn es_signed_distance(
    solid: Option<&es_shape>,
    point: es_point,
    result: Option<&mut es_closest>,
) -> es_status {
    answer(result, || {
        let nearest = given(solid)?.lend_solid(&mut { SPARE })?.signed_distance(point.into())?;
        Ok(es_closest { distance: nearest.distance, on_a: nearest.point.into(), on_b: point })
    })
}

impl From<ClosestPoints<i32>> for es_closest {
    #[inline(always)]
    fn from(closest: ClosestPoints<i32>) -> Self {
        let (on_a, on_b) = (closest.on_self.into(), closest.on_other.into());
        Self { distance: closest.distance, on_a, on_b }
    }
}
