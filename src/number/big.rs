//! Integers wider than `i128`, for cold paths.

use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Sub};

use super::dyadic::Dyadic;
use super::real::Real;
use super::wide::Number;
use crate::arch::multiply_u32;

/// A two's complement integer of `LIMBS` 32-bit limbs, the least significant first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Big<const LIMBS: usize>([u32; LIMBS]);

impl<const LIMBS: usize> Big<LIMBS> {
    fn extended(low_limbs: &[u32], is_negative: bool) -> Self {
        let fill = if is_negative { u32::MAX } else { 0 };
        Self(core::array::from_fn(|i| low_limbs.get(i).copied().unwrap_or(fill)))
    }

    /// The value modulo 2¹²⁸.
    pub fn low_bits(self) -> i128 {
        self.0.iter().take(4).rev().fold(0, |low, &limb| low << 32 | i128::from(limb))
    }

    /// The value modulo the other width.
    pub fn resized<const OTHER: usize>(self) -> Big<OTHER> {
        Big::extended(&self.0, self.is_negative())
    }

    fn is_negative(&self) -> bool {
        self.0.last().is_some_and(|top| top >> 31 == 1)
    }

    /// The limbs of a non-negative number, without its leading zeros.
    fn significant(&self) -> &[u32] {
        let mut limbs = self.0.as_slice();
        while let [rest @ .., 0] = limbs {
            limbs = rest;
        }
        limbs
    }
}

fn limbs(value: u128) -> [u32; 4] {
    [0, 32, 64, 96].map(|shift| (value >> shift) as u32)
}

impl<const LIMBS: usize> From<u128> for Big<LIMBS> {
    fn from(value: u128) -> Self {
        Self::extended(&limbs(value), false)
    }
}

impl<const LIMBS: usize> From<i128> for Big<LIMBS> {
    fn from(value: i128) -> Self {
        Self::extended(&limbs(value as u128), value < 0)
    }
}

impl From<Big<5>> for Big<13> {
    fn from(value: Big<5>) -> Self {
        value.resized()
    }
}

impl<const LIMBS: usize> Number for Big<LIMBS> {
    const ZERO: Self = Self([0; LIMBS]);
    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = 1;
        one
    };

    fn from_i64(value: i64) -> Self {
        i128::from(value).into()
    }

    fn from_i128(value: i128) -> Self {
        value.into()
    }

    fn to_real(self) -> Real {
        let magnitude = self.abs();
        let limbs = magnitude.significant();
        // The top three limbs hold at least 65 significant bits, or all that there are.
        let top = limbs.iter().rev().take(3).fold(0, |top, &limb| top << 32 | i128::from(limb));
        let exponent = 32 * limbs.len().saturating_sub(3) as i32;
        Real::new(if self.is_negative() { -top } else { top }, exponent)
    }

    fn to_i64(self) -> Option<i64> {
        let low = self.low_bits() as i64;
        (Self::from_i64(low) == self).then_some(low)
    }

    fn bits(self) -> i32 {
        match self.abs().significant() {
            [rest @ .., top] => 32 * rest.len() as i32 + 32 - top.leading_zeros() as i32,
            [] => 0,
        }
    }

    fn scaled(self, power: i32) -> Self {
        let fill = if self.is_negative() { u32::MAX } else { 0 };
        let limb = |i: i32| match usize::try_from(i) {
            Ok(i) => u64::from(self.0.get(i).copied().unwrap_or(fill)),
            Err(_) => 0,
        };
        Self(core::array::from_fn(|i| {
            let source = i as i32 - (power >> 5);
            ((limb(source) << 32 | limb(source - 1)) << (power & 31) >> 32) as u32
        }))
    }

    fn div_rem(self, divisor: Self) -> (Self, Self) {
        if self.bits().max(divisor.bits()) < 127 {
            let (quotient, rest) = self.low_bits().div_rem(divisor.low_bits());
            return (quotient.into(), rest.into());
        }
        // Each estimate from the leading bits takes some 60 bits off the remainder.
        let (mut quotient, mut rest) = (Self::ZERO, self);
        for _ in 0..LIMBS {
            if !rest.is_negative() && rest < divisor {
                break;
            }
            let Dyadic { mantissa, exponent } = rest.to_real().divided_by(divisor.to_real()).into();
            let step = Self::from_i64(mantissa).scaled(exponent);
            (quotient, rest) = (quotient + step, rest - step * divisor);
        }
        (quotient, rest)
    }

    fn sqrt(self) -> Self {
        let square = self.abs();
        let excess = (square.bits() - 125).max(0) / 2;
        let mut root = Self::from(square.scaled(-2 * excess).low_bits().sqrt());
        if excess > 0 {
            // Newton's method from above doubles the 62 good bits each time.
            root = (root + Self::ONE).scaled(excess);
            while let (quotient, _) = square.div_rem(root)
                && quotient < root
            {
                root = (root + quotient).scaled(-1);
            }
        }
        root
    }
}

impl<const LIMBS: usize> Add for Big<LIMBS> {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        let mut carry = 0;
        for (limb, addend) in self.0.iter_mut().zip(other.0) {
            carry += u64::from(*limb) + u64::from(addend);
            *limb = carry as u32;
            carry >>= 32;
        }
        self
    }
}

impl<const LIMBS: usize> Sub for Big<LIMBS> {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        let mut borrow = 0;
        for (limb, subtrahend) in self.0.iter_mut().zip(other.0) {
            borrow += i64::from(*limb) - i64::from(subtrahend);
            *limb = borrow as u32;
            borrow >>= 32;
        }
        self
    }
}

impl<const LIMBS: usize> Neg for Big<LIMBS> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<const LIMBS: usize> Mul for Big<LIMBS> {
    type Output = Self;

    /// Multiplies magnitudes, whose leading zeros cost nothing.
    fn mul(self, other: Self) -> Self {
        let (left, right) = (self.abs(), other.abs());
        let right = right.significant();
        let mut product = Self::ZERO;
        let mut row = product.0.as_mut_slice();
        for &factor in left.significant() {
            let mut carry = 0;
            for (limb, &digit) in row.iter_mut().zip(right) {
                let sum = multiply_u32(factor, digit) + u64::from(*limb) + u64::from(carry);
                (*limb, carry) = (sum as u32, (sum >> 32) as u32);
            }
            if let Some(top) = row.get_mut(right.len()) {
                *top = carry;
            }
            row = row.get_mut(1..).unwrap_or_default();
        }
        if self.is_negative() == other.is_negative() { product } else { -product }
    }
}

impl<const LIMBS: usize> Ord for Big<LIMBS> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_sign = other.is_negative().cmp(&self.is_negative());
        by_sign.then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

impl<const LIMBS: usize> PartialOrd for Big<LIMBS> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::{Big, Number};

    /// Numbers of every length up to `limit` bits, next to powers of two and away from them.
    fn samples(limit: i32) -> impl Iterator<Item = Big<13>> + Clone {
        let pattern = Big::from(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835_u128);
        let pattern = pattern * pattern * pattern;
        (1..limit).step_by(7).flat_map(move |bits| {
            let power = Big::from_i64(1).scaled(bits);
            [power, power - Big::from_i64(1), pattern.scaled(bits - pattern.bits())]
        })
    }

    #[test]
    fn division_leaves_the_least_remainder() {
        for dividend in samples(400).flat_map(|value| [value, -value]) {
            for divisor in samples(400) {
                let (quotient, rest) = dividend.div_rem(divisor);
                assert_eq!(quotient * divisor + rest, dividend);
                assert!(Big::ZERO <= rest && rest < divisor, "{dividend:?} / {divisor:?}");
            }
        }
    }

    #[test]
    fn a_square_root_rounds_down() {
        let one = Big::from_i64(1);
        for root in samples(200) {
            assert_eq!(root.squared().sqrt(), root);
            assert_eq!((root.squared() - one).sqrt(), root - one);
        }
    }
}
