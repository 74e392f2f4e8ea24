//! A tile map as a source of obstacles.

use super::obstacle::{Obstacle, Obstacles};
use crate::error::Error;
use crate::kernel::{Aabb, GridLines, Point, Vector};
use crate::number::Scalar;
use crate::shape::{Proxy, Shape};

/// What one kind of tile puts in a body's way.
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a, S: Scalar> {
    pub(crate) fill: Fill<'a, S>,
    pub(crate) one_way: Option<Vector<S>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fill<'a, S: Scalar> {
    Nothing,
    Cell,
    Shape(Shape<'a, S>),
}

impl<'a, S: Scalar> Tile<'a, S> {
    /// Nothing.
    pub const EMPTY: Self = Self { fill: Fill::Nothing, one_way: None };
    /// The whole cell.
    pub const SOLID: Self = Self { fill: Fill::Cell, ..Self::EMPTY };

    /// A shape, such as a slope, in a cell whose least corner is at the origin.
    pub const fn shaped(shape: Shape<'a, S>) -> Self {
        Self { fill: Fill::Shape(shape), ..Self::EMPTY }
    }

    /// Makes it a one-way platform, as [`Obstacle::one_way`] does.
    #[must_use]
    pub const fn one_way(self, side: Vector<S>) -> Self {
        Self { one_way: Some(side), ..self }
    }
}

/// A map of tile numbers, read in place, as a source of obstacles.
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
pub struct TileGrid<'a, S: Scalar, Entry = u8> {
    map: &'a [Entry],
    tiles: &'a [Tile<'a, S>],
    /// The tiles before this one are empty, which most entries then show with no look-up.
    first_filled: usize,
    pub(crate) columns: GridLines<S::AsRaw>,
    pub(crate) rows: GridLines<S::AsRaw>,
    first_id: u32,
}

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
        let rows = map.len().checked_div(columns).filter(|rows| rows * columns == map.len());
        let rows = rows.ok_or(Error::RaggedMap)?;
        let first_cell = Proxy::of(&first_cell).bounds();
        if !first_cell.has_area() {
            return Err(Error::Empty);
        }
        let size = first_cell.min.checked_vector_to(first_cell.max).ok_or(Error::OutOfRange)?;
        let cell = Aabb::spanning(Point::ZERO, size.to_point());
        let overhangs = |tile: &Tile<'a, S>| match &tile.fill {
            Fill::Shape(shape) => !cell.encloses(&Proxy::of(shape).bounds()),
            Fill::Nothing | Fill::Cell => false,
        };
        if let Some(tile) = tiles.iter().position(overhangs) {
            return Err(Error::TileOverhangs { tile });
        }
        Ok(Self {
            map,
            tiles,
            first_filled: tiles
                .iter()
                .take_while(|tile| matches!(tile.fill, Fill::Nothing))
                .count(),
            columns: GridLines::new(first_cell.min.x, size.x, columns).ok_or(Error::OutOfRange)?,
            rows: GridLines::new(first_cell.min.y, size.y, rows).ok_or(Error::OutOfRange)?,
            first_id: 0,
        })
    }

    /// Counts the ids from `first_id` on, to keep them apart from another source's.
    #[must_use]
    pub const fn with_first_id(self, first_id: u32) -> Self {
        Self { first_id, ..self }
    }
}

impl<S: Scalar, Entry: Copy + Into<usize>> Obstacles<S> for TileGrid<'_, S, Entry> {
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        let Aabb { min, max } = Proxy::of(near).bounds();
        let columns = self.columns.cells_meeting(min.x, max.x);
        for row in self.rows.cells_meeting(min.y, max.y) {
            let start = row * self.columns.cells;
            let Some(entries) = self.map.get(start + columns.start..start + columns.end) else {
                continue;
            };
            for (column, &entry) in (columns.start..).zip(entries) {
                if entry.into() >= self.first_filled
                    && let Some(tile) = self.tiles.get(entry.into())
                {
                    self.show(tile, column, row, visitor);
                }
            }
        }
    }
}

impl<S: Scalar, Entry> TileGrid<'_, S, Entry> {
    #[inline(never)]
    fn show(
        &self,
        tile: &Tile<'_, S>,
        column: usize,
        row: usize,
        visitor: &mut dyn FnMut(&Obstacle<'_, S>),
    ) {
        let corner = |ahead| {
            Point::from_raw(Point::new(self.columns.at(column + ahead), self.rows.at(row + ahead)))
        };
        let id = self.first_id.wrapping_add((row * self.columns.cells + column) as u32);
        let mut show = |shape| visitor(&Obstacle { shape, id, one_way: tile.one_way, motion: Vector::ZERO });
        // A shape is within its cell, and the cell within range, so it can be moved there.
        match &tile.fill {
            Fill::Nothing => {}
            Fill::Cell => show(Shape::Aabb(Aabb { min: corner(0), max: corner(1) })),
            Fill::Shape(shape) => _ = shape.moved(corner(0).to_vector()).map(show),
        }
    }
}
