//! Exact 2D collision for machines with no heap and often no FPU.
//!
//! ```
//! use edgesweep::{Collider, Polygon, polygon, vector};
//! use fixed::types::I16F16;
//!
//! static ROCK: Polygon<I16F16> = polygon![(40, 0), (80, 0), (80, 40), (40, 40), (60, 20)];
//! static SHIP: Polygon<I16F16> = polygon![(0, -4), (12.5, 0), (0, 4)];
//!
//! let ship = SHIP.translated(vector!(47.5, 20))?;
//! assert!(ship.intersects(&ROCK) && !ship.overlaps(&ROCK));
//! # Ok::<(), edgesweep::Error>(())
//! ```
//!
//! # Where to look
//!
//! | For | See |
//! |---|---|
//! | Numbers | [`Scalar`], [`point!`], [`vector!`] |
//! | Shapes | [`Point`], [`Segment`], [`Aabb`], [`Circle`], [`Capsule`], [`Polyline`], [`Polygon`], [`Region`], [`Shape`] |
//! | Shapes in flash | [`aabb!`], [`circle!`], [`capsule!`], [`polyline!`], [`polygon!`], [`region!`] |
//! | Maps and fences from files | [`baked`] |
//! | Outlines filled at run time | [`PolylineBuf`], [`PolygonBuf`], [`RegionBuf`] |
//! | Collisions, distances, contacts and casts | [`Collider`], [`Solid`] |
//! | The edges that meet | [`Outline`], [`EdgeSweep`], [`PersistentSweep`] |
//! | Clipping, signed distances and near edges | [`measure`] |
//! | Dot products, lengths, bounces and damping | [`math`] |
//! | Turning and scaling | [`Transform`], [`Angle`] |
//! | Levels: tile maps, rays, casts and sensors | [`Obstacles`], [`levels`], [`TileGrid`], [`tile_map!`] |
//! | Walking and bouncing through a level | [`Solid::move_and_slide`], [`SlideRules`], [`movement`] |
//! | Many bodies | [`BroadPhase`] |
//!
//! # Promises
//!
//! - Shapes include their boundary. They *intersect* if they share a point, and *overlap* if one
//!   reaches the other's interior.
//! - Every yes-or-no answer is exact for integers and fixed-point, over the type's whole range.
//!   For floats it is exact on the values as stored, for shapes with straight edges.
//! - Other answers are rounded as each method says. A *grid step* is the scalar's smallest step.
//! - One release gives the same bits on every target. A later one may round differently, within
//!   the stated bounds.
//! - Bad input, or a result that the scalar cannot hold, is an [`Error`]. Nothing wraps, panics,
//!   recurses or allocates, and an integer build holds no float code.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `defmt` | `defmt::Format` on every public type |
//! | `embedded-graphics-core-0_4` | Conversions for its points and rectangles |
//! | `agb_fixnum-0_25` | agb's `Num` as a scalar, and conversions for `Vector2D` and `Rect` |
//! | `iwram` | On the Game Boy Advance, the hottest loops for 32-bit integers and fixed-point in `.iwram` |

#![no_std]

mod api;
mod arch;
mod broad;
mod error;
mod kernel;
mod level;
mod narrow;
mod number;
mod shape;
mod sweep;
mod transform;

pub use api::{
    CanOverlap, Collider, EdgeSet, EdgeSweep, Edges, Outline, PersistentSweep, Solid, Vertices,
    baked, levels, math, measure, movement,
};
pub use broad::{BroadPhase, Handle, Layers, Nearby, Pairs};
pub use error::{Error, MAX_VERTICES};
pub use kernel::{
    Aabb, Crossing, Direction, Intersection, Method, Orientation, Point, Segment, Vector,
};
pub use level::{Obstacle, Obstacles, Slide, SlideRules, Surface, SurfaceHit, Tile, TileGrid};
pub use narrow::{
    Cast, ClosestPoints, Contact, EdgeIntersections, Hit, Location, Manifold, Manifolds,
    RingCrossing, Time,
};
pub use number::Scalar;
pub use shape::{
    Capsule, Circle, EdgeIntersection, EdgePair, Polygon, PolygonBuf, Polyline, PolylineBuf,
    Region, RegionBuf, Shape, Winding,
};
pub use sweep::{Candidates, SelfIntersections, SweepIntersections};
pub use transform::{Angle, Transform};

/// What the macros expand to, and what the C interface needs. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::api::{Flipper, accept, foreign, refuse, scalar};
}

/// Runs the manual's Rust blocks as doctests. `tests/interop` runs those of `interop.md`.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    mod readme {}
    #[doc = include_str!("../docs/queries.md")]
    mod queries {}
    #[doc = include_str!("../docs/outlines.md")]
    mod outlines {}
    #[doc = include_str!("../docs/numbers.md")]
    mod numbers {}
    #[doc = include_str!("../docs/contacts.md")]
    mod contacts {}
    #[doc = include_str!("../docs/movement.md")]
    mod movement {}
    #[doc = include_str!("../docs/levels.md")]
    mod levels {}
}
