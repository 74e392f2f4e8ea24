//! The slide's opt-in parts: moving obstacles, bounce, forgiveness, the visitor, and a `Shape`.
//! And its dearer frames, at walls.

use board::rom;
use edgesweep::math::Fraction;
use edgesweep::movement::SlideShape;
use edgesweep::{
    Aabb, Circle, Collider, Obstacle, Shape, SlideRules, Solid, Tile, Vector, aabb, circle,
    polyline, vector,
};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, number, point, raw, vector};
use firmware::{query, settings};
use workloads::PIXEL;
use workloads::tiles::{FRAMES, Map, cave, floor, wanders};

use crate::walker::{BLOCKS, FROM_ABOVE, Grid, WALKING, corner, grid, is_same, slide};

/// It stands on [`floor`].
const HERO: Aabb<Number> = aabb![(16, 112), (24, 128)];
const WALK: Vector<Number> = vector!(1.25, 0.25);
const FALL: Vector<Number> = vector!(0, 0.25);
static STEPPING: SlideRules<Number> = WALKING.stepping(vector!(0, -2));

#[inline(never)]
pub fn run() {
    let ground = &grid(rom::keep(floor()), &BLOCKS);
    ride(ground);
    give_way(ground);
    walk_with_a_visitor(ground);
    walk_as_shapes(ground);
    bounce(rom::keep(cave(settings::seed())));
    step(kerbs());
    slip(posts());
    lean();
    glance();
}

/// A lift swings up and across under the box.
fn ride(ground: &Grid) {
    let mut deck: Aabb<Number> = aabb![(8, 124), (32, 128)];
    let mut hero = HERO.translated(vector!(0, -4)).unwrap();
    let mut meter = Meter::new("slide-ride", "edgesweep");
    for frame in 0..FRAMES {
        let motion = if frame % 64 < 32 { vector!(0.5, -0.75) } else { vector!(-0.25, 0.75) };
        deck = deck.translated(motion).unwrap();
        let level = (ground, Obstacle::new(deck.into(), u32::MAX).moving(motion));
        let moved = slide(&mut meter, (hero, FALL), &level, &WALKING);
        let carried = hero.translated(motion).unwrap();
        meter.check(moved.is_on_a_floor && is_same(corner(&moved.body), corner(&carried)));
        hero = moved.body;
    }
    meter.report();
}

/// A ram pushes the box along the ground.
fn give_way(ground: &Grid) {
    let (mut ram, mut hero): (Aabb<Number>, _) = (aabb![(8, 108), (16, 124)], HERO);
    let mut meter = Meter::new("slide-pushed", "edgesweep");
    for _ in 0..FRAMES {
        let motion = vector!(0.75, 0);
        ram = ram.translated(motion).unwrap();
        let level = (ground, Obstacle::new(ram.into(), u32::MAX).moving(motion));
        hero = slide(&mut meter, (hero, FALL), &level, &WALKING).body;
        meter.check(is_same(corner(&hero), [raw(ram.max())[0], corner(&HERO)[1]]));
    }
    meter.report();
}

/// The walk of `walk-box-floor`, with the point and the speed of each impact.
fn walk_with_a_visitor(ground: &Grid) {
    let query: Query<(Aabb<Number>, &Grid, &SlideRules<Number>), _> =
        query!(|(hero, ground, rules)| {
            let mut last = None;
            let slide = hero.move_and_slide_with(WALK, *ground, rules, |impact| {
                last = last.or(impact.speed().ok().map(|speed| (impact.point().y, speed)));
            });
            slide.ok().map(|slide| slide.body).zip(last)
        });
    let (mut hero, mut meter) = (HERO, Meter::new("slide-visitor", "edgesweep"));
    for _ in 0..FRAMES {
        let (moved, impact) = meter.run(&mut (hero, ground, &WALKING), query).unwrap();
        meter.check(impact == (HERO.max().y, WALK.y) && moved.min().x > hero.min().x);
        hero = moved;
    }
    meter.report();
}

/// A box and a ball share one loop.
fn walk_as_shapes(ground: &Grid) {
    let query: Query<(Shape<Number>, &Grid, &SlideRules<Number>), _> =
        query!(|(body, ground, rules)| {
            body.move_and_slide(WALK, *ground, rules).ok().map(|slide| slide.body)
        });
    let mut bodies = [Shape::Aabb(HERO), Shape::Circle(circle![(20, 122), 6])];
    let mut meter = Meter::new("slide-shape", "edgesweep");
    for _ in 0..FRAMES {
        for body in &mut bodies {
            let [x, y] = corner(body);
            *body = meter.run(&mut (*body, ground, &WALKING), query).unwrap();
            meter.check(is_same(corner(body), [x + raw(WALK)[0], y]));
        }
    }
    meter.report();
}

/// Balls 6 pixels wide ricochet about the cave, and lose a little each time.
fn bounce(map: &'static Map) {
    static RUBBER: SlideRules<Number> =
        FROM_ABOVE.bouncing(Fraction::new(15, 16), Fraction::new(1, 32));
    let (walls, mut meter) = (&grid(map, &BLOCKS), Meter::new("slide-bounce", "edgesweep"));
    let mut bounces = 0;
    for wander in wanders(map, settings::seed()) {
        let mut ball = Circle::new(point(wander.start), number(3 * PIXEL)).unwrap();
        let mut velocity = vector(wander.motion);
        for _ in 0..FRAMES {
            let moved = slide(&mut meter, (ball, velocity), walls, &RUBBER);
            bounces += u32::from(moved.velocity != velocity);
            (ball, velocity) = (moved.body, moved.velocity);
        }
    }
    meter.check(bounces >= 8);
    meter.report();
}

/// The ground, with a kerb 2 pixels high on every fourth tile.
#[inline(never)]
fn kerbs() -> &'static Map {
    let mut map = floor();
    map[15].iter_mut().step_by(4).for_each(|tile| *tile = 2);
    rom::keep(map)
}

fn step(map: &'static Map) {
    static TILES: [Tile<Number>; 3] =
        [Tile::EMPTY, Tile::SOLID, Tile::shaped(Shape::Aabb(aabb![(0, 6), (8, 8)]))];
    cross("slide-step", HERO, WALK, &grid(map, &TILES), &STEPPING);
}

/// A lane one tile wide, with posts on each side in turn.
#[inline(never)]
fn posts() -> &'static Map {
    rom::keep(core::array::from_fn(|row| {
        core::array::from_fn(|column| u8::from(matches!((row, column % 8), (4, 0) | (6, 4))))
    }))
}

/// The box is a pixel wider than the lane.
fn slip(map: &'static Map) {
    static SLIPPING: SlideRules<Number> = FROM_ABOVE.slipping(vector!(2, 0).x);
    let hero = aabb![(16, 40), (24, 49)];
    cross("slide-slip", hero, vector!(1.25, 0), &grid(map, &BLOCKS), &SLIPPING);
}

/// The box walks into the foot of a wall, and of a steep slope, and tries to step up.
fn lean() {
    static WALL: Shape<Number> = Shape::Polyline(polyline![(0, 128), (24, 128), (24, 0)]);
    static CLIFF: Shape<Number> = Shape::Polyline(polyline![(0, 128), (24, 128), (88, 0)]);
    for (workload, shape) in [("slide-wall", WALL), ("slide-cliff", CLIFF)] {
        let mut meter = Meter::new(workload, "edgesweep");
        let moved = slide(&mut meter, (HERO, WALK), &Obstacle::new(shape, 0), &STEPPING);
        meter.check(moved.is_on_a_floor && is_same(corner(&moved.body), corner(&HERO)));
        meter.report();
    }
}

/// Seen from above, the box walks into an oblique wall, and slides along it.
fn glance() {
    static WALL: Obstacle<Number> =
        Obstacle::new(Shape::Polyline(polyline![(24, 128), (1024, -872)]), 0);
    let (mut hero, mut meter) = (HERO, Meter::new("slide-oblique", "edgesweep"));
    for _ in 0..FRAMES {
        let moved = slide(&mut meter, (hero, vector!(1.25, 0)), &WALL, &FROM_ABOVE).body;
        meter.check(moved.min().x > hero.min().x && moved.min().y < hero.min().y);
        hero = moved;
    }
    meter.report();
}

/// Nothing may slow the box.
fn cross(
    workload: &str,
    mut hero: Aabb<Number>,
    motion: Vector<Number>,
    level: &Grid,
    rules: &SlideRules<Number>,
) {
    let mut meter = Meter::new(workload, "edgesweep");
    for _ in 0..FRAMES {
        let moved = slide(&mut meter, (hero, motion), level, rules).body;
        let went = corner(&moved)[0] - corner(&hero)[0];
        meter.check(is_same([went, 0], [raw(motion)[0], 0]));
        hero = moved;
    }
    meter.report();
}
