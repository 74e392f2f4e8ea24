//! Tile maps. The library's own map finds the cells, and each is then swapped for its tile's shapes.

use core::ffi::c_void;

use edgesweep::__private::foreign::map_of_stand_ins;
use edgesweep::levels::{Decoder, Flip};
use edgesweep::{Aabb, Collider, Obstacle, Point, Shape};

use super::{ES_SENSOR, Search, Source, Visitor};
use crate::lists::list;
use crate::shape::es_shape;
use crate::status::*;
use crate::values::{es_aabb, es_point, es_vector};

/// A flag of a tile: its whole cell is a box.
pub const ES_FILLED: u32 = 1 << 1;
/// A flag of a map: all around it is solid, on layer 1, with the id after the last cell's.
pub const ES_SOLID_OUTSIDE: u32 = 1 << 2;

/// What one kind of tile puts in its cell. All zero is nothing.
#[repr(C)]
pub struct es_tile {
    /// In a cell whose least corner is at the origin.
    shapes: *const es_shape,
    shape_count: usize,
    /// As an obstacle's.
    one_way: es_vector,
    /// As an obstacle's.
    layers: u32,
    /// `ES_FILLED`, `ES_SENSOR`.
    flags: u32,
}

/// A grid of tiles, read in place. Entries in RAM may change between calls.
#[repr(C)]
pub struct es_tile_map {
    /// The rows, from the least y on. Each entry is a place in `tiles`. Entry 0 is always empty, and so
    /// is one past the last tile.
    entries: *const c_void,
    /// 1 for `uint8_t`, or 2 for `uint16_t`.
    entry_size: u32,
    columns: u32,
    rows: u32,
    /// The least corner of the first cell.
    origin: es_point,
    cell_size: es_vector,
    /// A cell's id is this plus its place among the entries.
    first_id: u32,
    tiles: *const es_tile,
    tile_count: usize,
    /// If shapes overhang their cells, the box around those of all tiles. Otherwise zero.
    reach: es_aabb,
    /// `ES_SOLID_OUTSIDE`.
    flags: u32,
    reserved: [u32; 3],
}

/// The library's map is given one byte for each cell, so that one copy of its code serves both sizes.
#[derive(Clone, Copy)]
enum Entries<'a> {
    Narrow(&'a [u8]),
    Wide(&'a [u16]),
}

impl Entries<'_> {
    #[inline(always)]
    fn get(self, place: usize) -> Option<usize> {
        match self {
            Self::Narrow(entries) => entries.get(place).map(|&entry| entry.into()),
            Self::Wide(entries) => entries.get(place).map(|&entry| entry.into()),
        }
    }
}

impl Decoder<u8> for Entries<'_> {
    #[inline(always)]
    fn decode(&self, byte: &u8) -> (usize, Flip) {
        let is_filled = match self {
            Self::Narrow(_) => *byte != 0,
            Self::Wide(entries) => {
                self.get((&raw const *byte).addr() - entries.as_ptr().addr()) != Some(0)
            }
        };
        (is_filled.into(), Flip::NONE)
    }
}

impl es_tile_map {
    #[inline(always)]
    pub(super) fn search(
        &self,
        source: &Source<'_>,
        search: Search<'_>,
        visitor: &mut Visitor<'_>,
    ) -> Checked {
        require(self.flags & !ES_SOLID_OUTSIDE == 0, ES_UNKNOWN_FLAG)?;
        let cells = self.columns.checked_mul(self.rows).ok_or(fault(ES_BAD_LENGTH))? as usize;
        let bytes = list::<u8>(self.entries.cast(), cells)?;
        let entries = match self.entry_size {
            1 => Entries::Narrow(bytes),
            2 => Entries::Wide(list(self.entries.cast(), cells)?),
            _ => return Err(fault(ES_BAD_LENGTH)),
        };
        let tiles = list(self.tiles, self.tile_count)?;
        require(self.cell_size.x > 0 && self.cell_size.y > 0, ES_EMPTY_CELL)?;
        let origin = Point::from(self.origin);
        let first_cell = Aabb::new(origin, origin.translated(self.cell_size.into())?)?;
        let mut map = map_of_stand_ins(
            bytes,
            self.columns as usize,
            first_cell,
            entries,
            *self.reach.get()?,
        )?;
        if self.flags & ES_SOLID_OUTSIDE != 0 && source.heeded(1).is_some() {
            map = map.with_solid_outside();
        }
        search.ask(&map, &mut |cell| {
            let mut obstacle = *cell;
            obstacle.id = self.first_id.wrapping_add(cell.id);
            match entries.get(cell.id as usize).map(|number| tiles.get(number)) {
                Some(Some(tile)) => source.note(self.show(tile, source, &mut obstacle, visitor)),
                Some(None) => {}
                // It is the outside.
                None => visitor(&obstacle),
            }
        });
        Ok(())
    }

    /// `obstacle` starts as the whole cell.
    #[inline(always)]
    fn show<'a>(
        &self,
        tile: &'a es_tile,
        source: &Source<'_>,
        obstacle: &mut Obstacle<'a, i32>,
        visitor: &mut Visitor<'_>,
    ) -> Checked {
        require(tile.flags & !(ES_FILLED | ES_SENSOR) == 0, ES_UNKNOWN_FLAG)?;
        let (Some(layers), Shape::Aabb(cell)) = (source.heeded(tile.layers), obstacle.shape) else {
            return Ok(());
        };
        obstacle.layers = layers;
        obstacle.one_way = tile.one_way.unless_zero();
        obstacle.is_sensor = tile.flags & ES_SENSOR != 0;
        if tile.flags & ES_FILLED != 0 {
            visitor(obstacle);
        }
        for shape in list(tile.shapes, tile.shape_count)? {
            obstacle.shape = self.place(shape, cell.min())?;
            visitor(obstacle);
        }
        Ok(())
    }

    #[inline(never)]
    fn place<'a>(&self, shape: &'a es_shape, corner: Point<i32>) -> Checked<Shape<'a, i32>> {
        let (shape, es_aabb { min, max }) = (shape.get()?, self.reach);
        let bounds = shape.bounds();
        let is_within = min.x.min(0) <= bounds.min().x
            && min.y.min(0) <= bounds.min().y
            && bounds.max().x <= max.x.max(self.cell_size.x)
            && bounds.max().y <= max.y.max(self.cell_size.y);
        require(is_within, ES_TILE_OVERHANGS)?;
        Ok(shape.translated(corner.to_vector())?)
    }
}
