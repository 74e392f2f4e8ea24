//! Quotients and roots to about 28 bits, by multiplying alone. Every exact one starts from these.
//!
//! Errors are counted in *parts*: a part is 2⁻³² of the true value.

use super::wide::Number;
use crate::arch::{inline_for_speed, leading_zeros, multiply_u32};

/// `2⁸ / √x − 2⁸` in the middle of each 256th of `x`, from ¼ to 1.
const FIRST_GUESSES: [u8; 192] = {
    let mut table = [0; 192];
    let mut i = 0;
    while i < table.len() {
        let doubled = ((1 << 27) / (2 * (i + 64) + 1)).isqrt();
        table[i] = (doubled.div_ceil(2) - 256) as u8;
        i += 1;
    }
    table
};

inline_for_speed!(
    /// `2⁴⁷ / √x` for `x ≥ 2³⁰`. It is short, by under 13 parts, for every real number from `x`
    /// to `x + 1`. So `x` may be the leading bits of a longer number.
    pub fn inverse_root(x: u32) -> u32 {
        // Newton's step is `y + y·(1 − x·y²) / 2`. The 1 is a multiple of 2³², so it wraps away.
        let guess = FIRST_GUESSES.get(((x >> 24) as usize).wrapping_sub(64));
        let coarse = 256 + u32::from(*guess.unwrap_or(&0));
        let residual = (x >> 11).wrapping_mul(coarse * coarse).wrapping_neg() as i32;
        let correction = (coarse as i32 * (residual >> 9)) >> 22;
        // The step falls short and so does its rounding. Adding one centres the error.
        let fine = (coarse << 7).wrapping_add_signed(correction + 1);

        let residual = !(multiply_u32(x, fine * fine) >> 30) as i32;
        let (high, low) = ((fine >> 8) as i32, (fine & 0xFF) as i32);
        let correction = (high * residual + ((low * residual) >> 8)) >> 9;
        // Taking two off keeps it below the value at `x + 1`.
        (fine << 16).wrapping_add_signed(correction - 2)
    }
);

/// `mantissa · 2^exponent`: a lower bound on a number that is not negative.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mantissa: u32,
    pub exponent: i32,
}

impl Estimate {
    inline_for_speed!(
        /// The leading 32 bits, which are short by under 2 parts.
        pub fn of(value: u64) -> Self {
            let ([mantissa], exponent) = leading_bits([value]);
            Self { mantissa, exponent }
        }
    );

    /// [`of`](Self::of) a wide integer that is not negative.
    #[inline(never)]
    pub fn of_wide<N: Number>(value: &N) -> Self {
        let exponent = value.bits() - 32;
        Self { mantissa: value.scaled(-exponent).to_i64().unwrap_or(0) as u32, exponent }
    }

    /// `1 / √value`, short by under 13 parts, from the leading 32 bits of a positive value.
    #[inline(always)]
    pub fn inverse_root(self) -> Self {
        let odd = self.exponent & 1;
        let mantissa = inverse_root(self.mantissa >> odd);
        Self { mantissa, exponent: -47 - ((self.exponent + odd) >> 1) }
    }

    /// `1 / value`, short by under 28 parts, from the leading 32 bits of a positive value.
    #[inline(always)]
    pub fn reciprocal(self) -> Self {
        let root = inverse_root(self.mantissa);
        Self { mantissa: (multiply_u32(root, root) >> 31) as u32, exponent: -63 - self.exponent }
    }

    /// The product. If both mantissas have 32 bits, it is short by under 4 parts more than they are.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        let mantissa = (multiply_u32(self.mantissa, other.mantissa) >> 32) as u32;
        Self { mantissa, exponent: self.exponent + other.exponent + 32 }
    }

    /// The whole part, unless the mantissa is too short to hold it.
    #[inline(always)]
    pub fn floor(self) -> Option<u32> {
        Some(self.mantissa.unbounded_shr(u32::try_from(-self.exponent).ok()?))
    }

    /// The whole part, or one if that is more: a step that is sure to make progress.
    #[inline(never)]
    pub fn at_least_one<N: Number>(self) -> N {
        if self.floor() == Some(0) {
            N::ONE
        } else {
            N::from_i64(self.mantissa.into()).scaled(self.exponent)
        }
    }
}

/// The values over a common power of two that leaves the greatest 32 bits, and that power.
#[inline(always)]
pub fn leading_bits<const N: usize>(values: [u64; N]) -> ([u32; N], i32) {
    let all = values.iter().fold(0, |all, value| all | value);
    let mut leading = [0; N];
    let is_long = all >> 32 != 0;
    let spare = leading_zeros(if is_long { (all >> 32) as u32 } else { all as u32 | 1 });
    for (leading, value) in leading.iter_mut().zip(values) {
        let (high, low) = ((value >> 32) as u32, value as u32);
        *leading = if is_long { high << spare | low >> 1 >> (31 - spare) } else { low << spare };
    }
    (leading, if is_long { 32 } else { 0 } - spare as i32)
}

inline_for_speed!(
    /// The [`leading_bits`] of two magnitudes.
    pub fn leading_magnitudes(a: i64, b: i64) -> [u32; 2] {
        leading_bits([a.unsigned_abs(), b.unsigned_abs()]).0
    }
);

#[cfg(test)]
mod tests {
    use super::inverse_root;

    /// Both sides of the bound, squared.
    fn check(x: u32) {
        let (square, x) = (u128::from(inverse_root(x)).pow(2), u128::from(x));
        assert!(square * (x + 1) < 1 << 94, "too great at {x}");
        assert!(square * x > (1 << 94) - (26 << 62) + (169 << 30), "too small at {x}");
    }

    #[test]
    fn the_inverse_root_keeps_its_bound_at_the_ends_of_each_guess_and_between() {
        let ends = (64..256).flat_map(|guess| [guess << 24, guess << 24 | 0xFF_F000]);
        ends.flat_map(|first| first..=first + 0xFFF).for_each(check);
        (1 << 30..=u32::MAX).step_by(1021).for_each(check);
    }

    #[test]
    #[ignore = "three thousand million inputs"]
    fn the_inverse_root_keeps_its_bound_on_every_input() {
        (1 << 30..=u32::MAX).for_each(check);
    }
}
