//! Queries on a whole level, sources of obstacles, and tile maps as editors store them.
//!
//! [`Level`] is not at the crate's root, so that it clashes with no method of your own.

mod bodies;
mod level;
mod sensors;

pub use crate::level::{
    Decoder, Filtered, Flip, Gba, MapCell, Masked, NearestSurface, Outcome, Pierced, Plain, Probe,
    RayHit, ShapeHit, Shapes, Tag, Tagged, TileMap, Tiled,
};
pub use bodies::Bodies;
pub use level::Level;
