//! Tile maps as sources of obstacles.

mod decoder;
mod grid;
mod map;
mod ray;
mod tile;
mod visit;

pub use decoder::{Decoder, Flip, Gba, Plain, Tiled};
pub use grid::TileGrid;
pub use map::{MapCell, TileMap};
pub use tile::Tile;
pub use visit::TileKind;

pub(crate) use tile::Fill;
