//! Push-outs in floats, which must still be clear after the move itself has rounded.
//!
//! A push is lengthened by a bound on its own error and on that of the move, so it needs no
//! confirming. Errors are counted in `u`, half an epsilon: the most that one rounding costs.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::penetration::{Penetration, Radii};
use super::point::Vector;
use super::stretch::stretched;
use crate::number::native::{abs, constant, greater, inverse_root, least_normal, rounding, ulp};
use crate::number::{Number, Raw};

/// What decides how coarsely a push-out rounds. Integers make no use of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Headroom<R> {
    /// The largest coordinate or offset of the shape that moves, and of either shape.
    own: R,
    either: R,
    has_offset: bool,
}

impl<R: Raw> Headroom<R> {
    /// From the bounds and offset of the shape that moves, and the bounds of the other.
    #[inline]
    pub fn new(bounds: &Aabb<R>, offset: Vector<R>, other: &Aabb<R>) -> Self {
        if !R::IS_FLOAT {
            return Self { own: R::ZERO, either: R::ZERO, has_offset: false };
        }
        let reach =
            |Aabb { min, max }: &Aabb<R>| greater(greater(-min.x, max.x), greater(-min.y, max.y));
        let own = greater(reach(bounds), greater(abs(offset.x), abs(offset.y)));
        Self { own, either: greater(own, reach(other)), has_offset: offset != Vector::ZERO }
    }

    /// Whether a move is one sum on each coordinate. An outline adds it to its offset first.
    #[inline]
    pub(super) fn moves_at_once(&self) -> bool {
        !R::IS_FLOAT || !self.has_offset
    }

    /// The grid step, or the ulp of the largest float that takes part in a move of this length.
    #[inline]
    pub fn step(&self, length: R::Wide) -> R::Wide {
        if !R::IS_FLOAT {
            return Number::ONE;
        }
        self.ulp_after(R::narrow(length).unwrap_or(R::MAX)).widen()
    }

    /// What to [pad](super::HalfPlane::padded) a push's half-planes by, if rounding may be why it
    /// does not clear. With integers that is only so if it fell short of them.
    #[inline]
    pub fn room_for_rounding(&self, push: Vector<R>, is_past: bool) -> Option<R::Wide> {
        if R::IS_FLOAT {
            Some(self.step(greater(abs(push.x), abs(push.y)).widen()).scaled(2))
        } else {
            (!is_past).then_some(Number::ONE)
        }
    }

    /// It leaves room for a push to be lengthened by a few of them.
    #[inline]
    fn ulp_after(&self, length: R) -> R {
        let farthest = (self.own + length) * constant(1.0 + 1.0 / 64.0);
        ulp(if farthest < R::MAX { farthest } else { R::MAX })
    }
}

/// The push-out along a normal that is not zero, or along +x, if the scalar holds it.
#[inline(never)]
pub(super) fn float_push<R: Raw>(
    penetration: &Penetration<R>,
    radii: Radii<R>,
    headroom: &Headroom<R>,
) -> Option<Vector<R>> {
    estimated_push(penetration, radii, headroom).or_else(|| wide_push(penetration, radii, headroom))
}

/// `None` if the errors could add up to 16 ulps, as in a deep overlap about the origin.
#[inline]
fn estimated_push<R: Raw>(
    penetration: &Penetration<R>,
    [first, second]: Radii<R>,
    headroom: &Headroom<R>,
) -> Option<Vector<R>> {
    let Estimate { normal, depth, error } = Estimate::of(penetration)?;
    let radius = first + second;
    let length = depth + radius;
    // The length takes two sums and a product, and the unit normal is within 6u.
    let error = error + (radius + abs(length) * constant(9.0)) * rounding();
    // Each coordinate is off by half an ulp, or with an offset by three halves, on both axes.
    let slip = if headroom.has_offset { constant(2.25) } else { constant(0.75) };
    let padding = error + headroom.ulp_after(length + error) * slip;
    let is_tight = error + padding <= ulp(headroom.either) * constant(15.0);
    let length = length + padding;
    (is_tight && length < R::MAX * constant(0.5))
        .then(|| Vector::new(normal.x * length, normal.y * length))
}

/// Wide arithmetic is within 2⁻⁵⁶ of the radii. Rounding its result is off by 0.71 ulps along the
/// normal, and the move by 2.13. Such an ulp is at most four of the largest coordinate's.
#[cold]
#[inline(never)]
fn wide_push<R: Raw>(
    penetration: &Penetration<R>,
    [first, second]: Radii<R>,
    headroom: &Headroom<R>,
) -> Option<Vector<R>> {
    let (half_plane, radius) = (penetration.half_plane(), first.widen() + second.widen());
    let length = half_plane.length() + radius + radius.scaled(-56);
    let padding = headroom.step(length) * Number::from_i64(3);
    Vector::narrow(stretched::<R>(half_plane.axis, length + padding))
}

/// Orders two depths, unless they are within their errors of each other.
#[inline(never)]
pub(super) fn estimated_order<R: Raw>(a: &Penetration<R>, b: &Penetration<R>) -> Option<Ordering> {
    let (a, b) = (Estimate::of(a)?, Estimate::of(b)?);
    let difference = a.depth - b.depth;
    let order = if difference < R::ZERO { Ordering::Less } else { Ordering::Greater };
    (abs(difference) > (a.error + b.error) * constant(2.0)).then_some(order)
}

/// A penetration in the scalar's own precision.
struct Estimate<R> {
    /// Of unit length, within 6u.
    normal: Vector<R>,
    depth: R,
    /// A bound on the error of the depth. An overflow makes it infinite or NaN.
    error: R,
}

impl<R: Raw> Estimate<R> {
    /// `None` if the normal's square is out of range, or so small as to lose bits.
    #[inline]
    fn of(Penetration { normal, gap }: &Penetration<R>) -> Option<Self> {
        let (x, y) = (normal.end.x - normal.start.x, normal.end.y - normal.start.y);
        let norm = x * x + y * y;
        if !(least_normal::<R>() / rounding() < norm && norm <= R::MAX) {
            return None;
        }
        // The norm is within 4u, and so its inverse root is too.
        let inverse = inverse_root(norm);
        // Each term is within 3u, and their sum rounds once more.
        let (left, right) = (x * (gap.end.x - gap.start.x), y * (gap.end.y - gap.start.y));
        let depth = (left + right) * inverse;
        let terms = (abs(left) + abs(right) + least_normal()) * inverse;
        let error = (terms * constant(3.125) + abs(depth) * constant(6.0)) * rounding();
        let normal = Vector::new(x * inverse, y * inverse);
        Some(Self { normal, depth, error: error + least_normal() })
    }
}
