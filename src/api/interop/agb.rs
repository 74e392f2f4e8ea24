//! The numbers, vectors and rectangles of `agb`, the Game Boy Advance engine.

use agb_fixnum_0_25::{Num, Rect, Vector2D};

use crate::api::collider::Collider;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::Scalar;

// `Num` is a `#[repr(transparent)]` wrapper of its integer, as `scalar::bits` requires.
macro_rules! scalars {
    ($($raw:ty),*) => {$(
        impl<const N: usize> crate::number::scalar::Stored for Num<$raw, N> {
            type AsRaw = $raw;
            const SCALE_BITS: u32 = {
                assert!(N <= <$raw>::BITS as usize, "the fraction is wider than the number");
                N as u32
            };
        }

        impl<const N: usize> Scalar for Num<$raw, N> {
            const ZERO: Self = Self::from_raw(0);
            const MIN: Self = Self::from_raw(<$raw>::MIN);
            const MAX: Self = Self::from_raw(<$raw>::MAX);
        }
    )*};
}

scalars!(i16, i32);

macro_rules! coordinate_pairs {
    ($($Pair:ident),*) => {$(
        impl<S> From<Vector2D<S>> for $Pair<S> {
            #[inline]
            fn from(Vector2D { x, y }: Vector2D<S>) -> Self {
                Self { x, y }
            }
        }

        impl<S> From<$Pair<S>> for Vector2D<S> {
            #[inline]
            fn from($Pair { x, y }: $Pair<S>) -> Self {
                Self { x, y }
            }
        }
    )*};
}

coordinate_pairs!(Point, Vector);

/// The box from `position` to `position + size`. A size may be negative.
///
/// Fails with [`Error::OutOfRange`] if the scalar cannot hold the far corner.
///
/// ```
/// # use agb_fixnum_0_25 as agb_fixnum;
/// use agb_fixnum::{Num, Rect, num, vec2};
/// use edgesweep::{Aabb, Collider, Polygon, polygon};
///
/// static RAMP: Polygon<Num<i32, 8>> = polygon![(0, 64), (64, 64), (64, 0)];
/// let player = Rect::new(vec2(num!(24.5), num!(16)), vec2(num!(8), num!(16)));
/// assert!(Aabb::try_from(player)?.overlaps(&RAMP));
/// # Ok::<(), edgesweep::Error>(())
/// ```
impl<S: Scalar> TryFrom<Rect<S>> for Aabb<S> {
    type Error = Error;

    #[inline]
    fn try_from(rect: Rect<S>) -> Result<Self, Error> {
        let corner = Point::from(rect.position);
        Self::new(corner, corner.translated(rect.size.into())?)
    }
}

/// Fails with [`Error::OutOfRange`] if the scalar cannot hold the box's size.
impl<S: Scalar> TryFrom<Aabb<S>> for Rect<S> {
    type Error = Error;

    #[inline]
    fn try_from(aabb: Aabb<S>) -> Result<Self, Error> {
        let size = aabb.min.checked_vector_to(aabb.max).ok_or(Error::OutOfRange)?;
        Ok(Self::new(aabb.min.into(), size.into()))
    }
}
