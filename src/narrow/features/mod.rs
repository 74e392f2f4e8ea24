//! The ways to pair a vertex of one outline with an edge of another. All measuring starts here.

mod calipers;
mod convex;
mod meeting;
mod nearest;
mod pair;
mod segments;

pub(super) use calipers::{all_sides, convex_depth};
pub(super) use convex::{nearest_of_convex, nearest_on_convex};
pub(super) use meeting::{first_meeting, meeting_point};
pub(super) use nearest::{Nearest, any_pair, is_nearest_corner};
pub(super) use pair::{Chains, FeaturePair, oriented_edge};
pub(super) use segments::nearest_of_segments;
