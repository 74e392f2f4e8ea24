//! Directions, which an integer vector is too coarse to hold at unit length.

use core::cmp::Ordering;
use core::ops::Neg;

use super::delta::Delta;
use super::point::{Point, Vector};
use super::stretch::{estimated, float_stretched, is_short, short_stretched, stretched_f32};
use crate::error::Error;
use crate::number::{
    Dyadic, Kind, Number, Raw, Real, Scalar, from_raw, from_steps, is_finite, leading_bits,
    ordinal, to_raw, view,
};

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
    #[inline(always)]
    pub(crate) fn to_parts(self) -> [i64; 2] {
        [self.x, self.y]
    }

    #[inline(always)]
    pub(crate) fn from_parts([x, y]: [i64; 2]) -> Result<Self, Error> {
        match x.unsigned_abs().max(y.unsigned_abs()) {
            0 => Err(Error::ZeroDirection),
            size if size > 1 << 62 => Err(Error::OutOfRange),
            _ => Ok(Self { x, y }),
        }
    }

    /// The nearest vector of the given length, in the length's scalar. It saturates.
    #[inline]
    pub fn with_length<S: Scalar>(self, length: S) -> Vector<S> {
        if !is_finite(to_raw(length)) {
            return Vector::new(length, length);
        }
        let [x, y] = self.stretched(to_raw(length));
        Vector::new(from_raw(x), from_raw(y))
    }

    /// Whether `vector` has a part against this direction: a motion into the surface, if this is
    /// its normal.
    pub fn opposes<S: Scalar>(self, vector: Vector<S>) -> bool {
        Self::try_from(vector).is_ok_and(|other| self.dot(other) < 0)
    }

    /// The direction of a vector of wide numbers, or +x for a zero one.
    #[inline]
    pub(crate) fn new<N: Number>(x: N, y: N) -> Self {
        let is_small = |value: &i64| value >> 62 == value >> 63;
        match (x.to_i64().filter(is_small), y.to_i64().filter(is_small)) {
            (Some(x), Some(y)) => Self::exactly(x, y),
            _ => Self::cut_short(&x, &y),
        }
    }

    #[inline]
    pub(crate) fn along<R: Raw>(delta @ Delta { start, end }: &Delta<R>) -> Self {
        if matches!(R::KIND, Kind::I16 | Kind::I32) {
            return Self::exactly(
                ordinal(end.x) - ordinal(start.x),
                ordinal(end.y) - ordinal(start.y),
            );
        }
        let [x, y] = delta.components();
        Self::new(x, y)
    }

    #[inline]
    pub(crate) fn signs(self) -> [Ordering; 2] {
        [self.x.cmp(&0), self.y.cmp(&0)]
    }

    #[inline]
    pub(crate) fn dot_sign(self, other: Self) -> Ordering {
        self.dot(other).cmp(&0)
    }

    #[inline]
    fn exactly(x: i64, y: i64) -> Self {
        Self { x: x | i64::from(x | y == 0), y }
    }

    #[inline(never)]
    fn cut_short<N: Number>(x: &N, y: &N) -> Self {
        let power = 62 - x.bits().max(y.bits());
        // However small a part is beside the other, it keeps its sign.
        let cut = |part: &N| match part.truncated(power) {
            0 => part.sign() as i64,
            rest => rest,
        };
        Self::exactly(cut(x), cut(y))
    }

    /// Its parts, cut short if either has more than `bits` bits.
    #[inline]
    pub(super) fn leading(self, bits: i32) -> [i64; 2] {
        let power = (bits - self.x.bits().max(self.y.bits())).min(0);
        [self.x.truncated(power), self.y.truncated(power)]
    }

    /// Nearly the same direction, in a scalar. It leaves bits to spare, so that products stay short.
    #[inline]
    pub(crate) fn to_vector<R: Raw>(self) -> Vector<R> {
        let bits = match R::KIND {
            Kind::I16 => 13,
            Kind::I32 => 22,
            Kind::I64 | Kind::F32 | Kind::F64 => 60,
        };
        let parts = self.leading(bits).map(Number::from_i64);
        Vector::narrow(parts).unwrap_or(Vector::ZERO)
    }

    /// The same within 2⁻³¹ radians, in parts whose magnitudes fit 32 bits.
    #[inline]
    pub(super) fn shortened(self) -> Self {
        let ([x, y], _) = leading_bits([self.x.unsigned_abs(), self.y.unsigned_abs()]);
        let signed = |size: u32, like: i64| if like < 0 { -i64::from(size) } else { size.into() };
        Self { x: signed(x, self.x), y: signed(y, self.y) }
    }

    /// [`with_length`](Self::with_length) for the normal of a cast, and a radius. With integers of
    /// up to 32 bits such a normal is short, so nothing wider is linked.
    #[inline(always)]
    pub(crate) fn with_radius<R: Raw>(self, radius: R) -> Vector<R> {
        if R::IS_FLOAT || size_of::<R>() > 4 {
            return self.with_length(radius);
        }
        let [x, y] = short_stretched([self.x, self.y], ordinal(radius) as u32);
        Vector::new(from_steps(x), from_steps(y))
    }

    #[inline]
    fn stretched<R: Raw>(self, length: R) -> [R; 2] {
        let axis = [self.x, self.y];
        let estimate = match R::KIND {
            Kind::F32 => stretched_f32(axis, *view(&length)).map(|[x, y]| [*view(&x), *view(&y)]),
            Kind::F64 => None,
            Kind::I16 | Kind::I32 | Kind::I64 => u32::try_from(ordinal(length))
                .ok()
                .and_then(|size| {
                    if is_short(axis) {
                        Some(short_stretched(axis, size))
                    } else {
                        estimated(&axis, size)
                    }
                })
                .map(|[x, y]| [from_steps(x), from_steps(y)]),
        };
        estimate.unwrap_or_else(|| self.stretched_in_full(length))
    }

    /// No part is longer than `length`, so only the opposite of `MIN` is out of range.
    #[cold]
    #[inline(never)]
    fn stretched_in_full<R: Raw>(self, length: R) -> [R; 2] {
        let axis = [Real::from_i64(self.x), Real::from_i64(self.y)];
        let parts = float_stretched(axis, length.widen().to_real());
        let nearest = |part: Real| match R::IS_FLOAT {
            true => R::narrow(Number::from_real(part)),
            false => Dyadic::from(part).round(),
        };
        [nearest(parts[0]).unwrap_or(R::MAX), nearest(parts[1]).unwrap_or(R::MAX)]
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
