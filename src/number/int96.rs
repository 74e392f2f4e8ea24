//! The integer that holds products of 32-bit coordinates.
//!
//! An `i128` would do, but a 32-bit core spends a third more on each sum of those, and several
//! times as much on each product. A build for size shares one copy of each operation.

use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Sub};

use super::big::Big;
use super::quotient::mul_div;
use super::real::Real;
use super::root::root_u128;
use super::wide::Number;
use crate::arch::{inline_for_speed, leading_zeros, multiply_96};

/// A two's complement integer of three limbs, the least significant first.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Int96([u32; 3]);

impl Int96 {
    #[inline(always)]
    fn to_i128(self) -> i128 {
        let [low, middle, high] = self.0;
        i128::from(high as i32) << 64 | i128::from(u64::from(middle) << 32 | u64::from(low))
    }

    inline_for_speed!(
        fn sum(&self, other: &Self) -> Self {
            Self::from_i128(self.to_i128() + other.to_i128())
        }
    );

    inline_for_speed!(
        fn difference(&self, other: &Self) -> Self {
            Self::from_i128(self.to_i128() - other.to_i128())
        }
    );

    inline_for_speed!(
        /// By way of `i128`, the compiler would make three multiplies of it.
        fn negative(&self) -> Self {
            let [low, middle, high] = self.0;
            let below = (u64::from(middle) << 32 | u64::from(low)).wrapping_neg();
            let high = !(high as i32) + i32::from(below == 0);
            Self([below as u32, (below >> 32) as u32, high as u32])
        }
    );

    inline_for_speed!(
        fn is_less(&self, other: &Self) -> bool {
            self.to_i128() < other.to_i128()
        }
    );

    inline_for_speed!(
        fn order(&self, other: &Self) -> Ordering {
            self.to_i128().cmp(&other.to_i128())
        }
    );

    inline_for_speed!(
        fn magnitude(&self) -> Self {
            if self.is_negative() { -*self } else { *self }
        }
    );

    inline_for_speed!(
        fn length(&self) -> i32 {
            let (top, end) = match self.abs().0 {
                [0, 0, 0] => return 0,
                [top, 0, 0] => (top, 32),
                [_, top, 0] => (top, 64),
                [_, _, top] => (top, 96),
            };
            end - leading_zeros(top) as i32
        }
    );

    inline_for_speed!(
        fn shifted(&self, power: i32) -> Self {
            let [low, middle, high] = self.0;
            let fill = (high as i32 >> 31) as u32;
            // Whole limbs move first. What is left is a shift to the left.
            let [a, b, c, d] = match power >> 5 {
                3.. => [0; 4],
                2 => [0, 0, 0, low],
                1 => [0, 0, low, middle],
                0 => [0, low, middle, high],
                -1 => [low, middle, high, fill],
                -2 => [middle, high, fill, fill],
                -3 => [high, fill, fill, fill],
                ..-3 => [fill; 4],
            };
            let limb = |below: u32, limb: u32| limb << (power & 31) | below >> 1 >> (!power & 31);
            Self([limb(a, b), limb(b, c), limb(c, d)])
        }
    );
}

impl Number for Int96 {
    const ZERO: Self = Self([0; 3]);
    const ONE: Self = Self([1, 0, 0]);

    #[inline(always)]
    fn from_i64(value: i64) -> Self {
        Self([value as u32, (value >> 32) as u32, (value >> 63) as u32])
    }

    #[inline(always)]
    fn from_i128(value: i128) -> Self {
        debug_assert!(value >> 95 == value >> 127, "overflow");
        Self([value as u32, (value >> 32) as u32, (value >> 64) as u32])
    }

    #[inline]
    fn to_real(self) -> Real {
        Real::new(self.to_i128(), 0)
    }

    #[inline(always)]
    fn to_i64(self) -> Option<i64> {
        let [low, middle, high] = self.0;
        let value = i64::from(middle) << 32 | i64::from(low);
        (high as i32 == middle as i32 >> 31).then_some(value)
    }

    #[inline(always)]
    fn bits(self) -> i32 {
        self.length()
    }

    #[inline(always)]
    fn scaled(self, power: i32) -> Self {
        let scaled = self.shifted(power);
        debug_assert!(power <= 0 || scaled.shifted(-power) == self, "overflow");
        scaled
    }

    #[inline(always)]
    fn div_rem(self, divisor: Self) -> (Self, Self) {
        mul_div::<i32>(Self::ONE, self, divisor)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self::from_i128(root_u128(self.to_i128().unsigned_abs()).0.into())
    }

    #[inline(always)]
    fn is_negative(&self) -> bool {
        (self.0[2] as i32) < 0
    }

    #[inline(always)]
    fn sign(self) -> Ordering {
        if self.is_negative() { Ordering::Less } else { (self != Self::ZERO).cmp(&false) }
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self.magnitude()
    }
}

impl From<Int96> for Big<7> {
    #[inline(always)]
    fn from(value: Int96) -> Self {
        Self::from_limbs(&value.0)
    }
}

impl From<Big<7>> for Int96 {
    /// The value is known to fit.
    #[inline(always)]
    fn from(value: Big<7>) -> Self {
        Self(value.low_limbs())
    }
}

impl Add for Int96 {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.sum(&other)
    }
}

impl Sub for Int96 {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.difference(&other)
    }
}

impl Neg for Int96 {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self.negative()
    }
}

impl Mul for Int96 {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let product = Self(multiply_96(&self.0, &other.0));
        debug_assert!(self.to_i128() * other.to_i128() == product.to_i128(), "overflow");
        product
    }
}

impl PartialEq for Int96 {
    /// Comparing the arrays would call `memcmp`.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        (a ^ x) | (b ^ y) | (c ^ z) == 0
    }
}

impl Ord for Int96 {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        self.order(other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        if other < self { self } else { other }
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

impl PartialOrd for Int96 {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }

    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        self.is_less(other)
    }

    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        !other.is_less(self)
    }

    #[inline(always)]
    fn gt(&self, other: &Self) -> bool {
        other.is_less(self)
    }

    #[inline(always)]
    fn ge(&self, other: &Self) -> bool {
        !self.is_less(other)
    }
}
