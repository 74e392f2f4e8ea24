//! Bodies 6 pixels wide wander among scattered tiles, seen from above.

use board::rom;
use edgesweep::{Circle, Solid};
use firmware::meter::Meter;
use firmware::number::{Number, number, point, vector};
use firmware::settings;
use workloads::PIXEL;
use workloads::tiles::{FRAMES, Map, Wander, cave, wanders};

use crate::walker::{
    BLOCKS, FROM_ABOVE, Grid, corner, grid, is_same, rectangle, slide, step_by_hand,
};

const RADIUS: i32 = 3 * PIXEL;

#[inline(never)]
pub fn run() {
    let map = &*rom::keep(cave(settings::seed()));
    let walls = grid(map, &BLOCKS);
    wander_as_a_box(map, &walls);
    wander_as_a_circle(map, &walls);
}

fn wander_as_a_box(map: &Map, walls: &Grid) {
    let size = [2 * RADIUS; 2];
    let mut ours = Meter::new("walk-box-cave", "edgesweep");
    let mut plain = Meter::new("walk-box-cave", "plain");
    let (mut frames, mut differences) = (0, 0);
    for mut wander in wanders(map, settings::seed()) {
        let mut body = rectangle(wander.start.map(|at| at - RADIUS), size);
        for _ in 0..FRAMES {
            let by_hand = step_by_hand(&mut plain, map, corner(&body), size, wander.motion);
            body = roam(&mut ours, body, &mut wander, walls);
            frames += 1;
            differences += u32::from(!is_same(by_hand, corner(&body)));
        }
    }
    // One axis at a time can pass a tile's corner on the other side. Elsewhere the two must agree.
    plain.check(differences * 100 <= frames);
    ours.report();
    plain.report();
}

fn wander_as_a_circle(map: &Map, walls: &Grid) {
    let mut ours = Meter::new("walk-circle-cave", "edgesweep");
    for mut wander in wanders(map, settings::seed()) {
        let mut ball = Circle::new(point(wander.start), number(RADIUS)).unwrap();
        for _ in 0..FRAMES {
            ball = roam(&mut ours, ball, &mut wander, walls);
        }
    }
    ours.report();
}

/// Measures one frame. A body that meets nothing must go the whole way.
fn roam<B: Solid<Number>>(meter: &mut Meter, body: B, wander: &mut Wander, walls: &Grid) -> B {
    let motion = vector(wander.motion);
    let moved = slide(meter, (body, motion), walls, &FROM_ABOVE);
    if moved.velocity == motion {
        meter.check(is_same(corner(&moved.body), corner(&body.translated(motion).unwrap())));
    } else {
        wander.turn();
    }
    moved.body
}
