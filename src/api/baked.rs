//! Outlines that were measured and indexed ahead of time, as `edgesweep-bake` writes them.
//!
//! [`polygon!`](crate::polygon!) does that work in the compiler, which is slow for thousands of vertices.

use crate::error::Error;
use crate::number::Scalar;
use crate::shape::{Chain, Polygon, Polyline, Role, Shape, Winding};

/// An outline and all that is known about it, in version 1 of the baked format. Every later release
/// reads this version.
///
/// Its numbers are the primitives that store `S`, such as the `i32` bits of an `I24F8`, so that the
/// compiler has nothing to convert. They are mostly trusted. If they are wrong, so are the answers, but no
/// query panics, hangs or reads out of bounds. [`verify`] checks them.
///
/// ```
/// use edgesweep::baked::{OutlineV1, verify};
/// use edgesweep::{Error, Winding};
///
/// let ramp = OutlineV1::<i32> {
///     vertices: &[0, 0, 8, 0, 8, 4],
///     boxes: &[],
///     bounds: [0, 0, 8, 4],
///     winding: Winding::CounterClockwise,
///     is_convex: true,
/// };
/// assert_eq!(verify(ramp.to_polygon()?), Ok(()));
///
/// let edited = OutlineV1 { bounds: [0, 0, 9, 4], ..ramp };
/// assert_eq!(verify(edited.to_polygon()?), Err(Error::CorruptOutline));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct OutlineV1<'a, S: Scalar> {
    /// The x and y of each. A ring does not repeat its first vertex. A convex one starts at a corner,
    /// with no copy beside it.
    pub vertices: &'a [S::AsRaw],
    /// The least x and y, then the greatest, of each box of the index. For `n` vertices there are none, or
    /// `2 * ((n + 2) / 4) - 1`: a binary tree, listed in order, over runs of four edges. A ring's closing
    /// edge is in the last run.
    pub boxes: &'a [S::AsRaw],
    /// Those of the least box around the vertices.
    pub bounds: [S::AsRaw; 4],
    /// As [`Polygon::winding`]. A polyline ignores it.
    pub winding: Winding,
    /// As [`Polygon::is_convex`]. A polyline ignores it.
    pub is_convex: bool,
}

impl<'a, S: Scalar> OutlineV1<'a, S> {
    /// The polygon. It only compares each number with the bounds, which a compiler does quickly.
    ///
    /// Fails with [`Error::TooFewVertices`] or [`Error::TooManyVertices`], or with
    /// [`Error::CorruptOutline`] for a fault that would make a query unsafe.
    #[inline]
    pub const fn to_polygon(&self) -> Result<Polygon<'a, S>, Error> {
        match self.chain(Role::Polygon) {
            Ok(chain) => Ok(Polygon { chain }),
            Err(error) => Err(error),
        }
    }

    /// The open polyline. It fails as [`to_polygon`](Self::to_polygon) does.
    #[inline]
    pub const fn to_polyline(&self) -> Result<Polyline<'a, S>, Error> {
        match self.chain(Role::Open) {
            Ok(chain) => Ok(Polyline { chain }),
            Err(error) => Err(error),
        }
    }

    #[inline]
    const fn chain(&self, role: Role) -> Result<Chain<'a, S::AsRaw>, Error> {
        Chain::baked(self.vertices, self.boxes, &self.bounds, self.winding, self.is_convex, role)
    }
}

/// Measures each of a shape's outlines again, in O(n), and checks its bounds, winding, convexity and
/// index against that. A shape with no outline passes.
///
/// Fails with [`Error::CorruptOutline`].
pub fn verify<'a, S: Scalar>(shape: impl Into<Shape<'a, S>>) -> Result<(), Error> {
    let shape = shape.into();
    let mut rings = (0..usize::MAX).map_while(|number| shape.stored_ring(number));
    if rings.all(|ring| ring.is_as_measured()) { Ok(()) } else { Err(Error::CorruptOutline) }
}
