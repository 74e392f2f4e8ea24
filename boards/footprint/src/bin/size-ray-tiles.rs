//! A ray through tiles that are only empty or solid.

#![no_std]
#![no_main]

use core::hint::black_box;
use edgesweep::levels::{Level, Plain, TileMap};
use edgesweep::{aabb, tile_map};

board::entry!(main);

static CAVE: TileMap<i32, u8, Plain, bool> =
    tile_map!(blocks: &[1, 0, 0, 1, 1, 0], 3, aabb![(-12, -8), (-4, 0)], Plain, &[false, true]);

fn main() {
    footprint::measure(&mut (), |(.., stage), ()| {
        black_box(&black_box(&CAVE).cast_ray(stage.point, stage.motion));
        black_box(&black_box(&CAVE).cast_ray(stage.other_point, stage.motion));
    });
}
