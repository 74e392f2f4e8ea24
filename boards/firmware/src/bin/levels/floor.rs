//! A box of 8×16, and a circle of radius 6, walk on level tiles under gravity.

use board::rom;
use edgesweep::Circle;
use firmware::meter::Meter;
use firmware::number::{number, point, vector};
use firmware::settings;
use workloads::PIXEL;
use workloads::tiles::{FRAMES, floor, floor_walk};

use crate::walker::{BLOCKS, corner, grid, is_same, rectangle, step_by_hand, stride};

#[inline(never)]
pub fn run() {
    let map = &*rom::keep(floor());
    let ground = grid(map, &BLOCKS);
    let ([x, y], motion) = floor_walk(settings::seed());

    let size = [8 * PIXEL, 16 * PIXEL];
    let mut body = rectangle([x, y - size[1]], size);
    let mut ours = Meter::new("walk-box-floor", "edgesweep");
    let mut plain = Meter::new("walk-box-floor", "plain");
    for _ in 0..FRAMES {
        let by_hand = step_by_hand(&mut plain, map, corner(&body), size, motion);
        body = stride(&mut ours, (body, vector(motion)), &ground);
        plain.check(is_same(by_hand, corner(&body)));
    }
    ours.report();
    plain.report();

    let radius = 6 * PIXEL;
    let mut ball = Circle::new(point([x, y - radius]), number(radius)).unwrap();
    let mut ours = Meter::new("walk-circle-floor", "edgesweep");
    for _ in 0..FRAMES {
        ball = stride(&mut ours, (ball, vector(motion)), &ground);
    }
    ours.report();
}
