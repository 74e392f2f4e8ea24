//! Vector maths that cannot overflow.
//!
//! Each formula is worked out in wide numbers and rounded once, to nearest unless it says otherwise. An
//! integer tie goes toward +∞. A float is off by half an ulp, plus the bound that its method gives.
//! A result that the scalar cannot hold is [`Error::OutOfRange`](crate::Error::OutOfRange), and a NaN or
//! an infinity is [`Error::NotFinite`](crate::Error::NotFinite).
//!
//! The traits are not at the crate's root, so that they clash with no `dot` of your own. They are sealed.
//!
//! ```
//! use edgesweep::math::*;
//! use edgesweep::{Direction, Vector, vector};
//! use fixed::types::I16F16;
//!
//! const BOUNCE: Fraction = Fraction::new(3, 4);
//!
//! let velocity: Vector<I16F16> = vector!(300, -400); // 300² is far beyond `I16F16`
//! assert_eq!(velocity.length()?, 500);
//! let floor = Direction::try_from(Vector::new(0, 1))?;
//! assert_eq!(velocity.reflect(floor)?.damp(BOUNCE)?, vector!(225, 300));
//! # Ok::<(), edgesweep::Error>(())
//! ```

mod aabb;
mod point;
mod vector;

use core::cmp::Ordering;

use crate::error::Error;
use crate::kernel::{Aabb, Direction, Point, Vector};

pub use aabb::AabbMath;
pub use point::PointMath;
pub use vector::VectorMath;

/// A factor that serves every scalar, integers too. It is kept as it is written, not in lowest terms.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Fraction {
    pub(super) numerator: i32,
    pub(super) denominator: u32,
}

impl Fraction {
    /// `numerator / denominator`. A method that is given one over zero fails with
    /// [`Error::ZeroDenominator`].
    #[inline]
    pub const fn new(numerator: i32, denominator: u32) -> Self {
        Self { numerator, denominator }
    }

    #[inline]
    fn parts(self) -> Result<(i32, u32), Error> {
        if self.denominator == 0 {
            Err(Error::ZeroDenominator)
        } else {
            Ok((self.numerator, self.denominator))
        }
    }
}

/// The maths of a [`Direction`].
pub trait DirectionMath: sealed::Sealed {
    /// How its x and its y compare with zero, exactly.
    ///
    /// ```
    /// use core::cmp::Ordering::{Equal, Less};
    /// use edgesweep::math::DirectionMath;
    /// use edgesweep::{Direction, Vector};
    ///
    /// assert_eq!(Direction::try_from(Vector::new(0, -3))?.signs(), [Equal, Less]);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    fn signs(self) -> [Ordering; 2];
}

impl DirectionMath for Direction {
    #[inline]
    fn signs(self) -> [Ordering; 2] {
        Direction::signs(self)
    }
}

mod sealed {
    pub trait Sealed: Copy {}

    impl<S: Copy> Sealed for super::Vector<S> {}
    impl<S: Copy> Sealed for super::Point<S> {}
    impl<S: Copy> Sealed for super::Aabb<S> {}
    impl Sealed for super::Direction {}
}
