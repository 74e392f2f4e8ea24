//! How each public type is lowered. These traits also seal the public ones.

use super::any::Shape;
use super::capsule::Capsule;
use super::circle::Circle;
use super::edge_list::EdgeList;
use super::polygon::Polygon;
use super::polyline::Polyline;
use super::proxy::Proxy;
use super::region::{Form, Region};
use super::rings::Rings;
use crate::kernel::{Aabb, Point, Segment};
use crate::number::{Scalar, view, view_slice};

/// Only this crate can make one, so only it can call the functions that seal its traits.
#[derive(Debug)]
pub struct Token;

/// Seals [`Collider`](crate::Collider).
pub trait Lower<S: Scalar> {
    #[doc(hidden)]
    const LOWERS_TO_BOX: bool = false;

    /// It takes no `self`, so that it cannot clash with a method of the caller's.
    #[doc(hidden)]
    fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, S::AsRaw>;
}

/// Seals [`Outline`](crate::Outline).
pub trait HasRings<S: Scalar> {
    #[doc(hidden)]
    fn lower_to_rings(outline: &Self, _: Token) -> Rings<'_, S::AsRaw>;
}

/// Seals [`EdgeSet`](crate::EdgeSet).
pub trait HasEdges<S: Scalar> {
    #[doc(hidden)]
    fn lower_to_edges(set: &Self, _: Token) -> EdgeList<'_, S::AsRaw>;
}

macro_rules! lower_in_place {
    ($($Kind:ident: $is_box:literal),*) => {$(
        impl<S: Scalar> Lower<S> for $Kind<S> {
            const LOWERS_TO_BOX: bool = $is_box;

            #[inline(always)]
            fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, S::AsRaw> {
                Proxy::$Kind(view(shape))
            }
        }
    )*};
}

macro_rules! lower_to_chain {
    ($($Kind:ident),*) => {$(
        impl<S: Scalar> Lower<S> for $Kind<'_, S> {
            #[inline(always)]
            fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, S::AsRaw> {
                Proxy::Chain(&shape.chain)
            }
        }

        impl<S: Scalar> HasRings<S> for $Kind<'_, S> {
            #[inline(always)]
            fn lower_to_rings(outline: &Self, _: Token) -> Rings<'_, S::AsRaw> {
                Rings::One(&outline.chain)
            }
        }
    )*};
}

lower_in_place!(Point: false, Segment: false, Aabb: true, Circle: false);
lower_to_chain!(Polyline, Polygon);

impl<S: Scalar> Lower<S> for Capsule<S> {
    #[inline(always)]
    fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, S::AsRaw> {
        let capsule: &Capsule<S::AsRaw> = view(shape);
        if capsule.radius == Scalar::ZERO {
            Proxy::Segment(&capsule.segment)
        } else {
            Proxy::Capsule(capsule)
        }
    }
}

impl<S: Scalar> Lower<S> for Region<'_, S> {
    #[inline(always)]
    fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, S::AsRaw> {
        match &shape.form {
            Form::One(chain) => Proxy::Chain(chain),
            Form::Several(set) => Proxy::Region(set),
        }
    }
}

impl<S: Scalar> HasRings<S> for Region<'_, S> {
    #[inline(always)]
    fn lower_to_rings(outline: &Self, _: Token) -> Rings<'_, S::AsRaw> {
        match &outline.form {
            Form::One(chain) => Rings::One(chain),
            Form::Several(set) => Rings::of(set),
        }
    }
}

macro_rules! lower_to_own_edges {
    ($($Kind:ident),*) => {$(
        impl<S: Scalar> HasEdges<S> for $Kind<'_, S> {
            #[inline(always)]
            fn lower_to_edges(outline: &Self, _: Token) -> EdgeList<'_, S::AsRaw> {
                EdgeList::Rings(Self::lower_to_rings(outline, Token))
            }
        }
    )*};
}

lower_to_own_edges!(Polyline, Polygon, Region);

impl<S: Scalar> HasEdges<S> for [Segment<S>] {
    #[inline(always)]
    fn lower_to_edges(segments: &Self, _: Token) -> EdgeList<'_, S::AsRaw> {
        EdgeList::Loose(view_slice(segments))
    }
}

impl<S: Scalar, const N: usize> HasEdges<S> for [Segment<S>; N] {
    #[inline(always)]
    fn lower_to_edges(segments: &Self, _: Token) -> EdgeList<'_, S::AsRaw> {
        EdgeList::Loose(view_slice(segments))
    }
}

impl<S: Scalar> Lower<S> for Shape<'_, S> {
    #[inline(always)]
    fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, S::AsRaw> {
        match shape {
            Self::Point(shape) => Proxy::of(shape),
            Self::Segment(shape) => Proxy::of(shape),
            Self::Aabb(shape) => Proxy::of(shape),
            Self::Circle(shape) => Proxy::of(shape),
            Self::Polyline(shape) => Proxy::of(shape),
            Self::Polygon(shape) => Proxy::of(shape),
            Self::Capsule(shape) => Proxy::of(shape),
            Self::Region(shape) => Proxy::of(shape),
        }
    }
}
