//! The wide numbers that products of coordinates are held in.

use core::cmp::Ordering;
use core::fmt::Debug;
use core::ops::{Add, Mul, Neg, Sub};

use super::dyadic::Dyadic;
use super::estimate::leading_magnitudes;
use super::quotient::long_div_rem;
use super::real::Real;
use super::root::root_u128;

/// An exact integer for integer scalars, and a [`Real`] for floats.
pub trait Number:
    Copy
    + Debug
    + Ord
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn from_i64(value: i64) -> Self;

    fn from_i128(value: i128) -> Self;

    /// The value itself, or for an integer type the value rounded down.
    fn from_real(value: Real) -> Self {
        let Dyadic { mantissa, exponent } = value.into();
        Self::from_i64(mantissa).scaled(exponent)
    }

    /// The leading 63 bits. It never reverses the order of two numbers.
    fn to_real(self) -> Real;

    /// The exact value, if it is an integer type's and fits.
    fn to_i64(self) -> Option<i64>;

    /// The value times `2^power`, rounded toward zero, which is known to fit.
    #[inline]
    fn truncated(self, power: i32) -> i64 {
        let size = self.abs().scaled(power).to_i64().unwrap_or(0);
        if self.is_negative() { -size } else { size }
    }

    /// The least `n` for which the magnitude is below 2ⁿ.
    fn bits(self) -> i32;

    /// The value times `2^power`, rounded down.
    fn scaled(self, power: i32) -> Self;

    /// The quotient rounded down, and the remainder, for a positive divisor.
    /// A [`Real`] keeps the fraction and leaves no remainder.
    fn div_rem(self, divisor: Self) -> (Self, Self);

    /// The square root of the magnitude, rounded down. A [`Real`] keeps the fraction.
    fn sqrt(self) -> Self;

    /// Orders two results of a few operations. [`Real`]s that may differ only by the rounding of
    /// those are equal, so that a float circle which touches exactly is found to touch.
    #[inline]
    fn cmp_results(self, other: Self) -> Ordering {
        self.cmp(&other)
    }

    /// The magnitudes, rounded down, over a common power of two. The greater has 32 bits, unless
    /// they are too long to be worth it. Then both are zero, which decides nothing.
    #[inline]
    fn leading_pair(a: &Self, b: &Self) -> [u32; 2] {
        match (a.to_i64(), b.to_i64()) {
            (Some(a), Some(b)) => leading_magnitudes(a, b),
            _ => [0; 2],
        }
    }

    #[inline]
    fn is_negative(&self) -> bool {
        *self < Self::ZERO
    }

    #[inline]
    fn sign(self) -> Ordering {
        self.cmp(&Self::ZERO)
    }

    #[inline]
    fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    #[inline]
    fn squared(self) -> Self {
        self * self
    }
}

macro_rules! primitives {
    ($($primitive:ty),*) => {$(
        impl Number for $primitive {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn from_i64(value: i64) -> Self {
                value.into()
            }

            #[inline]
            fn from_i128(value: i128) -> Self {
                debug_assert!(Self::try_from(value).is_ok(), "overflow");
                value as Self
            }

            #[inline]
            fn to_real(self) -> Real {
                Real::new(self.into(), 0)
            }

            #[inline]
            fn to_i64(self) -> Option<i64> {
                i64::try_from(self).ok()
            }

            #[inline]
            fn bits(self) -> i32 {
                (Self::BITS - self.unsigned_abs().leading_zeros()) as i32
            }

            #[inline]
            fn scaled(self, power: i32) -> Self {
                let size = power.unsigned_abs();
                if power <= 0 {
                    return self >> size.min(Self::BITS - 1);
                }
                debug_assert!(self.unbounded_shl(size).unbounded_shr(size) == self, "overflow");
                self.unbounded_shl(size)
            }

            #[inline]
            fn div_rem(self, divisor: Self) -> (Self, Self) {
                long_div_rem(&self, &divisor)
            }

            #[inline]
            fn sqrt(self) -> Self {
                root_u128(self.unsigned_abs() as u128).0 as Self
            }
        }
    )*};
}

primitives!(i64, i128);
