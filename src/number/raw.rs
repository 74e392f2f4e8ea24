//! What the algorithms need from a primitive.

use super::layout::{view, view_slice};
use super::scalar::{Scalar, Stored};
use super::wide::Number;
use crate::arch::{IS_64_BIT, USES_IWRAM};

/// Lets a `const fn`, which cannot call a trait method, tell the primitives apart.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    I16,
    I32,
    I64,
    F32,
    F64,
}

/// The arithmetic of one primitive: `i16`, `i32`, `i64`, `f32` or `f64`.
pub trait Raw: Scalar + Stored<AsRaw = Self> {
    const KIND: Kind;
    /// One, as the primitive counts.
    const UNIT: Self;
    const IS_FLOAT: bool = matches!(Self::KIND, Kind::F32 | Kind::F64);
    /// Whether its `hot!` functions are ARM code in the GBA's fast memory.
    const IN_IWRAM: bool = USES_IWRAM && matches!(Self::KIND, Kind::I32);

    /// Holds a sum of 2²⁰ products of two differences.
    type Wide: Number;
    /// Holds a product of three cross products.
    type Huge: Number + From<Self::Wide>;

    fn widen(self) -> Self::Wide;

    /// The value, if it is in range. A float is the nearest.
    fn narrow(wide: Self::Wide) -> Option<Self>;

    /// A value that is known to fit `Wide`.
    fn shorten(huge: Self::Huge) -> Self::Wide;

    /// The sum, or as the error its saturated value.
    fn try_add(self, other: Self) -> Result<Self, Self>;
    /// The difference, or as the error its saturated value.
    fn try_sub(self, other: Self) -> Result<Self, Self>;
    /// The product over `2^scale_bits`, rounded down, or as the error its saturated value.
    fn try_mul(self, other: Self, scale_bits: u32) -> Result<Self, Self>;

    /// The mean, rounded.
    fn halfway_to(self, other: Self) -> Self;

    /// Applies an outline's offset. Integers wrap: an offset may need one bit more than the
    /// scalar has, but the moved vertex is known to be in range.
    fn shifted(self, offset: Self) -> Self;
    /// At most the least value that [`shifted`](Self::shifted) takes to `self` or above.
    fn unshifted_low(self, offset: Self) -> Self;
    /// At least the greatest value that [`shifted`](Self::shifted) takes to `self` or below.
    fn unshifted_high(self, offset: Self) -> Self;
}

/// The value's place among its type's values. It orders as they do, and `-0.0` is `0.0`.
#[inline(always)]
pub const fn ordinal<R: Raw>(value: R) -> i64 {
    let (bits, magnitude_mask) = match R::KIND {
        Kind::I16 => return *view::<R, i16>(&value) as i64,
        Kind::I32 => return *view::<R, i32>(&value) as i64,
        Kind::I64 => return *view(&value),
        Kind::F32 => (view::<R, f32>(&value).to_bits() as i32 as i64, i32::MAX as i64),
        Kind::F64 => (view::<R, f64>(&value).to_bits() as i64, i64::MAX),
    };
    let magnitude = bits & magnitude_mask;
    if bits < 0 { -magnitude } else { magnitude }
}

/// `a < b` for finite values, in a `const fn` and with no call to a software float routine.
#[inline(always)]
pub const fn is_less<R: Raw>(a: R, b: R) -> bool {
    match R::KIND {
        Kind::F32 if IS_64_BIT => *view::<R, f32>(&a) < *view::<R, f32>(&b),
        Kind::F64 if IS_64_BIT => *view::<R, f64>(&a) < *view::<R, f64>(&b),
        _ => ordinal(a) < ordinal(b),
    }
}

#[inline(always)]
pub const fn is_finite<R: Raw>(value: R) -> bool {
    !R::IS_FLOAT || ordinal(value).abs() <= ordinal(R::MAX)
}

/// Whether each x and y of a flat list is between the least and the greatest.
///
/// The loop makes no call, since each would cost the compiler more than the rest of a turn.
pub const fn are_pairs_within<R: Raw>(numbers: &[R], limits: &[R; 4]) -> bool {
    macro_rules! within {
        ($primitive:ty) => {{
            let [left, bottom, right, top] = *view::<_, [$primitive; 4]>(limits);
            let mut numbers = view_slice::<R, $primitive>(numbers);
            while let [x, y, ref rest @ ..] = *numbers
                && (left <= x && x <= right && bottom <= y && y <= top)
            {
                numbers = rest;
            }
            numbers.is_empty()
        }};
    }
    match R::KIND {
        Kind::I16 => within!(i16),
        Kind::I32 => within!(i32),
        Kind::I64 => within!(i64),
        Kind::F32 => within!(f32),
        Kind::F64 => within!(f64),
    }
}

/// Whether both `value − reach` and `value + reach` are in range, for `reach ≥ 0`.
pub const fn has_room<R: Raw>(value: R, reach: R) -> bool {
    match R::KIND {
        Kind::F32 => (view::<R, f32>(&value).abs() + *view::<R, f32>(&reach)).is_finite(),
        Kind::F64 => (view::<R, f64>(&value).abs() + *view::<R, f64>(&reach)).is_finite(),
        _ => {
            let (value, reach) = (ordinal(value), ordinal(reach));
            ordinal(R::MIN) + reach <= value && value <= ordinal(R::MAX) - reach
        }
    }
}

/// `a + b` if the scalar can hold it, in a `const fn`.
pub const fn sum<R: Raw>(a: R, b: R) -> Option<R> {
    combine(a, b, false)
}

/// `a − b` if the scalar can hold it, in a `const fn`.
pub const fn difference<R: Raw>(a: R, b: R) -> Option<R> {
    combine(a, b, true)
}

#[inline(always)]
const fn combine<R: Raw>(a: R, b: R, subtracts: bool) -> Option<R> {
    macro_rules! integer {
        ($raw:ty) => {{
            let (a, b): ($raw, $raw) = (*view(&a), *view(&b));
            let (result, overflows) =
                if subtracts { a.overflowing_sub(b) } else { a.overflowing_add(b) };
            if overflows { None } else { Some(*view(&result)) }
        }};
    }
    macro_rules! float {
        ($raw:ty) => {{
            let (a, b): ($raw, $raw) = (*view(&a), *view(&b));
            let result = if subtracts { a - b } else { a + b };
            if result.is_finite() { Some(*view(&result)) } else { None }
        }};
    }
    match R::KIND {
        Kind::I16 => integer!(i16),
        Kind::I32 => integer!(i32),
        Kind::I64 => integer!(i64),
        Kind::F32 => float!(f32),
        Kind::F64 => float!(f64),
    }
}

/// The grid step, or the least subnormal.
#[inline]
pub fn least_positive<R: Raw>() -> R {
    match R::KIND {
        Kind::F32 => *view(&f32::from_bits(1)),
        Kind::F64 => *view(&f64::from_bits(1)),
        Kind::I16 | Kind::I32 | Kind::I64 => R::UNIT,
    }
}
