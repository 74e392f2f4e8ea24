//! Push-outs that the exact `overlaps` has confirmed.

use crate::kernel::{HalfPlane, Vector};
use crate::narrow::distance::radius_of;
use crate::narrow::relate::overlaps;
use crate::number::{Dyadic, Number, Raw};
use crate::shape::Proxy;

/// The vector, if it is in range.
#[inline]
pub(crate) fn narrow_vector<R: Raw>([x, y]: [R::Wide; 2]) -> Option<Vector<R>> {
    Some(Vector::new(R::narrow(x)?, R::narrow(y)?))
}

#[inline]
pub(crate) fn widen<R: Raw>(vector: Vector<R>) -> [R::Wide; 2] {
    [vector.x.widen(), vector.y.widen()]
}

/// Whether `a` can be moved by `push`, and is then out of `b`.
#[inline(never)]
pub(crate) fn clears<R: Raw>([a, b]: [Proxy<'_, R>; 2], push: Vector<R>) -> bool {
    a.moved(push).is_ok_and(|a| !overlaps(Proxy::of(&a), b))
}

/// The grid step, or the ulp of the largest float that takes part in moving `a` by `push`.
pub(crate) fn step<R: Raw>([a, b]: [Proxy<'_, R>; 2], push: [R::Wide; 2]) -> R::Wide {
    let one = R::Wide::from_i64(1);
    if !R::IS_FLOAT {
        return one;
    }
    let offset = a.offset().to_point();
    let points = [a.bounds().min, a.bounds().max, offset].map(|point| widen(point.to_vector()));
    let values = points.as_flattened().iter().chain(&push);
    let largest = values.fold(radius_of(b), |largest, value| largest.max(value.abs()));
    one.scaled(Dyadic::of(R::narrow(largest).unwrap_or(R::MAX)).exponent)
}

/// The shortest push into a half-plane, all of which is clear.
///
/// Moving a float shape rounds, which can undo the last of the push. Then it is lengthened, by an
/// ulp at first.
#[inline]
pub(crate) fn into_half_plane<R: Raw>(
    proxies: [Proxy<'_, R>; 2],
    half_plane: &HalfPlane<R>,
) -> Option<Vector<R>> {
    let exact = half_plane.vector();
    if !R::IS_FLOAT {
        return narrow_vector(exact);
    }
    let padded = (0..8).map(|power| half_plane.padded(step(proxies, exact).scaled(power)).vector());
    [exact].into_iter().chain(padded).map_while(narrow_vector).find(|&push| clears(proxies, push))
}
