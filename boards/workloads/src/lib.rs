//! Seeded benchmark inputs, and the plain code that edgesweep is measured against.
//!
//! The boards and the host benchmarks share these, so a workload's name and a [`Seed`] mean the
//! same inputs everywhere.

#![no_std]

pub mod everyday;
mod geometry;
pub mod motion;
pub mod outlines;
pub mod plain;
pub mod plain_tiles;
mod random;
pub mod referee;
pub mod segments;
pub mod soup;
pub mod tiles;

pub use random::{Random, Seed};

/// A point, as the raw bits of two `I16F16` numbers.
pub type Raw = [i32; 2];

/// One pixel, in raw bits.
pub const PIXEL: i32 = 1 << 16;

/// The nearest `f32` to each coordinate, in pixels.
pub const fn to_f32([x, y]: Raw) -> [f32; 2] {
    [x as f32 / PIXEL as f32, y as f32 / PIXEL as f32]
}

/// Adds an edge pair to a checksum that starts at zero and does not depend on their order.
#[inline(always)]
pub const fn tally(sum: u32, a: usize, b: usize) -> u32 {
    sum.wrapping_add(1 + ((a as u32) << 8) + ((b as u32) << 20))
}
