//! The tests on two segments.

use edgesweep::{Collider, Intersection, Method, Orientation, Segment};

use crate::status::{ES_BAD_KIND, answer, es_status, fault, given};
use crate::values::{es_point, es_segment};

/// `ES_SEGMENTS_DISJOINT`, `ES_SEGMENTS_CROSS`, `ES_SEGMENTS_TOUCH` or `ES_SEGMENTS_OVERLAP`.
pub type es_meeting = u32;

/// The segments share no point.
pub const ES_SEGMENTS_DISJOINT: es_meeting = 0;
/// They share one point, which is an end of neither.
pub const ES_SEGMENTS_CROSS: es_meeting = 1;
/// They share one point, which is an end.
pub const ES_SEGMENTS_TOUCH: es_meeting = 2;
/// They share a stretch of one line.
pub const ES_SEGMENTS_OVERLAP: es_meeting = 3;

/// One of the `ES_METHOD_` constants. All give the same answers.
pub type es_method = u32;

/// Compares the signs of four areas. It is the fastest, and what every other call uses.
pub const ES_METHOD_SIGNED_AREA: es_method = 0;
/// Projects each segment on the other's normal.
pub const ES_METHOD_PROJECTION: es_method = 1;
/// Solves the two lines' equations.
pub const ES_METHOD_LINE_EQUATION: es_method = 2;

/// What two segments have in common.
#[repr(C)]
pub struct es_intersection {
    meeting: es_meeting,
    /// A point is at both ends, and a crossing is rounded to nearest. A stretch's ends are in order of
    /// x, then y.
    shared: es_segment,
}

/// 1 if `point` is on the left of the segment's line with y up, -1 on the right, and 0 on it.
#[no_mangle]
pub extern "C" fn es_segment_orientation(
    segment: Option<&es_segment>,
    point: es_point,
    result: Option<&mut i32>,
) -> es_status {
    answer(result, || {
        Ok(match given(segment)?.get().orientation(point.into()) {
            Orientation::Left => 1,
            Orientation::Right => -1,
            Orientation::Collinear => 0,
        })
    })
}

/// `es_intersects`, linking only the code for segments.
#[no_mangle]
pub extern "C" fn es_intersects_segments(
    a: Option<&es_segment>,
    b: Option<&es_segment>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || Ok(given(a)?.get().intersects(given(b)?.get())))
}

/// Whether two segments share exactly one point, which is an end of neither.
#[no_mangle]
pub extern "C" fn es_segment_crosses(
    a: Option<&es_segment>,
    b: Option<&es_segment>,
    result: Option<&mut bool>,
) -> es_status {
    answer(result, || Ok(given(a)?.get().crosses(given(b)?.get())))
}

/// What two segments have in common.
#[no_mangle]
pub extern "C" fn es_segment_intersection(
    a: Option<&es_segment>,
    b: Option<&es_segment>,
    result: Option<&mut es_intersection>,
) -> es_status {
    answer(result, || Ok(describe(given(a)?.get().intersection(given(b)?.get()))))
}

/// `es_segment_intersection`, decided by the given method. It links all three.
#[no_mangle]
pub extern "C" fn es_segment_intersection_by(
    a: Option<&es_segment>,
    b: Option<&es_segment>,
    method: es_method,
    result: Option<&mut es_intersection>,
) -> es_status {
    answer(result, || {
        let method = match method {
            ES_METHOD_SIGNED_AREA => Method::SignedArea,
            ES_METHOD_PROJECTION => Method::Projection,
            ES_METHOD_LINE_EQUATION => Method::LineEquation,
            _ => return Err(fault(ES_BAD_KIND)),
        };
        Ok(describe(given(a)?.get().intersection_by(given(b)?.get(), method)))
    })
}

#[inline(always)]
fn describe(intersection: Option<Intersection<i32>>) -> es_intersection {
    let at = |point| Segment::new(point, point).into();
    let (meeting, shared) = match intersection {
        None => (ES_SEGMENTS_DISJOINT, es_segment::default()),
        Some(Intersection::Cross(crossing)) => (ES_SEGMENTS_CROSS, at(crossing.point())),
        Some(Intersection::Touch(point)) => (ES_SEGMENTS_TOUCH, at(point)),
        Some(Intersection::Overlap(stretch)) => (ES_SEGMENTS_OVERLAP, stretch.into()),
    };
    es_intersection { meeting, shared }
}
