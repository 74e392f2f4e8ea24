//! Capsules.

use super::circle::Circle;
use crate::error::Error;
use crate::kernel::{Aabb, Segment, Vector};
use crate::number::{Plain, Raw, Scalar, plain};

/// All points within a radius of a segment, which may have no length. With a radius of zero it
/// answers as that segment does. [`capsule!`](crate::capsule!) makes one at compile time.
///
/// It is as exact as a [`Circle`].
///
/// ```
/// use edgesweep::{Capsule, Location, Point, Segment, Solid};
///
/// let hero = Capsule::new(Segment::new(Point::new(0, 5), Point::new(0, 15)), 5)?;
/// assert_eq!(hero.locate(Point::new(5, 9)), Location::Boundary);
/// assert_eq!(hero.locate(Point::new(3, 19)), Location::Boundary);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Capsule<S> {
    pub(crate) segment: Segment<S>,
    pub(crate) radius: S,
}

plain!(Capsule);

impl<S: Scalar> Capsule<S> {
    /// Makes a capsule. Fails as [`Circle::new`] does at either end.
    pub const fn new(segment: Segment<S>, radius: S) -> Result<Self, Error> {
        let ends = (Circle::new(segment.start, radius), Circle::new(segment.end, radius));
        match (Segment::try_new(segment.start, segment.end), ends) {
            (Err(error), _) | (_, (Err(error), _) | (_, Err(error))) => Err(error),
            _ => Ok(Self { segment, radius }),
        }
    }

    /// The segment between the centres of its two ends.
    #[inline]
    pub const fn segment(&self) -> Segment<S> {
        self.segment
    }

    /// Its radius.
    #[inline]
    pub const fn radius(&self) -> S {
        self.radius
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        Self::new(self.segment.moved(by)?, self.radius)
    }
}

impl<R: Raw> Capsule<R> {
    /// It is in range, so nothing needs to saturate.
    #[inline]
    pub(crate) fn aabb(&self) -> Aabb<R> {
        let (Aabb { min, max }, radius) = (self.segment.aabb(), self.radius);
        Aabb {
            min: min.shifted(Vector::new(-radius, -radius)),
            max: max.shifted(Vector::new(radius, radius)),
        }
    }
}
