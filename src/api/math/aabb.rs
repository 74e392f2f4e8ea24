//! The maths of boxes.

use super::sealed::Sealed;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector, vectors};
use crate::number::{Scalar, view};

/// The maths of an [`Aabb`]. The [module](super) says how results round and fail.
///
/// ```
/// use edgesweep::math::AabbMath;
/// use edgesweep::{Aabb, Point, Vector, aabb};
///
/// let (hero, door): (Aabb<i16>, _) = (aabb![(0, 0), (8, 16)], aabb![(10, 0), (12, 24)]);
/// assert_eq!((hero.center(), hero.size()?), (Point::new(4, 8), Vector::new(8, 16)));
/// assert_eq!(hero.intersection(door), None);
/// assert_eq!(hero.grow(3)?.intersection(door), Some(aabb![(10, 0), (11, 19)]));
/// assert_eq!(hero.union(door), aabb![(0, 0), (12, 24)]);
/// # Ok::<(), edgesweep::Error>(())
/// ```
pub trait AabbMath<S: Scalar>: Sealed {
    /// The nearest point to its middle.
    fn center(self) -> Point<S>;

    /// Its width and height.
    fn size(self) -> Result<Vector<S>, Error>;

    /// The smallest box around both, exactly.
    #[must_use]
    fn union(self, other: Self) -> Self;

    /// What both have in common, exactly. Boxes that only touch give one with no area.
    fn intersection(self, other: Self) -> Option<Self>;

    /// Larger by a margin on every side. A negative one shrinks it, and fails with [`Error::Empty`] if
    /// that would take opposite sides past each other.
    fn grow(self, margin: S) -> Result<Self, Error>;
}

impl<S: Scalar> AabbMath<S> for Aabb<S> {
    #[inline]
    fn center(self) -> Point<S> {
        Point::from_raw(vectors::center(&raw(self)))
    }

    #[inline]
    fn size(self) -> Result<Vector<S>, Error> {
        self.min.checked_vector_to(self.max).ok_or(Error::OutOfRange)
    }

    #[inline]
    fn union(self, other: Self) -> Self {
        Self::from_raw(Aabb::union(&raw(self), &raw(other)))
    }

    #[inline]
    fn intersection(self, other: Self) -> Option<Self> {
        raw(self).meets(&raw(other)).then(|| Self::from_raw(raw(self).clipped(&raw(other))))
    }

    #[inline]
    fn grow(self, margin: S) -> Result<Self, Error> {
        let margin = Vector::try_new(margin, margin)?;
        match (self.min.checked_sub(margin), self.max.checked_add(margin)) {
            (Some(min), Some(max)) if min.x <= max.x && min.y <= max.y => Ok(Self { min, max }),
            _ if margin.x < S::ZERO => Err(Error::Empty),
            _ => Err(Error::OutOfRange),
        }
    }
}

#[inline]
fn raw<S: Scalar>(aabb: Aabb<S>) -> Aabb<S::AsRaw> {
    *view(&aabb)
}
