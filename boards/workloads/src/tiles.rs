//! The `walk-*` and `ray-cave` workloads: maps of 8×8 tiles, with y down.

use crate::geometry::{raw, unit};
use crate::{PIXEL, Random, Raw, Seed};

pub const COLUMNS: usize = 64;
pub const ROWS: usize = 32;
/// A tile's side.
pub const TILE: i32 = 8 * PIXEL;
/// How many frames a walk lasts.
pub const FRAMES: usize = 256;

/// 0 is empty, and 1 solid.
pub type Map = [[u8; COLUMNS]; ROWS];

const FLOOR_ROW: usize = 16;

/// Level ground, which fills the lower half.
pub fn floor() -> Map {
    core::array::from_fn(|row| [u8::from(row >= FLOOR_ROW); COLUMNS])
}

/// A point of the surface near the left of [`floor`], and the motion of each frame: a walk to the
/// right, and gravity.
pub fn floor_walk(seed: Seed) -> (Raw, Raw) {
    let mut random = seed.stream(0xF0);
    let start = [2 * TILE + random.below(TILE as u32) as i32, FLOOR_ROW as i32 * TILE];
    (start, raw([random.between(1.2, 1.4), 0.25], 1.0))
}

/// A view from above: a wall all round, and 7% of the other tiles solid.
pub fn cave(seed: Seed) -> Map {
    let mut random = seed.stream(0xF1);
    core::array::from_fn(|row| {
        core::array::from_fn(|column| {
            let is_wall = row == 0 || row == ROWS - 1 || column == 0 || column == COLUMNS - 1;
            u8::from(is_wall || random.below(100) < 7)
        })
    })
}

/// A walk through a cave at 1.5 pixels a frame, which turns whenever it meets a wall.
pub struct Wander {
    /// The middle of an empty tile.
    pub start: Raw,
    pub motion: Raw,
    random: Random,
}

impl Wander {
    pub fn turn(&mut self) {
        self.motion = any_way(1.5, &mut self.random);
    }
}

pub fn wanders(cave: &Map, seed: Seed) -> impl Iterator<Item = Wander> {
    let mut random = seed.stream(0xF2);
    (0..4).map(move |_| Wander {
        start: empty_tile(cave, &mut random).map(|corner| corner + TILE / 2),
        motion: any_way(1.5, &mut random),
        random: Random::new(random.bits()),
    })
}

/// 64 rays from open ground in a cave, each 100 pixels long.
pub fn rays(cave: &Map, seed: Seed) -> impl Iterator<Item = (Raw, Raw)> {
    let mut random = seed.stream(0xF3);
    (0..64).map(move |_| {
        let tile = empty_tile(cave, &mut random);
        let start = tile.map(|corner| corner + 1 + random.below(TILE as u32 - 1) as i32);
        (start, any_way(100.0, &mut random))
    })
}

fn any_way(length: f64, random: &mut Random) -> Raw {
    raw(unit(random.between(0.0, 1.0)), length)
}

/// Its least corner.
fn empty_tile(map: &Map, random: &mut Random) -> Raw {
    loop {
        let [column, row] = [COLUMNS, ROWS].map(|count| random.below(count as u32) as i32);
        if map[row as usize][column as usize] == 0 {
            return [column * TILE, row * TILE];
        }
    }
}
