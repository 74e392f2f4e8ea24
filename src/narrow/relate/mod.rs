//! The yes-or-no queries.

mod edge_pairs;
mod interior;
mod intersects;
mod locate;
mod region;
mod round;
mod simplicity;

pub use edge_pairs::EdgeIntersections;
pub use locate::Location;
pub use simplicity::RingCrossing;

pub(crate) use interior::{chains_overlap, covers, overlaps, rounded_rings_overlap};
pub(crate) use intersects::{chains_intersect, intersects, line_meets_box};
pub(crate) use locate::{locate_in_chain, locate_point};
pub(crate) use region::{
    held_vertex, locate_in_rings, oriented, pinch, ring_pairs, rings_overlap, sectors,
    side_of_rings,
};
pub(crate) use round::{reach_chain, reach_solid, within_distance};
pub(crate) use simplicity::{ring_crossing, self_intersection};
