//! Bodies 6 pixels wide wander among scattered tiles, seen from above, and rays fly through them.

use board::rom;
use edgesweep::{Aabb, Circle, Collider, Obstacles, Point, Solid, Vector};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, number, point, vector};
use firmware::{query, settings};
use workloads::tiles::{FRAMES, Map, Wander, cave, rays, wanders};
use workloads::{PIXEL, Raw, plain_tiles};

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
    shoot(map, &walls);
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

fn shoot(map: &Map, walls: &Grid) {
    let by_hand: Query<(&Map, Raw, Raw), _> =
        query!(|(map, start, motion)| plain_tiles::ray(map, *start, *motion));
    let mut ours = Meter::new("ray-cave", "edgesweep");
    let mut plain = Meter::new("ray-cave", "plain");
    for (start, motion) in rays(map, settings::seed()) {
        let expected = plain.run(&mut (map, start, motion), by_hand);
        let mut input = (walls, point(start), vector(motion));
        let tile =
            ours.run(&mut input, query!(|(walls, start, ray)| first_tile(walls, *start, *ray)));
        ours.check(tile == expected);
    }
    ours.report();
    plain.report();
}

/// Casts the ray at every tile in its bounds, and keeps the first hit.
#[inline(always)]
fn first_tile(walls: &Grid, start: Point<Number>, ray: Vector<Number>) -> Option<usize> {
    let mut first = None;
    walls.visit(&Aabb::new(start, start + ray).ok()?, &mut |tile| {
        if let Some(hit) = start.first_touch(ray, &tile.shape).ok().and_then(|cast| cast.hit())
            && first.is_none_or(|(time, _)| hit.time < time)
        {
            first = Some((hit.time, tile.id as usize));
        }
    });
    first.map(|(_, tile)| tile)
}
