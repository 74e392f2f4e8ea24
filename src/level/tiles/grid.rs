//! The plainest tile map.

use super::decoder::Plain;
use super::map::TileMap;
use super::tile::Tile;
use crate::error::Error;
use crate::kernel::Aabb;
use crate::level::obstacle::{Obstacle, Obstacles, Probe};
use crate::level::outcome::Outcome;
use crate::level::ray::{Ray, RayEntry};
use crate::level::slide::Needs;
use crate::level::source::Collector;
use crate::number::Scalar;
use crate::shape::Token;

/// A map of tile numbers, read in place, as a source of obstacles. It is the [`TileMap`] with no flips
/// and no overhang.
///
/// The map lists its rows from the least y on. An entry is an index into the list of tiles, and
/// one past that list's end is empty, as is everything around the map. An obstacle's id is its
/// cell's place in the map. With floats, shaped tiles abut exactly only if the cell's size and
/// the origin are multiples of one power of two, as whole pixels are.
///
/// ```
/// use edgesweep::{Aabb, Point, Shape, SlideRules, Solid, Tile, TileGrid, Vector, polygon};
///
/// static MAP: [u8; 8] = [
///     0, 0, 2, 1, //
///     1, 1, 1, 1, //
/// ];
/// static TILES: [Tile<i32>; 3] =
///     [Tile::EMPTY, Tile::SOLID, Tile::shaped(Shape::Polygon(polygon![(0, 8), (8, 0), (8, 8)]))];
/// let first_cell = Aabb::new(Point::new(0, 0), Point::new(8, 8))?;
/// let level = TileGrid::new(&MAP, 4, first_cell, &TILES)?;
///
/// let player = Aabb::new(Point::new(2, 2), Point::new(6, 8))?;
/// let rules = SlideRules::new().with_floors(Vector::new(0, -1), 1, 1);
/// let walked = player.move_and_slide(Vector::new(14, 1), &level, &rules)?;
/// assert_eq!(walked.body.max(), Point::new(20, 4));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TileGrid<'a, S: Scalar, Entry = u8>(pub(crate) TileMap<'a, S, Entry>);

impl<'a, S: Scalar, Entry: Copy + Into<usize>> TileGrid<'a, S, Entry> {
    /// A grid that is `columns` wide, with the map's first entry in `first_cell`.
    ///
    /// Fails with [`Error::RaggedMap`], [`Error::Empty`] if the cell has no area,
    /// [`Error::TileOverhangs`], or [`Error::OutOfRange`] if the grid leaves the scalar's range.
    pub fn new(
        map: &'a [Entry],
        columns: usize,
        first_cell: Aabb<S>,
        tiles: &'a [Tile<'a, S>],
    ) -> Result<Self, Error> {
        TileMap::of_tiles(map, columns, first_cell, Plain, tiles, false).map(Self)
    }

    /// Counts the ids from `first_id` on, to keep them apart from another source's.
    #[must_use]
    pub const fn with_first_id(self, first_id: u32) -> Self {
        Self(self.0.with_first_id(first_id))
    }
}

impl<S: Scalar, Entry: Copy + Into<usize>> Obstacles<S> for TileGrid<'_, S, Entry> {
    #[inline]
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        self.0.visit(near, visitor);
    }

    #[inline]
    fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        self.0.visit_along(probe, visitor);
    }

    #[inline]
    fn collect_parts(&self, near: &Aabb<S>, collector: &mut dyn Collector<S::AsRaw>, _: Token) {
        self.0.collect_parts(near, collector, Token);
    }

    #[inline(always)]
    fn needs(&self, _: Token) -> Needs<S::AsRaw> {
        self.0.needs(Token)
    }

    #[inline(always)]
    fn cast_ray_directly(
        &self,
        ray: &Ray<S::AsRaw>,
        mask: u32,
        _: Token,
    ) -> Option<Outcome<RayEntry<S::AsRaw>>> {
        self.0.cast_ray_directly(ray, mask, Token)
    }
}
