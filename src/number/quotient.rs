//! Exact quotients: an estimate by the reciprocal, raised until the remainder is the least.

use super::estimate::Estimate;
use super::raw::Raw;
use super::wide::Number;
use crate::arch::{inline_for_speed, multiply_low, multiply_u32};

/// The quotient of `a · b / divisor`, rounded down, and the remainder.
/// The divisor is positive, and the quotient fits `Wide`. It is quickest if `a` fits an `i32`.
#[inline(never)]
pub fn mul_div<R: Raw>(a: R::Wide, b: R::Wide, divisor: R::Wide) -> (R::Wide, R::Wide) {
    if R::IS_FLOAT {
        return (a * b).div_rem(divisor);
    }
    times::<R>(&Ratio::new(&b, &divisor), &a, &b, &divisor)
}

/// [`mul_div`] of each axis by one fraction, with one reciprocal.
#[inline(never)]
pub fn scale<R: Raw>(
    [x, y]: [R::Wide; 2],
    numerator: R::Wide,
    denominator: R::Wide,
) -> [(R::Wide, R::Wide); 2] {
    if R::IS_FLOAT {
        let (fraction, rest) = numerator.div_rem(denominator);
        return [(x * fraction, rest), (y * fraction, rest)];
    }
    let ratio = Ratio::new(&numerator, &denominator);
    [
        times::<R>(&ratio, &x, &numerator, &denominator),
        times::<R>(&ratio, &y, &numerator, &denominator),
    ]
}

inline_for_speed!(
    fn times<R: Raw>(
        ratio: &Option<Ratio>,
        value: &R::Wide,
        numerator: &R::Wide,
        denominator: &R::Wide,
    ) -> (R::Wide, R::Wide) {
        if let Some(ratio) = ratio
            && let Some(Ok(short)) = value.to_i64().map(i32::try_from)
            && let Some((quotient, rest)) = ratio.of(short)
        {
            return (Number::from_i64(quotient.into()), Number::from_i64(rest));
        }
        long_mul_div::<R>(value, numerator, denominator)
    }
);

#[cold]
#[inline(never)]
fn long_mul_div<R: Raw>(a: &R::Wide, b: &R::Wide, divisor: &R::Wide) -> (R::Wide, R::Wide) {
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
