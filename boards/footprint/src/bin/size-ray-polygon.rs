//! A ray at a polygon.

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::Collider;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&stage.point.first_touch(stage.motion, &stage.polygons[1]));
        black_box(&stage.other_point.first_touch(stage.motion, &stage.polygons[0]));
    });
}
