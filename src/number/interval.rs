//! A 32-bit scalar whose wide numbers carry the greatest magnitude that they could have.
//!
//! Values pick the branches. Bounds start from the scalar's whole range, and follow the rules of
//! interval arithmetic. So one run of a formula bounds every input that takes the same branches.

use core::cell::Cell;
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, Div, Mul, Neg, Sub};

use super::big::Big;
use super::raw::{Kind, Raw};
use super::real::Real;
use super::scalar::{Scalar, Stored};
use super::wide::Number;

extern crate std;

/// The bits that `i32`'s wide numbers have beside their sign.
const WIDE: i32 = 8 * size_of::<<i32 as Raw>::Wide>() as i32 - 1;
const HUGE: i32 = 8 * size_of::<<i32 as Raw>::Huge>() as i32 - 1;

/// What the formulas on this thread have needed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Needs {
    pub wide_bits: i32,
    pub huge_bits: i32,
    /// Whether a `Huge` became a `Wide` though its bound did not fit.
    pub takes_on_trust: bool,
}

std::thread_local!(pub static NEEDS: Cell<Needs> = Cell::default());

type Exact = Big<13>;

/// A value from `−bound` to `bound`, in a type that has `BITS` for its magnitude.
#[derive(Clone, Copy, Debug)]
pub struct Interval<const BITS: i32> {
    value: Exact,
    bound: Exact,
}

impl<const BITS: i32> Interval<BITS> {
    fn new(value: Exact, bound: Exact) -> Self {
        assert!(value.abs() <= bound && bound.bits() <= BITS, "{} bits overflow", bound.bits());
        let mut needs = NEEDS.get();
        let most = if BITS == WIDE { &mut needs.wide_bits } else { &mut needs.huge_bits };
        *most = bound.bits().max(*most);
        NEEDS.set(needs);
        Self { value, bound }
    }

    /// A number that is taken at its value: a constant, a quotient, or what a short path found.
    fn at(value: Exact) -> Self {
        Self::new(value, value.abs())
    }
}

impl<const BITS: i32> Number for Interval<BITS> {
    const ZERO: Self = Self { value: Exact::ZERO, bound: Exact::ZERO };
    const ONE: Self = Self { value: Exact::ONE, bound: Exact::ONE };

    fn from_i64(value: i64) -> Self {
        Self::at(Exact::from_i64(value))
    }

    fn from_i128(value: i128) -> Self {
        Self::at(Exact::from_i128(value))
    }

    fn to_real(self) -> Real {
        self.value.to_real()
    }

    fn to_i64(self) -> Option<i64> {
        self.value.to_i64()
    }

    fn bits(self) -> i32 {
        self.value.bits()
    }

    fn scaled(self, power: i32) -> Self {
        Self::new(self.value.scaled(power), -(-self.bound).scaled(power))
    }

    fn div_rem(self, divisor: Self) -> (Self, Self) {
        let (quotient, rest) = self.value.div_rem(divisor.value);
        (Self::at(quotient), Self::new(rest, divisor.bound))
    }

    fn sqrt(self) -> Self {
        Self::new(self.value.sqrt(), self.bound.sqrt())
    }
}

impl From<Interval<WIDE>> for Interval<HUGE> {
    fn from(Interval { value, bound }: Interval<WIDE>) -> Self {
        Self::new(value, bound)
    }
}

macro_rules! operators {
    ($($Trait:ident $method:ident $bound:ident),*) => {$(
        impl<const BITS: i32> $Trait for Interval<BITS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::new(self.value.$method(other.value), self.bound.$bound(other.bound))
            }
        }
    )*};
}

operators!(Add add add, Sub sub add, Mul mul mul);

impl<const BITS: i32> Neg for Interval<BITS> {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.value, self.bound)
    }
}

impl<const BITS: i32> Ord for Interval<BITS> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.value.cmp(&other.value)
    }
}

impl<const BITS: i32> PartialOrd for Interval<BITS> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<const BITS: i32> PartialEq for Interval<BITS> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<const BITS: i32> Eq for Interval<BITS> {}

/// An `i32` that widens to an [`Interval`].
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(transparent)]
pub struct Probe(pub i32);

impl Stored for Probe {
    type AsRaw = Self;
    const SCALE_BITS: u32 = 0;
}

impl Scalar for Probe {
    const ZERO: Self = Self(0);
    const MIN: Self = Self(i32::MIN);
    const MAX: Self = Self(i32::MAX);
}

macro_rules! as_i32_does {
    (impl $($Trait:ident $method:ident),*) => {$(
        impl $Trait for Probe {
            type Output = Self;

            as_i32_does!($method);
        }
    )*};
    ($($method:ident),*) => {$(
        fn $method(self, other: Self) -> Self {
            Self(self.0.$method(other.0))
        }
    )*};
}

as_i32_does!(impl Add add, Sub sub, Mul mul, Div div);

impl Neg for Probe {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Probe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Raw for Probe {
    const KIND: Kind = Kind::I32;
    const UNIT: Self = Self(1);
    type Wide = Interval<WIDE>;
    type Huge = Interval<HUGE>;

    fn widen(self) -> Self::Wide {
        Interval::new(Exact::from_i64(self.0.into()), Exact::from_i64(1 << 31))
    }

    fn narrow(wide: Self::Wide) -> Option<Self> {
        wide.to_i64()?.try_into().ok().map(Self)
    }

    fn shorten(Interval { value, bound }: Self::Huge) -> Self::Wide {
        if bound.bits() <= WIDE {
            return Interval::new(value, bound);
        }
        NEEDS.set(Needs { takes_on_trust: true, ..NEEDS.get() });
        Interval::at(value)
    }

    fn try_add(self, other: Self) -> Result<Self, Self> {
        self.0.try_add(other.0).map(Self).map_err(Self)
    }

    fn try_sub(self, other: Self) -> Result<Self, Self> {
        self.0.try_sub(other.0).map(Self).map_err(Self)
    }

    fn try_mul(self, other: Self, scale_bits: u32) -> Result<Self, Self> {
        self.0.try_mul(other.0, scale_bits).map(Self).map_err(Self)
    }

    as_i32_does!(halfway_to, shifted, unshifted_low, unshifted_high);
}
