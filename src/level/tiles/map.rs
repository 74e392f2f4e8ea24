//! Making a tile map, and looking up its cells.

use super::decoder::{Decoder, Plain};
use super::tile::{Fill, Tile};
use crate::error::Error;
use crate::kernel::{Aabb, GridLines, Point};
use crate::level::slide::Needs;
use crate::number::{Scalar, difference, is_less};

/// A map of tiles as an editor or a console stores it, read in place, as a source of obstacles.
///
/// The entries list the rows from the least y on. The decoder `D` turns each into a place in the list
/// of tiles and a flip, and a place past the list's end is empty. `T` is [`Tile`], or `bool` for
/// tiles that are only empty or solid. An obstacle's id is its cell's place among the entries.
///
/// With floats, shaped tiles abut exactly only if the cell's size and the origin are multiples of one
/// power of two, as whole pixels are.
///
/// ```
/// use edgesweep::levels::{Gba, Level, TileMap};
/// use edgesweep::{Aabb, Point, Shape, Tile, Vector, aabb, flipped_tiles, polygon, tile_map};
///
/// const CELL: Aabb<i32> = aabb![(0, 0), (8, 8)];
/// const DRAWN: [Tile<i32>; 2] =
///     [Tile::EMPTY, Tile::shaped(Shape::Polygon(polygon![(0, 8), (8, 0), (8, 8)]))];
/// static TILES: [Tile<i32>; 2] = flipped_tiles!(DRAWN, CELL, Gba);
/// // A slope, and the same one flipped.
/// static HILL: TileMap<i32, u16, Gba> = tile_map!(&[0x001, 0x401], 2, CELL, Gba, &TILES);
///
/// let hit = HILL.cast_ray(Point::new(14, -9), Vector::new(0, 99))?.hit().unwrap();
/// assert_eq!(hit.point(), Point::new(14, 6));
/// assert_eq!(HILL.cell_of(hit.id).map(|cell| *cell.entry), Some(0x401));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Debug)]
pub struct TileMap<'a, S: Scalar, Entry, D = Plain, T = Tile<'a, S>> {
    pub(super) is_outside_solid: bool,
    pub(super) entries: &'a [Entry],
    pub(super) decoder: D,
    pub(super) tiles: &'a [T],
    /// The tiles before this one are empty, which most entries then show with no look-up.
    pub(super) first_filled: usize,
    pub(super) first_id: u32,
    pub(crate) columns: GridLines<S::AsRaw>,
    pub(crate) rows: GridLines<S::AsRaw>,
    pub(super) needs: Needs<S::AsRaw>,
}

/// One cell of a [`TileMap`].
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct MapCell<'a, S, Entry> {
    /// From the least x on.
    pub column: usize,
    /// From the least y on.
    pub row: usize,
    /// Its place among the entries.
    pub index: usize,
    /// The id of its obstacles.
    pub id: u32,
    /// The whole cell, whatever its tile holds.
    pub bounds: Aabb<S>,
    /// As it is stored, with any flips.
    pub entry: &'a Entry,
}

macro_rules! tried {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

impl<'a, S: Scalar, Entry, D: Decoder<Entry> + Copy> TileMap<'a, S, Entry, D> {
    /// A map that is `columns` wide, with its first entry in `first_cell`. Shapes may overhang their
    /// cells, and the farthest that any does makes every query read that many more cells.
    /// [`tile_map!`](crate::tile_map!) makes one at compile time.
    ///
    /// It takes O(1) for each shape, and reads no entry. Fails with [`Error::RaggedMap`],
    /// [`Error::Empty`] if the cell has no area, [`Error::OutOfRange`] if a shape could leave the
    /// scalar's range, or [`Error::TileNotFlipped`] if the decoder has flips and the tiles were not
    /// made by [`flipped_tiles!`](crate::flipped_tiles!) for it and for this cell.
    pub const fn new(
        entries: &'a [Entry],
        columns: usize,
        first_cell: Aabb<S>,
        decoder: D,
        tiles: &'a [Tile<'a, S>],
    ) -> Result<Self, Error> {
        Self::of_tiles(entries, columns, first_cell, decoder, tiles, true)
    }

    pub(super) const fn of_tiles(
        entries: &'a [Entry],
        columns: usize,
        first_cell: Aabb<S>,
        decoder: D,
        tiles: &'a [Tile<'a, S>],
        may_overhang: bool,
    ) -> Result<Self, Error> {
        let layout = tried!(Layout::new(entries.len(), columns, first_cell));
        let (mut reach, mut first_filled, mut tile) = (layout.cell, 0, 0);
        let mut needs = Needs::NOTHING;
        while tile < tiles.len() {
            let Some(bounds) = tiles[tile].bounds(layout.cell, D::FLIPS.copies()) else {
                return Err(Error::TileNotFlipped { tile });
            };
            let is_within =
                bounds.min.coincides(layout.cell.min) && bounds.max.coincides(layout.cell.max);
            if !(may_overhang || is_within) {
                return Err(Error::TileOverhangs { tile });
            }
            first_filled +=
                (first_filled == tile && matches!(tiles[tile].fill, Fill::Nothing)) as usize;
            needs = needs.and(tiles[tile].needs);
            (reach, tile) = (reach.union(&bounds), tile + 1);
        }
        layout.map(entries, decoder, tiles, first_filled, needs, reach)
    }
}

impl<'a, S: Scalar, Entry, D: Decoder<Entry> + Copy> TileMap<'a, S, Entry, D, bool> {
    /// As [`new`](TileMap::new), for tiles that are only solid or empty. A query on it links the code
    /// for no shape but boxes.
    ///
    /// ```
    /// use edgesweep::levels::{Level, Plain, TileMap};
    /// use edgesweep::{Point, aabb, tile_map};
    ///
    /// static CAVE: TileMap<i32, u8, Plain, bool> =
    ///     tile_map!(blocks: &[0, 1, 1, 0], 2, aabb![(0, 0), (8, 8)], Plain, &[false, true]);
    /// // Nothing slips between two blocks that share a corner.
    /// assert!(!CAVE.has_line_of_sight(Point::new(1, 1), Point::new(15, 15))?);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    pub const fn from_blocks(
        entries: &'a [Entry],
        columns: usize,
        first_cell: Aabb<S>,
        decoder: D,
        is_solid: &'a [bool],
    ) -> Result<Self, Error> {
        let layout = tried!(Layout::new(entries.len(), columns, first_cell));
        let mut first_filled = 0;
        while first_filled < is_solid.len() && !is_solid[first_filled] {
            first_filled += 1;
        }
        layout.map(entries, decoder, is_solid, first_filled, Needs::NOTHING, layout.cell)
    }
}

impl<'a, S: Scalar, Entry, D: Copy, T> TileMap<'a, S, Entry, D, T> {
    /// The entries are as many as the cells between the lines.
    #[inline(always)]
    pub(crate) const fn between(
        [columns, rows]: [GridLines<S::AsRaw>; 2],
        entries: &'a [Entry],
        decoder: D,
        tiles: &'a [T],
        first_filled: usize,
        needs: Needs<S::AsRaw>,
    ) -> Self {
        let (is_outside_solid, first_id) = (false, 0);
        Self {
            is_outside_solid,
            entries,
            decoder,
            tiles,
            first_filled,
            first_id,
            columns,
            rows,
            needs,
        }
    }

    /// Counts the ids from `first_id` on, to keep them apart from another source's.
    #[must_use]
    pub const fn with_first_id(self, first_id: u32) -> Self {
        Self { first_id, ..self }
    }

    /// Makes all that is around the map solid, on the layer of the lowest bit. Its id is the one after
    /// the last cell's.
    #[must_use]
    pub const fn with_solid_outside(self) -> Self {
        Self { is_outside_solid: true, ..self }
    }

    /// The same map over other entries, in O(1): a copy in RAM, whose blocks can be broken.
    ///
    /// Fails with [`Error::RaggedMap`] unless there are as many.
    pub const fn with_entries(self, entries: &'a [Entry]) -> Result<Self, Error> {
        if entries.len() == self.entries.len() {
            Ok(Self { entries, ..self })
        } else {
            Err(Error::RaggedMap)
        }
    }

    /// The cell in a column and a row, if that is on the map.
    #[inline]
    pub fn cell(&self, column: usize, row: usize) -> Option<MapCell<'a, S, Entry>> {
        if column >= self.columns.cells || row >= self.rows.cells {
            return None;
        }
        let index = row * self.columns.cells + column;
        let (id, bounds) = (self.id(index), Aabb::from_raw(self.bounds(column, row)));
        Some(MapCell { column, row, index, id, bounds, entry: self.entries.get(index)? })
    }

    /// The cell that holds a point. A cell has the sides with its least coordinates.
    #[inline]
    pub fn cell_at(&self, point: Point<S>) -> Option<MapCell<'a, S, Entry>> {
        let point = Point::try_new(point.x, point.y).ok()?.raw();
        self.cell(self.columns.cell_at(point.x)?, self.rows.cell_at(point.y)?)
    }

    /// The cell that an obstacle's id stands for. Take any tag off first.
    #[inline]
    pub fn cell_of(&self, id: u32) -> Option<MapCell<'a, S, Entry>> {
        let index = usize::try_from(id.wrapping_sub(self.first_id)).ok()?;
        self.cell(index.checked_rem(self.columns.cells)?, index.checked_div(self.columns.cells)?)
    }
}

impl<S: Scalar, Entry, D, T> TileMap<'_, S, Entry, D, T> {
    #[inline(always)]
    pub(super) fn id(&self, index: usize) -> u32 {
        self.first_id.wrapping_add(index as u32)
    }

    /// A cell's place among the entries, if it is on the map.
    #[inline(always)]
    pub(super) fn index(&self, column: isize, row: isize) -> Option<usize> {
        let (column, row) = (column as usize, row as usize);
        (column < self.columns.cells && row < self.rows.cells)
            .then(|| row * self.columns.cells + column)
    }

    #[inline(always)]
    pub(super) fn entry(&self, column: isize, row: isize) -> Option<&Entry> {
        self.entries.get(self.index(column, row)?)
    }

    #[inline(always)]
    pub(super) fn bounds(&self, column: usize, row: usize) -> Aabb<S::AsRaw> {
        let corner = |ahead| Point::new(self.columns.at(column + ahead), self.rows.at(row + ahead));
        Aabb { min: corner(0), max: corner(1) }
    }
}

impl<S: Scalar, Entry, D: Copy, T> Clone for TileMap<'_, S, Entry, D, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Scalar, Entry, D: Copy, T> Copy for TileMap<'_, S, Entry, D, T> {}

impl<S: Copy, Entry> Clone for MapCell<'_, S, Entry> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Copy, Entry> Copy for MapCell<'_, S, Entry> {}

/// Where a map's cells are.
#[derive(Clone, Copy)]
struct Layout<S: Scalar> {
    origin: Point<S::AsRaw>,
    /// One cell, moved to the origin.
    cell: Aabb<S::AsRaw>,
    columns: usize,
    rows: usize,
}

impl<S: Scalar> Layout<S> {
    const fn new(entries: usize, columns: usize, first_cell: Aabb<S>) -> Result<Self, Error> {
        let (min, max) = (first_cell.min.raw(), first_cell.max.raw());
        let rows = match entries.checked_div(columns) {
            Some(rows) if rows * columns == entries => rows,
            _ => return Err(Error::RaggedMap),
        };
        if !(is_less(min.x, max.x) && is_less(min.y, max.y)) {
            return Err(Error::Empty);
        }
        let (Some(width), Some(height)) = (difference(max.x, min.x), difference(max.y, min.y))
        else {
            return Err(Error::OutOfRange);
        };
        let cell = Aabb { min: Point::ZERO, max: Point::new(width, height) };
        Ok(Self { origin: min, cell, columns, rows })
    }

    /// `reach` is the box around the cell and all that any tile puts in it.
    const fn map<'a, Entry, D: Copy, T>(
        self,
        entries: &'a [Entry],
        decoder: D,
        tiles: &'a [T],
        first_filled: usize,
        needs: Needs<S::AsRaw>,
        Aabb { min, max }: Aabb<S::AsRaw>,
    ) -> Result<TileMap<'a, S, Entry, D, T>, Error> {
        let (origin, size) = (self.origin, self.cell.max);
        let (Some(columns), Some(rows)) = (
            GridLines::new(origin.x, size.x, self.columns, [min.x, max.x]),
            GridLines::new(origin.y, size.y, self.rows, [min.y, max.y]),
        ) else {
            return Err(Error::OutOfRange);
        };
        Ok(TileMap::between([columns, rows], entries, decoder, tiles, first_filled, needs))
    }
}
