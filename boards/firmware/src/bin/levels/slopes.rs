//! A box, a circle and a capsule walk over slopes under gravity and keep to the ground, as a game's player does.

use board::rom;
use edgesweep::{
    Capsule, Circle, Obstacle, Obstacles, Segment, Shape, Solid, Tile, Vector, polygon, vector,
};
use firmware::meter::Meter;
use firmware::number::{Number, number, point};
use firmware::outlines::indexed;
use firmware::settings;
use workloads::motion::{level, tile_map};
use workloads::{PIXEL, Raw};

use crate::walker::{WALKING, grid, rectangle, stride};

/// Not a whole number of pixels, so that the box stops at all manner of places.
const MOTION: Vector<Number> = vector!(1.3, 0.25);
const FRAMES: usize = 1000;
const LEVEL_ROWS: [&str; 3] = ["slide-level", "slide-level-circle", "slide-level-capsule"];
const TILE_ROWS: [&str; 3] = ["slide-tiles", "slide-tiles-circle", "slide-tiles-capsule"];

static TILES: [Tile<Number>; 4] = [
    Tile::EMPTY,
    Tile::SOLID,
    Tile::shaped(Shape::Polygon(polygon![(0, 8), (8, 0), (8, 8)])),
    Tile::shaped(Shape::Polygon(polygon![(0, 0), (8, 8), (0, 8)])),
];

#[inline(never)]
pub fn run() {
    let hills = indexed::<2000, 1000>(rom::keep_all(level(2000, settings::seed())));
    walk_all(LEVEL_ROWS, &Obstacle::new(hills.into(), 0), [9000, -150]);
    walk_all(TILE_ROWS, &grid(sloped_tiles(), &TILES), [4, 0]);
}

/// Out of line, so that the map has left the stack before the walk needs it.
#[inline(never)]
fn sloped_tiles() -> &'static [[u8; 256]] {
    rom::keep(tile_map(settings::seed()))
}

/// The box and the capsule are 8×16, and the circle has a radius of 6.
fn walk_all(
    [of_box, of_circle, of_capsule]: [&str; 3],
    ground: &impl Obstacles<Number>,
    start: Raw,
) {
    let [x, y] = start.map(|pixels| pixels * PIXEL);
    let meter = walk(of_box, rectangle([x, y], [8 * PIXEL, 16 * PIXEL]), ground);
    meter.report_worst();
    let at = |[across, down]: Raw| point([x + across * PIXEL, y + down * PIXEL]);
    walk(of_circle, Circle::new(at([6, 6]), number(6 * PIXEL)).unwrap(), ground);
    let spine = Segment::new(at([4, 4]), at([4, 12]));
    walk(of_capsule, Capsule::new(spine, number(4 * PIXEL)).unwrap(), ground);
}

fn walk<'a>(
    workload: &'a str,
    body: impl Solid<Number>,
    ground: &impl Obstacles<Number>,
) -> Meter<'a> {
    let mut body = body.move_and_slide(vector!(0, 400), ground, &WALKING).unwrap().body;
    let mut meter = Meter::new(workload, "edgesweep");
    for _ in 0..FRAMES {
        body = stride(&mut meter, (body, MOTION), ground);
    }
    meter.report();
    meter
}
