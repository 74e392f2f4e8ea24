//! Times within a motion, as undivided fractions.

use core::cmp::Ordering;
use core::fmt;

use crate::error::Error;
use crate::kernel::Fraction;
use crate::number::{Dyadic, Number, Scalar};

/// How far into its motion a cast hits: a fraction from 0 to 1.
///
/// For straight-edged integer and fixed-point shapes it is exact, and so is its order: the least
/// of several times is the first hit. With a round shape it is early, by less than 1/256 of a grid
/// step of travel. For straight-edged floats it is within 2⁻⁵⁸ of itself; with a round one,
/// the travel is within 2⁻²⁷ of the size of the scene, and far closer unless it grazes.
///
/// ```
/// use edgesweep::{Collider, Point, Segment, Time, Vector};
///
/// let wall = Segment::new(Point::new(2, -5), Point::new(2, 5));
/// let hit = Point::new(0, 0).first_touch(Vector::new(8, 0), &wall)?.hit().unwrap();
/// assert!(Time::START < hit.time && hit.time < Time::END);
/// assert_eq!(hit.time.convert::<f32>()?, 0.25);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Time<S: Scalar>(pub(crate) Fraction<S::AsRaw>);

impl<S: Scalar> Time<S> {
    /// The start of the motion: 0.
    pub const START: Self = Self(Fraction::ZERO);
    /// The end of the motion: 1.
    pub const END: Self = Self(Fraction::ONE);

    /// The nearest value of a fixed-point or float type.
    ///
    /// Fails with [`Error::OutOfRange`] if the type cannot hold it.
    pub fn convert<T: Scalar>(self) -> Result<T, Error> {
        let Fraction { numerator, denominator } = self.0;
        Dyadic::from(numerator.to_real().divided_by(denominator.to_real()))
            .round()
            .ok_or(Error::OutOfRange)
    }
}

impl<S: Scalar> Ord for Time<S> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.compare(&other.0)
    }
}

impl<S: Scalar> PartialOrd for Time<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S: Scalar> PartialEq for Time<S> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<S: Scalar> Eq for Time<S> {}

impl<S: Scalar> fmt::Debug for Time<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Time")
            .field(&self.convert::<fixed::types::I2F62>().unwrap_or_default())
            .finish()
    }
}
