//! The push-out of two circles.

#![no_std]
#![no_main]

use core::hint::black_box;
use footprint::stage::push_out;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&push_out(&stage.circles[0], &stage.circles[1]));
        black_box(&push_out(&stage.circles[1], &stage.circles[0]));
    });
}
