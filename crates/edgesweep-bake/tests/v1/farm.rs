// Baked from "farm.geojson" --scalar "I24F8" --origin 8.54,47.39
// by edgesweep-bake, in format 1. Do not edit it: bake it again.
// Numbers are the scalar's raw values, and y grows up.
// Note: x is metres east of longitude 8.54, and y metres north of latitude 47.39. Among the shapes, a distance is off by at most 42 mm in a kilometre.
// Note: rounding to I24F8 changed no number by more than 0.0020.

#[rustfmt::skip]
#[allow(warnings, unused_imports, unreachable_pub, clippy::all, clippy::pedantic, clippy::restriction)]
pub use self::format_1::*;

#[rustfmt::skip]
#[allow(warnings, unused, missing_docs, rust_2018_idioms, unreachable_pub, long_running_const_eval)]
#[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
mod format_1 {
use ::edgesweep::baked::OutlineV1;
use ::edgesweep::levels::{Plain, TileMap};
use ::edgesweep::{Aabb, Capsule, Circle, Error, Obstacle, Point, Polygon, Polyline, Region};
use ::edgesweep::{Segment, Shape, Tile, Winding, tile_map};

pub type Number = ::fixed::types::I24F8;

// All that collides.
pub static LEVEL: &[Obstacle<'static, Number>; 2] = &OBJECTS;

// "Home"
pub const HOME: Point<Number> = point(-19328, -14231);

// "Field"
pub const FIELD_ID: u32 = 1;
pub static FIELD: Region<Number> = ok(Region::new(const { &[
    ok(outline(&[
    38656, 0, 46968, 11669, 34211, 18500, 36144, 32162, 22034, 32731, 17202, 45254,
    4639, 39562, -5798, 48100, -13723, 37285, -27446, 39846, -28992, 26469, -42715, 22485,
    -37497, 9677, -48321, 0, -37497, -9677, -42715, -22485, -28992, -26469, -27446, -39846,
    -13723, -37285, -5798, -48100, 4639, -39562, 17202, -45254, 22034, -32731, 36144, -32162,
    34211, -18500, 46968, -11669,
], &[
    22034, 0, 46968, 32731, -13723, 0, 46968, 48100, -13723, 32731, 22034, 48100,
    -48321, -26469, 46968, 48100, -42715, 9677, -13723, 39846, -48321, -26469, -13723, 39846,
    -48321, -26469, -28992, 9677, -48321, -48100, 46968, 48100, -28992, -48100, 4639, -26469,
    -28992, -48100, 36144, -18500, 4639, -45254, 36144, -18500, -28992, -48100, 46968, 0,
    34211, -18500, 46968, 0,
], [-48321, -48100, 46968, 48100], Winding::CounterClockwise, false).to_polygon()),
    ok(outline(&[9664, 5692, 23194, 5692, 15463, 19923], &[], [9664, 5692, 23194, 19923], Winding::CounterClockwise, true).to_polygon()),
    ok(outline(&[57985, -28462, 77313, -28462, 77313, 0, 57985, 0], &[], [57985, -28462, 77313, 0], Winding::CounterClockwise, true).to_polygon()),
] }));

// "Power line"
pub const POWER_LINE_ID: u32 = 2;
pub static POWER_LINE: Polyline<Number> = ok(outline(&[-38656, -56923, 19328, -62616, 77313, -42693], &[], [-38656, -62616, 77313, -42693], Winding::Collapsed, false).to_polyline());

pub static OBJECTS: [Obstacle<'static, Number>; 2] = [
    Obstacle::new(Shape::Region(FIELD), FIELD_ID),
    Obstacle::new(Shape::Polyline(POWER_LINE), POWER_LINE_ID),
];

// Where a longitude and a latitude are, each in degrees times 10^7. `None` if that is out of range.
pub fn from_degrees(longitude: i32, latitude: i32) -> Option<Point<Number>> {
    let metres = |scaled: i64| Raw::try_from((scaled + (1 << 28)) >> 29).ok();
    let (east, north) = (i64::from(longitude) - (85400000), i64::from(latitude) - (473900000));
    let turn = if east > 1_800_000_000 { -3_600_000_000 } else if east < -1_800_000_000 { 3_600_000_000 } else { 0 };
    Some(point(metres((east + turn) * 1037675096)?, metres(north * 1528024919)?))
}

type Raw = i32;
const fn number(raw: Raw) -> Number { Number::from_bits(raw) }
const fn point(x: Raw, y: Raw) -> Point<Number> { Point { x: number(x), y: number(y) } }
const fn aabb(x0: Raw, y0: Raw, x1: Raw, y1: Raw) -> Aabb<Number> { ok(Aabb::new(point(x0, y0), point(x1, y1))) }
const fn ok<T: Copy>(made: Result<T, Error>) -> T {
    match made { Ok(made) => made, Err(_) => panic!("edgesweep refused a baked shape") }
}
const fn outline(vertices: &'static [Raw], boxes: &'static [Raw], bounds: [Raw; 4], winding: Winding, is_convex: bool) -> OutlineV1<'static, Number> {
    OutlineV1 { vertices, boxes, bounds, winding, is_convex }
}
}
