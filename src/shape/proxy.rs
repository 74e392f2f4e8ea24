//! The lowering: every shape is a chain of vertices, grown by a radius if it is round.
//!
//! Queries are written against that, and ask for the few kinds that have a direct path. Only this
//! file and `lower` tell the kinds apart. Its methods are always inlined, so that a program whose types say
//! which kinds it has links the code for no others.

use super::any::Shape;
use super::capsule::Capsule;
use super::chain::{Chain, Interior};
use super::circle::Circle;
use super::lower::{Lower, Token};
use super::polygon::Polygon;

use super::region::{Form, Region, RingSet};
use super::rings::Rings;
use super::statistics::Winding;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Radius, Segment, Vector, may_overflow};
use crate::number::{Raw, Scalar};

/// A borrowed shape of any kind, in raw scalars.
#[derive(Clone, Copy, Debug)]
pub enum Proxy<'a, R> {
    Point(&'a Point<R>),
    Segment(&'a Segment<R>),
    Aabb(&'a Aabb<R>),
    Circle(&'a Circle<R>),
    Chain(&'a Chain<'a, R>),
    /// Its radius is not zero.
    Capsule(&'a Capsule<R>),
    /// It has several rings. Each query takes these aside first.
    Region(&'a RingSet<'a, R>),
}

/// Room for the chain of a shape that stores none.
pub(crate) struct Scratch<'a, R> {
    vertices: Option<[Point<R>; 4]>,
    chain: Option<Chain<'a, R>>,
}

impl<R> Scratch<'_, R> {
    #[inline]
    pub fn new() -> Self {
        Self { vertices: None, chain: None }
    }
}

impl<'a, R: Raw> Proxy<'a, R> {
    #[inline(always)]
    pub(crate) fn of<S: Scalar<AsRaw = R>, T: Lower<S>>(shape: &'a T) -> Self {
        T::lower_to_proxy(shape, Token)
    }

    #[inline(always)]
    pub(crate) fn of_box(aabb: &'a Aabb<R>) -> Self {
        Self::Aabb(aabb)
    }

    /// The shape without its radius. A circle is its centre, and a point has one edge to itself.
    /// A region has no one chain, and gives only a corner of its bounds: see [`rings`](Self::rings).
    #[inline(always)]
    pub(crate) fn chain(self, scratch: &'a mut Scratch<'a, R>) -> &'a Chain<'a, R> {
        let chain = match self {
            Self::Chain(chain) => return chain,
            Self::Point(point)
            | Self::Circle(Circle { center: point, .. })
            | Self::Region(RingSet { bounds: Aabb { min: point, .. }, .. }) => {
                Chain::bare(core::slice::from_ref(point), Aabb::at(*point))
            }
            Self::Segment(segment) | Self::Capsule(Capsule { segment, .. }) => {
                let Segment { start, end } = *segment;
                let [ends @ .., _, _] = scratch.vertices.insert([start, end, end, end]);
                Chain::bare(ends, segment.aabb())
            }
            Self::Aabb(aabb) => {
                let (winding, interior) = if aabb.has_area() {
                    (Winding::CounterClockwise, Interior::Convex)
                } else {
                    (Winding::Collapsed, Interior::None)
                };
                let ring = Chain::bare(scratch.vertices.insert(aabb.corners()), *aabb);
                // A float move can flatten a box, so one that is moved as a chain is measured again.
                Chain { winding, interior, fragility: R::MAX, ..ring }
            }
        };
        scratch.chain.insert(chain)
    }

    /// The shape without its radius, whether or not it is a region.
    #[inline(always)]
    pub(crate) fn rings(self, scratch: &'a mut Scratch<'a, R>) -> Rings<'a, R> {
        match self.as_region() {
            Some(rings) => rings,
            None => Rings::One(self.chain(scratch)),
        }
    }

    /// How far a round shape reaches beyond its chain. It may be zero.
    #[inline(always)]
    pub(crate) fn radius(self) -> Option<R> {
        match self {
            Self::Circle(Circle { radius, .. }) | Self::Capsule(Capsule { radius, .. }) => {
                Some(*radius)
            }
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Chain(_)
            | Self::Region(_) => None,
        }
    }

    /// The sum of two shapes' radii, if either is round.
    #[inline(always)]
    pub(crate) fn radii(self, other: Self) -> Option<Radius<R>> {
        match (self.radius(), other.radius()) {
            (None, None) => None,
            (a, b) => Some(Radius::sum(a.unwrap_or(R::ZERO), b.unwrap_or(R::ZERO))),
        }
    }

    /// The chain's one vertex, for a point or a circle.
    #[inline(always)]
    pub(crate) fn center(self) -> Option<Point<R>> {
        match self {
            Self::Point(point) | Self::Circle(Circle { center: point, .. }) => Some(*point),
            Self::Segment(_)
            | Self::Aabb(_)
            | Self::Chain(_)
            | Self::Capsule(_)
            | Self::Region(_) => None,
        }
    }

    #[inline(always)]
    pub(crate) fn as_point(self) -> Option<Point<R>> {
        if self.radius().is_none() { self.center() } else { None }
    }

    #[inline(always)]
    pub(crate) fn as_segment(self) -> Option<&'a Segment<R>> {
        match self {
            Self::Segment(segment) => Some(segment),
            Self::Point(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Chain(_)
            | Self::Capsule(_)
            | Self::Region(_) => None,
        }
    }

    #[inline(always)]
    pub(crate) fn as_box(self) -> Option<&'a Aabb<R>> {
        match self {
            Self::Aabb(aabb) => Some(aabb),
            Self::Point(_)
            | Self::Segment(_)
            | Self::Circle(_)
            | Self::Chain(_)
            | Self::Capsule(_)
            | Self::Region(_) => None,
        }
    }

    /// The chain of a polygon or a polyline.
    #[inline(always)]
    pub(crate) fn as_chain(self) -> Option<&'a Chain<'a, R>> {
        match self {
            Self::Chain(chain) => Some(chain),
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Capsule(_)
            | Self::Region(_) => None,
        }
    }

    /// The segment of a capsule.
    #[inline(always)]
    pub(crate) fn spine(self) -> Option<&'a Segment<R>> {
        match self {
            Self::Capsule(capsule) => Some(&capsule.segment),
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Chain(_)
            | Self::Region(_) => None,
        }
    }

    /// The segment and the radius of a capsule, or of a circle as one.
    #[inline(always)]
    pub(crate) fn as_round(self) -> Option<(Segment<R>, R)> {
        let spine = self.spine().copied().or(self.center().map(|it| Segment::new(it, it)));
        spine.zip(self.radius())
    }

    #[inline(always)]
    pub(crate) fn has_area(self) -> bool {
        match self {
            Self::Point(_) | Self::Segment(_) => false,
            Self::Aabb(aabb) => aabb.has_area(),
            Self::Circle(circle) => circle.radius != R::ZERO,
            Self::Chain(chain) => chain.has_area(),
            Self::Capsule(_) => true,
            Self::Region(set) => Rings::of(set).has_area(),
        }
    }

    #[inline(always)]
    pub(crate) fn as_region(self) -> Option<Rings<'a, R>> {
        match self {
            Self::Region(set) => Some(Rings::of(set)),
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Chain(_)
            | Self::Capsule(_) => None,
        }
    }

    #[inline(always)]
    pub(crate) fn either_is_region(self, other: Self) -> bool {
        self.as_region().is_some() || other.as_region().is_some()
    }

    #[inline(always)]
    pub(crate) fn either_is_capsule(self, other: Self) -> bool {
        self.spine().is_some() || other.spine().is_some()
    }

    /// The shape without its radius, if that is a box or a point.
    #[inline(always)]
    pub(crate) fn bare_box(self) -> Option<Aabb<R>> {
        self.as_box().copied().or(self.center().map(Aabb::at))
    }

    /// The two shapes of a symmetric query, in the order point, circle, capsule, segment, box,
    /// outline.
    /// That halves the pairs that it must look for.
    #[inline(always)]
    pub(crate) fn simplest_first(self, other: Self) -> [Self; 2] {
        if other.rank() < self.rank() { [other, self] } else { [self, other] }
    }

    #[inline(always)]
    fn rank(self) -> u8 {
        match self {
            Self::Point(_) => 0,
            Self::Circle(_) => 1,
            Self::Capsule(_) => 2,
            Self::Segment(_) => 3,
            Self::Aabb(_) => 4,
            Self::Chain(_) | Self::Region(_) => 5,
        }
    }

    /// With the radius, which floats add with a rounding.
    #[inline(always)]
    pub(crate) fn bounds(self) -> Aabb<R> {
        match self {
            Self::Point(point) => Aabb::at(*point),
            Self::Segment(segment) => segment.aabb(),
            Self::Aabb(aabb) => *aabb,
            Self::Circle(circle) => circle.aabb(),
            Self::Chain(chain) => chain.bounds,
            Self::Capsule(capsule) => capsule.aabb(),
            Self::Region(set) => set.bounds,
        }
    }

    /// Points and segments are made unchecked, and so are their bounds.
    #[inline(always)]
    pub(crate) fn is_finite(self) -> bool {
        match self {
            Self::Point(point) => point.is_finite(),
            Self::Segment(segment) => segment.is_finite(),
            Self::Aabb(aabb) => aabb.min.is_finite() && aabb.max.is_finite(),
            Self::Circle(_) | Self::Chain(_) | Self::Capsule(_) | Self::Region(_) => true,
        }
    }

    /// Whether the shape is known to be convex.
    #[inline(always)]
    pub(crate) fn is_convex(self) -> bool {
        match self {
            Self::Chain(chain) => chain.is_convex() || chain.vertices.len() <= 2,
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Capsule(_) => true,
            Self::Region(_) => false,
        }
    }

    /// What its stored vertices are moved by.
    #[inline(always)]
    pub(crate) fn offset(self) -> Vector<R> {
        match self {
            Self::Chain(chain) => chain.offset,
            Self::Region(set) => set.offset,
            Self::Point(_)
            | Self::Segment(_)
            | Self::Aabb(_)
            | Self::Circle(_)
            | Self::Capsule(_) => Vector::ZERO,
        }
    }

    /// The box that a motion takes it over. It fails as [`moved`](Self::moved) does, but seldom
    /// needs to measure a float outline again.
    #[inline(always)]
    pub(crate) fn swept(self, by: Vector<R>) -> Result<Aabb<R>, Error> {
        let bounds = self.bounds();
        if !self.is_finite() || may_overflow(&bounds, self.offset(), by) {
            self.moved(by)?;
            return Ok(bounds.union(&Aabb { min: bounds.min + by, max: bounds.max + by }));
        }
        Ok(bounds.union(&bounds.moved(by)?))
    }

    /// The shape as the caller's `translated` will leave it, rounding and all.
    #[inline(always)]
    pub(crate) fn moved(self, by: Vector<R>) -> Result<Shape<'a, R>, Error> {
        Ok(match self {
            Self::Point(point) => Shape::Point(point.moved(by)?),
            Self::Segment(segment) => Shape::Segment(segment.moved(by)?),
            Self::Aabb(aabb) => Shape::Aabb(aabb.moved(by)?),
            Self::Circle(circle) => Shape::Circle(circle.moved(by)?),
            Self::Chain(chain) => Shape::Polygon(Polygon { chain: chain.moved(by)? }),
            Self::Capsule(capsule) => Shape::Capsule(capsule.moved(by)?),
            Self::Region(set) => Shape::Region(Region { form: Form::Several(set.moved(by)?) }),
        })
    }
}

impl<'a, R: Raw> Region<'a, R> {
    /// An outline, as a region of one ring or several.
    #[inline(always)]
    pub(crate) fn of(proxy: Proxy<'a, R>) -> Option<Self> {
        match proxy {
            Proxy::Chain(chain) => Some(Self { form: Form::One(*chain) }),
            Proxy::Region(set) => Some(Self { form: Form::Several(*set) }),
            Proxy::Point(_)
            | Proxy::Segment(_)
            | Proxy::Aabb(_)
            | Proxy::Circle(_)
            | Proxy::Capsule(_) => None,
        }
    }
}

impl<'a, R> From<&'a Chain<'a, R>> for Proxy<'a, R> {
    #[inline]
    fn from(chain: &'a Chain<'a, R>) -> Self {
        Self::Chain(chain)
    }
}
