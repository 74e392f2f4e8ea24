//! `polygon` in I16F16, and again in I24F8.

#![no_std]
#![no_main]

use edgesweep::EdgeSweep;

board::entry!(main);

fn main() {
    footprint::measure(&mut (EdgeSweep::new(), EdgeSweep::new()), |(fine, coarse, _), sweeps| {
        footprint::polygon(fine, &mut sweeps.0);
        footprint::polygon(coarse, &mut sweeps.1);
    });
}
