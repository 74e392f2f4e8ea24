//! Points, their wide differences, and every formula on them, each with its bit bound.

mod aabb;
mod advance;
mod affine;
mod bar;
mod barrier;
#[cfg(test)]
mod bit_bounds;
mod crossing;
mod delta;
mod direction;
mod disc_time;
mod distance;
mod exact_sum;
mod extended;
mod float_push;
mod fraction;
mod fragility;
mod grid_lines;
mod grid_walk;
mod half_plane;
mod intersection;
mod line_walk;
mod local;
mod meet;
mod moments;
mod penetration;
mod point;
mod probe;
mod projector;
mod reach;
mod rebound;
mod rim;
mod segment;
mod stretch;
mod travel;
pub(crate) mod vectors;

pub use aabb::Aabb;
pub use direction::Direction;
pub use intersection::{Crossing, Intersection, Method};
pub use point::{Point, Vector};
pub use segment::{Orientation, Segment};

pub(crate) use advance::{Advance, Grid, Roundings};
pub(crate) use affine::{Affine, Row};
pub(crate) use bar::Bar;
pub(crate) use barrier::{
    Barrier, cmp_glancing, cmp_landings, cmp_slope, flatten, is_beyond_rounding,
    is_longer_than_rounding, speed_into,
};
pub(crate) use crossing::{crossing_point, part_way};
pub(crate) use delta::Delta;
pub(crate) use distance::{
    Radius, cmp_distance, cmp_distance_to_line, cmp_distance_to_segment, cmp_offset,
};
pub(crate) use float_push::Headroom;
pub(crate) use fraction::Fraction;
pub(crate) use fragility::{may_overflow, survives_rounding, unknown_fragility, worst_fragility};
pub(crate) use grid_lines::GridLines;
pub(crate) use grid_walk::walk_grid;
pub(crate) use half_plane::HalfPlane;
pub(crate) use line_walk::LineWalk;
pub(crate) use meet::{Meeting, meet, meet_nearby};
pub(crate) use moments::{capsule_area, disc_area, fan_area, fan_centroid, midpoint, nearest};
pub(crate) use penetration::{Penetration, Radii, Side};
pub(crate) use probe::RawProbe;
pub(crate) use projector::Projector;
pub(crate) use reach::Reach;
pub(crate) use rebound::{Share, rebound};
pub(crate) use rim::{beside, rim_height};
pub(crate) use travel::{Travel, Until, likely_reach};
