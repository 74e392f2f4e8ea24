//! Capsules, regions, sweeps of moving edges, outlines that arrive at run time, and vector maths.
#![no_std]
#![no_main]

mod buffers;
mod lawn;
mod maths;
mod shapes;
mod sweeps;

board::entry!(main);

fn main() {
    shapes::capsules();
    shapes::one_ring();
    lawn::run();
    sweeps::outlines();
    sweeps::soup();
    buffers::run();
    maths::run();
}
