//! What the solver asks of a body. It is compiled once for convex bodies, and once for outlines.

use super::OutOfRange;
use super::convex::Convex;
use super::piece::Piece;
use crate::kernel::{Aabb, Grid, Point, Travel, Until, Vector};
use crate::narrow::{Event, Location, first_event, overlaps, side_of_rings};
use crate::number::Raw;
use crate::shape::{Proxy, Region, Rings};

pub(crate) trait Body<R: Raw>: Copy {
    fn moved(&self, by: Vector<R>) -> Result<Self, OutOfRange>;

    fn bounds(&self) -> Aabb<R>;

    /// Itself, unless it is an outline.
    fn as_convex(&self) -> Option<&Convex<R>>;

    fn overlaps(&self, piece: &Convex<R>) -> bool;

    /// Whether it is inside some rings, given that it overlaps none of their edges.
    fn is_buried_in(&self, rings: Rings<'_, R>, shape: Proxy<'_, R>) -> bool;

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

impl<R: Raw> Body<R> for Convex<R> {
    #[inline(always)]
    fn moved(&self, by: Vector<R>) -> Result<Self, OutOfRange> {
        self.moved(by)
    }

    #[inline(always)]
    fn bounds(&self) -> Aabb<R> {
        self.bounds()
    }

    #[inline(always)]
    fn as_convex(&self) -> Option<&Self> {
        Some(self)
    }

    #[inline(always)]
    fn overlaps(&self, piece: &Self) -> bool {
        self.overlaps(piece)
    }

    fn is_buried_in(&self, rings: Rings<'_, R>, _: Proxy<'_, R>) -> bool {
        let diagonal = self.diagonal();
        side_of_rings(rings, diagonal.start, diagonal.delta()) == Location::Inside
    }

    #[inline(always)]
    fn cast(&self, travel: &Travel<R>, piece: &Piece<R>) -> Option<Event<R>> {
        super::cast::cast_at_faces(self, travel, piece)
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

    fn is_buried_in(&self, _: Rings<'_, R>, shape: Proxy<'_, R>) -> bool {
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
