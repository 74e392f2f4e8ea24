//! The narrow phase: what two shapes are to each other.

mod area;
mod cast;
mod clip;
mod contact;
mod distance;
mod features;
mod relate;

pub use cast::{Cast, Hit, Time};
pub use clip::{Stretch, StretchEnd, Stretches};
pub use contact::{Contact, Manifold, Manifolds};
pub use distance::{BoundaryDistance, ClosestPoints, Separation};
pub use relate::{EdgeIntersections, Location, RingCrossing};

pub(crate) use area::{area_of, centroid};
pub(crate) use cast::{
    Corridor, Disc, Event, Feature, Search, Spot, Stop, cast_box, cast_shape, facing, first_event,
    touching_event,
};
pub(crate) use contact::Overlap;
pub(crate) use distance::{
    Gap, closest_points, edges_meeting, edges_within, gap_between, separation, signed_distance,
};
pub(crate) use relate::{
    covers, intersects, locate_point, oriented, overlaps, ring_crossing, sectors,
    self_intersection, side_of_rings, within_distance,
};
