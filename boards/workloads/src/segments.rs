//! The `segments-*` workloads: 200 random pairs each.

use crate::{PIXEL, Random, Raw, Seed, to_f32};

/// How many pairs each workload has.
pub const PAIRS: usize = 200;

/// `segments-screen`: `[a, b, c, d]` for segments `ab` and `cd`, uniform on 240×160 pixels.
pub fn screen(seed: Seed) -> impl Iterator<Item = [Raw; 4]> + Clone {
    pairs(seed.stream(1), |random| [240, 160].map(|size| random.below(size * PIXEL as u32) as i32))
}

/// `segments-full`: uniform over all of `i32`.
pub fn full(seed: Seed) -> impl Iterator<Item = [Raw; 4]> + Clone {
    pairs(seed.stream(2), |random| [random.bits() as i32, random.bits() as i32])
}

/// `segments-f32`: the pairs of [`screen`], as `f32`.
pub fn screen_f32(seed: Seed) -> impl Iterator<Item = [[f32; 2]; 4]> + Clone {
    screen(seed).map(|ends| ends.map(to_f32))
}

fn pairs(
    mut random: Random,
    point: fn(&mut Random) -> Raw,
) -> impl Iterator<Item = [Raw; 4]> + Clone {
    (0..PAIRS).map(move |_| core::array::from_fn(|_| point(&mut random)))
}
