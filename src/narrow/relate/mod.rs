//! The yes-or-no queries.

mod edge_pairs;
mod interior;
mod intersects;
mod locate;
mod round;

pub use edge_pairs::EdgeIntersections;
pub use locate::Location;

pub(crate) use edge_pairs::self_intersection;
pub(crate) use interior::{chains_overlap, covers, overlaps};
pub(crate) use intersects::{intersects, line_meets_box};
pub(crate) use locate::{locate_in_chain, locate_point};
pub(crate) use round::{reach_chain, within_distance};
