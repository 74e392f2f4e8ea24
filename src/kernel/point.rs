//! Points, vectors and their arithmetic.

use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use crate::error::Error;
use crate::number::{
    Plain, Raw, Scalar, convert, from_raw, is_finite, is_less, ordinal, plain, to_raw, view,
};

/// A position. [`point!`](crate::point!) writes one for any scalar.
///
/// Operators saturate, and each has a `checked_` form. A point that holds a NaN or an infinity
/// meets nothing, so **a keep-out test would pass**: make measured positions with
/// [`try_new`](Self::try_new).
///
/// ```
/// use edgesweep::{Point, Vector};
///
/// let near_the_edge = Point::new(i16::MAX - 1, 0);
/// assert_eq!(near_the_edge + Vector::new(5, 5), Point::new(i16::MAX, 5));
/// assert_eq!(near_the_edge.checked_add(Vector::new(5, 5)), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Point<S> {
    /// The horizontal coordinate.
    pub x: S,
    /// The vertical coordinate. It may grow up or down.
    pub y: S,
}

/// A displacement. [`vector!`](crate::vector!) writes one for any scalar.
///
/// Operators saturate, and each has a `checked_` form. A fixed-point product rounds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Vector<S> {
    /// The horizontal component.
    pub x: S,
    /// The vertical component.
    pub y: S,
}

/// Both axes of an operation: each an exact value, or as the error a saturated one.
struct Outcome<S: Scalar>([Result<S::AsRaw, S::AsRaw>; 2]);

impl<S: Scalar> Outcome<S> {
    #[inline]
    fn of(
        left: impl Into<[S; 2]>,
        right: impl Into<[S; 2]>,
        operation: impl Fn(S::AsRaw, S::AsRaw) -> Result<S::AsRaw, S::AsRaw>,
    ) -> Self {
        let ([lx, ly], [rx, ry]) = (left.into(), right.into());
        Self([operation(to_raw(lx), to_raw(rx)), operation(to_raw(ly), to_raw(ry))])
    }

    #[inline]
    fn product(vector: Vector<S>, factor: S) -> Self {
        Self::of(vector, [factor; 2], |a, b| a.try_mul(b, S::SCALE_BITS))
    }

    #[inline]
    fn checked<T: From<[S; 2]>>(self) -> Option<T> {
        let [x, y] = self.0;
        Some([from_raw(x.ok()?), from_raw(y.ok()?)].into())
    }

    #[inline]
    fn saturated<T: From<[S; 2]>>(self) -> T {
        let [Ok(x) | Err(x), Ok(y) | Err(y)] = self.0;
        [from_raw(x), from_raw(y)].into()
    }
}

macro_rules! coordinate_pair {
    ($Pair:ident) => {
        impl<S: Scalar> $Pair<S> {
            /// Zero on both axes.
            pub const ZERO: Self = Self::new(S::ZERO, S::ZERO);

            /// Makes one, unchecked.
            #[inline(always)]
            pub const fn new(x: S, y: S) -> Self {
                Self { x, y }
            }

            /// Makes one, or refuses a NaN or an infinity with [`Error::NotFinite`].
            pub const fn try_new(x: S, y: S) -> Result<Self, Error> {
                let pair = Self { x, y };
                if pair.is_finite() { Ok(pair) } else { Err(Error::NotFinite { vertex: 0 }) }
            }

            /// The nearest one in another scalar. A tie goes toward +∞, or for floats to even.
            ///
            /// Fails with [`Error::OutOfRange`] or [`Error::NotFinite`].
            ///
            /// ```
            #[doc = concat!("use edgesweep::", stringify!($Pair), " as Pair;")]
            /// use fixed::types::I16F16;
            ///
            /// let fine = Pair::new(2.5, -7.25).convert::<I16F16>()?;
            /// assert_eq!(fine.convert::<i16>()?, Pair::new(3, -7));
            /// assert!(Pair::new(40_000, 0).convert::<I16F16>().is_err());
            /// # Ok::<(), edgesweep::Error>(())
            /// ```
            #[inline]
            pub const fn convert<T: Scalar>(self) -> Result<$Pair<T>, Error> {
                match (convert(self.x), convert(self.y)) {
                    (Some(x), Some(y)) => Ok($Pair { x, y }),
                    _ if self.is_finite() => Err(Error::OutOfRange),
                    _ => Err(Error::NotFinite { vertex: 0 }),
                }
            }

            /// The sum, if the scalar can hold it.
            #[inline]
            pub fn checked_add(self, vector: Vector<S>) -> Option<Self> {
                Outcome::of(self, vector, Raw::try_add).checked()
            }

            /// The difference, if the scalar can hold it.
            #[inline]
            pub fn checked_sub(self, vector: Vector<S>) -> Option<Self> {
                Outcome::of(self, vector, Raw::try_sub).checked()
            }

            #[inline(always)]
            pub(crate) const fn is_finite(self) -> bool {
                is_finite(to_raw(self.x)) && is_finite(to_raw(self.y))
            }

            #[inline(always)]
            pub(crate) const fn raw(self) -> $Pair<S::AsRaw> {
                *view(&self)
            }

            #[inline(always)]
            pub(crate) const fn from_raw(raw: $Pair<S::AsRaw>) -> Self {
                *view(&raw)
            }
        }

        impl<S: Scalar> Add<Vector<S>> for $Pair<S> {
            type Output = Self;

            #[inline]
            fn add(self, vector: Vector<S>) -> Self {
                Outcome::of(self, vector, Raw::try_add).saturated()
            }
        }

        impl<S: Scalar> Sub<Vector<S>> for $Pair<S> {
            type Output = Self;

            #[inline]
            fn sub(self, vector: Vector<S>) -> Self {
                Outcome::of(self, vector, Raw::try_sub).saturated()
            }
        }

        impl<S: Scalar> AddAssign<Vector<S>> for $Pair<S> {
            fn add_assign(&mut self, vector: Vector<S>) {
                *self = *self + vector;
            }
        }

        impl<S: Scalar> SubAssign<Vector<S>> for $Pair<S> {
            fn sub_assign(&mut self, vector: Vector<S>) {
                *self = *self - vector;
            }
        }

        impl<S> From<(S, S)> for $Pair<S> {
            fn from((x, y): (S, S)) -> Self {
                Self { x, y }
            }
        }

        impl<S> From<[S; 2]> for $Pair<S> {
            fn from([x, y]: [S; 2]) -> Self {
                Self { x, y }
            }
        }

        impl<S> From<$Pair<S>> for (S, S) {
            fn from(pair: $Pair<S>) -> Self {
                (pair.x, pair.y)
            }
        }

        impl<S> From<$Pair<S>> for [S; 2] {
            fn from(pair: $Pair<S>) -> Self {
                [pair.x, pair.y]
            }
        }
    };
}

plain!(Point, Vector);

coordinate_pair!(Point);
coordinate_pair!(Vector);

impl<S: Scalar> Point<S> {
    /// `end - self`, if the scalar can hold it.
    #[inline]
    pub fn checked_vector_to(self, end: Self) -> Option<Vector<S>> {
        Outcome::of(end, self, Raw::try_sub).checked()
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        self.checked_add(by).ok_or(if self.is_finite() && by.is_finite() {
            Error::OutOfRange
        } else {
            Error::NotFinite { vertex: 0 }
        })
    }

    /// The vector from the origin to this point.
    #[inline(always)]
    pub const fn to_vector(self) -> Vector<S> {
        Vector::new(self.x, self.y)
    }
}

impl<S: Scalar> Vector<S> {
    /// The opposite vector, if the scalar can hold it.
    #[inline]
    pub fn checked_neg(self) -> Option<Self> {
        Self::ZERO.checked_sub(self)
    }

    /// The scaled vector, if the scalar can hold it.
    #[inline]
    pub fn checked_mul(self, factor: S) -> Option<Self> {
        Outcome::product(self, factor).checked()
    }

    /// The point that this vector leads to from the origin.
    #[inline(always)]
    pub const fn to_point(self) -> Point<S> {
        Point::new(self.x, self.y)
    }
}

impl<S: Scalar> Sub for Point<S> {
    type Output = Vector<S>;

    #[inline]
    fn sub(self, start: Self) -> Vector<S> {
        Outcome::of(self, start, Raw::try_sub).saturated()
    }
}

impl<S: Scalar> Neg for Vector<S> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<S: Scalar> Mul<S> for Vector<S> {
    type Output = Self;

    #[inline]
    fn mul(self, factor: S) -> Self {
        Outcome::product(self, factor).saturated()
    }
}

impl<R: Raw> Point<R> {
    /// Orders by x, then y. Along a line, that is the order of the points on it.
    #[inline(always)]
    pub(crate) const fn precedes(self, other: Self) -> bool {
        is_less(self.x, other.x) || (!is_less(other.x, self.x) && is_less(self.y, other.y))
    }

    /// `==`, for `const fn`s.
    #[inline(always)]
    pub(crate) const fn coincides(self, other: Self) -> bool {
        ordinal(self.x) == ordinal(other.x) && ordinal(self.y) == ordinal(other.y)
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.y, self.x)
    }

    #[inline(always)]
    pub(crate) fn shifted(self, offset: Vector<R>) -> Self {
        Self::new(self.x.shifted(offset.x), self.y.shifted(offset.y))
    }

    /// The point less an offset, and what is left of the offset. Floats would round, and so take
    /// none of it off.
    #[inline(always)]
    pub(crate) fn unshifted(self, offset: Vector<R>) -> (Self, Vector<R>) {
        if R::IS_FLOAT {
            return (self, offset);
        }
        (Self::new(self.x.unshifted_low(offset.x), self.y.unshifted_low(offset.y)), Vector::ZERO)
    }
}

impl<R: Raw> Vector<R> {
    /// Whether [`Point::shifted`] is sure not to round with this offset.
    #[inline(always)]
    pub(crate) fn shifts_exactly(self) -> bool {
        !R::IS_FLOAT || self == Self::ZERO
    }
}
