//! Plane geometry over big rationals: slow, plain, and sharing no code with the library.
//!
//! Where the library compares signs, the oracle divides: it solves for points and then looks
//! at them.

mod figure;
mod format;
mod gap;
mod line;
mod motion;
mod outline;
mod relate;
mod union;

use std::fmt;
use std::ops::{Add, Mul, Sub};

use dashu_int::ops::{SquareRoot, UnsignedAbs};

pub use figure::Figure;
pub use format::Format;
pub use gap::Stretch;
pub use line::{Line, Meeting};
pub use motion::Until;
pub use union::{little, merge, stopping_time, tiny};

/// An exact number.
pub type Real = dashu_ratio::RBig;

pub fn real(whole: i64) -> Real {
    Real::from(whole)
}

pub fn power_of_two(exponent: i32) -> Real {
    let power = Real::from(dashu_int::UBig::ONE << exponent.unsigned_abs() as usize);
    if exponent < 0 { Real::ONE / power } else { power }
}

pub fn magnitude(value: &Real) -> Real {
    value * value.signum()
}

/// The square root of `square`, rounded down to a multiple of `step`.
pub fn root_down(square: &Real, step: &Real) -> Real {
    Real::from((square / step.sqr()).floor().unsigned_abs().sqrt()) * step
}

/// An exact point or vector, ordered by x, then y.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub x: Real,
    pub y: Real,
}

impl Spot {
    pub fn new(x: impl Into<Real>, y: impl Into<Real>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub fn dot(&self, other: &Self) -> Real {
        &self.x * &other.x + &self.y * &other.y
    }

    pub fn cross(&self, other: &Self) -> Real {
        &self.x * &other.y - &self.y * &other.x
    }

    pub fn distance_squared(&self, other: &Self) -> Real {
        let gap = self - other;
        gap.dot(&gap)
    }

    /// The larger magnitude of the two coordinates.
    pub fn reach(&self) -> Real {
        magnitude(&self.x).max(magnitude(&self.y))
    }
}

impl Add for &Spot {
    type Output = Spot;
    fn add(self, other: Self) -> Spot {
        Spot::new(&self.x + &other.x, &self.y + &other.y)
    }
}

impl Sub for &Spot {
    type Output = Spot;
    fn sub(self, other: Self) -> Spot {
        Spot::new(&self.x - &other.x, &self.y - &other.y)
    }
}

impl Mul<&Real> for &Spot {
    type Output = Spot;
    fn mul(self, factor: &Real) -> Spot {
        Spot::new(&self.x * factor, &self.y * factor)
    }
}

impl fmt::Debug for Spot {
    /// Short enough to paste into a test: a double wherever one is exact, else a fraction.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |value: &Real| {
            let double = value.to_f64().value();
            let is_small_whole = value.is_int() && double.abs() < 1e19;
            if !is_small_whole && Real::try_from(double).as_ref() == Ok(value) {
                format!("{double:?}")
            } else {
                value.to_string()
            }
        };
        write!(f, "({}, {})", show(&self.x), show(&self.y))
    }
}
