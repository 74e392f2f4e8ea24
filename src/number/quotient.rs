//! Exact quotients: an estimate by the reciprocal, raised until the remainder is the least.

use super::estimate::{Estimate, leading_bits};
use super::raw::Raw;
use super::wide::Number;
use crate::arch::{inline_for_speed, leading_zeros, multiply_low, multiply_u32};

/// The quotient of `a · b / divisor`, rounded down, and the remainder.
/// The divisor is positive, and the quotient fits `Wide`. It is quickest if `a` fits an `i32`.
#[inline(never)]
pub fn mul_div<R: Raw>(a: R::Wide, b: R::Wide, divisor: R::Wide) -> (R::Wide, R::Wide) {
    short_mul_div(&a, &b, &divisor).unwrap_or_else(|| long_mul_div::<R>(&a, &b, &divisor))
}

/// [`mul_div`], if a [`Ratio`] can do it.
#[inline(always)]
pub fn short_mul_div<N: Number>(a: &N, b: &N, divisor: &N) -> Option<(N, N)> {
    let (quotient, rest) = Ratio::new(b, divisor)?.of(a.to_i64()?.try_into().ok()?)?;
    Some((N::from_i64(quotient.into()), N::from_i64(rest)))
}

/// [`mul_div`] with no short path.
#[cold]
#[inline(never)]
pub(super) fn long_mul_div<R: Raw>(
    a: &R::Wide,
    b: &R::Wide,
    divisor: &R::Wide,
) -> (R::Wide, R::Wide) {
    let (quotient, rest) = (R::Huge::from(*a) * (*b).into()).div_rem((*divisor).into());
    (R::shorten(quotient), R::shorten(rest))
}

/// A fraction of 64-bit integers, ready to multiply by.
pub struct Ratio {
    is_negative: bool,
    numerator: u64,
    denominator: u64,
    /// Of the magnitude. It is short by under 34 parts, which is less than 2⁻²⁶.
    estimate: Estimate,
}

impl Ratio {
    inline_for_speed!(
        /// `None` unless both fit an `i64`. The denominator is positive.
        pub fn new<N: Number>(numerator: &N, denominator: &N) -> Option<Self> {
            let (signed, denominator) = (numerator.to_i64()?, denominator.to_i64()? as u64);
            if denominator == 0 {
                return None;
            }
            let numerator = signed.unsigned_abs();
            let estimate = Estimate::of(numerator).times(Estimate::of(denominator).reciprocal());
            Some(Self { is_negative: signed < 0, numerator, denominator, estimate })
        }
    );

    /// [`of`](Self::of), rounded to nearest. A tie goes toward +∞.
    #[inline(always)]
    pub fn nearest(&self, value: i32) -> Option<i32> {
        let (quotient, rest) = self.of(value)?;
        Some(quotient + i32::from(2 * rest as u64 >= self.denominator))
    }

    inline_for_speed!(
        /// The product rounded down, and the remainder. `None` unless the product is below 2²⁶, or
        /// below 2³⁰ with a denominator below 2⁵⁹.
        pub fn of(&self, value: i32) -> Option<(i32, i64)> {
            let Self { is_negative, numerator, denominator, estimate } = *self;
            let size = value.unsigned_abs();
            let shift = u32::try_from(-estimate.exponent).ok()?;
            let quotient = multiply_u32(size, estimate.mantissa).unbounded_shr(shift);
            // The quotient is then short by under 2, or under 17, so the remainder fits 64 bits.
            if quotient >= if denominator >> 59 == 0 { 1 << 30 } else { 1 << 26 } {
                return None;
            }
            let mut quotient = quotient as u32;
            let mut rest =
                multiply_low(numerator, size).wrapping_sub(multiply_low(denominator, quotient));
            while rest >= denominator {
                (quotient, rest) = (quotient + 1, rest - denominator);
            }
            Some(match (is_negative != (value < 0), quotient as i32, rest) {
                (false, quotient, _) => (quotient, rest as i64),
                (true, quotient, 0) => (-quotient, 0),
                (true, quotient, _) => (!quotient, (denominator - rest) as i64),
            })
        }
    );
}

/// Two sizes times one fraction from 0 to 1, each rounded down and with its remainder. `None` unless
/// they are below 2²⁶, or below 2³⁰ with a denominator below 2⁵⁹.
#[inline(always)]
pub fn shares([x, y]: [u32; 2], numerator: u64, denominator: u64) -> Option<[(u32, u64); 2]> {
    if (x | y) >> 26 != 0 && ((x | y) >> 30 != 0 || denominator >> 59 != 0) {
        return None;
    }
    // Over 2³², and short by under 31. So a share is short by under 2 or 9, and its rest fits.
    let ([above, below], _) = leading_bits([numerator, denominator]);
    let reciprocal = Estimate { mantissa: below, exponent: 0 }.reciprocal().mantissa;
    let fraction = (multiply_u32(above, reciprocal) >> 31) as u32;
    Some([share(x, fraction, numerator, denominator), share(y, fraction, numerator, denominator)])
}

inline_for_speed!(
    fn share(size: u32, fraction: u32, numerator: u64, denominator: u64) -> (u32, u64) {
        let mut whole = (multiply_u32(size, fraction) >> 32) as u32;
        let mut rest = multiply_low(numerator, size).wrapping_sub(multiply_low(denominator, whole));
        while rest >= denominator {
            (whole, rest) = (whole + 1, rest - denominator);
        }
        (whole, rest)
    }
);

/// One of [`shares`], for integers of any size.
///
/// Up to 32 bits it multiplies and divides together, a bit of `size` at a time. Nothing then exceeds
/// twice the denominator, so no wider type is linked.
#[cold]
#[inline(never)]
pub fn long_share<R: Raw>(size: u64, numerator: &R::Wide, denominator: &R::Wide) -> (u64, R::Wide) {
    if size_of::<R>() > 4 {
        let (whole, rest) =
            long_mul_div::<R>(&Number::from_i128(size.into()), numerator, denominator);
        let below = whole + Number::from_i64(i64::MIN);
        return (below.to_i64().unwrap_or(0) as u64 ^ 1 << 63, rest);
    }
    let (mut whole, mut rest) = (0_u32, R::Wide::ZERO);
    let add = |rest: &mut R::Wide, more: R::Wide| {
        *rest = *rest + more;
        let carries = *rest >= *denominator;
        if carries {
            *rest = *rest - *denominator;
        }
        u32::from(carries)
    };
    for bit in (0..32 - leading_zeros(size as u32 | 1)).rev() {
        let doubled = rest;
        whole = 2 * whole + add(&mut rest, doubled);
        if size as u32 >> bit & 1 == 1 {
            whole += add(&mut rest, *numerator);
        }
    }
    (whole.into(), rest)
}

/// [`Number::div_rem`] for an integer of any width. Each round finds 26 bits of the quotient.
#[inline(never)]
pub(super) fn long_div_rem<N: Number>(dividend: &N, divisor: &N) -> (N, N) {
    if *divisor <= N::ZERO {
        return (N::ZERO, N::ZERO);
    }
    let reciprocal = Estimate::of_wide(divisor).reciprocal();
    let (mut quotient, mut rest) = (N::ZERO, *dividend);
    // Inverting the bits on the way in and out rounds a negative quotient down.
    let inverted = |value: &mut N| *value = N::from_i64(-1) - *value;
    if dividend.is_negative() {
        inverted(&mut rest);
    }
    while rest >= *divisor {
        let step = Estimate::of_wide(&rest).times(reciprocal).at_least_one();
        (quotient, rest) = (quotient + step, rest - step * *divisor);
    }
    if dividend.is_negative() {
        inverted(&mut quotient);
        inverted(&mut rest);
        rest = rest + *divisor;
    }
    (quotient, rest)
}

/// A quotient and its remainder, rounded up.
#[inline]
pub fn rounded_up<N: Number>((quotient, rest): (N, N)) -> N {
    if rest != N::ZERO { quotient + N::ONE } else { quotient }
}

/// A quotient and its remainder, rounded to nearest. A tie goes toward +∞.
#[inline]
pub fn rounded<N: Number>((quotient, rest): (N, N), divisor: N) -> N {
    if rest + rest >= divisor { quotient + N::ONE } else { quotient }
}
