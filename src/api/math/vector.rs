//! The maths of vectors.

use super::sealed::Sealed;
use super::{Fraction, PointMath};
use crate::error::Error;
use crate::kernel::{Direction, Point, Radius, Vector, cmp_distance, nearest, vectors};
use crate::number::{Scalar, to_raw};
use crate::transform::Angle;

/// The maths of a [`Vector`]. The [module](super) says how results round and fail.
pub trait VectorMath<S: Scalar>: Sealed {
    /// The dot product, in a scalar of the caller's choice, since the vector's own seldom holds it.
    /// Where either is a float, it is within 2⁻⁶⁰ of itself before it is rounded.
    ///
    /// ```
    /// use edgesweep::math::VectorMath;
    /// use edgesweep::{Error, Vector};
    ///
    /// let wind = Vector::new(300_i16, 400);
    /// assert_eq!(wind.dot::<i32>(wind), Ok(250_000));
    /// assert_eq!(wind.dot::<i16>(wind), Err(Error::OutOfRange));
    /// ```
    fn dot<T: Scalar>(self, other: Self) -> Result<T, Error>;

    /// The cross product, as [`dot`](Self::dot) is. It is positive if `other` heads to the left, y up.
    fn cross<T: Scalar>(self, other: Self) -> Result<T, Error>;

    /// Its length. A float's is within 2⁻⁶⁰ of itself before it is rounded.
    fn length(self) -> Result<S, Error>;

    /// The nearest vector of the given length that points the same way, or the opposite way for a
    /// negative one. Floats are within 2⁻⁵⁸ of the length. Also fails with [`Error::ZeroDirection`].
    fn with_length(self, length: S) -> Result<Self, Error>;

    /// Itself if it is no longer than `limit`, and otherwise [`with_length`](Self::with_length) of that,
    /// whose rounding may leave it a hair longer. Also fails with [`Error::NegativeLength`].
    fn clamp_length(self, limit: S) -> Result<Self, Error>;

    /// Its part along a direction.
    ///
    /// With 16 or 32 bits that is the nearest, or for a direction that came from a wider scalar within
    /// 0.51 of a grid step on each axis. Other scalars are within 2⁻⁵⁷ of the vector's length before
    /// they are rounded, since a direction has only so many bits.
    fn project(self, direction: Direction) -> Result<Self, Error>;

    /// What it is after a bounce off a surface with this normal: itself, less twice its
    /// [part along that](Self::project), within the same bounds. An integer tie goes toward −∞.
    fn reflect(self, normal: Direction) -> Result<Self, Error>;

    /// As [`PointMath::lerp`].
    fn lerp(self, end: Self, share: Fraction) -> Result<Self, Error>;

    /// It times a factor, **rounded toward zero** on each axis. So a factor below one brings any vector
    /// to rest, where `*` would round down and leave it drifting. A float is within an ulp.
    ///
    /// ```
    /// use edgesweep::Vector;
    /// use edgesweep::math::{Fraction, VectorMath};
    ///
    /// assert_eq!(Vector::new(-1, 25).damp(Fraction::new(9, 10))?, Vector::new(0, 22));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    fn damp(self, factor: Fraction) -> Result<Self, Error>;

    /// The angle from +x to it, within 2⁻²⁷ radians, and exact along the axes and the diagonals.
    /// Also fails with [`Error::ZeroDirection`].
    fn angle(self) -> Result<Angle, Error>;

    /// The vector of a length at an angle from +x. Before it is rounded, it is within 2⁻²⁹ of the
    /// length on each axis, and exact at quarter turns.
    ///
    /// ```
    /// use edgesweep::math::VectorMath;
    /// use edgesweep::{Angle, Vector};
    ///
    /// assert_eq!(Vector::from_angle(Angle::from_degrees(30), 100)?, Vector::new(87, 50));
    /// assert_eq!(Vector::new(-7, 7).angle()?, Angle::from_degrees(135));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    fn from_angle(angle: Angle, length: S) -> Result<Self, Error>;
}

impl<S: Scalar> VectorMath<S> for Vector<S> {
    #[inline]
    fn dot<T: Scalar>(self, other: Self) -> Result<T, Error> {
        let product = finite(self)?.delta().dot(&finite(other)?.delta());
        nearest::<S::AsRaw, T>(product, -2 * S::SCALE_BITS as i32).ok_or(Error::OutOfRange)
    }

    #[inline]
    fn cross<T: Scalar>(self, other: Self) -> Result<T, Error> {
        let product = finite(self)?.delta().cross(&finite(other)?.delta());
        nearest::<S::AsRaw, T>(product, -2 * S::SCALE_BITS as i32).ok_or(Error::OutOfRange)
    }

    #[inline]
    fn length(self) -> Result<S, Error> {
        self.to_point().distance(Point::ZERO)
    }

    #[inline]
    fn with_length(self, length: S) -> Result<Self, Error> {
        match (finite(self)?, finite_scalar(length)?) {
            (vector, _) if vector == Vector::ZERO => Err(Error::ZeroDirection),
            (vector, length) => in_range(vectors::with_length(vector, length)),
        }
    }

    #[inline]
    fn clamp_length(self, limit: S) -> Result<Self, Error> {
        let (end, radius) =
            (finite(self)?.to_point(), Radius::sum(finite_scalar(limit)?, Scalar::ZERO));
        if limit < S::ZERO {
            return Err(Error::NegativeLength);
        }
        if cmp_distance(Point::ZERO, end, &radius).is_le() {
            Ok(self)
        } else {
            self.with_length(limit)
        }
    }

    #[inline]
    fn project(self, direction: Direction) -> Result<Self, Error> {
        in_range(vectors::project(finite(self)?, direction))
    }

    #[inline]
    fn reflect(self, normal: Direction) -> Result<Self, Error> {
        in_range(vectors::reflect(finite(self)?, normal))
    }

    #[inline]
    fn lerp(self, end: Self, share: Fraction) -> Result<Self, Error> {
        self.to_point().lerp(end.to_point(), share).map(Point::to_vector)
    }

    #[inline]
    fn damp(self, factor: Fraction) -> Result<Self, Error> {
        let (Vector { x, y }, (numerator, denominator)) = (finite(self)?, factor.parts()?);
        let damp = |value| vectors::damp(value, numerator, denominator);
        in_range(damp(x).zip(damp(y)).map(Vector::from))
    }

    #[inline]
    fn angle(self) -> Result<Angle, Error> {
        Ok(Angle::from_bits(vectors::angle(self.try_into()?)))
    }

    #[inline]
    fn from_angle(angle: Angle, length: S) -> Result<Self, Error> {
        in_range(vectors::polar(angle.to_bits(), finite_scalar(length)?))
    }
}

#[inline]
fn finite<S: Scalar>(Vector { x, y }: Vector<S>) -> Result<Vector<S::AsRaw>, Error> {
    Vector::try_new(x, y).map(Vector::raw)
}

#[inline]
fn finite_scalar<S: Scalar>(value: S) -> Result<S::AsRaw, Error> {
    Vector::try_new(value, value).map(|_| to_raw(value))
}

#[inline]
fn in_range<S: Scalar>(vector: Option<Vector<S::AsRaw>>) -> Result<Vector<S>, Error> {
    vector.map(Vector::from_raw).ok_or(Error::OutOfRange)
}
