//! Tile maps. Each query wraps one in the library's own map, which reads it in place.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use edgesweep::__private::foreign::{Grid, TileKind};
use edgesweep::levels::{Decoder, Flip, TileMap};
use edgesweep::{Aabb, Collider, Obstacle, Point, Shape};

use super::{ES_SENSOR, Source, Visitor};
use crate::lists::list;
use crate::shape::es_shape;
use crate::status::*;
use crate::values::{es_aabb, es_point, es_vector};

/// A flag of a tile: its whole cell is a box.
pub const ES_SOLID: u32 = 1 << 1;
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
    /// `ES_SOLID`, `ES_SENSOR`.
    flags: u32,
    reserved: [u32; 2],
}

/// A grid of tiles, read in place. Entries in RAM may change between calls.
#[repr(C)]
pub struct es_tile_map {
    /// The rows, from the least y on. Each entry is a place in `tiles`, and any place past the
    /// last is empty. All of its bits count, so it can hold no flip or palette. A map is quickest if
    /// tile 0 is the empty one.
    entries: *const c_void,
    /// 1 for `uint8_t`, or 2 for `uint16_t`.
    pub(super) entry_size: u32,
    /// From 1 to 65,535.
    columns: u32,
    /// Up to 65,535.
    rows: u32,
    /// The least corner of the first cell.
    origin: es_point,
    cell_size: es_vector,
    /// A cell's id is this plus its place among the entries.
    first_id: u32,
    tiles: *const es_tile,
    tile_count: usize,
    /// If shapes overhang their cells, the box around those of all tiles. Otherwise zero, or a cell.
    reach: es_aabb,
    /// `ES_SOLID_OUTSIDE`.
    flags: u32,
    reserved: [u32; 3],
}

/// Evaluates `$query` with `$map` bound to the library's map, for either size of entry.
macro_rules! with_map {
    ($map:ident, $source:expr => $query:expr) => {
        if $map.entry_size == 1 {
            let spare = &mut core::mem::MaybeUninit::uninit();
            let $map = $map.get::<u8>($source, spare)?;
            $query
        } else {
            let spare = &mut core::mem::MaybeUninit::uninit();
            let $map = $map.get::<u16>($source, spare)?;
            $query
        }
    };
}
pub(super) use with_map;

/// What a tile needs of the map and the query that it is in.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    map: &'a es_tile_map,
    source: &'a Source<'a>,
}

impl<Entry: Copy + Into<usize>> Decoder<Entry> for Reader<'_> {
    #[inline(always)]
    fn decode(&self, &entry: &Entry) -> (usize, Flip) {
        (entry.into(), Flip::NONE)
    }
}

type Map<'a, Entry> = TileMap<'a, i32, Entry, Reader<'a>, es_tile>;

impl es_tile_map {
    /// Makes the library's own map in `spare`. To return it would copy it a byte at a time.
    #[inline(always)]
    pub(super) fn get<'s, 'a, Entry: Copy + Into<usize>>(
        &'a self,
        source: &'a Source<'a>,
        spare: &'s mut MaybeUninit<Map<'a, Entry>>,
    ) -> Checked<&'s Map<'a, Entry>> {
        let counts @ [columns, rows] = [self.columns as usize, self.rows as usize];
        let is_sized = self.entry_size as usize == size_of::<Entry>();
        require(is_sized && columns != 0 && (columns | rows) >> 16 == 0, ES_BAD_LENGTH)?;
        let entries = list(self.entries.cast(), columns * rows)?;
        let tiles = list(self.tiles, self.tile_count)?;
        let first_filled = matches!(tiles, [es_tile { shape_count: 0, flags: 0, .. }, ..]);

        let es_aabb { min, max } = self.reach;
        let is_in_cell = min.x | min.y == 0
            && max.x.cast_unsigned() <= self.cell_size.x.cast_unsigned()
            && max.y.cast_unsigned() <= self.cell_size.y.cast_unsigned();
        let (origin, size) = (self.origin.into(), self.cell_size.into());
        let reader = Reader { map: self, source };
        let on = |grid: Grid| {
            grid.map(entries, reader, tiles, first_filled.into()).with_first_id(self.first_id)
        };
        let map = match Grid::by_shift(origin, size, counts) {
            Some(grid) if is_in_cell => spare.write(on(grid)),
            _ => spare.write(on(Grid::new(origin, size, counts, self.reach.get()?)?)),
        };
        if self.flags != 0 {
            require(self.flags == ES_SOLID_OUTSIDE, ES_UNKNOWN_FLAG)?;
            if source.heeded(1).is_some() {
                *map = map.with_solid_outside();
            }
        }
        Ok(map)
    }

    pub(super) fn verify(&self, source: &Source<'_>) -> Checked {
        let _map = self;
        with_map!(_map, source => ());
        list(self.tiles, self.tile_count)?.iter().try_for_each(|tile| {
            tile.check_flags()?;
            list(tile.shapes, tile.shape_count)?
                .iter()
                .try_for_each(|shape| shape.verify().and(self.place(shape, Point::ZERO).map(drop)))
        })
    }

    /// One of a tile's shapes, in the cell with this least corner.
    #[inline(never)]
    fn place<'a>(&self, shape: &'a es_shape, corner: Point<i32>) -> Checked<Shape<'a, i32>> {
        let spare = &mut MaybeUninit::uninit();
        let (shape, es_aabb { min, max }) = (shape.get(spare)?, self.reach);
        let bounds = shape.bounds();
        let is_within = min.x.min(0) <= bounds.min().x
            && min.y.min(0) <= bounds.min().y
            && bounds.max().x <= max.x.max(self.cell_size.x)
            && bounds.max().y <= max.y.max(self.cell_size.y);
        require(is_within, ES_TILE_OVERHANGS)?;
        Ok(shape.translated(corner.to_vector())?)
    }
}

impl es_tile {
    #[inline(always)]
    fn check_flags(&self) -> Checked {
        require(self.flags & !(ES_SOLID | ES_SENSOR) == 0, ES_UNKNOWN_FLAG)
    }

    #[inline(always)]
    fn offer(&self, reader: &Reader, cell: Aabb<i32>, id: u32, visitor: &mut Visitor) -> Checked {
        self.check_flags()?;
        let Some(layers) = reader.source.heeded(self.layers) else { return Ok(()) };
        let mut obstacle = Obstacle::new(Shape::Aabb(cell), id).on_layers(layers);
        obstacle.one_way = self.one_way.unless_zero();
        obstacle.is_sensor = self.flags & ES_SENSOR != 0;
        if self.flags & ES_SOLID != 0 {
            visitor(&obstacle);
        }
        for shape in list(self.shapes, self.shape_count)? {
            obstacle.shape = reader.map.place(shape, cell.min())?;
            reader.source.admit(&obstacle)?;
            visitor(&obstacle);
        }
        Ok(())
    }
}

impl TileKind<i32, Reader<'_>> for es_tile {
    const IS_BOX: bool = false;

    #[inline(always)]
    fn is_solid_cell(&self, reader: &Reader<'_>, mask: u32) -> Option<bool> {
        match (self.flags, self.shape_count) {
            (0, 0) => Some(false),
            (ES_SOLID, 0) if self.one_way.unless_zero().is_none() => {
                Some(reader.source.heeded(self.layers).is_some_and(|layers| layers & mask != 0))
            }
            (flags, _) => (flags & !ES_SOLID == ES_SENSOR).then_some(false),
        }
    }

    #[inline(always)]
    fn show(&self, reader: &Reader<'_>, _: Flip, cell: Aabb<i32>, id: u32, visitor: &mut Visitor) {
        reader.source.note(self.offer(reader, cell, id, visitor));
    }
}
