//! Integers of any width, for long paths. They are written for size: each operation is one loop,
//! out of line, and its operands stay where they are.

use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Sub};

use super::quotient::long_div_rem;
use super::real::Real;
use super::root::root_of_quotient;
use super::wide::Number;
use crate::arch::{inline_for_speed, leading_zeros, multiply_u32};

/// A two's complement integer of four or more 32-bit limbs, the least significant first.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Big<const LIMBS: usize>([u32; LIMBS]);

impl<const LIMBS: usize> Big<LIMBS> {
    inline_for_speed!(
        /// The value of a shorter two's complement integer.
        pub fn from_limbs(limbs: &[u32]) -> Self {
            let mut extended = Self::ZERO;
            let (mut limbs, mut fill) = (limbs.iter(), 0);
            for limb in &mut extended.0 {
                *limb = *limbs.next().unwrap_or(&fill);
                fill = (*limb as i32 >> 31) as u32;
            }
            extended
        }
    );

    /// The value in fewer limbs, which are known to hold it.
    #[inline]
    pub fn low_limbs<const FEWER: usize>(&self) -> [u32; FEWER] {
        debug_assert!(self.fits(FEWER), "overflow");
        *self.0.first_chunk().unwrap_or(&[0; FEWER])
    }

    /// Whether the limbs after the first `count` only repeat the sign.
    #[inline]
    fn fits(&self, count: usize) -> bool {
        let Some([top, rest @ ..]) = self.0.get(count - 1..) else { return true };
        rest.iter().all(|&limb| limb as i32 == *top as i32 >> 31)
    }

    #[inline]
    fn to_i128(self) -> i128 {
        self.low_limbs::<4>().iter().rev().fold(0, |low, &limb| low << 32 | i128::from(limb))
    }

    /// The limbs of a number that is not negative, without its leading zeros.
    #[inline]
    fn significant(&self) -> &[u32] {
        let mut limbs = self.0.as_slice();
        while let [rest @ .., 0] = limbs {
            limbs = rest;
        }
        limbs
    }

    /// `self ± other`. Subtracting is adding the inverted bits, and one.
    #[inline(never)]
    fn sum(&self, other: &Self, subtracts: bool) -> Self {
        let (mut sum, mut carry) = (Self::ZERO, u32::from(subtracts));
        let flip = carry.wrapping_neg();
        for ((limb, &left), &right) in sum.0.iter_mut().zip(&self.0).zip(&other.0) {
            let total = u64::from(left) + u64::from(right ^ flip) + u64::from(carry);
            (*limb, carry) = (total as u32, (total >> 32) as u32);
        }
        let may_overflow = self.is_negative() == (other.is_negative() != subtracts);
        debug_assert!(!may_overflow || sum.is_negative() == self.is_negative(), "overflow");
        sum
    }

    #[inline(never)]
    fn product(&self, other: &Self) -> Self {
        let product = self.abs().unsigned_product(&other.abs());
        if self.is_negative() == other.is_negative() { product } else { -product }
    }

    /// Leading zeros cost nothing.
    #[inline]
    fn unsigned_product(&self, other: &Self) -> Self {
        let right = other.significant();
        let mut product = Self::ZERO;
        let mut row = product.0.as_mut_slice();
        for &factor in self.significant() {
            let (mut limbs, mut carry) = (row.iter_mut(), 0);
            for (&digit, limb) in right.iter().zip(&mut limbs) {
                let total = multiply_u32(factor, digit) + u64::from(*limb) + u64::from(carry);
                (*limb, carry) = (total as u32, (total >> 32) as u32);
            }
            if let Some(top) = limbs.next() {
                *top = carry;
            }
            row = row.get_mut(1..).unwrap_or_default();
        }
        debug_assert!(self.bits() + other.bits() <= 32 * LIMBS as i32, "overflow");
        debug_assert!(!product.is_negative(), "overflow");
        product
    }

    #[inline(never)]
    fn order(&self, other: &Self) -> Ordering {
        // With the sign bit inverted, the top limb orders as the others do.
        let mut flip = 1 << 31;
        for (left, right) in self.0.iter().zip(&other.0).rev() {
            if left != right {
                return (left ^ flip).cmp(&(right ^ flip));
            }
            flip = 0;
        }
        Ordering::Equal
    }

    #[inline(never)]
    fn length(&self) -> i32 {
        match self.abs().significant() {
            [rest @ .., top] => 32 * rest.len() as i32 + 32 - leading_zeros(*top) as i32,
            [] => 0,
        }
    }

    #[inline(never)]
    fn shifted(&self, power: i32) -> Self {
        let fill = if self.is_negative() { u32::MAX } else { 0 };
        let source = |i: i32| if i < 0 { 0 } else { *self.0.get(i as usize).unwrap_or(&fill) };
        let mut shifted = Self::ZERO;
        let mut i = -(power >> 5);
        let mut below = source(i - 1);
        for limb in &mut shifted.0 {
            *limb = source(i) << (power & 31) | below >> 1 >> (!power & 31);
            (below, i) = (source(i), i + 1);
        }
        shifted
    }
}

impl<const LIMBS: usize> Number for Big<LIMBS> {
    const ZERO: Self = Self([0; LIMBS]);
    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = 1;
        one
    };

    #[inline]
    fn from_i64(value: i64) -> Self {
        Self::from_limbs(&[value as u32, (value >> 32) as u32])
    }

    #[inline]
    fn from_i128(value: i128) -> Self {
        let limb = |index: u32| (value >> (32 * index)) as u32;
        Self::from_limbs(&[limb(0), limb(1), limb(2), limb(3)])
    }

    fn to_real(self) -> Real {
        let exponent = (self.bits() - 127).max(0);
        let leading = Real::new(self.abs().scaled(-exponent).to_i128(), exponent);
        if self.is_negative() { -leading } else { leading }
    }

    #[inline]
    fn to_i64(self) -> Option<i64> {
        let [low, high] = *self.0.first_chunk()?;
        self.fits(2).then_some(i64::from(high) << 32 | i64::from(low))
    }

    #[inline]
    fn bits(self) -> i32 {
        self.length()
    }

    #[inline]
    fn scaled(self, power: i32) -> Self {
        let scaled = self.shifted(power);
        debug_assert!(power <= 0 || scaled.shifted(-power) == self, "overflow");
        scaled
    }

    #[inline]
    fn div_rem(self, divisor: Self) -> (Self, Self) {
        long_div_rem(&self, &divisor)
    }

    fn sqrt(self) -> Self {
        root_of_quotient(&self.abs(), &Self::ONE).0
    }

    #[inline]
    fn is_negative(&self) -> bool {
        self.0.last().is_some_and(|top| top >> 31 == 1)
    }
}

impl From<Big<5>> for Big<13> {
    #[inline]
    fn from(value: Big<5>) -> Self {
        Self::from_limbs(&value.0)
    }
}

impl From<Big<13>> for Big<5> {
    /// The value is known to fit.
    #[inline]
    fn from(value: Big<13>) -> Self {
        Self(value.low_limbs())
    }
}

impl<const LIMBS: usize> Add for Big<LIMBS> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.sum(&other, false)
    }
}

impl<const LIMBS: usize> Sub for Big<LIMBS> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.sum(&other, true)
    }
}

impl<const LIMBS: usize> Neg for Big<LIMBS> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO.sum(&self, true)
    }
}

impl<const LIMBS: usize> Mul for Big<LIMBS> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.product(&other)
    }
}

impl<const LIMBS: usize> PartialEq for Big<LIMBS> {
    /// Comparing the arrays would link `memcmp`.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.order(other).is_eq()
    }
}

impl<const LIMBS: usize> Ord for Big<LIMBS> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.order(other)
    }
}

impl<const LIMBS: usize> PartialOrd for Big<LIMBS> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
