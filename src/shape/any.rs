//! Any of the shapes.

use super::capsule::Capsule;
use super::chain::Chain;
use super::circle::Circle;
use super::polygon::Polygon;
use super::polyline::Polyline;
use super::region::{Form, Region};
use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::number::{Scalar, difference, sum, to_raw};

/// Any shape, for lists that mix kinds. Two with no interior never overlap.
///
/// A query on it links the code for every kind; the kinds' own types link only theirs.
///
/// ```
/// use edgesweep::{Circle, Collider, Point, Segment, Shape};
///
/// let wire = Segment::new(Point::new(0, 9), Point::new(9, 9));
/// let scene: [Shape<i32>; 2] = [wire.into(), Circle::new(Point::new(0, 0), 3)?.into()];
/// assert_eq!(scene.iter().position(|shape| shape.intersects(&Point::new(2, 2))), Some(1));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Shape<'a, S: Scalar> {
    /// A point.
    Point(Point<S>),
    /// A segment.
    Segment(Segment<S>),
    /// An axis-aligned box.
    Aabb(Aabb<S>),
    /// A circle.
    Circle(Circle<S>),
    /// A polyline.
    Polyline(Polyline<'a, S>),
    /// A polygon.
    Polygon(Polygon<'a, S>),
    /// A capsule.
    Capsule(Capsule<S>),
    /// A region.
    Region(Region<'a, S>),
}

impl<'a, S: Scalar> Shape<'a, S> {
    /// [`Proxy::bounds`](super::Proxy::bounds), for a `const fn`.
    pub(crate) const fn raw_bounds(&self) -> Aabb<S::AsRaw> {
        let (Segment { start, end }, radius) = match *self {
            Self::Point(point) => (Segment::new(point, point), S::ZERO),
            Self::Segment(segment) => (segment, S::ZERO),
            Self::Aabb(Aabb { min, max }) => (Segment::new(min, max), S::ZERO),
            Self::Circle(Circle { center, radius }) => (Segment::new(center, center), radius),
            Self::Capsule(Capsule { segment, radius }) => (segment, radius),
            Self::Polyline(Polyline { chain })
            | Self::Polygon(Polygon { chain })
            | Self::Region(Region { form: Form::One(chain) }) => return chain.bounds,
            Self::Region(Region { form: Form::Several(set) }) => return set.bounds,
        };
        let (Aabb { min, max }, radius) =
            (Aabb::at(start.raw()).including(end.raw()), to_raw(radius));
        match (
            difference(min.x, radius),
            difference(min.y, radius),
            sum(max.x, radius),
            sum(max.y, radius),
        ) {
            (Some(left), Some(bottom), Some(right), Some(top))
                if start.is_finite() && end.is_finite() =>
            {
                Aabb { min: Point::new(left, bottom), max: Point::new(right, top) }
            }
            // Only a point or a segment, which are made unchecked, can fail to be finite.
            (..) => Aabb::EVERYWHERE,
        }
    }

    /// One of the chains that an outline stores, before any move.
    pub(crate) const fn stored_ring(&self, number: usize) -> Option<Chain<'a, S::AsRaw>> {
        match *self {
            Self::Polyline(Polyline { chain })
            | Self::Polygon(Polygon { chain })
            | Self::Region(Region { form: Form::One(chain) }) => {
                if number == 0 {
                    Some(chain)
                } else {
                    None
                }
            }
            Self::Region(Region { form: Form::Several(set) }) => set.stored_ring(number),
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Capsule(_) => None,
        }
    }

    #[inline(always)]
    pub(crate) const fn is_outline(&self) -> bool {
        match self {
            Self::Polyline(_) | Self::Polygon(_) | Self::Region(_) => true,
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Capsule(_) => false,
        }
    }

    #[inline(always)]
    pub(crate) const fn is_round(&self) -> bool {
        match self {
            Self::Circle(_) | Self::Capsule(_) => true,
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Polyline(_)
            | Self::Polygon(_)
            | Self::Region(_) => false,
        }
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        match self {
            Self::Point(shape) => shape.moved(by).map(Self::Point),
            Self::Segment(shape) => shape.moved(by).map(Self::Segment),
            Self::Aabb(shape) => shape.moved(by).map(Self::Aabb),
            Self::Circle(shape) => shape.moved(by).map(Self::Circle),
            Self::Polyline(shape) => shape.moved(by).map(Self::Polyline),
            Self::Polygon(shape) => shape.moved(by).map(Self::Polygon),
            Self::Capsule(shape) => shape.moved(by).map(Self::Capsule),
            Self::Region(shape) => shape.moved(by).map(Self::Region),
        }
    }
}

macro_rules! from_kinds {
    ($($Kind:ident $(<$a:lifetime>)?),*) => {$(
        impl<'a, S: Scalar> From<$Kind<$($a,)? S>> for Shape<'a, S> {
            #[inline]
            fn from(shape: $Kind<$($a,)? S>) -> Self {
                Self::$Kind(shape)
            }
        }
    )*};
}

from_kinds!(Point, Segment, Aabb, Circle, Polyline<'a>, Polygon<'a>, Capsule, Region<'a>);
