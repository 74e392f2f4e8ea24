//! One generic suite, run over every scalar against a big-rational oracle.
//!
//! A check is a function generic over `Exact`, registered with `for_every_scalar!`. It draws
//! `Figure`s from `scenes`, stores them in its scalar, and compares the library's answer with the
//! oracle's. Only that last step is generic, which keeps the build quick.

mod oracle;
mod scalars;
mod scenes;
mod stage;

#[cfg(feature = "agb_fixnum-0_25")]
mod agb;
mod area;
mod arithmetic;
mod baked;
mod broad;
mod candidates;
mod capsules;
mod casts;
mod clipping;
mod contacts;
mod distances;
mod edge_pairs;
mod errors;
mod levels;
mod maths;
mod nearby;
mod outlines;
mod push_outs;
mod regions;
mod relations;
mod segments;
mod small_grid;
mod storage;
mod sweeps;
mod transforms;
mod unusual_floats;
