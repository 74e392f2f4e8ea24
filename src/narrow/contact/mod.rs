//! What to do about an overlap: where the shapes press into each other, and how to part them.

mod capsule;
mod convex;
mod disc;
mod escape;
mod manifold;
mod overlap;
mod push;
mod region;
mod stretches;
mod walls;

use core::fmt;
use core::iter::FusedIterator;

use crate::error::Error;
use crate::kernel::Vector;
use crate::number::Scalar;
use overlap::Cursor;

pub use manifold::Manifold;
pub(crate) use overlap::Overlap;

/// An overlap of two shapes, called `self` and `other` as in
/// [`Collider::contact`](crate::Collider::contact), which makes it.
///
/// Normals and the push-out point from `other` towards `self`: the way that `self` must move.
#[derive(Clone, Copy)]
pub struct Contact<'a, S: Scalar>(pub(crate) Overlap<'a, S::AsRaw>);

impl<'a, S: Scalar> Contact<'a, S> {
    /// The move after which `self` does not overlap `other`, as
    /// [`overlaps`](crate::Collider::overlaps) judges it. That holds for floats too.
    ///
    /// For convex shapes it is at most 1.5 grid steps longer than the true shortest, or with floats
    /// 16 ulps of the largest coordinate or offset. For concave ones it is most often that same
    /// shortest move, but it can be longer. The search costs O(n·m) at worst. With an index it is
    /// near linear unless long edges crowd together, as in a spiky star: where outlines of 128
    /// vertices or more overlap by over 128 of their edges' lengths, it tries only a sample.
    ///
    /// Fails with [`Error::OutOfRange`] if the scalar cannot hold it. It may also fail so if it
    /// would take `self` out of range.
    ///
    /// ```
    /// use edgesweep::{Circle, Collider, Point, Polygon, Vector, polygon};
    ///
    /// let step: Polygon<i32> = polygon![(0, 0), (50, 0), (50, 10), (10, 10), (10, 50), (0, 50)];
    /// let ball = Circle::new(Point::new(13, 14), 5)?;
    /// let push = ball.contact(&step).unwrap().push_out()?;
    /// assert_eq!(push, Vector::new(2, 1));
    /// assert!(!ball.translated(push)?.overlaps(&step));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline(always)]
    pub fn push_out(&self) -> Result<Vector<S>, Error> {
        self.0.push_out().map(Vector::from_raw).ok_or(Error::OutOfRange)
    }

    /// The places of contact, found lazily. There is always at least one.
    ///
    /// Convex shapes have exactly one. Otherwise there is one for each stretch of an outline that
    /// runs through the other shape's interior. That outline is `self`'s, unless `self` is
    /// round or `other` has no interior. Each ring of a region has the stretches that it would as
    /// the whole boundary. With no such stretch, as when one shape is wholly inside
    /// the other, the one manifold is along the push-out.
    ///
    /// With no index each stretch costs a pass over the other outline. So does each stretch of an
    /// outline with no interior, any that cuts off a large part of the other, and any among long
    /// edges that crowd together.
    ///
    /// ```
    /// use edgesweep::{Aabb, Collider, Point, Polygon, polygon};
    ///
    /// let ground = Aabb::new(Point::new(-50, -9), Point::new(50, 0))?;
    /// let lander: Polygon<i32> = polygon![(-9, -1), (0, 5), (9, -3), (0, 20)];
    /// let contact = lander.contact(&ground).unwrap();
    /// assert!(contact.manifolds().map(|foot| foot.depth()).eq([Ok(3), Ok(1)]));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn manifolds(&self) -> Manifolds<'a, S> {
        Manifolds { overlap: self.0, cursor: Cursor::Start, count: 0 }
    }
}

impl<S: Scalar> fmt::Debug for Contact<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contact")
            .field("push_out", &self.push_out())
            .field("manifolds", &self.manifolds())
            .finish()
    }
}

/// The places where two shapes are in contact, in the order in which the outline that has the
/// stretches passes into them. Made by [`Contact::manifolds`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Manifolds<'a, S: Scalar> {
    overlap: Overlap<'a, S::AsRaw>,
    cursor: Cursor<S::AsRaw>,
    count: usize,
}

impl<S: Scalar> Iterator for Manifolds<'_, S> {
    type Item = Manifold<S>;

    #[inline(always)]
    fn next(&mut self) -> Option<Manifold<S>> {
        let (patch, cursor) = self.overlap.patch_at(self.cursor, &mut self.count)?;
        self.cursor = cursor;
        Some(Manifold(patch))
    }
}

impl<S: Scalar> FusedIterator for Manifolds<'_, S> {}

impl<S: Scalar> fmt::Debug for Manifolds<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
