//! Regions: several rings, under the even-odd rule.

mod owned;
mod ring_set;

use super::chain::Chain;
use super::polygon::Polygon;
use crate::error::{Error, MAX_VERTICES};
use crate::kernel::Vector;
use crate::number::Scalar;
use ring_set::Storage;

pub use owned::RegionBuf;

pub(crate) use ring_set::RingSet;

/// All points that an odd number of borrowed rings enclose, and the rings themselves. So a ring in
/// another is a hole, one in a hole is an island, and rings side by side are separate parts.
///
/// Rings come in any order and of either winding, each with its own index or none. They may touch at
/// points. Edges and vertices are numbered on from ring to ring. [`region!`](crate::region!) makes one
/// at compile time, and a [`RegionBuf`] owns rings that arrive at run time.
///
/// Rings that cross or run along each other are accepted, as a [`Polygon`] that is not simple is, and
/// with the same exact queries. [`ring_crossing`](Self::ring_crossing) finds them.
///
/// A query looks at the bounds of every ring, and at those of every other for each one that it must
/// tell from a hole. After a move, float rings are [moved](crate::Collider::translated) again by each query.
///
/// ```
/// use edgesweep::{Collider, Point, Polygon, Region};
///
/// let border = [(0, 0), (90, 0), (90, 60), (0, 60)].map(Point::from);
/// let pond = [(20, 20), (40, 20), (30, 40)].map(Point::from);
/// let rings = [Polygon::new(&border)?, Polygon::new(&pond)?];
/// let lawn = Region::new(&rings)?;
/// assert!(lawn.intersects(&Point::new(60, 30)) && !lawn.intersects(&Point::new(30, 30)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Region<'a, S: Scalar> {
    pub(crate) form: Form<'a, S::AsRaw>,
}

/// One ring is kept as a polygon is, so that it takes the same paths.
#[derive(Clone, Copy)]
pub(crate) enum Form<'a, R> {
    One(Chain<'a, R>),
    Several(RingSet<'a, R>),
}

impl<'a, S: Scalar> Region<'a, S> {
    /// The region that these polygons' boundaries enclose, in O(1) for each.
    ///
    /// Fails with [`Error::TooFewVertices`] if there is none, or with [`Error::TooManyVertices`] if
    /// they have more than [`MAX_VERTICES`] in all.
    #[inline]
    pub const fn new(rings: &'a [Polygon<'a, S>]) -> Result<Self, Error> {
        // SAFETY: a `Polygon` is a transparent wrapper of its chain. A `const fn` has no other way
        // to share one copy of the code among all scalars of a width.
        #[allow(unsafe_code)]
        let chains =
            unsafe { &*(rings as *const [Polygon<'a, S>] as *const [Chain<'a, S::AsRaw>]) };
        Self::over(Storage::Lent(chains))
    }

    /// Its rings in their order, each as the polygon that it encloses. Any move is applied.
    pub fn rings(&self) -> impl Iterator<Item = Polygon<'a, S>> + Clone + use<'a, S> {
        let form = self.form;
        (0..usize::MAX).map_while(move |number| match form {
            Form::One(chain) => (number == 0).then_some(Polygon { chain }),
            Form::Several(set) => set.ring(number).map(|chain| Polygon { chain }),
        })
    }

    const fn over(storage: Storage<'a, S::AsRaw>) -> Result<Self, Error> {
        let Some(first) = storage.ring(0) else {
            return Err(Error::TooFewVertices { count: 0, needed: 3 });
        };
        let (mut bounds, mut vertices, mut count) = (first.bounds, first.vertices.len(), 1);
        while let Some(ring) = storage.ring(count) {
            (bounds, vertices) = (bounds.union(&ring.bounds), vertices + ring.vertices.len());
            if vertices > MAX_VERTICES {
                return Err(Error::TooManyVertices { limit: MAX_VERTICES });
            }
            count += 1;
        }
        let set = RingSet { bounds, offset: Vector::ZERO, storage };
        Ok(Self { form: if count == 1 { Form::One(first) } else { Form::Several(set) } })
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        let form = match &self.form {
            Form::One(chain) => Form::One(chain.moved(by.raw())?),
            Form::Several(set) => Form::Several(set.moved(by.raw())?),
        };
        Ok(Self { form })
    }
}
