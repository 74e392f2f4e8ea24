//! Circles.

use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::{Plain, Raw, Scalar, has_room, is_finite, ordinal, plain, to_raw};

/// A disc, with its boundary. Its radius may be zero.
/// [`circle!`](crate::circle!) makes one at compile time.
///
/// Yes-or-no queries are exact for integers and fixed-point. For floats they are exact wherever
/// the distance and the radius differ by more than 2⁻⁵⁶ of the larger.
///
/// ```
/// use edgesweep::{Circle, Location, Point, Solid};
///
/// let coin = Circle::new(Point::new(0, 0), 5)?;
/// assert_eq!(coin.locate(Point::new(3, 4)), Location::Boundary);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Circle<S> {
    pub(crate) center: Point<S>,
    pub(crate) radius: S,
}

plain!(Circle);

impl<S: Scalar> Circle<S> {
    /// Makes a circle.
    ///
    /// Fails with [`Error::NotFinite`], [`Error::NegativeRadius`], or [`Error::OutOfRange`] if
    /// its bounds leave the scalar's range.
    pub const fn new(center: Point<S>, radius: S) -> Result<Self, Error> {
        let (Point { x, y }, reach) = (center.raw(), to_raw(radius));
        if !(center.is_finite() && is_finite(reach)) {
            Err(Error::NotFinite { vertex: 0 })
        } else if ordinal(reach) < 0 {
            Err(Error::NegativeRadius)
        } else if has_room(x, reach) && has_room(y, reach) {
            Ok(Self { center, radius })
        } else {
            Err(Error::OutOfRange)
        }
    }

    /// Its centre.
    #[inline]
    pub const fn center(&self) -> Point<S> {
        self.center
    }

    /// Its radius.
    #[inline]
    pub const fn radius(&self) -> S {
        self.radius
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        Self::new(self.center.moved(by)?, self.radius)
    }
}

impl<R: Raw> Circle<R> {
    /// It is in range, so nothing needs to saturate.
    #[inline]
    pub(crate) fn aabb(&self) -> Aabb<R> {
        let corner = |reach: R| self.center.shifted(Vector::new(reach, reach));
        Aabb { min: corner(-self.radius), max: corner(self.radius) }
    }
}
