//! Seeded queries whose hashed answers must be the same on every target.
//!
//! This shows that the boards agree with the host. The host's own tests show that it is right.

#![no_std]

mod dice;
mod digest;
mod families;

use edgesweep::{Collider, Polygon};
use fixed::types::I16F16;

pub use digest::Digest;

/// Runs every family of queries on a scalar of every width, and reports their names with each digest.
pub fn hash_all(report: fn(family: &str, scalar: &str, Digest)) {
    families::run::<I16F16>("I16F16", report);
    #[cfg(not(feature = "quick"))]
    {
        families::run::<i16>("i16", report);
        families::run::<i64>("i64", report);
        families::run::<f32>("f32", report);
        families::run::<f64>("f64", report);
    }
}

static OUTLINES: &[Polygon<i32>] = include!(concat!(env!("OUT_DIR"), "/outlines.rs"));

/// How many pairs of the outlines in `EDGESWEEP_OUTLINES` collide, if that was set for the build.
pub fn colliding_outlines() -> Option<usize> {
    let with_earlier = |(i, outline): (usize, &Polygon<i32>)| {
        let earlier = OUTLINES[..i].iter();
        earlier.filter(|other| outline.intersects(*other)).count()
    };
    (!OUTLINES.is_empty()).then(|| OUTLINES.iter().enumerate().map(with_earlier).sum())
}
