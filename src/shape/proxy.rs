//! Shapes as queries see them: raw, borrowed, and of few kinds.

use super::any::Shape;
use super::chain::Chain;
use super::circle::Circle;
use super::polygon::Polygon;
use super::polyline::Polyline;
use super::statistics::Winding;
use crate::kernel::{Aabb, Point, Segment};
use crate::number::{Raw, Scalar, view};

/// A shape of any kind. Queries match on it in `#[inline(always)]` functions, so that where the
/// kind is known only its arm is linked.
#[derive(Clone, Copy, Debug)]
pub enum Form<'a, R> {
    Point(&'a Point<R>),
    Segment(&'a Segment<R>),
    Aabb(&'a Aabb<R>),
    Circle(&'a Circle<R>),
    Chain(&'a Chain<'a, R>),
}

/// Only this crate can make one, so only it can call the methods that seal its traits.
#[derive(Debug)]
pub struct Token;

/// Seals [`Collider`](crate::Collider).
pub trait HasForm<S: Scalar> {
    #[doc(hidden)]
    fn form(&self, _: Token) -> Form<'_, S::AsRaw>;
}

/// Seals [`Outline`](crate::Outline).
pub trait HasChain<S: Scalar> {
    #[doc(hidden)]
    fn chain(&self, _: Token) -> &Chain<'_, S::AsRaw>;
}

/// Room for the vertices of a shape that does not store them as a list.
pub(crate) type Corners<R> = Option<[Point<R>; 4]>;

impl<'a, R: Raw> Form<'a, R> {
    #[inline(always)]
    pub(crate) fn bounds(self) -> Aabb<R> {
        match self {
            Self::Point(point) => Aabb::at(*point),
            Self::Segment(segment) => segment.aabb(),
            Self::Aabb(aabb) => *aabb,
            Self::Circle(circle) => circle.aabb(),
            Self::Chain(chain) => chain.bounds,
        }
    }

    /// Points and segments are made unchecked, and so are their bounds.
    #[inline(always)]
    pub(crate) fn is_finite(self) -> bool {
        match self {
            Self::Point(point) => point.is_finite(),
            Self::Segment(segment) => segment.is_finite(),
            Self::Aabb(aabb) => aabb.min.is_finite() && aabb.max.is_finite(),
            Self::Circle(_) | Self::Chain(_) => true,
        }
    }

    /// The shape as vertices and edges. Of a circle, that is its centre.
    #[inline(always)]
    pub(crate) fn chain(self, corners: &'a mut Corners<R>) -> Chain<'a, R> {
        match self {
            Self::Point(point) | Self::Circle(Circle { center: point, .. }) => {
                Chain::bare(core::slice::from_ref(point), Aabb::at(*point))
            }
            Self::Segment(segment) => {
                let [ends @ .., _, _] =
                    corners.insert([segment.start, segment.end, Point::ZERO, Point::ZERO]);
                Chain::bare(ends, segment.aabb())
            }
            Self::Aabb(aabb) => {
                let ring = Chain::bare(corners.insert(aabb.corners()), *aabb);
                if aabb.has_area() {
                    Chain { winding: Winding::CounterClockwise, is_convex: true, ..ring }
                } else {
                    ring
                }
            }
            Self::Chain(chain) => *chain,
        }
    }
}

macro_rules! plain_forms {
    ($($Kind:ident),*) => {$(
        impl<S: Scalar> HasForm<S> for $Kind<S> {
            #[inline(always)]
            fn form(&self, _: Token) -> Form<'_, S::AsRaw> {
                Form::$Kind(view(self))
            }
        }
    )*};
}

macro_rules! chain_forms {
    ($($Kind:ident),*) => {$(
        impl<S: Scalar> HasForm<S> for $Kind<'_, S> {
            #[inline(always)]
            fn form(&self, _: Token) -> Form<'_, S::AsRaw> {
                Form::Chain(&self.chain)
            }
        }

        impl<S: Scalar> HasChain<S> for $Kind<'_, S> {
            #[inline(always)]
            fn chain(&self, _: Token) -> &Chain<'_, S::AsRaw> {
                &self.chain
            }
        }
    )*};
}

plain_forms!(Point, Segment, Aabb, Circle);
chain_forms!(Polyline, Polygon);

impl<S: Scalar> HasForm<S> for Shape<'_, S> {
    #[inline(always)]
    fn form(&self, token: Token) -> Form<'_, S::AsRaw> {
        match self {
            Self::Point(shape) => shape.form(token),
            Self::Segment(shape) => shape.form(token),
            Self::Aabb(shape) => shape.form(token),
            Self::Circle(shape) => shape.form(token),
            Self::Polyline(shape) => shape.form(token),
            Self::Polygon(shape) => shape.form(token),
        }
    }
}
