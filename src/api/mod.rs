//! The front door: the traits that hold the public queries, the macros, and other crates' traits.

mod collider;
mod edge_sweep;
#[cfg(feature = "defmt")]
mod format;
mod interop;
mod literal;
mod outline;
mod solid;
mod transformed;

pub use collider::{CanOverlap, Collider};
pub use edge_sweep::EdgeSweep;
pub use literal::{accept, refuse, scalar};
pub use outline::{Edges, Outline, Vertices};
pub use solid::Solid;
