//! Polygons made, moved, tested and swept.

#![no_std]
#![no_main]

use edgesweep::EdgeSweep;

board::entry!(main);

fn main() {
    footprint::measure(&mut EdgeSweep::new(), |(scene, ..), sweep| {
        footprint::polygon(scene, sweep);
    });
}
