// Baked from "yard.tmx" --scalar "I24F8"
// by edgesweep-bake, in format 1. Do not edit it: bake it again.
// Numbers are the scalar's raw values, and y grows down.
// Note: skipped the layer "Sky", which is not solid.
// Note: skipped tile 5 of "yard", which is not solid.
// Note: layer "Props", object 5 "pond": the ellipse became a polygon of 28 vertices, at most 0.25 inside it.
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
pub static LEVEL: (&TileMap<'static, Number, u8>, &[Obstacle<'static, Number>; 8]) = (&GROUND, &OBJECTS);

// "spawn"
pub const SPAWN: Point<Number> = point(2048, 12416);

// "crate"
pub const CRATE_ID: u32 = 2;
pub static CRATE: Aabb<Number> = aabb(30720, 13312, 33792, 16384);

// "plank"
pub const PLANK_ID: u32 = 3;
pub static PLANK: Polygon<Number> = ok(outline(&[35840, 10240, 40274, 12800, 39634, 13909, 35200, 11349], &[], [35200, 10240, 40274, 13909], Winding::CounterClockwise, true).to_polygon());

// "door"
pub const DOOR_ID: u32 = 4;
pub static DOOR: Aabb<Number> = aabb(47616, 10240, 48640, 16384);

// "pond"
pub const POND_ID: u32 = 5;
pub static POND: Polygon<Number> = ok(outline(&[
    43520, -3072, 43327, -2616, 42759, -2183, 41844, -1795, 40628, -1471, 39172, -1227,
    37549, -1075, 35840, -1024, 34131, -1075, 32508, -1227, 31052, -1471, 29836, -1795,
    28921, -2183, 28353, -2616, 28160, -3072, 28353, -3528, 28921, -3961, 29836, -4349,
    31052, -4673, 32508, -4917, 34131, -5069, 35840, -5120, 37549, -5069, 39172, -4917,
    40628, -4673, 41844, -4349, 42759, -3961, 43327, -3528,
], &[
    40628, -3072, 43520, -1471, 34131, -3072, 43520, -1024, 34131, -1471, 40628, -1024,
    28160, -3961, 43520, -1024, 28921, -2183, 34131, -1075, 28160, -3961, 34131, -1075,
    28160, -3961, 28921, -2183, 28160, -5120, 43520, -1024, 28921, -5069, 34131, -3961,
    28921, -5120, 40628, -3961, 34131, -5120, 40628, -4673, 28921, -5120, 43520, -3072,
    40628, -4673, 43520, -3072,
], [28160, -5120, 43520, -1024], Winding::CounterClockwise, true).to_polygon());

// "rope"
pub const ROPE_ID: u32 = 6;
pub static ROPE: Polyline<Number> = ok(outline(&[2560, -2560, 7680, -1024, 12800, -2560], &[], [2560, -2560, 12800, -1024], Winding::Collapsed, false).to_polyline());

// "log"
pub const LOG_ID: u32 = 7;
pub static LOG: Capsule<Number> = ok(Capsule::new(Segment::new(point(16384, -4096), point(22016, -4096)), number(1024)));

// "tree"
pub const TREE_ID: u32 = 8;
pub static TREE: Aabb<Number> = aabb(52736, 10240, 53760, 16384);
pub static TREE_PART_2: Circle<Number> = ok(Circle::new(point(53248, 8192), number(2560)));

pub static OBJECTS: [Obstacle<'static, Number>; 8] = [
    Obstacle::new(Shape::Aabb(CRATE), CRATE_ID),
    Obstacle::new(Shape::Polygon(PLANK), PLANK_ID),
    Obstacle::new(Shape::Aabb(DOOR), DOOR_ID).on_layers(0x6),
    Obstacle::new(Shape::Polygon(POND), POND_ID).into_sensor(),
    Obstacle::new(Shape::Polyline(ROPE), ROPE_ID).one_way(point(0, -1).to_vector()),
    Obstacle::new(Shape::Capsule(LOG), LOG_ID),
    Obstacle::new(Shape::Aabb(TREE), TREE_ID),
    Obstacle::new(Shape::Circle(TREE_PART_2), TREE_ID),
];

// "Ground"
pub static GROUND: TileMap<'static, Number, u8> = tile_map!(&[
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 2, 0, 3, 3, 0, 4, 0, 0, 0, 5, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 6, 7, 0, 8, 0, 0, 0, 0, 0, 0,
    9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
], 12, aabb(0, 0, 4096, 4096), Plain, const { &[
    Tile::EMPTY,
    Tile::shaped(Shape::Polygon(ok(outline(&[0, 0, 4096, 2048, 4096, 0], &[], [0, 0, 4096, 2048], Winding::Clockwise, true).to_polygon()))),
    Tile::shaped(Shape::Polygon(ok(outline(&[4096, 0, 2048, 4096, 4096, 4096], &[], [2048, 0, 4096, 4096], Winding::Clockwise, true).to_polygon()))),
    Tile::shaped(Shape::Aabb(aabb(0, 0, 4096, 1024))).one_way(point(0, -1).to_vector()),
    Tile::shaped(Shape::Aabb(aabb(3072, 0, 4096, 4096))).one_way(point(1, 0).to_vector()),
    Tile::SOLID.into_sensor(),
    Tile::shaped(Shape::Polygon(ok(outline(&[0, 4096, 4096, 2048, 4096, 4096], &[], [0, 2048, 4096, 4096], Winding::CounterClockwise, true).to_polygon()))),
    Tile::shaped(Shape::Polygon(ok(outline(&[4096, 4096, 0, 2048, 0, 4096], &[], [0, 2048, 4096, 4096], Winding::Clockwise, true).to_polygon()))),
    Tile::from_shapes(const { &[Shape::Aabb(aabb(1792, 1024, 2304, 4096)), Shape::Circle(ok(Circle::new(point(2048, 0), number(1280))))] }),
    Tile::SOLID,
] }).with_first_id(9);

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
