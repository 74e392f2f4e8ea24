//! Levels.

mod bodies;

pub use crate::level::{
    Decoder, Filtered, Flip, Gba, MapCell, Masked, Plain, Probe, Shapes, Tag, Tagged, TileMap,
    Tiled,
};
pub use bodies::Bodies;
