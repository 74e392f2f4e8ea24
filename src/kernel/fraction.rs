//! Fractions, left undivided so that they compare exactly.

use core::cmp::Ordering;

use crate::arch::{inline_for_speed, multiply_u64};
use crate::number::{Number, Raw, cmp_products, mul_div};

/// `numerator / denominator`, where `denominator` is positive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fraction<R: Raw> {
    pub numerator: R::Wide,
    pub denominator: R::Wide,
}

impl<R: Raw> Fraction<R> {
    pub const ZERO: Self = Self { numerator: Number::ZERO, denominator: Number::ONE };
    pub const ONE: Self = Self { numerator: Number::ONE, denominator: Number::ONE };

    #[inline]
    pub fn is_zero(&self) -> bool {
        self.numerator == Number::ZERO
    }

    inline_for_speed!(
        /// Orders two that are not negative, by cross-multiplying.
        pub fn compare(&self, other: &Self) -> Ordering {
            match (self.short(), other.short()) {
                (Some([a, d]), Some([c, b])) => cmp_products(a, b, c, d),
                _ => self.compare_long(other),
            }
        }
    );

    /// As [`compare`](Self::compare), but floats that may differ only by their roundings are equal.
    #[inline(never)]
    pub fn compare_results(&self, other: &Self) -> Ordering {
        cmp_wide_products::<R>(
            [self.numerator, other.denominator],
            [other.numerator, self.denominator],
        )
    }

    /// No less than any fraction that [`compare_results`](Self::compare_results) ties with it.
    #[inline]
    pub fn padded(self) -> Self {
        match R::IS_FLOAT {
            true => Self { numerator: self.numerator + self.numerator.scaled(-50), ..self },
            false => self,
        }
    }

    #[inline]
    fn short(&self) -> Option<[i64; 2]> {
        Some([self.numerator.to_i64()?, self.denominator.to_i64()?])
    }

    #[inline(never)]
    fn compare_long(&self, other: &Self) -> Ordering {
        if self.is_zero() || other.is_zero() || self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        product::<R>(self.numerator, other.denominator)
            .cmp(&product::<R>(other.numerator, self.denominator))
    }

    /// This fraction of `value`, rounded down, and what is left over in units of `1 / denominator`.
    /// The result must fit `Wide`.
    #[inline]
    pub fn of(&self, value: R::Wide) -> (R::Wide, R::Wide) {
        if value == Number::ZERO {
            (value, value)
        } else if value.abs() == self.denominator {
            (if value > Number::ZERO { self.numerator } else { -self.numerator }, Number::ZERO)
        } else {
            mul_div::<R>(value, self.numerator, self.denominator)
        }
    }
}

/// `a · b`, which `Huge` always holds.
#[inline(never)]
pub(crate) fn product<R: Raw>(a: R::Wide, b: R::Wide) -> R::Huge {
    match (a.to_i64(), b.to_i64()) {
        (Some(a), Some(b)) => {
            let size = multiply_u64(a.unsigned_abs(), b.unsigned_abs()) as i128;
            Number::from_i128(if (a < 0) == (b < 0) { size } else { -size })
        }
        _ => R::Huge::from(a) * b.into(),
    }
}

/// Orders two products of numbers that are not negative. Float ones tie within their roundings.
#[inline]
pub(super) fn cmp_wide_products<R: Raw>([a, b]: [R::Wide; 2], [c, d]: [R::Wide; 2]) -> Ordering {
    match (a.to_i64(), b.to_i64(), c.to_i64(), d.to_i64()) {
        (Some(a), Some(b), Some(c), Some(d)) => cmp_products(a, b, c, d),
        _ => product::<R>(a, b).cmp_results(product::<R>(c, d)),
    }
}
