//! The level's shapes, in ROM. Lengths are in pixels, and y grows down.
//!
//! It is a crate of its own so that the game's build script can paint the scenery and the rocks from
//! these same shapes. What is seen is then what collides.

#![no_std]

use edgesweep::{Aabb, Polygon, aabb, polygon};

// `LEVEL` is all that collides. Each layer, object and point of the map also has its name there.
include!(concat!(env!("OUT_DIR"), "/moon.rs"));

pub const TILE: i32 = 8;
/// The size of the scenery. The top row is above the screen.
pub const COLUMNS: usize = 184;
pub const ROWS: usize = 21;
pub const BOUNDS: Aabb<Number> = aabb![(0, 0), (COLUMNS as i32 * TILE, ROWS as i32 * TILE)];

/// What floats through the level, each about its own origin: two rocks and two blades.
pub static MODELS: [Polygon<Number>; 4] = [
    polygon![(-9, -3), (-2, -8), (8, -5), (7, 5), (-5, 7)],
    polygon![(-7, -6), (6, -4), (8, 4), (-5, 6)],
    polygon![(0, -10), (8.75, 5), (-8.75, 5)],
    polygon![(0, -11), (4.5, 0), (0, 11), (-4.5, 0)],
];

pub const fn is_blade(model: usize) -> bool {
    model >= 2
}
