//! A tile map as a source of obstacles.

use core::ops::Range;

use super::obstacle::{Obstacle, Obstacles};
use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::{Dyadic, Number, Raw, Scalar, from_steps, ordinal};
use crate::shape::{Chain, HasForm, Polygon, Shape, Token};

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
    pub(crate) columns: Lines<S::AsRaw>,
    pub(crate) rows: Lines<S::AsRaw>,
    first_id: u32,
}

/// The grid's lines across one axis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines<R> {
    first: R,
    last: R,
    spacing: R,
    /// Set if an integer spacing is two to this power, and the length fits 32 bits. The GBA and
    /// the Cortex-M0 have no divider.
    shift: Option<u8>,
    pub cells: usize,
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
        let first_cell = first_cell.form(Token).bounds();
        if !first_cell.has_area() {
            return Err(Error::Empty);
        }
        let size = first_cell.min.checked_vector_to(first_cell.max).ok_or(Error::OutOfRange)?;
        let cell = Aabb::spanning(Point::ZERO, size.to_point());
        let overhangs = |tile: &Tile<'a, S>| matches!(tile.fill, Fill::Shape(shape) if !cell.encloses(&shape.form(Token).bounds()));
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
            columns: Lines::new(first_cell.min.x, size.x, columns).ok_or(Error::OutOfRange)?,
            rows: Lines::new(first_cell.min.y, size.y, rows).ok_or(Error::OutOfRange)?,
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
        let Aabb { min, max } = near.form(Token).bounds();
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
        let mut show = |shape| visitor(&Obstacle { shape, id, one_way: tile.one_way });
        // A shape is within its cell, and the cell within range, so it can be moved there.
        match &tile.fill {
            Fill::Nothing => {}
            Fill::Cell => show(Shape::Aabb(Aabb { min: corner(0), max: corner(1) })),
            Fill::Shape(Shape::Polygon(Polygon { chain })) if !S::AsRaw::IS_FLOAT => {
                let by = corner(0).raw().to_vector();
                let offset = chain.offset.to_point().shifted(by).to_vector();
                let Aabb { min, max } = chain.bounds;
                let bounds = Aabb { min: min.shifted(by), max: max.shifted(by) };
                show(Shape::Polygon(Polygon { chain: Chain { offset, bounds, ..*chain } }));
            }
            Fill::Shape(shape) => _ = shape.translated(corner(0).to_vector()).map(show),
        }
    }
}

impl<R: Raw> Lines<R> {
    fn new(first: R, spacing: R, cells: usize) -> Option<Self> {
        let last = R::narrow(first.widen() + spacing.widen() * Number::from_i64(cells as i64))?;
        let steps = ordinal(spacing).unsigned_abs();
        let is_short = u32::try_from(ordinal(last).abs_diff(ordinal(first))).is_ok();
        let shift = (is_short && steps.is_power_of_two()).then_some(steps.trailing_zeros() as u8);
        Some(Self { first, last, spacing, shift, cells })
    }

    /// Where a line is. Neighbouring cells share it, so no rounding can part them.
    #[inline(always)]
    fn at(&self, line: usize) -> R {
        if R::IS_FLOAT {
            R::narrow(self.first.widen() + self.spacing.widen() * Number::from_i64(line as i64))
                .unwrap_or(self.last)
        } else {
            self.first.shifted(from_steps(ordinal(self.spacing).wrapping_mul(line as i64)))
        }
    }

    #[inline]
    fn cells_meeting(&self, low: R, high: R) -> Range<usize> {
        if !(low <= self.last && self.first <= high) {
            return 0..0;
        }
        let spare = usize::from(R::IS_FLOAT);
        let start =
            if low <= self.first { 0 } else { self.cells_before(low, 1).saturating_sub(2 * spare) };
        let end =
            if high >= self.last { self.cells } else { self.cells_before(high, 0) + 1 + spare };
        start..if R::IS_FLOAT { end.min(self.cells) } else { end }
    }

    /// How many whole cells fit between the first line and `short` grid steps before `value`.
    #[inline]
    fn cells_before(&self, value: R, short: u32) -> usize {
        if R::IS_FLOAT {
            let (cells, _) = (value.widen() - self.first.widen()).div_rem(self.spacing.widen());
            return Dyadic::from(cells.to_real()).integer(0) as usize;
        }
        match self.shift {
            Some(shift) => {
                let distance = (ordinal(value) as u32).wrapping_sub(ordinal(self.first) as u32);
                (distance - short).wrapping_shr(shift.into()) as usize
            }
            None => self.divide(ordinal(value).abs_diff(ordinal(self.first)) - u64::from(short)),
        }
    }

    #[inline(never)]
    fn divide(&self, distance: u64) -> usize {
        distance.checked_div(ordinal(self.spacing).unsigned_abs()).unwrap_or(0) as usize
    }
}
