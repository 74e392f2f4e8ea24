//! Tile layers, and the shapes of one tile.

use std::collections::HashMap;

use tiled::{ChunkData, TileLayer};

use super::files::MAX_CELLS;
use super::placement::{Flips, Placement};
use super::shapes::is_point;
use super::{Reader, Setting, properties_of};
use crate::error::{Locate, Result, refuse};
use crate::read::properties::Properties;
use crate::scene::{Figure, Fill, Grid, Point, Tile, Traits};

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
        if self.cells > MAX_CELLS {
            refuse!("the map is over the limit of {MAX_CELLS} cells");
        }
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
        let mut known = HashMap::new();
        for (x, y) in (top..top + rows).flat_map(|y| (left..left + columns).map(move |x| (x, y))) {
            let Some(used) = layer.get_tile(x as i32, y as i32) else {
                grid.entries.push(0);
                continue;
            };
            let flips = [used.flip_d, used.flip_h, used.flip_v];
            let key = (used.tileset_index(), used.id(), flips);
            if !known.contains_key(&key) {
                let Some(tile) = used.get_tile() else {
                    refuse!("cell ({x}, {y}): no tileset has its tile");
                };
                let tile = Named(used.id(), tile);
                let tile = self.tile(&tile, flips, outer).at(format_args!("cell ({x}, {y})"))?;
                known.insert(key, entry_for(tile, &mut grid.tiles)?);
            }
            grid.entries.push(known[&key]);
        }
        self.check_range(grid.bounds())?;
        self.scene.grids.push(grid);
        Ok(())
    }

    fn tile(&mut self, tile: &Named<'_>, flips: Flips, outer: Setting) -> Result<Tile> {
        let drawn = self.drawn(tile, Placement::in_cell(&tile.1, flips, self.cell))?;
        let traits = |own: Properties| own.or(outer.properties).traits();
        Ok(match drawn.shapes {
            None => Tile { fill: Fill::Cell, traits: traits(drawn.properties) },
            Some(shapes) => {
                let Some(first) = shapes.first().map(|(_, own)| traits(*own)) else {
                    return Ok(Tile { fill: Fill::Nothing, traits: Traits::PLAIN });
                };
                if shapes.iter().any(|(_, own)| traits(*own) != first) {
                    refuse!("{tile}: its shapes differ in one_way, sensor or layers");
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

    pub fn drawn(&mut self, named @ Named(_, tile): &Named<'_>, at: Placement) -> Result<Drawn> {
        let properties = turned(properties_of(&tile.properties).at(named)?, at);
        if properties.solid == Some(false) {
            return Ok(Drawn { properties, shapes: Some(Vec::new()) });
        }
        let mut shapes: Option<Vec<_>> = None;
        for object in tile.collision.iter().flat_map(|group| group.object_data()) {
            let place = format!("{named}, object {}", object.id());
            let own = turned(properties_of(&object.properties).at(&place)?, at).or(properties);
            if is_point(&object.shape) {
                self.note(format!("skipped {place}, which is a point"));
                continue;
            }
            let shapes = shapes.get_or_insert_default();
            if own.solid != Some(false) {
                let at = Placement::of_object(object).then(at);
                shapes.push((self.figure(&object.shape, at, &place).at(&place)?, own));
            }
        }
        Ok(Drawn { properties, shapes })
    }
}

/// A tile with its id, by which messages name it.
pub struct Named<'a>(pub u32, pub tiled::Tile<'a>);

impl std::fmt::Display for Named<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "tile {} of {:?}", self.0, self.1.tileset().name)
    }
}

/// A tile's one-way side turns with it, to the nearest axis.
fn turned(mut properties: Properties, at: Placement) -> Properties {
    if let Some(Some(side)) = &mut properties.one_way {
        let [x, y] = at.turn(side.map(f64::from));
        *side = if x.abs() > y.abs() { [x.signum() as i8, 0] } else { [0, y.signum() as i8] };
    }
    properties
}

/// Tiles that collide alike share an entry.
fn entry_for(tile: Tile, tiles: &mut Vec<Tile>) -> Result<u16> {
    let entry = tiles.iter().position(|known| *known == tile).unwrap_or_else(|| {
        tiles.push(tile);
        tiles.len() - 1
    });
    u16::try_from(entry).at("it has over 65,535 different tiles")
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
