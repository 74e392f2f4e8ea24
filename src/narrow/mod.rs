//! The narrow phase: what two shapes are to each other.

mod area;
mod cast;
mod contact;
mod distance;
mod features;
mod relate;

pub use cast::{Cast, Hit, Time};
pub use contact::{Contact, Manifold, Manifolds};
pub use distance::ClosestPoints;
pub use relate::{EdgeIntersections, Location};

pub(crate) use area::{area_of, centroid};
pub(crate) use cast::{Event, Feature, Search, Spot, Stop, cast_shape, first_event};
pub(crate) use contact::Overlap;
pub(crate) use distance::closest_points;
pub(crate) use relate::{
    covers, intersects, locate_in_chain, locate_point, overlaps, self_intersection, within_distance,
};
