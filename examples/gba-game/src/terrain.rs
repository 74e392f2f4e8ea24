//! The part of the level that never moves, as a source of obstacles.

use edgesweep::levels::{Plain, Shapes, TileMap};
use edgesweep::{Obstacles, Polyline, Shape, Tile, Vector, aabb, tile_map, vector};

use crate::level::{CAVE, COLUMNS, LEDGE, MAP, Number, STEP, TILE, slope};

pub const UP: Vector<Number> = vector!(0, -1);
pub const GRAVITY: Vector<Number> = vector!(0, 0.125);

/// The layer of the fence, which only the hero can pass.
pub const FENCE: u32 = 1 << 1;

/// What each letter of the map stands for.
static TILES: [Tile<Number>; 128] = {
    let mut tiles = [Tile::EMPTY; _];
    let mut letter = 0;
    while letter < tiles.len() {
        if let Some(slope) = slope(letter as u8) {
            tiles[letter] = Tile::shaped(Shape::Polygon(slope));
        }
        letter += 1;
    }
    tiles[b'=' as usize] = Tile::shaped(Shape::Aabb(LEDGE)).one_way(UP);
    tiles[b'_' as usize] = Tile::shaped(Shape::Aabb(STEP));
    tiles[b'|' as usize] = Tile::SOLID.on_layers(FENCE);
    tiles[b'*' as usize] = Tile::SOLID.into_sensor();
    tiles[b'#' as usize] = Tile::SOLID;
    tiles
};

pub static GRID: TileMap<Number, u8> =
    tile_map!(MAP.as_flattened(), COLUMNS, aabb![(0, 0), (TILE, TILE)], Plain, &TILES);

/// Nothing starts inside the cave's rock, so its outlines are enough to keep everything out.
static CAVE_WALLS: [Polyline<Number>; 2] = [CAVE[0].outline(), CAVE[1].outline()];

pub fn terrain() -> impl Obstacles<Number> {
    (&GRID, Shapes(&CAVE_WALLS))
}
