//! The push-out of two boxes.

#![no_std]
#![no_main]

use core::hint::black_box;
use footprint::stage::push_out;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&push_out(&stage.boxes[0], &stage.boxes[1]));
        black_box(&push_out(&stage.boxes[1], &stage.boxes[0]));
    });
}
