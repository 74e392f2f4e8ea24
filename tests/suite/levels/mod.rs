//! Queries on a whole level.
//!
//! The oracle merges each level into one outline, and answers once, in small whole numbers. Every scalar
//! then gets the level at several sizes and places: as it was made, and as that outline.

mod adaptors;
mod casts;
mod distances;
mod faults;
mod maps;
mod one_way;
mod rays;
mod staged;
mod worlds;
