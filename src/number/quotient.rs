//! Quotients of products, which move to `Huge` only when they must.

use super::raw::Raw;
use super::wide::Number;
use crate::arch::short_mul_div;

pub(super) fn product_fits<N: Number>(a: N, b: N) -> bool {
    a.bits() + b.bits() < 8 * size_of::<N>() as i32
}

/// The quotient of `a · b / divisor`, rounded down, and the remainder.
/// The divisor is positive, and the quotient fits `Wide`.
#[inline(always)]
pub fn mul_div<R: Raw>(a: R::Wide, b: R::Wide, divisor: R::Wide) -> (R::Wide, R::Wide) {
    if let (Some(a), Some(b), Some(divisor)) = (a.to_i64(), b.to_i64(), divisor.to_i64())
        && let Ok(a) = i32::try_from(a)
        && let Some((quotient, rest)) = short_mul_div(a, b, divisor)
    {
        return (Number::from_i64(quotient.into()), Number::from_i64(rest));
    }
    long_mul_div::<R>(a, b, divisor)
}

#[inline(never)]
fn long_mul_div<R: Raw>(a: R::Wide, b: R::Wide, divisor: R::Wide) -> (R::Wide, R::Wide) {
    if product_fits(a, b) {
        return (a * b).div_rem(divisor);
    }
    let (quotient, rest) = (R::Huge::from(a) * b.into()).div_rem(divisor.into());
    (R::shorten(quotient), R::shorten(rest))
}

/// A quotient and its remainder, rounded up.
#[inline]
pub fn rounded_up<N: Number>((quotient, rest): (N, N)) -> N {
    if rest > N::ZERO { quotient + N::from_i64(1) } else { quotient }
}

/// A quotient and its remainder, rounded to nearest. A tie goes toward +∞.
#[inline]
pub fn rounded<N: Number>((quotient, rest): (N, N), divisor: N) -> N {
    if rest + rest >= divisor { quotient + N::from_i64(1) } else { quotient }
}
