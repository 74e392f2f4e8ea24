//! What the solver asks of a body. It is compiled once for convex bodies, and once for outlines.

use super::OutOfRange;
use super::cast::cast_straight;
use super::convex::Convex;
use super::needs::{Outlines, Rims};
use super::piece::Piece;
use crate::kernel::{Aabb, Grid, Point, Travel, Until, Vector};
use crate::narrow::{Event, first_event, overlaps};
use crate::number::Raw;
use crate::shape::{Proxy, Region, Rings};

pub(super) trait Body<R: Raw>: Copy {
    fn moved(&self, by: Vector<R>) -> Result<Self, OutOfRange>;

    fn bounds(&self) -> Aabb<R>;

    /// Itself, unless it is an outline.
    fn as_convex(&self) -> Option<&Convex<R>>;

    /// The code for arcs, if it is convex and could meet a piece with one.
    #[inline(always)]
    fn rims(&self, _piece: &Convex<R>) -> Option<&Rims<R>> {
        None
    }

    fn overlaps(&self, piece: &Convex<R>) -> bool;

    /// Whether it is inside some rings, given that it overlaps none of their edges.
    fn is_buried_in(
        &self,
        rings: Rings<'_, R>,
        shape: Proxy<'_, R>,
        outlines: &Outlines<R>,
    ) -> bool;

    /// Its first event with a piece that it does not overlap, leaving out any that is an arc's
    /// for a convex body.
    fn cast(&self, travel: &Travel<R>, piece: &Piece<R>) -> Option<Event<R>>;

    /// A point that moves with it, and is stored rather than worked out.
    #[inline(always)]
    fn anchor(&self) -> Point<R> {
        self.as_convex().map_or_else(|| self.bounds().min, |convex| convex.core.min)
    }

    #[inline]
    fn has_area(&self) -> bool {
        self.as_convex().is_none_or(Convex::has_area)
    }

    /// The box that it passes over.
    #[inline]
    fn swept(&self, motion: Vector<R>) -> Aabb<R> {
        Travel::new(motion, Until::Overlap).swept(&self.bounds())
    }

    /// The grid that it stops on.
    #[inline]
    fn grid(&self, motion: Vector<R>) -> Grid<R> {
        Grid::new(&self.swept(motion), motion)
    }
}

/// A box, a circle or a capsule.
#[derive(Clone, Copy)]
pub(super) struct ConvexBody<R: Raw> {
    pub shape: Convex<R>,
    /// It has them if it is round, or if any obstacle may be.
    pub rims: Option<&'static Rims<R>>,
}

impl<R: Raw> Body<R> for ConvexBody<R> {
    #[inline(always)]
    fn moved(&self, by: Vector<R>) -> Result<Self, OutOfRange> {
        Ok(Self { shape: self.shape.moved(by)?, rims: self.rims })
    }

    #[inline(always)]
    fn bounds(&self) -> Aabb<R> {
        self.shape.bounds()
    }

    #[inline(always)]
    fn as_convex(&self) -> Option<&Convex<R>> {
        Some(&self.shape)
    }

    #[inline(always)]
    fn rims(&self, piece: &Convex<R>) -> Option<&Rims<R>> {
        self.rims.filter(|_| self.shape.is_round() || piece.is_round())
    }

    #[inline(always)]
    fn overlaps(&self, piece: &Convex<R>) -> bool {
        self.shape.overlaps(piece, self.rims)
    }

    #[inline(always)]
    fn is_buried_in(&self, rings: Rings<'_, R>, _: Proxy<'_, R>, outlines: &Outlines<R>) -> bool {
        (outlines.buries)(&self.shape, rings)
    }

    #[inline]
    fn cast(&self, travel: &Travel<R>, piece: &Piece<R>) -> Option<Event<R>> {
        match self.rims(&piece.convex) {
            Some(rims) => (rims.cast_at_faces)(&self.shape, travel, &piece.convex),
            None => cast_straight(&self.shape, travel, piece),
        }
    }
}

/// A polygon is a region of one ring.
impl<R: Raw> Body<R> for Region<'_, R> {
    fn moved(&self, by: Vector<R>) -> Result<Self, OutOfRange> {
        self.moved(by).or(Err(OutOfRange))
    }

    fn bounds(&self) -> Aabb<R> {
        Proxy::of(self).bounds()
    }

    #[inline(always)]
    fn as_convex(&self) -> Option<&Convex<R>> {
        None
    }

    fn overlaps(&self, piece: &Convex<R>) -> bool {
        overlaps_shape(self, Proxy::of(&piece.to_shape()))
    }

    fn is_buried_in(&self, _: Rings<'_, R>, shape: Proxy<'_, R>, _: &Outlines<R>) -> bool {
        overlaps_shape(self, shape)
    }

    #[inline(never)]
    fn cast(&self, travel: &Travel<R>, piece: &Piece<R>) -> Option<Event<R>> {
        let mut event = None;
        first_event(Proxy::of(self), travel, Proxy::of(&piece.convex.to_shape()), &mut event);
        event
    }
}

#[inline(never)]
fn overlaps_shape<R: Raw>(body: &Region<'_, R>, shape: Proxy<'_, R>) -> bool {
    overlaps(Proxy::of(body), shape)
}
