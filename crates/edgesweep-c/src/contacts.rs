//! How shapes overlap, and how to part them.

use edgesweep::{Collider, Contact, Manifold};

use crate::lists::Results;
use crate::outline::es_outline;
use crate::shape::{es_shape, lend};
use crate::status::{Checked, answer, es_status, given, run};
use crate::values::{es_aabb, es_circle, es_direction, es_edge_pair, es_point, es_vector};

/// One place where two shapes overlap.
#[repr(C)]
pub struct es_manifold {
    /// From `b` towards `a`: the way that `a` must move.
    normal: es_direction,
    /// How far it must move to end the overlap here, rounded up.
    depth: i32,
    /// 1 or 2.
    point_count: u32,
    /// Where they meet. With one point, both are that.
    points: [es_point; 2],
    /// The edges at the first point, or `ES_NO_EDGE`.
    edges: es_edge_pair,
}

/// The move after which `a` does not overlap `b`. It is zero only if they do not overlap now. For
/// convex shapes it is at most 1.5 longer than the shortest.
#[no_mangle]
pub extern "C" fn es_push_out(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    result: Option<&mut es_vector>,
) -> es_status {
    answer(result, || {
        lend!(a, b);
        push_out(a.contact(b))
    })
}

/// `es_push_out`, linking only the code for boxes.
#[no_mangle]
pub extern "C" fn es_push_out_aabbs(
    a: Option<&es_aabb>,
    b: Option<&es_aabb>,
    result: Option<&mut es_vector>,
) -> es_status {
    answer(result, || push_out(given(a)?.get()?.contact(given(b)?.get()?)))
}

/// `es_push_out`, linking only the code for circles.
#[no_mangle]
pub extern "C" fn es_push_out_circles(
    a: Option<&es_circle>,
    b: Option<&es_circle>,
    result: Option<&mut es_vector>,
) -> es_status {
    answer(result, || push_out(given(a)?.get()?.contact(&given(b)?.get()?)))
}

/// `es_push_out`, linking only the code for polygons.
#[no_mangle]
pub extern "C" fn es_push_out_polygons(
    a: Option<&es_outline>,
    b: Option<&es_outline>,
    result: Option<&mut es_vector>,
) -> es_status {
    answer(result, || push_out(given(a)?.polygon()?.contact(given(b)?.polygon()?)))
}

/// Lists the places where two shapes overlap. Convex ones have one at most.
#[no_mangle]
pub extern "C" fn es_manifolds(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    manifolds: *mut es_manifold,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        lend!(a, b);
        let results = Results::new(manifolds, capacity, count)?;
        match a.contact(b) {
            Some(contact) => results.fill(contact.manifolds(), describe),
            None => results.finish(),
        }
    })
}

#[inline(always)]
fn push_out(contact: Option<Contact<'_, i32>>) -> Checked<es_vector> {
    match contact {
        Some(contact) => Ok(contact.push_out()?.into()),
        None => Ok(es_vector { x: 0, y: 0 }),
    }
}

fn describe(manifold: Manifold<i32>) -> Checked<es_manifold> {
    let (first, second) = (manifold.point(), manifold.second_point());
    Ok(es_manifold {
        normal: manifold.normal().into(),
        depth: manifold.depth()?,
        point_count: 1 + u32::from(second.is_some()),
        points: [first.into(), second.unwrap_or(first).into()],
        edges: es_edge_pair::or_none(manifold.edges()),
    })
}
