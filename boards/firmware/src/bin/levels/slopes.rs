//! A box of 8×16 walks over slopes under gravity and keeps to the ground, as a game's player does.

use board::rom;
use edgesweep::{Obstacle, Obstacles, Shape, Solid, Tile, Vector, polygon, vector};
use firmware::meter::Meter;
use firmware::number::Number;
use firmware::outlines::indexed;
use firmware::settings;
use workloads::motion::{level, tile_map};
use workloads::{PIXEL, Raw};

use crate::walker::{WALKING, grid, rectangle, stride};

/// Not a whole number of pixels, so that the box stops at all manner of places.
const MOTION: Vector<Number> = vector!(1.3, 0.25);
const FRAMES: usize = 1000;

static TILES: [Tile<Number>; 4] = [
    Tile::EMPTY,
    Tile::SOLID,
    Tile::shaped(Shape::Polygon(polygon![(0, 8), (8, 0), (8, 8)])),
    Tile::shaped(Shape::Polygon(polygon![(0, 0), (8, 8), (0, 8)])),
];

#[inline(never)]
pub fn run() {
    let hills = indexed::<2000, 1000>(rom::keep_all(level(2000, settings::seed())));
    walk("slide-level", &Obstacle::new(hills.into(), 0), [9000, -150]);
    walk("slide-tiles", &grid(sloped_tiles(), &TILES), [4, 0]);
}

/// Out of line, so that the map has left the stack before the walk needs it.
#[inline(never)]
fn sloped_tiles() -> &'static [[u8; 256]] {
    rom::keep(tile_map(settings::seed()))
}

fn walk(workload: &str, ground: &impl Obstacles<Number>, start: Raw) {
    let body = rectangle(start.map(|pixels| pixels * PIXEL), [8 * PIXEL, 16 * PIXEL]);
    let mut body = body.move_and_slide(vector!(0, 400), ground, &WALKING).unwrap().body;
    let mut meter = Meter::new(workload, "edgesweep");
    for _ in 0..FRAMES {
        body = stride(&mut meter, (body, MOTION), ground);
    }
    meter.report();
    meter.report_worst();
}
