//! Obstacles, tile maps, the queries on a whole level, and moving through one.

mod adaptors;
mod obstacle;
mod slide;
pub(crate) mod source;
pub(crate) mod tiles;

pub use adaptors::{Filtered, Masked, Shapes, Tag, Tagged};
pub use obstacle::{Obstacle, Obstacles, Probe};
pub use slide::{Slide, SlideRules, Surface, SurfaceHit};
pub use tiles::{Decoder, Flip, Gba, MapCell, Plain, Tile, TileGrid, TileMap, Tiled};

pub(crate) use slide::move_and_slide;
