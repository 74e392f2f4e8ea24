//! The maths of points.

use super::Fraction;
use super::sealed::Sealed;
use crate::error::Error;
use crate::kernel::{Point, Segment, vectors};
use crate::number::{Scalar, from_raw};

/// The maths of a [`Point`]. The [module](super) says how results round and fail.
pub trait PointMath<S: Scalar>: Sealed {
    /// How far it is from another. A float is within 2⁻⁶⁰ of itself before it is rounded.
    ///
    /// To compare with a limit, [`within_distance`](crate::Collider::within_distance) is cheaper and exact.
    fn distance(self, other: Self) -> Result<S, Error>;

    /// What lies a share of the way to `end`: exactly itself at 0 and `end` at 1, and beyond them for
    /// other shares. Floats are within 2⁻⁵⁹ of the sum of both ends' sizes, each times its weight.
    ///
    /// ```
    /// use edgesweep::Point;
    /// use edgesweep::math::{Fraction, PointMath};
    ///
    /// let (west, east) = (Point::new(i16::MIN, 0), Point::new(i16::MAX, 10));
    /// assert_eq!(west.lerp(east, Fraction::new(2, 3))?, Point::new(10_922, 7));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    fn lerp(self, end: Self, share: Fraction) -> Result<Self, Error>;
}

impl<S: Scalar> PointMath<S> for Point<S> {
    #[inline]
    fn distance(self, other: Self) -> Result<S, Error> {
        vectors::length(Segment::try_new(self, other)?.raw().delta())
            .map(from_raw)
            .ok_or(Error::OutOfRange)
    }

    #[inline]
    fn lerp(self, end: Self, share: Fraction) -> Result<Self, Error> {
        let (_, (numerator, denominator)) = (Segment::try_new(self, end)?, share.parts()?);
        let point = vectors::interpolate([self.raw(), end.raw()], numerator, denominator);
        point.map(Point::from_raw).ok_or(Error::OutOfRange)
    }
}
