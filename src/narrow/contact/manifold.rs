//! One place of contact, as the caller sees it.

use core::fmt;

use crate::error::Error;
use crate::kernel::{Delta, Direction, HalfPlane, Point, Segment, part_way};
use crate::number::{Number, Raw, Scalar, from_raw, least_positive, mul_div};
use crate::shape::EdgePair;

/// One place where two shapes press into each other. Made by
/// [`Contact::manifolds`](crate::Contact::manifolds).
///
/// Nothing is divided until it is asked for. Points are rounded to nearest.
///
/// ```
/// use edgesweep::{Aabb, Collider, Point, Vector};
///
/// let floor = Aabb::new(Point::new(0, -9), Point::new(10, 0))?;
/// let chest = Aabb::new(Point::new(6, -1), Point::new(14, 7))?;
/// let manifold = chest.contact(&floor).unwrap().manifolds().next().unwrap();
/// assert_eq!(manifold.normal().with_length(1), Vector::new(0, 1));
/// assert_eq!(manifold.depth()?, 1);
/// assert_eq!(manifold.point(), Point::new(6, -1));
/// assert_eq!(manifold.second_point(), Some(Point::new(10, -1)));
/// assert_eq!(manifold.edges().map(|edges| (edges.a, edges.b)), Some((0, 2)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Manifold<S: Scalar>(pub(crate) Patch<S::AsRaw>);

/// A [`Manifold`] of raw scalars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch<R: Raw> {
    /// The depth, less `radius`, along the normal.
    pub half_plane: HalfPlane<R>,
    pub radius: R::Wide,
    /// From the first point towards the second. It has no length if there is only one.
    pub span: Segment<R>,
    /// The edge that the second point must be abreast of and behind.
    pub face: Option<Segment<R>>,
    pub edges: Option<EdgePair>,
}

impl<S: Scalar> Manifold<S> {
    /// The way that `self` must move: it points from `other` towards `self`.
    #[inline]
    pub fn normal(&self) -> Direction {
        self.0.half_plane.direction()
    }

    /// How far `self` must move along the normal to end the overlap here.
    ///
    /// It is always above zero. Integers and fixed-point round up. A float is within an ulp, plus 2⁻⁵⁶ of any radii.
    /// Fails with [`Error::OutOfRange`] if the scalar cannot hold it.
    #[inline]
    pub fn depth(&self) -> Result<S, Error> {
        self.0.depth().map(from_raw).ok_or(Error::OutOfRange)
    }

    /// Where the shapes meet:
    ///
    /// - with a round shape, the other's nearest point to its centre or its segment;
    /// - for other convex shapes, the deepest vertex;
    /// - for a stretch of a concave outline, where it passes in;
    /// - for a concave pair with no such stretch, some point that they share.
    #[inline]
    pub fn point(&self) -> Point<S> {
        Point::from_raw(self.0.span.start)
    }

    /// The other end of the contact, if it has two.
    ///
    /// For convex shapes it is on the edge that leaves the deepest vertex at the flatter angle,
    /// as far along as that edge faces the other, and only if it is not out of the other by then.
    /// For a stretch of a concave outline, it is where that passes out again. With a round shape there is none.
    #[inline]
    pub fn second_point(&self) -> Option<Point<S>> {
        self.0.second_point().map(Point::from_raw)
    }

    /// The edges of `self` and of `other` at [`point`](Self::point), or that face each other
    /// there. A point, a segment or a round shape is edge 0. `None` for a concave pair with no stretch.
    #[inline]
    pub fn edges(&self) -> Option<EdgePair> {
        self.0.edges
    }
}

impl<S: Scalar> fmt::Debug for Manifold<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Manifold")
            .field("normal", &self.normal())
            .field("depth", &self.depth())
            .field("point", &self.point())
            .field("second_point", &self.second_point())
            .field("edges", &self.edges())
            .finish()
    }
}

impl<R: Raw> Patch<R> {
    /// A contact in one point.
    #[inline]
    pub fn at(point: Point<R>, half_plane: HalfPlane<R>, edges: Option<EdgePair>) -> Self {
        Self {
            half_plane,
            radius: Number::ZERO,
            span: Segment::new(point, point),
            face: None,
            edges,
        }
    }

    fn depth(&self) -> Option<R> {
        R::narrow((self.half_plane.length() + self.radius).max(least_positive::<R>().widen()))
    }

    fn second_point(&self) -> Option<Point<R>> {
        let end = match &self.face {
            Some(face) => clip(&self.span, face)?,
            None => self.span.end,
        };
        (end != self.span.start).then_some(end)
    }
}

/// The last point of `span` that is abreast of `face`, if that is behind it or on it.
/// The span starts abreast and behind.
fn clip<R: Raw>(span: &Segment<R>, face: &Segment<R>) -> Option<Point<R>> {
    let advance = face.delta().dot(span.delta());
    let side = if advance < Number::ZERO { face.start } else { face.end };
    let (numerator, denominator) =
        (face.delta().dot(&Delta::new(span.start, side)).abs(), advance.abs());
    if numerator >= denominator {
        return face.side(span.end).is_ge().then_some(span.end);
    }
    let depth = face.delta().cross(&Delta::new(face.start, span.start));
    let change = mul_div::<R>(face.delta().cross(span.delta()), numerator, denominator).0;
    (depth + change >= Number::ZERO).then(|| part_way(span, &numerator, &denominator))
}
