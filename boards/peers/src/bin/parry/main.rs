//! parry2d on the everyday queries and on the larger polygons.

#![no_std]
#![no_main]

extern crate alloc;

mod everyday;
mod outlines;

use embedded_alloc::LlffHeap;
use parry2d::math::Vector;
use workloads::{Raw, to_f32};

board::entry!(main);

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

fn main() {
    // SAFETY: nothing has been allocated yet.
    unsafe {
        embedded_alloc::init!(HEAP, 128 * 1024);
    }
    peers::everyday::<everyday::Parry>();
    outlines::run();
}

fn vector(raw: Raw) -> Vector {
    to_f32(raw).into()
}
