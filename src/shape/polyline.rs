//! Polylines that borrow their vertices.

use super::chain::Chain;
use super::statistics::Role;
use crate::error::Error;
use crate::kernel::{Point, Vector};
use crate::number::{Scalar, view_slice};

/// Borrowed vertices joined by edges. Open or closed, it has no interior.
///
/// [`polyline!`](crate::polyline!) makes one at compile time, and a
/// [`PolylineBuf`](crate::PolylineBuf) owns vertices that arrive at run time.
///
/// ```
/// use edgesweep::{Outline, Point, Polyline};
///
/// let vertices = [(0, 0), (4, 3), (8, 0)].map(Point::from);
/// assert_eq!(Polyline::open(&vertices)?.edges().len(), 2);
/// assert_eq!(Polyline::closed(&vertices)?.edges().len(), 3);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Polyline<'a, S: Scalar> {
    pub(crate) chain: Chain<'a, S::AsRaw>,
}

impl<'a, S: Scalar> Polyline<'a, S> {
    /// Checks and measures a path from the first vertex to the last, in O(n).
    ///
    /// Fails with [`Error::TooFewVertices`], [`Error::TooManyVertices`] or [`Error::NotFinite`].
    #[inline]
    pub const fn open(vertices: &'a [Point<S>]) -> Result<Self, Error> {
        Self::new(vertices, Role::Open)
    }

    /// As [`open`](Self::open), with an edge back to the first vertex.
    /// A last vertex that repeats the first is dropped.
    #[inline]
    pub const fn closed(vertices: &'a [Point<S>]) -> Result<Self, Error> {
        Self::new(vertices, Role::Closed)
    }

    /// Whether an edge joins the last vertex to the first.
    #[inline]
    pub const fn is_closed(&self) -> bool {
        self.chain.is_closed
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        self.chain.moved(by.raw()).map(|chain| Self { chain })
    }

    #[inline]
    const fn new(vertices: &'a [Point<S>], role: Role) -> Result<Self, Error> {
        match Chain::new(view_slice(vertices), role) {
            Ok(chain) => Ok(Self { chain }),
            Err(error) => Err(error),
        }
    }
}
