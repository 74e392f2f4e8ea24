//! The parts of the slide that only some levels need.
//!
//! A source hands them over as pointers, and each tile brings its own. So a game with no round shape
//! links no arc, and a map of blocks no outline, even where the compiler cannot see the tiles.

use super::cast::{Shields, cast_round, first_arc};
use super::convex::Convex;
use super::piece::{Piece, split_outline};
use super::scene::Scene;
use crate::kernel::{Aabb, Travel, Vector};
use crate::level::source::Part;
use crate::narrow::Event;
use crate::number::{Raw, Scalar};
use crate::shape::{Chain, Rings, Shape};

#[derive(Clone, Copy, Debug)]
pub struct Needs<R: Raw> {
    pub(super) has_movers: bool,
    pub(super) outlines: Option<&'static Outlines<R>>,
    pub(super) rims: Option<&'static Rims<R>>,
}

/// For polylines, polygons and regions.
#[derive(Debug)]
pub(super) struct Outlines<R: Raw> {
    pub keep_chain: fn(&mut Scene<'_, R>, &Part<'_, R>, &Chain<'_, R>),
    pub split: SplitFn<R>,
    pub buries: fn(&Convex<R>, Rings<'_, R>) -> bool,
}

/// For two convex shapes, of which one or both are round.
#[derive(Debug)]
pub(super) struct Rims<R: Raw> {
    pub overlap: fn(&Convex<R>, &Convex<R>) -> bool,
    pub cast_at_faces: CastFn<R>,
    pub first_arc: ArcFn<R>,
}

type SplitFn<R> = fn(&Part<'_, R>, &Aabb<R>, &mut dyn FnMut(&Piece<R>));
type CastFn<R> = fn(&Convex<R>, &Travel<R>, &Convex<R>) -> Option<Event<R>>;
type ArcFn<R> = fn(&Convex<R>, Vector<R>, &Convex<R>, &Shields<R>) -> Option<Event<R>>;

impl<R: Raw> Outlines<R> {
    const CODE: &Self = &Self {
        keep_chain: |scene, part, chain| scene.keep_chain(part, chain),
        split: split_outline,
        buries: Convex::is_inside,
    };
}

impl<R: Raw> Rims<R> {
    pub const CODE: &Self =
        &Self { overlap: Convex::is_within_radii, cast_at_faces: cast_round, first_arc };
}

impl<R: Raw> Needs<R> {
    /// Those of boxes, segments and points that are still.
    pub(crate) const NOTHING: Self = Self { has_movers: false, outlines: None, rims: None };

    /// Those of still shapes, of which no more is known.
    #[inline(always)]
    pub(crate) const fn for_kinds(are_boxes: bool) -> Self {
        let (outlines, rims) = (Some(Outlines::CODE), Some(Rims::CODE));
        if are_boxes { Self::NOTHING } else { Self { has_movers: false, outlines, rims } }
    }

    #[inline(always)]
    pub(crate) const fn of<S: Scalar<AsRaw = R>>(mut shapes: &[Shape<'_, S>]) -> Self {
        let mut needs = Self::NOTHING;
        while let [shape, rest @ ..] = shapes {
            if shape.is_outline() {
                needs.outlines = Some(Outlines::CODE);
            } else if shape.is_round() {
                needs.rims = Some(Rims::CODE);
            }
            shapes = rest;
        }
        needs
    }

    #[inline(always)]
    pub(crate) const fn with_movers(self, has_movers: bool) -> Self {
        Self { has_movers, ..self }
    }

    /// Those of two sources together.
    #[inline(always)]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self {
            has_movers: self.has_movers || other.has_movers,
            outlines: if self.outlines.is_some() { self.outlines } else { other.outlines },
            rims: if self.rims.is_some() { self.rims } else { other.rims },
        }
    }
}
