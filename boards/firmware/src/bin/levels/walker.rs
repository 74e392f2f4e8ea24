//! What the walks share.

use edgesweep::{Aabb, Collider, Obstacles, SlideRules, Solid, Tile, TileGrid, Vector, vector};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, point, raw};
use firmware::query;
use workloads::tiles::{Map, TILE};
use workloads::{PIXEL, Raw, plain_tiles};

/// y grows down.
pub static WALKING: SlideRules<Number> =
    SlideRules::new().with_floors(vector!(0, -1), 1, 1).snapping(vector!(0, 2));
pub static FROM_ABOVE: SlideRules<Number> = SlideRules::new();
pub static BLOCKS: [Tile<Number>; 2] = [Tile::EMPTY, Tile::SOLID];

pub type Grid = TileGrid<'static, Number>;

pub fn grid<const COLUMNS: usize>(
    map: &'static [[u8; COLUMNS]],
    tiles: &'static [Tile<Number>],
) -> Grid {
    TileGrid::new(map.as_flattened(), COLUMNS, rectangle([0, 0], [TILE, TILE]), tiles).unwrap()
}

pub fn rectangle([x, y]: Raw, [width, height]: Raw) -> Aabb<Number> {
    Aabb::new(point([x, y]), point([x + width, y + height])).unwrap()
}

pub fn corner(body: &impl Collider<Number>) -> Raw {
    raw(body.bounds().min())
}

/// Whether two places are the same, but for the rounding of `f32`.
pub fn is_same(a: Raw, b: Raw) -> bool {
    let tolerance = if cfg!(feature = "f32") { PIXEL as u32 / 100 } else { 0 };
    (0..2).all(|axis| a[axis].abs_diff(b[axis]) <= tolerance)
}

pub fn is_clear(body: &impl Solid<Number>, level: &impl Obstacles<Number>) -> bool {
    let mut is_clear = true;
    level.visit(&body.bounds(), &mut |obstacle| is_clear &= !body.overlaps(&obstacle.shape));
    is_clear
}

/// What a game reads of a slide.
pub struct Moved<B> {
    pub body: B,
    pub velocity: Vector<Number>,
    pub is_on_a_floor: bool,
}

/// Measures one frame, which must end clear.
#[inline(never)]
pub fn slide<B: Solid<Number>, L: Obstacles<Number>>(
    meter: &mut Meter,
    (body, motion): (B, Vector<Number>),
    level: &L,
    rules: &SlideRules<Number>,
) -> Moved<B> {
    let query: Query<(B, Vector<Number>, &L, &SlideRules<Number>), _> =
        query!(|(body, motion, level, rules)| {
            let slide = body.move_and_slide(*motion, *level, rules).unwrap();
            let is_on_a_floor = slide.floor().is_some();
            Some(Moved { body: slide.body, velocity: slide.velocity, is_on_a_floor })
        });
    let moved = meter.run(&mut (body, motion, level, rules), query).unwrap();
    meter.check(is_clear(&moved.body, level));
    moved
}

/// Measures a frame of a walk under gravity, which must go the whole way and end on the ground.
pub fn stride<B: Solid<Number>>(
    meter: &mut Meter,
    (body, motion): (B, Vector<Number>),
    ground: &impl Obstacles<Number>,
) -> B {
    let moved = slide(meter, (body, motion), ground, &WALKING);
    let went = [corner(&moved.body)[0] - corner(&body)[0], raw(moved.velocity)[0]];
    meter.check(moved.is_on_a_floor && is_same(went, [raw(motion)[0]; 2]));
    moved.body
}

/// Measures the plain code's frame for a box, and gives the box's new least corner.
pub fn step_by_hand(meter: &mut Meter, map: &Map, corner: Raw, size: Raw, motion: Raw) -> Raw {
    let query: Query<(&Map, Raw, Raw, Raw), _> =
        query!(|(map, corner, size, motion)| plain_tiles::walk(map, *corner, *size, *motion));
    meter.run(&mut (map, corner, size, motion), query)
}
