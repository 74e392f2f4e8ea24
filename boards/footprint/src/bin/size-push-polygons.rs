//! The push-out of two polygons.

#![no_std]
#![no_main]

use core::hint::black_box;
use footprint::stage::push_out;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&push_out(&stage.polygons[0], &stage.polygons[1]));
        black_box(&push_out(&stage.polygons[1], &stage.polygons[0]));
    });
}
