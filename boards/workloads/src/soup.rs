//! `soup-256`: short loose segments that drift over a screen.

use crate::geometry::{add, raw, unit};
use crate::plain::{self, Bounds};
use crate::{PIXEL, Raw, Seed, tally};

pub const SEGMENTS: usize = 256;

const SCREEN: Raw = [240 * PIXEL, 160 * PIXEL];

/// A segment 4 to 8 pixels long, which moves by up to a pixel a frame and bounces off the screen's sides.
#[derive(Clone, Copy, Debug)]
pub struct Stick {
    start: Raw,
    arm: Raw,
    velocity: Raw,
}

pub fn sticks(seed: Seed) -> impl ExactSizeIterator<Item = Stick> {
    let mut random = seed.stream(0x50);
    (0..SEGMENTS).map(move |_| Stick {
        start: SCREEN.map(|side| random.below(side as u32) as i32),
        arm: raw(unit(random.between(0.0, 1.0)), random.between(4.0, 8.0)),
        velocity: raw(unit(random.between(0.0, 1.0)), random.between(0.0, 1.0)),
    })
}

impl Stick {
    pub fn ends(&self, frame: i32) -> [Raw; 2] {
        let start = [0, 1].map(|axis| {
            let reach = (self.start[axis] + frame * self.velocity[axis]).abs();
            reach.min(2 * SCREEN[axis] - reach)
        });
        [start, add(start, self.arm)]
    }
}

/// `boxed-all-pairs`: the [`tally`] of all pairs that meet. Only those whose boxes do are tested further.
pub fn all_pairs(boxes: &[Bounds], ends: &[[Raw; 2]]) -> u32 {
    let mut sum = 0;
    for (b, bounds) in boxes.iter().copied().enumerate() {
        let mut earlier = boxes[..b].iter();
        while earlier.any(|other| plain::boxes_meet(&bounds, other)) {
            sum = tally_if_they_meet(sum, ends, b - earlier.len() - 1, b);
        }
    }
    sum
}

/// Kept out of the double loop, which then has the registers to itself.
#[inline(never)]
fn tally_if_they_meet(sum: u32, ends: &[[Raw; 2]], a: usize, b: usize) -> u32 {
    let ([p, q], [r, s]) = (ends[a], ends[b]);
    if plain::segments_i64(&[p, q, r, s]) { tally(sum, a, b) } else { sum }
}
