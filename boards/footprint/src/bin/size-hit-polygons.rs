//! Two polygons made, one moved, and both tested.

#![no_std]
#![no_main]

use core::hint::black_box;

use edgesweep::{Collider, Error, Polygon, Scalar};
use footprint::Scene;

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(scene, ..), ()| _ = black_box(test(scene)));
}

fn test<S: Scalar>(scene: &Scene<S>) -> Result<[bool; 2], Error> {
    let first = Polygon::new(&scene.outlines[0])?;
    let second = Polygon::new(&scene.outlines[1])?.translated(scene.offset)?;
    Ok([first.intersects(&second), second.intersects(&first)])
}
