//! Tile layers, and the shapes of one tile.

use std::collections::hash_map::{Entry, HashMap};

use tiled::{ChunkData, TileLayer, Tileset};

use super::check::CELLS;
use super::placement::{Flips, Placement};
use super::properties::Properties;
use super::shapes::is_point;
use super::{Reader, Setting};
use crate::error::{Locate, Result, refuse};
use crate::limits::Limit;
use crate::scene::{Figure, Fill, Grid, Point, Tile, Traits};

/// Each has an entry of 16 bits, and so has the empty cell.
const KINDS: Limit = Limit(u16::MAX as u64, "different tiles in a layer");

/// What a tile says of itself, once it is placed.
pub struct Drawn {
    pub properties: Properties,
    /// Each shape's properties take in the tile's. `None` if it has no shapes at all.
    pub shapes: Option<Vec<(Figure, Properties)>>,
}

impl Reader<'_, '_> {
    pub fn tile_layer(&mut self, name: &str, layer: &TileLayer<'_>, outer: Setting) -> Result<()> {
        let Some([left, top, columns, rows]) = extent(layer) else {
            self.note(format!("skipped the layer {name:?}, which is empty"));
            return Ok(());
        };
        self.cells = self.cells.saturating_add(columns.saturating_mul(rows).unsigned_abs());
        CELLS.check(self.cells)?;
        let cell = self.rounder.point(self.cell)?;
        let origin = outer.placement.place(left as f64 * cell.x, top as f64 * cell.y);
        let mut grid = Grid {
            name: name.into(),
            origin: self.rounder.point(origin)?,
            cell,
            columns: columns as usize,
            entries: Vec::new(),
            tiles: vec![Tile { fill: Fill::Nothing, traits: Traits::PLAIN }],
            first_id: 0,
        };
        // Tiles that collide alike share an entry.
        let (mut known, mut alike) = (HashMap::new(), HashMap::from([(key_of(&grid.tiles[0]), 0)]));
        for (x, y) in (top..top + rows).flat_map(|y| (left..left + columns).map(move |x| (x, y))) {
            let Some(used) = layer.get_tile(x as i32, y as i32) else {
                grid.entries.push(0);
                continue;
            };
            let flips = [used.flip_d, used.flip_h, used.flip_v];
            let key = (used.tileset_index(), used.id(), flips);
            let entry = match known.entry(key) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(slot) => {
                    let tile = Source::find(used.get_tileset(), used.id())
                        .and_then(|tile| self.tile(&tile, flips, outer))
                        .at(format_args!("cell ({x}, {y})"))?;
                    let entry = *alike.entry(key_of(&tile)).or_insert(grid.tiles.len());
                    grid.tiles.extend((entry == grid.tiles.len()).then_some(tile));
                    KINDS.check(entry)?;
                    *slot.insert(entry as u16)
                }
            };
            grid.entries.push(entry);
        }
        self.check_range(grid.bounds())?;
        self.scene.grids.push(grid);
        Ok(())
    }

    fn tile(&mut self, tile: &Source<'_>, flips: Flips, outer: Setting) -> Result<Tile> {
        let drawn = self.drawn(tile, Placement::in_cell(tile, flips, self.cell), None)?;
        let traits = |own: Properties| own.or(outer.properties).traits();
        Ok(match drawn.shapes {
            None => Tile { fill: Fill::Cell, traits: traits(drawn.properties) },
            Some(shapes) => {
                let Some(first) = shapes.first().map(|(_, own)| traits(*own)) else {
                    return Ok(Tile { fill: Fill::Nothing, traits: Traits::PLAIN });
                };
                if shapes.iter().any(|(_, own)| traits(*own) != first) {
                    refuse!(
                        "{tile}: its shapes differ in one_way, sensor or layers: use two tiles"
                    );
                }
                let figures: Vec<_> = shapes.into_iter().map(|(figure, _)| figure).collect();
                let is_cell = figures == [Figure::Box(Point::ZERO, self.cell)];
                Tile {
                    fill: if is_cell { Fill::Cell } else { Fill::Figures(figures) },
                    traits: first,
                }
            }
        })
    }

    /// `solid` is that of the object which shows the tile, and overrides the tile's.
    pub fn drawn(
        &mut self,
        tile: &Source<'_>,
        at: Placement,
        solid: Option<bool>,
    ) -> Result<Drawn> {
        let mut properties = turned(properties_of(tile.tileset, tile.id)?, at);
        properties.solid = solid.or(properties.solid);
        if properties.solid == Some(false) {
            self.note(format!("skipped {tile}, which is not solid"));
            return Ok(Drawn { properties, shapes: Some(Vec::new()) });
        }
        let mut shapes: Option<Vec<_>> = None;
        let group = tile.data.as_ref().and_then(|data| data.collision.as_ref());
        for object in group.into_iter().flat_map(|group| group.object_data()) {
            let place = format!("{tile}, object {}", object.id());
            let own = turned(Properties::read(&object.properties).at(&place)?, at).or(properties);
            if is_point(&object.shape) {
                self.note(format!("skipped {place}, which is a point"));
                continue;
            }
            let shapes = shapes.get_or_insert_default();
            if own.solid == Some(false) {
                self.note(format!("skipped {place}, which is not solid"));
            } else {
                let at = Placement::of_object(object).then(at);
                shapes.push((self.figure(&object.shape, at, &place).at(&place)?, own));
            }
        }
        Ok(Drawn { properties, shapes })
    }
}

/// A tile in its tileset.
pub struct Source<'a> {
    pub tileset: &'a Tileset,
    id: u32,
    /// `tiled` has none for the plain tiles of a sheet that names no picture.
    data: Option<tiled::Tile<'a>>,
}

impl<'a> Source<'a> {
    pub fn find(tileset: &'a Tileset, id: u32) -> Result<Self> {
        let data = tileset.get_tile(id);
        if data.is_none() && (tileset.columns == 0 || id >= tileset.tilecount) {
            refuse!("the tileset {:?} has no tile {id}", tileset.name);
        }
        Ok(Self { tileset, id, data })
    }

    /// That of its picture.
    pub fn size(&self) -> Point {
        match self.data.as_ref().and_then(|data| data.image_rect) {
            Some(part) => Point::new(part.width.into(), part.height.into()),
            None => Point::new(self.tileset.tile_width.into(), self.tileset.tile_height.into()),
        }
    }
}

impl std::fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "tile {} of {:?}", self.id, self.tileset.name)
    }
}

/// A tile's own, and then its tileset's.
pub fn properties_of(tileset: &Tileset, id: u32) -> Result<Properties> {
    let name = &tileset.name;
    let shared = Properties::read(&tileset.properties).at(format_args!("tileset {name:?}"))?;
    let Some(tile) = tileset.get_tile(id) else { return Ok(shared) };
    Ok(Properties::read(&tile.properties).at(format_args!("tile {id} of {name:?}"))?.or(shared))
}

/// A tile's one-way side turns with it, to the nearest axis.
fn turned(mut properties: Properties, at: Placement) -> Properties {
    if let Some(Some(side)) = &mut properties.one_way {
        let [x, y] = at.turn(side.map(f64::from));
        *side = if x.abs() > y.abs() { [x.signum() as i8, 0] } else { [0, y.signum() as i8] };
    }
    properties
}

/// Floats have no hash, but their text is exact.
fn key_of(tile: &Tile) -> String {
    format!("{tile:?}")
}

/// The first column and row, and how many there are of each.
fn extent(layer: &TileLayer<'_>) -> Option<[i64; 4]> {
    let [left, top, columns, rows] = match layer {
        TileLayer::Finite(layer) => [0, 0, layer.width().into(), layer.height().into()],
        TileLayer::Infinite(layer) => {
            let xs =
                || layer.chunks().map(|((x, _), _)| i64::from(x) * i64::from(ChunkData::WIDTH));
            let ys =
                || layer.chunks().map(|((_, y), _)| i64::from(y) * i64::from(ChunkData::HEIGHT));
            let (left, top) = (xs().min()?, ys().min()?);
            let right = xs().max()? + i64::from(ChunkData::WIDTH);
            [left, top, right - left, ys().max()? + i64::from(ChunkData::HEIGHT) - top]
        }
    };
    (columns > 0 && rows > 0).then_some([left, top, columns, rows])
}
