//! What a bounce leaves of a velocity.

use super::delta::Delta;
use super::fraction::product;
use super::point::Vector;
use super::vectors::damp;
use crate::number::{Number, Raw, rounded};

/// A share from 0 to 1, as a numerator and a denominator.
pub(crate) type Share = (i32, u32);

/// The part along the surface times `kept`, less the part along the normal times `returned`.
/// `None` if that is out of range.
///
/// Integers are the nearest if both shares are whole, and are otherwise rounded toward zero. Each
/// numerator is below 2³ⁿ⁺⁶⁵.
#[inline(never)]
pub(crate) fn rebound<R: Raw>(
    velocity: Vector<R>,
    normal: &Delta<R>,
    kept: Share,
    returned: Share,
) -> Option<Vector<R>> {
    if normal.is_axial() {
        let back = (-returned.0, returned.1);
        let [x, y] = if normal.start.x == normal.end.x { [kept, back] } else { [back, kept] };
        return Some(Vector::new(damp(velocity.x, x.0, x.1)?, damp(velocity.y, y.0, y.1)?));
    }
    let scaled = |value: R::Wide, by: i32, over: u32| {
        product::<R>(value, Number::from_i64(i64::from(by) * i64::from(over)))
    };
    let along = scaled(normal.cross(&velocity.delta()), kept.0, returned.1);
    let across = scaled(normal.dot(&velocity.delta()), -returned.0, kept.1);
    let whole = scaled(normal.norm(), 1, kept.1) * Number::from_i64(returned.1.into());
    let is_lossless = kept.0 as u32 == kept.1 && returned.0 as u32 == returned.1;
    let axis = |tangent: R::Wide, outward: R::Wide| {
        let sum = along * tangent.into() + across * outward.into();
        let division = sum.abs().div_rem(whole);
        let size = R::shorten(if is_lossless { rounded(division, whole) } else { division.0 });
        R::narrow(if sum.is_negative() { -size } else { size })
    };
    let [x, y] = normal.components();
    Some(Vector::new(axis(-y, x)?, axis(x, y)?))
}
