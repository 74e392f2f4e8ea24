//! A software float for measuring with float scalars.
//!
//! Hardware floats will not do: a product of four `f64` overflows, and a crossing point needs
//! more precision than its inputs have. This type uses integer instructions alone.

use core::cmp::Ordering;
use core::ops::{Add, Mul, Neg, Sub};

use super::dyadic::Dyadic;
use super::root::root;
use super::wide::Number;
use crate::arch::long_divide;

/// `mantissa · 2^exponent`, where the mantissa is zero or has 63 significant bits.
/// Every operation is within 2⁻⁶² of its result, and no product of scalars overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Real {
    mantissa: i64,
    exponent: i32,
}

impl Real {
    /// Far below any product of scalars, so that zero is the smaller operand of every sum.
    const ZERO_EXPONENT: i32 = -(1 << 20);

    pub const fn new(mantissa: i128, exponent: i32) -> Self {
        if mantissa == 0 {
            return Self { mantissa: 0, exponent: Self::ZERO_EXPONENT };
        }
        let spare = mantissa.unsigned_abs().leading_zeros();
        let leading = ((mantissa.unsigned_abs() << spare) >> 65) as i64;
        Self {
            mantissa: if mantissa < 0 { -leading } else { leading },
            exponent: exponent + 65 - spare as i32,
        }
    }

    pub const fn sign(self) -> Ordering {
        match self.mantissa {
            ..0 => Ordering::Less,
            0 => Ordering::Equal,
            1.. => Ordering::Greater,
        }
    }

    /// The quotient, or zero for a zero divisor.
    pub fn divided_by(self, divisor: Self) -> Self {
        let [above, below] = [self, divisor].map(|it| u128::from(it.mantissa.unsigned_abs()));
        let size = long_divide(above << 64, below) as i128;
        let quotient = if (self.mantissa < 0) == (divisor.mantissa < 0) { size } else { -size };
        Self::new(quotient, self.exponent - 64 - divisor.exponent)
    }
}

impl Number for Real {
    const ZERO: Self = Self::new(0, 0);
    const ONE: Self = Self::new(1, 0);

    fn from_i64(value: i64) -> Self {
        Self::new(value.into(), 0)
    }

    fn from_i128(value: i128) -> Self {
        Self::new(value, 0)
    }

    fn from_real(value: Self) -> Self {
        value
    }

    fn to_real(self) -> Self {
        self
    }

    fn to_i64(self) -> Option<i64> {
        None
    }

    fn bits(self) -> i32 {
        self.exponent + 63
    }

    fn scaled(self, power: i32) -> Self {
        Self::new(self.mantissa.into(), self.exponent + power)
    }

    fn div_rem(self, divisor: Self) -> (Self, Self) {
        (self.divided_by(divisor), Self::ZERO)
    }

    fn sqrt(self) -> Self {
        let shift = 64 + (self.exponent & 1);
        let root = root(u128::from(self.mantissa.unsigned_abs()) << shift);
        Self::new(root.into(), (self.exponent - shift) / 2)
    }

    fn cmp_results(self, other: Self) -> Ordering {
        let difference = self - other;
        if difference.bits() + 58 < self.bits() { Ordering::Equal } else { difference.sign() }
    }
}

impl From<Dyadic> for Real {
    fn from(value: Dyadic) -> Self {
        Self::new(value.mantissa.into(), value.exponent)
    }
}

impl From<Real> for Dyadic {
    fn from(Real { mantissa, exponent }: Real) -> Self {
        Self { mantissa, exponent }
    }
}

impl Add for Real {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent < other.exponent { (other, self) } else { (self, other) };
        let gap = large.exponent.abs_diff(small.exponent);
        if gap > 64 {
            return large;
        }
        Self::new((i128::from(large.mantissa) << gap) + i128::from(small.mantissa), small.exponent)
    }
}

impl Sub for Real {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Real {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let product = i128::from(self.mantissa) * i128::from(other.mantissa);
        Self::new(product, self.exponent + other.exponent)
    }
}

impl Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self { mantissa: -self.mantissa, ..self }
    }
}

impl Ord for Real {
    fn cmp(&self, other: &Self) -> Ordering {
        (*self - *other).sign()
    }
}

impl PartialOrd for Real {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
