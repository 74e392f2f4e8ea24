//! Where do two segments cross?

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::Intersection;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(scene, ..), ()| {
        let [ab, cd] = &scene.segments;
        if let Some(Intersection::Cross(crossing)) = ab.intersection(cd) {
            black_box(crossing.point());
        }
    });
}
