//! The nearest points of a point and a polygon.

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::Collider;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&stage.point.closest_points(&stage.polygons[1]));
        black_box(&stage.other_point.closest_points(&stage.polygons[0]));
    });
}
