//! One polygon cast at another.

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::Collider;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&stage.polygons[0].first_overlap(stage.motion, &stage.polygons[1]));
        black_box(&stage.polygons[1].first_overlap(stage.motion, &stage.polygons[0]));
    });
}
