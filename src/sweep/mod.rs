//! The edge sweep: sort edges along a direction, and pair those that meet there.

mod fresh;
mod kept;
mod sort;
mod span;
mod walk;
mod within;

pub use span::Span;
pub use walk::{Candidates, SweepIntersections};
pub use within::SelfIntersections;

pub(crate) use fresh::{sort_pair, sort_set};
pub(crate) use kept::Kept;
pub(crate) use walk::ExactWalk;
