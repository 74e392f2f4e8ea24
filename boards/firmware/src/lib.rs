//! What the benchmark programs in `src/bin` and in `../peers` share.

#![no_std]

pub mod everyday;
pub mod meter;
pub mod number;
pub mod outlines;
pub mod pair_queries;
pub mod settings;
