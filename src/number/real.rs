//! A software float for measuring with float scalars.
//!
//! Hardware floats will not do: a product of four `f64` overflows, and a crossing point needs
//! more precision than its inputs have. This type uses integer instructions alone.

use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Sub};

use super::dyadic::Dyadic;
use super::estimate::Estimate;
use super::root::full_root;
use super::wide::Number;
use crate::arch::{multiply_low, multiply_u32, multiply_u64};

/// `±magnitude · 2^exponent`. Each operation keeps the leading 63 bits of its exact result, and so
/// is within 2⁻⁶² of it. No product of scalars overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Real {
    /// Zero, or with its top bit set. Its last bit is clear, to serve a difference as a guard.
    magnitude: u64,
    exponent: i32,
    is_negative: bool,
}

impl Real {
    pub const fn new(mantissa: i128, exponent: i32) -> Self {
        let size = mantissa.unsigned_abs();
        let (high, low) = ((size >> 64) as u64, size as u64);
        if high == 0 {
            return Self::normalized(mantissa < 0, low, exponent);
        }
        let spare = high.leading_zeros();
        let leading = high << spare | low >> 1 >> (63 - spare);
        Self::normal(mantissa < 0, leading, exponent + 64 - spare as i32)
    }

    /// For a magnitude with its top bit set.
    #[inline]
    pub(super) const fn normal(is_negative: bool, magnitude: u64, exponent: i32) -> Self {
        Self { magnitude: magnitude & !1, exponent, is_negative }
    }

    #[inline]
    const fn normalized(is_negative: bool, magnitude: u64, exponent: i32) -> Self {
        if magnitude == 0 {
            return Self::ZERO;
        }
        let spare = magnitude.leading_zeros();
        Self::normal(is_negative, magnitude << spare, exponent - spare as i32)
    }

    /// For a magnitude with one of its top two bits set.
    #[inline]
    const fn nearly_normal(is_negative: bool, magnitude: u64, exponent: i32) -> Self {
        match magnitude >> 63 {
            0 => Self::normal(is_negative, magnitude << 1, exponent - 1),
            _ => Self::normal(is_negative, magnitude, exponent),
        }
    }

    /// The leading bits, of which the first is worth `2^(bits − 1)`.
    #[inline]
    pub(super) const fn magnitude(self) -> u64 {
        self.magnitude
    }

    #[inline]
    const fn is_zero(&self) -> bool {
        self.magnitude >> 63 == 0
    }

    #[inline]
    pub const fn sign(self) -> Ordering {
        match self {
            Self { is_negative: true, .. } => Ordering::Less,
            _ if self.is_zero() => Ordering::Equal,
            _ => Ordering::Greater,
        }
    }

    /// The quotient, or zero for a zero divisor.
    #[inline(never)]
    pub fn divided_by(self, divisor: Self) -> Self {
        if self.is_zero() || divisor.is_zero() {
            return Self::ZERO;
        }
        let leading = Estimate { mantissa: (divisor.magnitude >> 32) as u32, exponent: 0 };
        let reciprocal = leading.reciprocal().mantissa;
        let (mut quotient, mut rest, below) = (0, self.magnitude >> 1, divisor.magnitude >> 1);
        // Long division, 21 bits a round. A digit is short by under two, so the rest fits 64 bits.
        for _ in 0..3 {
            let digit = (multiply_u32((rest >> 32) as u32, reciprocal) >> 41) as u32;
            quotient = (quotient << 21) + u64::from(digit);
            rest = (rest << 21).wrapping_sub(multiply_low(below, digit));
        }
        Self::nearly_normal(
            self.is_negative != divisor.is_negative,
            quotient + u64::from(rest >= below),
            self.exponent - divisor.exponent - 63,
        )
    }

    /// `self ± other`.
    #[inline(never)]
    fn sum(&self, other: &Self, subtracts: bool) -> Self {
        let other_is_negative = other.is_negative != subtracts;
        let (large, small, is_negative) = match self.is_smaller(other) {
            true => (other, self, other_is_negative),
            false => (self, other, self.is_negative),
        };
        let gap = (large.exponent - small.exponent) as u32;
        if gap >= 64 {
            return Self { is_negative, ..*large };
        }
        let aligned = small.magnitude >> gap;
        if self.is_negative != other_is_negative {
            // Bits that were shifted out borrow one. With any, at most one leading bit cancels.
            let borrow = u64::from(aligned << gap != small.magnitude);
            return Self::normalized(
                is_negative,
                large.magnitude - aligned - borrow,
                large.exponent,
            );
        }
        match large.magnitude.overflowing_add(aligned) {
            (sum, true) => Self::normal(is_negative, sum >> 1 | 1 << 63, large.exponent + 1),
            (sum, false) => Self::normal(is_negative, sum, large.exponent),
        }
    }

    #[inline(never)]
    fn product(&self, other: &Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return Self::ZERO;
        }
        let high = (multiply_u64(self.magnitude, other.magnitude) >> 64) as u64;
        let is_negative = self.is_negative != other.is_negative;
        Self::nearly_normal(is_negative, high, self.exponent + other.exponent + 64)
    }

    /// Whether the magnitude is the lesser.
    #[inline]
    fn is_smaller(&self, other: &Self) -> bool {
        self.exponent < other.exponent
            || self.exponent == other.exponent && self.magnitude < other.magnitude
    }

    /// The magnitude over `2^(exponent + 32)`, for an exponent no less than its own.
    #[inline]
    fn leading_at(&self, exponent: i32) -> u32 {
        ((self.magnitude >> 32) as u32).unbounded_shr((exponent - self.exponent) as u32)
    }
}

impl Number for Real {
    /// Its exponent is far below any product's, so that it is the smaller operand of every sum.
    const ZERO: Self = Self { magnitude: 0, exponent: -(1 << 20), is_negative: false };
    const ONE: Self = Self::new(1, 0);

    #[inline]
    fn from_i64(value: i64) -> Self {
        Dyadic { mantissa: value, exponent: 0 }.into()
    }

    #[inline]
    fn from_i128(value: i128) -> Self {
        Self::new(value, 0)
    }

    #[inline]
    fn from_real(value: Self) -> Self {
        value
    }

    #[inline]
    fn to_real(self) -> Self {
        self
    }

    #[inline]
    fn to_i64(self) -> Option<i64> {
        None
    }

    #[inline]
    fn truncated(self, power: i32) -> i64 {
        let size = self.magnitude.unbounded_shr(-(self.exponent + power) as u32) as i64;
        if self.is_negative { -size } else { size }
    }

    #[inline]
    fn bits(self) -> i32 {
        self.exponent + 64
    }

    #[inline]
    fn scaled(self, power: i32) -> Self {
        if self.is_zero() { self } else { Self { exponent: self.exponent + power, ..self } }
    }

    #[inline]
    fn div_rem(self, divisor: Self) -> (Self, Self) {
        (self.divided_by(divisor), Self::ZERO)
    }

    #[inline(never)]
    fn sqrt(self) -> Self {
        if self.is_zero() {
            return self;
        }
        let odd = self.exponent & 1;
        Self::normal(false, full_root(self.magnitude >> odd, 0), (self.exponent + odd - 64) >> 1)
    }

    #[inline]
    fn cmp_results(self, other: Self) -> Ordering {
        let [left, right] = Self::leading_pair(&self, &other);
        if left.abs_diff(right) > 1 {
            return self.cmp(&other);
        }
        let difference = self - other;
        if difference.bits() + 58 < self.bits() { Ordering::Equal } else { difference.sign() }
    }

    #[inline]
    fn leading_pair(a: &Self, b: &Self) -> [u32; 2] {
        let exponent = a.exponent.max(b.exponent);
        [a.leading_at(exponent), b.leading_at(exponent)]
    }

    #[inline]
    fn is_negative(&self) -> bool {
        self.is_negative
    }

    #[inline]
    fn sign(self) -> Ordering {
        self.sign()
    }

    #[inline]
    fn abs(self) -> Self {
        Self { is_negative: false, ..self }
    }
}

impl From<Dyadic> for Real {
    #[inline]
    fn from(Dyadic { mantissa, exponent }: Dyadic) -> Self {
        Self::normalized(mantissa < 0, mantissa.unsigned_abs(), exponent)
    }
}

impl From<Real> for Dyadic {
    #[inline]
    fn from(value: Real) -> Self {
        let size = (value.magnitude >> 1) as i64;
        Self {
            mantissa: if value.is_negative { -size } else { size },
            exponent: value.exponent + 1,
        }
    }
}

impl Add for Real {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.sum(&other, false)
    }
}

impl Sub for Real {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.sum(&other, true)
    }
}

impl Mul for Real {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.product(&other)
    }
}

impl Neg for Real {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { is_negative: !self.is_negative && !self.is_zero(), ..self }
    }
}

impl Ord for Real {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.is_negative != other.is_negative {
            return other.is_negative.cmp(&self.is_negative);
        }
        let order = (self.exponent, self.magnitude).cmp(&(other.exponent, other.magnitude));
        if self.is_negative { order.reverse() } else { order }
    }
}

impl PartialOrd for Real {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
