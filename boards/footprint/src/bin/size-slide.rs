//! A box that slides on a tile map.

#![no_std]
#![no_main]

use core::hint::black_box;
use footprint::stage::slide;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&slide(stage, 0));
        black_box(&slide(stage, 1));
    });
}
