//! The other queries on a level, from where the cave's rays start.

use board::rom;
use edgesweep::levels::{Bodies, Level, Plain, Shapes, Tag, TileMap};
use edgesweep::{
    Aabb, BroadPhase, Circle, Collider, Layers, Obstacles, Point, Solid, Tile, Vector,
};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, number, point, vector};
use firmware::{query, settings};
use workloads::tiles::{COLUMNS, Map, TILE, cave, rays};
use workloads::{PIXEL, Raw};

use crate::walker::{BLOCKS, grid, is_clear, rectangle};

const RADIUS: i32 = 3 * PIXEL;

#[inline(never)]
pub fn run() {
    let map = &*rom::keep(cave(settings::seed()));
    let walls = &grid(map, &BLOCKS);
    cast("cast-box-cave", map, walls, square);
    cast("cast-circle-cave", map, walls, |at| Circle::new(point(at), number(RADIUS)).unwrap());
    measure(map, walls);
    sense(map);
    look_up(map);
    shoot_at_bodies(map);
}

fn square(center: Raw) -> Aabb<Number> {
    rectangle(center.map(|at| at - RADIUS), [2 * RADIUS; 2])
}

/// From the middle of each ray's first tile, for a quarter of its length.
fn throws(map: &Map) -> impl Iterator<Item = (Raw, Vector<Number>)> {
    rays(map, settings::seed()).map(|(start, motion)| {
        (start.map(|at| at / TILE * TILE + TILE / 2), vector(motion.map(|part| part / 4)))
    })
}

#[inline(never)]
fn cast<B: Solid<Number>>(
    workload: &str,
    map: &Map,
    walls: &impl Obstacles<Number>,
    body: fn(Raw) -> B,
) {
    let mut meter = Meter::new(workload, "edgesweep");
    for (start, motion) in throws(map) {
        let stop = meter.run(
            &mut (walls, body(start), motion),
            query!(|(walls, body, motion)| walls
                .cast_shape(body, *motion)
                .unwrap()
                .hit()
                .map(|hit| hit.stop)),
        );
        meter.check(is_clear(&body(start).translated(stop.unwrap_or(motion)).unwrap(), walls));
    }
    meter.report();
}

#[inline(never)]
fn measure(map: &Map, walls: &impl Obstacles<Number>) {
    let [mut any, mut each, mut nearest] =
        ["overlap-cave", "overlaps-cave", "nearest-cave"].map(|it| Meter::new(it, "edgesweep"));
    for (start, _) in rays(map, settings::seed()) {
        let input = &mut (walls, square(start));
        let overlaps = any.run(input, query!(|(walls, body)| walls.has_overlap(body)));
        any.check(overlaps != is_clear(&input.1, walls));
        let count: u32 = each.run(
            input,
            query!(|(walls, body)| {
                let mut count = 0;
                walls.each_overlap(body, |_| count += 1);
                count
            }),
        );
        each.check(overlaps == (count > 0));

        let distance = nearest.run(
            &mut (walls, point(start)),
            query!(|(walls, at)| walls
                .nearest_surface(at, number(2 * TILE))
                .unwrap()
                .hit()
                .map(|it| it.closest.distance)),
        );
        let room =
            Circle::new(point(start), distance.unwrap_or(number(2 * TILE)) - number(PIXEL / 64));
        nearest.check(room.is_err() || is_clear(&room.unwrap(), walls));
    }
    [any, each, nearest].iter().for_each(Meter::report);
}

/// Every solid tile is a sensor instead.
#[inline(never)]
fn sense(map: &'static Map) {
    static SENSORS: [Tile<Number>; 2] = [Tile::EMPTY, Tile::SOLID.into_sensor()];
    let (walls, sensors) = (&grid(map, &BLOCKS), &grid(map, &SENSORS));
    let mut meter = Meter::new("sensors-cave", "edgesweep");
    for (start, motion) in throws(map) {
        let is_sensed = meter.run(
            &mut (sensors, square(start), [motion]),
            query!(|(sensors, body, legs)| {
                let mut is_sensed = false;
                sensors.each_sensor(body, legs, |_| is_sensed = true).is_ok() && is_sensed
            }),
        );
        meter.check(is_sensed == walls.cast_shape(&square(start), motion).unwrap().hit().is_some());
    }
    meter.report();
}

#[inline(never)]
fn look_up(map: &Map) {
    let cell = rectangle([0, 0], [TILE, TILE]);
    let blocks =
        &TileMap::from_blocks(map.as_flattened(), COLUMNS, cell, Plain, &[false, true]).unwrap();
    let [mut by_point, mut by_id] = ["cell-at", "cell-of"].map(|it| Meter::new(it, "edgesweep"));
    for (start, _) in rays(map, settings::seed()) {
        let id = by_point.run(
            &mut (blocks, point(start)),
            query!(|(blocks, at)| blocks.cell_at(*at).map(|it| it.id)),
        );
        let bounds = by_id.run(
            &mut (blocks, id.unwrap()),
            query!(|(blocks, id)| blocks.cell_of(*id).map(|it| it.bounds)),
        );
        by_id.check(bounds.is_some_and(|bounds| bounds.intersects(&point(start))));
    }
    [by_point, by_id].iter().for_each(Meter::report);
}

/// Sixteen boxes stand where the first rays start. Each ray skips its owner, through every adaptor.
#[inline(never)]
fn shoot_at_bodies(map: &Map) {
    const TAG: Tag = Tag::new(0);
    let mut starts = rays(map, settings::seed()).map(|(start, _)| start);
    let boxes = &*rom::keep([(); 16].map(|()| square(starts.next().unwrap())));
    let mut broad = BroadPhase::<Number, 16>::new();
    boxes.iter().for_each(|bounds| _ = broad.insert(*bounds, Layers::ALL));
    let bodies = Bodies::new(&broad, |body| boxes.get(body.index()).copied());

    type Shot<L> = (L, u32, Point<Number>, Vector<Number>);
    fn shot<L: Obstacles<Number>>() -> Query<Shot<L>, Option<u32>> {
        query!(|(level, owner, start, ray)| {
            let targets = (&*level).masked(1).filtered(|id| id != *owner).tagged(TAG);
            targets.cast_ray(*start, *ray).unwrap().hit().and_then(|hit| TAG.untag(hit.id))
        })
    }
    let [mut listed, mut sorted] =
        ["ray-boxes-16", "ray-bodies-16"].map(|it| Meter::new(it, "edgesweep"));
    for (owner, (start, motion)) in (0..16).zip(rays(map, settings::seed())) {
        let expected =
            listed.run(&mut (Shapes(boxes), owner, point(start), vector(motion)), shot());
        let found = sorted.run(&mut (bodies, owner, point(start), vector(motion)), shot());
        sorted.check(found == expected && found != Some(owner));
    }
    [listed, sorted].iter().for_each(Meter::report);
}
