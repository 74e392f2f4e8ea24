//! Rotation, scaling and mirroring.

mod angle;

use crate::error::Error;
use crate::kernel::{Affine, Point, Row};
use crate::number::{Dyadic, Scalar, sin_cos};

pub use angle::Angle;

/// A rotation, a scaling, a mirroring, or several in turn, for
/// [`PolygonBuf::set_transformed`](crate::PolygonBuf::set_transformed).
///
/// One transform serves every scalar, and its factors may come in any other: an `i16` outline
/// can be scaled by an `I16F16`. It uses no float code.
///
/// Each coordinate of a result is rounded once, to nearest; an integer's tie goes toward +∞.
/// Before that it is off by at most 2⁻²⁷ of the vertex's distance from the pivot times the
/// largest scale, or by 2⁻⁵⁸ for floats and 64-bit scalars where no [`Angle`] is involved.
/// Over a long chain of [`then`](Self::then) that adds up, so add angles instead. Quarter turns
/// and mirrors of integers and fixed-point are exact.
///
/// ```
/// use edgesweep::{Angle, Point, Transform};
/// use fixed::types::I16F16;
///
/// let grow = Transform::scaling(I16F16::lit("1.5"), I16F16::lit("1.5"))?;
/// let pose = grow.then(&Transform::rotation(Angle::from_degrees(30)));
/// assert_eq!(pose.apply(Point::new(100_i16, 0), Point::ZERO)?, Point::new(130, 75));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Transform {
    rows: [Row; 2],
}

const ONE: i32 = 1 << 30;

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self { rows: [Row::unit(ONE, 0), Row::unit(0, ONE)] };
    /// Swaps left and right: x changes sign.
    pub const MIRROR_X: Self = Self { rows: [Row::unit(-ONE, 0), Row::unit(0, ONE)] };
    /// Swaps up and down: y changes sign.
    pub const MIRROR_Y: Self = Self { rows: [Row::unit(ONE, 0), Row::unit(0, -ONE)] };

    /// Turns by `angle`.
    #[inline]
    pub const fn rotation(angle: Angle) -> Self {
        let (sin, cos) = sin_cos(angle.to_bits());
        Self { rows: [Row::unit(cos, -sin), Row::unit(sin, cos)] }
    }

    /// Turns by the caller's own sine and cosine, such as those that draw the sprite. They are
    /// used as given: a pair that is not of unit length also scales.
    ///
    /// Fails only with [`Error::NotFinite`].
    ///
    /// ```
    /// use edgesweep::{Point, Transform};
    ///
    /// let turn = Transform::from_sin_cos(0.6_f32, 0.8)?;
    /// assert_eq!(turn.apply(Point::new(50, 0), Point::ZERO)?, Point::new(40, 30));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    pub fn from_sin_cos<F: Scalar>(sin: F, cos: F) -> Result<Self, Error> {
        let [sin, cos] = factors(sin, cos)?;
        let row = Row::new(sin, cos);
        Ok(Self { rows: [row.turned(), row] })
    }

    /// Stretches each axis by a factor. A negative one mirrors, and zero flattens.
    ///
    /// Fails only with [`Error::NotFinite`].
    pub fn scaling<F: Scalar>(x: F, y: F) -> Result<Self, Error> {
        let ([x, y], zero) = (factors(x, y)?, Dyadic::of(0));
        Ok(Self { rows: [Row::new(x, zero), Row::new(zero, y)] })
    }

    /// This transform and after it `next`, as one, so that vertices are still rounded once.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        let [x, y] = &next.rows;
        Self { rows: [x.after(&self.rows), y.after(&self.rows)] }
    }

    /// Where one point goes, such as a turret's muzzle, while `pivot` stays. An outline's vertex
    /// goes to the same place.
    ///
    /// Fails with [`Error::OutOfRange`] or [`Error::NotFinite`].
    #[inline]
    pub fn apply<S: Scalar>(&self, point: Point<S>, pivot: Point<S>) -> Result<Point<S>, Error> {
        let point = Point::try_new(point.x, point.y)?.raw();
        self.about(pivot)?.apply(point).map(Point::from_raw).ok_or(Error::OutOfRange)
    }

    #[inline]
    pub(crate) fn about<S: Scalar>(&self, pivot: Point<S>) -> Result<Affine<S::AsRaw>, Error> {
        Ok(Affine::new(&self.rows, Point::try_new(pivot.x, pivot.y)?.raw()))
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::IDENTITY
    }
}

#[inline]
fn factors<F: Scalar>(first: F, second: F) -> Result<[Dyadic; 2], Error> {
    Point::try_new(first, second).map(|_| [Dyadic::of(first), Dyadic::of(second)])
}
