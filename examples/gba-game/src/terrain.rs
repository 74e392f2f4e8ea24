//! The part of the level that never moves, as a source of obstacles.

use edgesweep::levels::{Plain, Shapes, TileMap};
use edgesweep::{Obstacles, Polyline, Shape, Tile, Vector, aabb, tile_map, vector};

use crate::level::{CAVE, COLUMNS, LEDGE, MAP, Number, TILE, slope};

pub const UP: Vector<Number> = vector!(0, -1);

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
    tiles[b'#' as usize] = Tile::SOLID;
    tiles
};

static GRID: TileMap<Number, u8> =
    tile_map!(MAP.as_flattened(), COLUMNS, aabb![(0, 0), (TILE, TILE)], Plain, &TILES);

/// Nothing starts inside the cave's rock, so its outlines are enough to keep everything out.
static CAVE_WALLS: [Polyline<Number>; 2] = [CAVE[0].outline(), CAVE[1].outline()];

pub fn terrain() -> impl Obstacles<Number> {
    (&GRID, Shapes(&CAVE_WALLS))
}
