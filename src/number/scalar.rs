//! The types that coordinates are made of.
//!
//! A fixed-point number is its raw integer, since the scale cancels in every predicate. So the
//! public types are generic over [`Scalar`], and hand their work to code that is generic over
//! [`Raw`], which is compiled once per width however many `Frac`s a program uses.

use core::fmt::{Debug, Display};
use core::ops::{Add, Div, Mul, Neg, Sub};

use fixed::types::extra::{LeEqU16, LeEqU32, LeEqU64};
use fixed::{FixedI16, FixedI32, FixedI64};

use super::layout::view;
use super::raw::Raw;

/// A type that coordinates are made of: `i16`, `i32`, `i64`, `FixedI16`, `FixedI32` and
/// `FixedI64` with any `Frac`, `f32` and `f64`. The feature `agb_fixnum-0_25` adds agb's
/// `Num<i16, N>` and `Num<i32, N>`. The trait is sealed.
///
/// Generic code gets comparisons, `Debug`, `Display`, and `+`, `-`, `*`, `/` and unary `-`.
/// Those operators are the type's own and overflow as it does; the library uses none of them.
///
/// ```
/// use edgesweep::{Aabb, Error, Point, Scalar};
///
/// fn square<S: Scalar>(half: S) -> Result<Aabb<S>, Error> {
///     Aabb::new(Point::new(-half, -half), Point::new(half, half))
/// }
/// assert_eq!(square(4)?.max(), Point::new(4, 4));
/// assert_eq!(square(0.5)?.min(), Point::new(-0.5, -0.5));
/// # Ok::<(), Error>(())
/// ```
pub trait Scalar:
    Stored
    + Debug
    + Display
    + Default
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// Zero.
    const ZERO: Self;
    /// The least finite value.
    const MIN: Self;
    /// The greatest finite value.
    const MAX: Self;
}

/// How a scalar is stored. It cannot be named outside the crate, which seals [`Scalar`].
/// Its items still show through a bound, so their names keep clear of those that users pick.
pub trait Stored: Copy + 'static {
    /// The primitive with the same layout.
    #[doc(hidden)]
    type AsRaw: Raw;
    /// The value is the primitive's, divided by two to this power.
    #[doc(hidden)]
    const SCALE_BITS: u32;
}

pub(crate) const fn to_raw<S: Scalar>(value: S) -> S::AsRaw {
    *view(&value)
}

pub(crate) const fn from_raw<S: Scalar>(raw: S::AsRaw) -> S {
    *view(&raw)
}

pub(crate) const fn holds_fractions<S: Scalar>() -> bool {
    S::AsRaw::IS_FLOAT || S::SCALE_BITS > 0
}

macro_rules! scalars {
    ($($scalar:ty $(where $frac:ident: $bound:ident)? => $raw:ty, $scale:expr;)*) => {$(
        impl$(<$frac: $bound>)? Stored for $scalar {
            type AsRaw = $raw;
            const SCALE_BITS: u32 = $scale;
        }

        impl$(<$frac: $bound>)? Scalar for $scalar {
            const ZERO: Self = from_raw(0 as $raw);
            const MIN: Self = from_raw(<$raw>::MIN);
            const MAX: Self = from_raw(<$raw>::MAX);
        }
    )*};
}

scalars! {
    i16 => i16, 0;
    i32 => i32, 0;
    i64 => i64, 0;
    f32 => f32, 0;
    f64 => f64, 0;
    FixedI16<Frac> where Frac: LeEqU16 => i16, Frac::U32;
    FixedI32<Frac> where Frac: LeEqU32 => i32, Frac::U32;
    FixedI64<Frac> where Frac: LeEqU64 => i64, Frac::U32;
}
