//! Do two shapes of any kind intersect?

#![no_std]
#![no_main]

use core::hint::black_box;

use edgesweep::{Collider, Shape};

board::entry!(main);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        let shapes = [Shape::Circle(stage.circles[0]), Shape::Polygon(stage.polygons[1])];
        let [a, b] = black_box(&shapes);
        black_box([a.intersects(b), b.intersects(a)]);
    });
}
