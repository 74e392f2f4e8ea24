//! The edges of an outline that come near a shape.

use crate::kernel::{Aabb, Radius, Segment};
use crate::narrow::relate::{line_meets_box, within_distance};
use crate::number::{Raw, Scalar, is_finite};
use crate::shape::{Edge, Lower, Proxy, Rings};

/// Those that share a point with a box.
#[inline]
pub(crate) fn edges_meeting<R: Raw>(
    rings: Rings<'_, R>,
    aabb: Aabb<R>,
) -> impl Iterator<Item = Edge<R>> + Clone {
    let meets = move |edge: &Segment<R>| edge.aabb().meets(&aabb) && line_meets_box(edge, &aabb);
    rings.edges_near(aabb, 0).filter(move |edge| meets(&edge.segment))
}

/// Those within a distance of a shape.
#[inline]
pub(crate) fn edges_within<S: Scalar>(
    rings: Rings<'_, S::AsRaw>,
    shape: impl Lower<S> + Copy,
    distance: S::AsRaw,
) -> impl Iterator<Item = Edge<S::AsRaw>> + Clone {
    // The bounds of a round float shape are rounded, so its radius is added once more.
    let (proxy, zero) = (Proxy::of(&shape), Scalar::ZERO);
    let window = match is_finite(distance) && distance >= zero {
        true => Radius::sum(proxy.radius().unwrap_or(zero), distance).grow(&proxy.bounds()),
        false => Aabb::EVERYWHERE,
    };
    rings
        .edges_near(window, 0)
        .filter(move |edge| within_distance(Proxy::of(&edge.segment), Proxy::of(&shape), distance))
}
