//! Obstacles, tile maps, and moving among them.

mod obstacle;
mod slide;
mod source;
pub(crate) mod tiles;

pub use obstacle::{Obstacle, Obstacles};
pub use slide::{Impact, Slide, SlideRules, Surface, SurfaceHit};
pub use tiles::{Tile, TileGrid};

pub(crate) use slide::{Bounce, move_and_slide};
