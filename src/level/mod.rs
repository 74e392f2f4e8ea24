//! Obstacles, tile maps, the queries on a whole level, and moving through one.

mod adaptors;
mod cast;
mod edges;
mod nearest;
mod normal;
mod obstacle;
mod outcome;
mod overlap;
mod ray;
mod slide;
pub(crate) mod source;
pub(crate) mod tiles;

pub use adaptors::{Filtered, Masked, Shapes, Tag, Tagged};
pub use cast::ShapeHit;
pub use nearest::NearestSurface;
pub use obstacle::{Obstacle, Obstacles, Probe};
pub use outcome::Outcome;
pub use ray::{Pierced, RayHit};
pub use slide::{Impact, Slide, SlideRules, Surface, SurfaceHit};
pub use tiles::{Decoder, Flip, Gba, MapCell, Plain, Tile, TileGrid, TileMap, Tiled};

pub(crate) use cast::cast_shape;
pub(crate) use nearest::nearest_surface;
pub(crate) use obstacle::ALL_LAYERS;
pub(crate) use overlap::{first_overlapped, is_overlapped};
pub(crate) use ray::{Ray, RayEntry};
pub(crate) use slide::{Bounce, Code, MOST_LEGS, Needs, Path, Visitor, move_and_slide, trace};
