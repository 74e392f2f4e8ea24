//! The wide numbers that products of coordinates are held in.

use core::cmp::Ordering;
use core::fmt::Debug;
use core::ops::{Add, Mul, Neg, Sub};

use super::dyadic::Dyadic;
use super::real::Real;
use super::root::root;
use crate::arch::long_divide;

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
    #[inline(always)]
    fn cmp_results(self, other: Self) -> Ordering {
        self.cmp(&other)
    }

    #[inline(always)]
    fn sign(self) -> Ordering {
        self.cmp(&Self::ZERO)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        if self < Self::ZERO { -self } else { self }
    }

    #[inline(always)]
    fn squared(self) -> Self {
        self * self
    }
}

macro_rules! primitives {
    ($($primitive:ty),*) => {$(
        impl Number for $primitive {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn from_i64(value: i64) -> Self {
                value.into()
            }

            #[inline]
            fn from_i128(value: i128) -> Self {
                value as Self
            }

            #[inline]
            fn to_real(self) -> Real {
                Real::new(self.into(), 0)
            }

            #[inline(always)]
            fn to_i64(self) -> Option<i64> {
                i64::try_from(self).ok()
            }

            #[inline]
            fn bits(self) -> i32 {
                (Self::BITS - self.unsigned_abs().leading_zeros()) as i32
            }

            #[inline]
            fn scaled(self, power: i32) -> Self {
                if power >= 0 { self << power } else { self >> power.unsigned_abs().min(Self::BITS - 1) }
            }

            #[inline]
            fn div_rem(self, divisor: Self) -> (Self, Self) {
                // Inverting the bits on the way in and out rounds a negative quotient down.
                let flip = self >> (Self::BITS - 1);
                let quotient = long_divide((self ^ flip) as u128, divisor as u128) as Self ^ flip;
                (quotient, self - quotient * divisor)
            }

            #[inline]
            fn sqrt(self) -> Self {
                root(self.unsigned_abs().into()) as Self
            }
        }
    )*};
}

primitives!(i64, i128);
