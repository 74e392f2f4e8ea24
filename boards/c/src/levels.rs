//! The walks and the rays of the family `levels`, on the same maps.

use board::rom;
use edgesweep::levels::Level;
use edgesweep::{
    Aabb, Collider, Direction, Point, Shape, SlideRules, Solid, Tile, TileGrid, Time, Vector,
    polygon, vector,
};
use firmware::number::{Number, ONE, point, raw, vector};
use firmware::{query, settings};
use workloads::motion::tile_map;
use workloads::tiles::{FRAMES, TILE, cave, floor, floor_walk, rays, wanders};
use workloads::{PIXEL, Raw};

use crate::Twins;
use crate::calls::*;

type Grid = TileGrid<'static, Number>;
type Rules = SlideRules<Number>;

static TILES: [Tile<Number>; 4] = [
    Tile::EMPTY,
    Tile::SOLID,
    Tile::shaped(Shape::Polygon(polygon![(0, 8), (8, 0), (8, 8)])),
    Tile::shaped(Shape::Polygon(polygon![(0, 0), (8, 8), (0, 8)])),
];
static WALKING: Rules = Rules::new().with_floors(vector!(0, -1), 1, 1).snapping(vector!(0, 2));
static FROM_ABOVE: Rules = Rules::new();

/// What a game reads of a slide.
struct Moved {
    offset: Vector<Number>,
    velocity: Vector<Number>,
    is_on_a_floor: bool,
}

pub fn run() {
    let seed = settings::seed();
    let ([x, y], stride) = floor_walk(seed);
    let ground = &grid(keep(floor), true);
    slide("typed-walk-floor", ground, &WALKING, rectangle([x, y - 16 * PIXEL], [8, 16]), |_| {
        stride
    });

    let ground = &grid(keep(|| tile_map::<256>(seed)), true);
    let hero = rectangle([4 * PIXEL, 0], [8, 16]);
    let hero = hero.move_and_slide(vector!(0, 400), ground, &WALKING).unwrap().body;
    slide("typed-slide-tiles", ground, &WALKING, hero, |_| stride);

    let map = keep(|| cave(seed));
    let (walls, mut wander) = (&grid(map, false), wanders(map, seed).next().unwrap());
    let body = rectangle(wander.start.map(|at| at - 3 * PIXEL), [6, 6]);
    slide("typed-walk-cave", walls, &FROM_ABOVE, body, |last| {
        if last.is_some_and(|moved| raw(moved.velocity) != wander.motion) {
            wander.turn();
        }
        wander.motion
    });
    shoot(walls, rays(map, seed));
}

/// Out of line, so that the map has left the stack before a query needs it.
#[inline(never)]
fn keep<T>(make: impl FnOnce() -> T) -> &'static T {
    rom::keep(make())
}

/// It becomes the C side's level too.
fn grid<const COLUMNS: usize>(map: &'static [[u8; COLUMNS]], has_floors: bool) -> Grid {
    // SAFETY: the counts are the map's own.
    unsafe { c_set_level(map.as_ptr().cast(), COLUMNS, map.len(), has_floors) };
    TileGrid::new(map.as_flattened(), COLUMNS, rectangle([0, 0], [TILE / PIXEL; 2]), &TILES)
        .unwrap()
}

fn rectangle([x, y]: Raw, [width, height]: [i32; 2]) -> Aabb<Number> {
    Aabb::new(point([x, y]), point([x + width * PIXEL, y + height * PIXEL])).unwrap()
}

fn slide(
    workload: &str,
    level: &Grid,
    rules: &Rules,
    mut body: Aabb<Number>,
    mut steer: impl FnMut(Option<&Moved>) -> Raw,
) {
    let (twins, mut frames) = (slides(), 0..FRAMES);
    twins.compare(workload, &mut |last| {
        let last = last.flatten();
        body = body.translated(last.as_ref().map_or(Vector::ZERO, |it| it.offset)).unwrap();
        let motion = steer(last.as_ref());
        c_set_mover(&[body.min(), body.max()].map(raw));
        c_set_motion(&motion);
        frames.next().map(|_| (body, vector(motion), level, rules))
    });
}

type Frame<'a> = (Aabb<Number>, Vector<Number>, &'a Grid, &'a Rules);

fn slides<'a>() -> Twins<Frame<'a>, Option<Moved>> {
    Twins {
        rust: query!(|(body, motion, level, rules)| {
            let slide = body.move_and_slide(*motion, *level, rules).unwrap();
            let is_on_a_floor = slide.floor().is_some();
            Some(Moved { offset: slide.offset(), velocity: slide.velocity, is_on_a_floor })
        }),
        read_rust: |moved| {
            let moved = moved.as_ref().unwrap();
            let [offset, velocity] = [moved.offset, moved.velocity].map(raw);
            Answer([offset[0], offset[1], velocity[0], velocity[1], moved.is_on_a_floor.into()])
        },
        c: c_call_slide,
        read_c: c_read_slide,
    }
}

/// C is always given the point and the normal, so Rust asks for them too.
fn shoot(walls: &Grid, mut rays: impl Iterator<Item = (Raw, Raw)>) {
    type Shot<'a> = (&'a Grid, Point<Number>, Vector<Number>);
    type Found = Option<(u32, Time<Number>, Point<Number>, Direction)>;
    let twins: Twins<Shot, Found> = Twins {
        rust: query!(|(walls, start, ray)| {
            let hit = walls.cast_ray(*start, *ray).unwrap().hit();
            hit.map(|hit| (hit.id, hit.time, hit.point(), hit.normal()))
        }),
        read_rust: |hit| {
            hit.map_or(Answer::default(), |(id, _, at, normal)| {
                let ([x, y], normal) = (raw(at), raw(normal.with_length(ONE)));
                Answer([x, y, normal[0], normal[1], id as i32])
            })
        },
        c: c_call_ray_level,
        read_c: c_read_hit,
    };
    twins.compare("level-ray-cave", &mut |_| {
        let (start, motion) = rays.next()?;
        c_set_mover(&[start; 2]);
        c_set_motion(&motion);
        Some((walls, point(start), vector(motion)))
    });
}
