//! The front door: the traits that hold the public queries, the macros, and other crates' traits.

pub mod baked;
mod collider;
mod edge_sweep;
mod flipped;
#[doc(hidden)]
pub mod foreign;
#[cfg(feature = "defmt")]
mod format;
mod interop;
pub mod levels;
mod literal;
pub mod math;
pub mod measure;
pub mod movement;
mod outline;
mod persistent_sweep;
mod region;
mod solid;
mod transformed;

pub use collider::{CanOverlap, Collider};
pub use edge_sweep::{EdgeSet, EdgeSweep};
pub use flipped::Flipper;
pub use literal::{accept, refuse, scalar};
pub use outline::{Edges, Outline, Vertices};
pub use persistent_sweep::PersistentSweep;
pub use solid::Solid;
