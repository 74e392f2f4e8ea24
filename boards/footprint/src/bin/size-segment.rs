//! Do two segments intersect?

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::Collider;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(scene, ..), ()| {
        let [ab, cd] = &scene.segments;
        black_box(ab.intersects(cd));
    });
}
