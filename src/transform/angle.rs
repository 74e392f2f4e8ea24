//! Binary angles.

use core::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use crate::error::Error;
use crate::number::{Dyadic, Scalar, is_finite, to_raw};

/// An angle, in 2⁻³² of a turn. It wraps around, and its sums are exact.
///
/// A positive angle turns +x towards +y: counter-clockwise with y up, clockwise on a screen.
///
/// ```
/// use edgesweep::Angle;
///
/// let mut heading = Angle::from_degrees(270);
/// heading += Angle::HALF_TURN;
/// assert_eq!(heading, Angle::QUARTER_TURN);
/// assert_eq!(Angle::from_turns(-0.75)?, heading);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Angle(u32);

impl Angle {
    /// No turn.
    pub const ZERO: Self = Self(0);
    /// 90 degrees.
    pub const QUARTER_TURN: Self = Self(1 << 30);
    /// 180 degrees.
    pub const HALF_TURN: Self = Self(1 << 31);

    /// So many 2⁻³² of a turn. Shift an 8-bit angle left by 24, a 16-bit one by 16.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// How many 2⁻³² of a turn it is.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The nearest angle to so many degrees.
    pub const fn from_degrees(degrees: i32) -> Self {
        const DEGREE: u64 = u64::MAX / 360;
        Self(((degrees.rem_euclid(360) as u64 * DEGREE + (1 << 31)) >> 32) as u32)
    }

    /// The nearest angle to so many turns. Fails only with [`Error::NotFinite`].
    #[inline]
    pub const fn from_turns<S: Scalar>(turns: S) -> Result<Self, Error> {
        if is_finite(to_raw(turns)) {
            Ok(Self(Dyadic::of(turns).integer(32) as u32))
        } else {
            Err(Error::NotFinite { vertex: 0 })
        }
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Angle {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

impl AddAssign for Angle {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Angle {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
