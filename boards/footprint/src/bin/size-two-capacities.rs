//! `polygon`, and its pair swept again in a buffer of another capacity.

#![no_std]
#![no_main]

use edgesweep::EdgeSweep;
use footprint::{sweep_pairs, with_polygons};

board::entry!(main);

fn main() {
    let mut sweeps = (EdgeSweep::<_, 64>::new(), EdgeSweep::<_, 96>::new());
    footprint::measure(&mut sweeps, |(scene, ..), sweeps| {
        with_polygons(scene, |first, second| {
            sweep_pairs(&mut sweeps.0, first, second, scene.direction)?;
            sweep_pairs(&mut sweeps.1, first, second, scene.direction)
        });
    });
}
