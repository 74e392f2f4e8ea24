//! Obstacles, tile maps, and moving among them.

mod obstacle;
mod slide;
pub(crate) mod tiles;

pub use obstacle::{Obstacle, Obstacles};
pub use slide::{Slide, SlideRules, Surface, SurfaceHit};
pub use tiles::{Tile, TileGrid};

pub(crate) use slide::move_and_slide;
