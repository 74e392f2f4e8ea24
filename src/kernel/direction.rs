//! Directions, which an integer vector is too coarse to hold at unit length.

use core::ops::Neg;

use super::delta::Delta;
use super::point::{Point, Vector};
use crate::error::Error;
use crate::number::{Dyadic, Number, Raw, Real, Scalar, is_finite, to_raw};

/// A direction with no length, such as a surface's normal.
///
/// It costs no square root or division until it is given a length. It is exact for an edge of
/// 16 or 32 bits, and otherwise within 2⁻⁶⁰ radians.
///
/// ```
/// use edgesweep::{Direction, Vector};
///
/// let direction = Direction::try_from(Vector::new(-30, 40))?;
/// assert_eq!(direction.with_length(1.0_f32), Vector::new(-0.6, 0.8));
/// assert_eq!(direction.with_length(256), Vector::new(-154, 205));
/// assert!(direction.opposes(Vector::new(1, 0)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Direction {
    /// Both are at most 2⁶² in magnitude, and not both are zero.
    x: i64,
    y: i64,
}

impl Direction {
    /// The nearest vector of the given length, in the length's scalar. It saturates.
    pub fn with_length<S: Scalar>(self, length: S) -> Vector<S> {
        if !is_finite(to_raw(length)) {
            return Vector::new(length, length);
        }
        let [x, y] = self.stretched(Dyadic::of(length).into());
        // No component is longer than `length`, so only the opposite of `MIN` is out of range.
        Vector::new(x.round().unwrap_or(S::MAX), y.round().unwrap_or(S::MAX))
    }

    /// Whether `vector` has a part against this direction: a motion into the surface, if this is
    /// its normal.
    pub fn opposes<S: Scalar>(self, vector: Vector<S>) -> bool {
        Self::try_from(vector).is_ok_and(|other| self.dot(other) < 0)
    }

    /// The direction of a vector of wide numbers, or +x for a zero one.
    #[inline]
    pub(crate) fn new<N: Number>(x: N, y: N) -> Self {
        let is_small = |value: &i64| value.unsigned_abs() <= 1 << 62;
        match (x.to_i64().filter(is_small), y.to_i64().filter(is_small)) {
            (Some(x), Some(y)) if x | y != 0 => Self { x, y },
            _ => Self::rounded(x.to_real(), y.to_real()),
        }
    }

    #[inline]
    pub(crate) fn along<R: Raw>(delta: &Delta<R>) -> Self {
        let [x, y] = delta.components();
        Self::new(x, y)
    }

    #[cold]
    fn rounded(x: Real, y: Real) -> Self {
        let power = 62 - x.bits().max(y.bits());
        match [x, y].map(|value| Dyadic::from(value.scaled(power)).integer(0) as i64) {
            [0, 0] => Self { x: 1, y: 0 },
            [x, y] => Self { x, y },
        }
    }

    fn stretched(self, length: Real) -> [Dyadic; 2] {
        let [x, y] = match self {
            Self { x, y } if x == 0 || y == 0 => [x, y].map(|axis| Real::from_i64(axis.signum())),
            Self { x, y } => {
                let norm = Real::new(self.dot(self), 0).sqrt();
                [x, y].map(|axis| Real::from_i64(axis).divided_by(norm))
            }
        };
        [(x * length).into(), (y * length).into()]
    }

    fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }
}

/// Fails with [`Error::ZeroDirection`] or [`Error::NotFinite`].
impl<S: Scalar> TryFrom<Vector<S>> for Direction {
    type Error = Error;

    fn try_from(vector: Vector<S>) -> Result<Self, Error> {
        match Point::try_new(vector.x, vector.y)?.raw() {
            end if end == Point::ZERO => Err(Error::ZeroDirection),
            end => Ok(Self::along(&Delta::new(Point::ZERO, end))),
        }
    }
}

impl Neg for Direction {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl PartialEq for Direction {
    fn eq(&self, other: &Self) -> bool {
        self.dot(Self { x: -other.y, y: other.x }) == 0 && self.dot(*other) > 0
    }
}

impl Eq for Direction {}
