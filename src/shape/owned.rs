//! Outlines that own their vertices, and optionally an index.

use core::fmt;

use super::polygon::Polygon;
use super::polyline::Polyline;
use super::statistics::Role;
use super::store::Store;
use crate::error::Error;
use crate::kernel::Point;
use crate::number::{Scalar, view_slice};

/// A polygon that owns up to `N` vertices. It can start empty in a `static`.
///
/// With `BOXES` above zero it also keeps an index of that many boxes, which makes a query near a
/// few of its edges cost O(log n) and changes no answer. `N / 2` is the most that it can use,
/// and pays from about 24 vertices; fewer boxes each cover more edges. The index changes with
/// the vertices, so it is never stale.
///
/// ```
/// use edgesweep::{Collider, Point, PolygonBuf};
///
/// let mut fence = PolygonBuf::<i32, 64, 32>::new();
/// for vertex in [(0, 0), (90, 0), (90, 60), (0, 60)] {
///     fence.push(vertex.into())?;
/// }
/// assert!(fence.set([(0, 0), (1, 1), (2, 2)]).is_err());
/// assert!(fence.as_polygon()?.intersects(&Point::new(80, 50)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone)]
pub struct PolygonBuf<S: Scalar, const N: usize, const BOXES: usize = 0> {
    pub(crate) store: Store<S::AsRaw, N, BOXES>,
}

/// An open polyline that owns up to `N` vertices, and an index as [`PolygonBuf`] does.
///
/// ```
/// use edgesweep::{Outline, Point, PolylineBuf};
///
/// let mut track = PolylineBuf::<i32, 100>::new();
/// track.push(Point::new(0, 0))?;
/// track.push(Point::new(3, 4))?;
/// assert_eq!(track.as_polyline()?.edges().len(), 1);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone)]
pub struct PolylineBuf<S: Scalar, const N: usize, const BOXES: usize = 0> {
    pub(crate) store: Store<S::AsRaw, N, BOXES>,
}

macro_rules! owned_outline {
    ($Buf:ident, $View:ident, $lend:ident, $role:expr) => {
        impl<S: Scalar, const N: usize, const BOXES: usize> $Buf<S, N, BOXES> {
            /// An empty one.
            pub const fn new() -> Self {
                Self { store: Store::EMPTY }
            }

            /// One that holds a copy of `vertices`. It fails for more than `N`, and
            #[doc = concat!("for what a borrowed [`", stringify!($View), "`] refuses.")]
            pub const fn from_vertices(vertices: &[Point<S>]) -> Result<Self, Error> {
                let mut owned = Self::new();
                if let Err(error) = owned.store.edit($role).extend(view_slice(vertices)) {
                    return Err(error);
                }
                match owned.$lend() {
                    Ok(_) => Ok(owned),
                    Err(error) => Err(error),
                }
            }

            /// One that is filled in a single pass from a source that may fail, such as a UART.
            /// Swap it for the live one once it is whole.
            ///
            /// Fails with the source's first error, or as [`from_vertices`](Self::from_vertices) does.
            ///
            /// ```
            #[doc = concat!("use edgesweep::{Error, ", stringify!($Buf), " as Fence};")]
            ///
            /// #[derive(Debug, PartialEq)]
            /// enum Fault { Timeout, Shape(Error) }
            /// # impl From<Error> for Fault { fn from(error: Error) -> Self { Self::Shape(error) } }
            ///
            /// let received = [Ok((0, 0)), Ok((90, 0)), Ok((90, 60)), Err(Fault::Timeout)];
            /// assert_eq!(Fence::<i32, 8>::try_from_vertices(received).err(), Some(Fault::Timeout));
            /// ```
            pub fn try_from_vertices<P: Into<Point<S>>, E: From<Error>>(
                vertices: impl IntoIterator<Item = Result<P, E>>,
            ) -> Result<Self, E> {
                let mut owned = Self::new();
                let vertices = vertices.into_iter().map(|vertex| Ok::<_, E>(vertex?.into().raw()));
                owned.store.edit($role).fill(vertices)?;
                Ok(owned)
            }

            /// Adds a vertex at the end, in O(1), or O(log n) with an index.
            ///
            /// Fails with [`Error::TooManyVertices`] or [`Error::NotFinite`], and changes nothing.
            #[inline]
            pub const fn push(&mut self, vertex: Point<S>) -> Result<(), Error> {
                self.store.edit($role).extend(&[vertex.raw()])
            }

            /// Takes back the last vertex that was given, in O(n). That may be a repeat of the first.
            #[inline]
            pub const fn pop_vertex(&mut self) -> Option<Point<S>> {
                match self.store.edit($role).pop() {
                    Some(vertex) => Some(Point::from_raw(vertex)),
                    None => None,
                }
            }

            /// Keeps only the first `count` vertices, in O(n). If it has no more, nothing changes.
            #[inline]
            pub const fn truncate_vertices(&mut self, count: usize) {
                self.store.edit($role).truncate(count);
            }

            /// Replaces all vertices, or fails and leaves the old shape whole.
            ///
            /// It reads `vertices` twice, to check and to store, and so needs no second buffer.
            /// It refuses what [`from_vertices`](Self::from_vertices) does.
            ///
            /// The one exception: if the second pass differs from the first, as a hash of each shows,
            /// it fails with [`Error::SourceChanged`] and **leaves the buffer empty**. For a source that
            /// can be read only once, use [`try_from_vertices`](Self::try_from_vertices).
            pub fn set<I>(&mut self, vertices: I) -> Result<(), Error>
            where
                I: IntoIterator<Item: Into<Point<S>>, IntoIter: Clone>,
            {
                let vertices = vertices.into_iter().map(|vertex| vertex.into().raw());
                self.store.edit($role).replace(vertices)
            }

            /// Removes all vertices.
            #[inline]
            pub const fn clear(&mut self) {
                self.store.clear();
            }

            /// Lends the shape to queries, in O(1).
            ///
            /// Fails while the vertices do not make one yet, so that an empty keep-out zone
            /// cannot pass for a clear one.
            #[inline]
            pub const fn $lend(&self) -> Result<$View<'_, S>, Error> {
                match self.store.chain($role) {
                    Ok(chain) => Ok($View { chain }),
                    Err(error) => Err(error),
                }
            }
        }

        impl<S: Scalar, const N: usize, const BOXES: usize> Default for $Buf<S, N, BOXES> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<S: Scalar, const N: usize, const BOXES: usize> fmt::Debug for $Buf<S, N, BOXES> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($Buf)).field(&self.$lend()).finish()
            }
        }
    };
}

owned_outline!(PolygonBuf, Polygon, as_polygon, Role::Polygon);
owned_outline!(PolylineBuf, Polyline, as_polyline, Role::Open);
