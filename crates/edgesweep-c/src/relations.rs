//! The exact yes-or-no questions.

use edgesweep::{Collider, Location};

use crate::outline::es_outline;
use crate::shape::{SPARE, es_shape, lend};
use crate::status::{answer, es_status, given};
use crate::values::es_point;

/// `ES_OUTSIDE`, `ES_BOUNDARY` or `ES_INSIDE`.
pub type es_location = u32;

/// The point is not in the shape.
pub const ES_OUTSIDE: es_location = 0;
/// It is exactly on the boundary.
pub const ES_BOUNDARY: es_location = 1;
/// It is in the interior.
pub const ES_INSIDE: es_location = 2;

/// Whether two shapes share a point. Touching counts, and so does lying wholly inside.
#[no_mangle]
pub extern "C" fn es_intersects(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || {
        lend!(a, b);
        Ok(a.intersects(b))
    })
}

/// `es_intersects`, linking only the code for polygons.
#[no_mangle]
pub extern "C" fn es_intersects_polygons(
    a: Option<&es_outline>,
    b: Option<&es_outline>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || Ok(given(a)?.polygon()?.intersects(given(b)?.polygon()?)))
}

/// Whether one shape reaches the other's interior. Touching does not count.
#[no_mangle]
pub extern "C" fn es_overlaps(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || {
        lend!(a, b);
        Ok(a.overlaps(b))
    })
}

/// Whether no point of `other` is outside `solid`. It may touch the boundary.
#[no_mangle]
pub extern "C" fn es_covers(
    solid: Option<&es_shape>,
    other: Option<&es_shape>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || {
        lend!(other);
        Ok(given(solid)?.lend_solid(&mut { SPARE })?.covers(other))
    })
}

/// Where a point is, relative to a shape with an interior.
#[no_mangle]
pub extern "C" fn es_locate(
    solid: Option<&es_shape>,
    point: es_point,
    result: Option<&mut es_location>,
) -> es_status {
    answer(result, || {
        Ok(match given(solid)?.lend_solid(&mut { SPARE })?.locate(point.into()) {
            Location::Outside => ES_OUTSIDE,
            Location::Boundary => ES_BOUNDARY,
            Location::Inside => ES_INSIDE,
        })
    })
}
