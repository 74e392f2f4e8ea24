//! What to do about an overlap: where the shapes press into each other, and how to part them.

mod convex;
mod escape;
mod manifold;
mod push;
mod round;
mod stretch;

use core::fmt;
use core::iter::FusedIterator;

use super::distance::{FeaturePair, common_point, radius_of};
use super::relate::overlaps;
use crate::error::Error;
use crate::kernel::{HalfPlane, Point, Vector};
use crate::number::{Raw, Scalar};
use crate::shape::{Proxy, Scratch};
use convex::{convex_patch, least_of, round_the_bounds, shallowest, shallowest_of_boxes};
use escape::escape;
use manifold::Patch;
use push::{into_half_plane, widen};
use round::Round;
use stretch::{Junction, Stretches};

pub use manifold::Manifold;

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
    /// shortest move, but it can be longer, and costs a search of O(n·m) at worst.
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
    #[inline]
    pub fn push_out(&self) -> Result<Vector<S>, Error> {
        self.0.push_out().map(|push| Point::from_raw(push.to_point()).to_vector())
    }

    /// The places of contact, found lazily. There is always at least one.
    ///
    /// Convex shapes have exactly one. Otherwise there is one for each stretch of an outline that
    /// runs through the other shape's interior. That outline is `self`'s, unless `self` is a
    /// circle or `other` has no interior. With no such stretch, as when one shape is wholly inside
    /// the other, the one manifold is along the push-out.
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
        Manifolds { overlap: self.0, cursor: Cursor::Start }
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
}

impl<S: Scalar> Iterator for Manifolds<'_, S> {
    type Item = Manifold<S>;

    #[inline]
    fn next(&mut self) -> Option<Manifold<S>> {
        self.overlap.next_patch(&mut self.cursor).map(Manifold)
    }
}

impl<S: Scalar> FusedIterator for Manifolds<'_, S> {}

impl<S: Scalar> fmt::Debug for Manifolds<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// Where the search for stretches goes on.
#[derive(Clone, Copy)]
enum Cursor<R> {
    Start,
    /// From this edge of an outline in a circle.
    Edge(usize),
    /// After this junction, for at most so many stretches: on a ring that crosses itself, the order of
    /// junctions can go round in a circle.
    Junction(Option<Junction<R>>, usize),
    End,
}

/// A [`Contact`] of raw scalars.
#[derive(Clone, Copy)]
pub(crate) struct Overlap<'a, R: Raw> {
    proxies: [Proxy<'a, R>; 2],
    /// For convex shapes, the edge and the vertex that part by the shortest move.
    deepest: Option<FeaturePair<R>>,
    /// Whether that vertex is behind its edge. Only a circle's centre can be in front.
    is_behind: bool,
}

impl<'a, R: Raw> Overlap<'a, R> {
    /// `None` unless the shapes overlap.
    #[inline(always)]
    pub fn new(a: Proxy<'a, R>, b: Proxy<'a, R>) -> Option<Self> {
        let (proxies, mut is_behind) = ([a, b], true);
        let deepest = match (a.as_box(), b.as_box()) {
            _ if !(a.is_finite() && b.is_finite() && a.bounds().meets(&b.bounds())) => return None,
            (Some(a), Some(b)) if a.has_area() && b.has_area() => {
                Some(a.penetrates(b).then(|| shallowest_of_boxes(a, b))?)
            }
            _ if !(a.is_convex() && b.is_convex()) => overlaps(a, b).then_some(None)?,
            _ if a.radii(b).is_some() && !overlaps(a, b) => return None,
            _ => {
                let scratch = (&mut Scratch::new(), &mut Scratch::new());
                let chains = [a.chain(scratch.0), b.chain(scratch.1)];
                Some(match Round::new(proxies, chains) {
                    Some(round) => {
                        is_behind = round.is_inside();
                        round.deepest(is_behind)?
                    }
                    None => shallowest(chains)?,
                })
            }
        };
        Some(Self { proxies, deepest, is_behind })
    }

    /// See [`Contact::push_out`].
    #[inline]
    pub fn push_out(&self) -> Result<Vector<R>, Error> {
        let [a, b] = self.proxies;
        let push = match &self.deepest {
            Some(pair) => {
                let half_plane =
                    pair.way_out(self.is_behind).lengthened(radius_of(a) + radius_of(b));
                into_half_plane(self.proxies, &half_plane)
            }
            None => escape(self.proxies),
        };
        push.ok_or(Error::OutOfRange)
    }

    fn next_patch(&self, cursor: &mut Cursor<R>) -> Option<Patch<R>> {
        let ([a, b], scratch) = (self.proxies, (&mut Scratch::new(), &mut Scratch::new()));
        let chains = [a.chain(scratch.0), b.chain(scratch.1)];
        let from = core::mem::replace(cursor, Cursor::End);
        let is_start = match from {
            Cursor::End => return None,
            from => matches!(from, Cursor::Start),
        };
        let patch = match (&self.deepest, Round::new(self.proxies, chains)) {
            (Some(pair), None) => Some(convex_patch(chains, pair, pair.way_out(self.is_behind))),
            (Some(pair), Some(round)) => Some(round.patch(pair, pair.way_out(self.is_behind))),
            (None, Some(round)) => {
                let from = if let Cursor::Edge(edge) = from { edge } else { 0 };
                round.stretch(from).map(|(edge, patch)| {
                    *cursor = Cursor::Edge(edge + 1);
                    patch
                })
            }
            (None, None) => {
                let stretches = Stretches::new(chains);
                let (junction, left) = match from {
                    Cursor::Junction(junction, left) => (junction, left),
                    _ => (None, chains[0].vertices.len().saturating_mul(chains[1].vertices.len())),
                };
                if is_start && let Some(patch) = stretches.opening() {
                    *cursor = Cursor::Junction(None, left);
                    return Some(patch);
                }
                stretches.after(junction.as_ref()).filter(|_| left > 0).map(|(junction, patch)| {
                    *cursor = Cursor::Junction(Some(junction), left - 1);
                    patch
                })
            }
        };
        patch.or_else(|| {
            is_start.then(|| {
                let outline = chains[usize::from(a.radius().is_some())];
                self.along_push_out(common_point(chains).unwrap_or(outline.vertex(0)))
            })
        })
    }

    /// The one contact of shapes with no stretch.
    fn along_push_out(&self, point: Point<R>) -> Patch<R> {
        let [a, b] = self.proxies.map(Proxy::bounds);
        let half_plane = match self.push_out() {
            Ok(push) => HalfPlane::of(widen(push)),
            Err(_) => least_of(round_the_bounds(&a, &b)).1,
        };
        Patch::at(point, half_plane, None)
    }
}
