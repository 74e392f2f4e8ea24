//! Rays through the cave's tiles, and at a coast.

use board::rom;
use edgesweep::levels::Level;
use edgesweep::{Obstacle, Obstacles, Polygon};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, point, vector};
use firmware::outlines::indexed;
use firmware::{query, settings};
use workloads::motion::first_time;
use workloads::outlines::{coast, landfalls};
use workloads::tiles::{Map, cave, rays};
use workloads::{Raw, plain_tiles};

use crate::walker::{BLOCKS, grid};

#[inline(never)]
pub fn run() {
    let map = &*rom::keep(cave(settings::seed()));
    shoot(map, &grid(map, &BLOCKS));
    for (workload, shore) in
        [("ray-coast-200", shore::<200, 100>()), ("ray-coast-2000", shore::<2000, 1000>())]
    {
        shoot_at_coast(workload, shore);
    }
}

fn shoot(map: &Map, walls: &impl Obstacles<Number>) {
    let by_hand: Query<(&Map, Raw, Raw), _> =
        query!(|(map, start, motion)| plain_tiles::ray(map, *start, *motion));
    let [mut ours, mut plain] =
        ["edgesweep", "plain"].map(|contender| Meter::new("ray-cave", contender));
    let [mut masked, mut filtered, mut sight, mut piercing] =
        ["ray-masked-cave", "ray-filtered-cave", "sight-cave", "pierce-cave"]
            .map(|it| Meter::new(it, "edgesweep"));
    for (start, motion) in rays(map, settings::seed()) {
        let expected = plain.run(&mut (map, start, motion), by_hand);
        let input = &mut (walls, point(start), vector(motion));
        let hit = ours.run(
            input,
            query!(|(walls, start, ray)| walls
                .cast_ray(*start, *ray)
                .unwrap()
                .hit()
                .map(|hit| (hit.id, hit.time))),
        );
        ours.check(hit.map(|(id, _)| id as usize) == expected);

        let same = masked.run(
            input,
            query!(|(walls, start, ray)| walls
                .masked(1)
                .cast_ray(*start, *ray)
                .unwrap()
                .hit()
                .map(|hit| (hit.id, hit.time))),
        );
        masked.check(same == hit);

        let same = filtered.run(
            input,
            query!(|(walls, start, ray)| walls
                .filtered(|id| id != u32::MAX)
                .cast_ray(*start, *ray)
                .unwrap()
                .hit()
                .map(|hit| (hit.id, hit.time))),
        );
        filtered.check(same == hit);

        let is_clear = sight.run(
            input,
            query!(|(walls, start, ray)| walls.has_line_of_sight(*start, *start + *ray).ok()),
        );
        sight.check(is_clear == Some(expected.is_none()));

        let first = piercing.run(
            input,
            query!(|(walls, start, ray)| walls
                .pierce(*start, *ray)
                .unwrap()
                .map(|it| it.id)
                .reduce(|first, _| first)),
        );
        piercing.check(first.map(|id| id as usize) == expected);
    }
    [ours, plain, masked, filtered, sight, piercing].iter().for_each(Meter::report);
}

#[inline(never)]
fn shore<const N: usize, const BOXES: usize>() -> (&'static [Raw], Polygon<'static, Number>) {
    let vertices = rom::keep_all(coast(N, settings::seed()));
    (vertices, indexed::<N, BOXES>(vertices))
}

fn shoot_at_coast(workload: &str, (vertices, coast): (&[Raw], Polygon<Number>)) {
    let (level, mut meter) = (&Obstacle::new(coast.into(), 0), Meter::new(workload, "edgesweep"));
    for (start, motion) in landfalls(vertices.len(), settings::seed()) {
        let time = meter.run(
            &mut (level, point(start), vector(motion)),
            query!(|(level, start, ray)| level
                .cast_ray(*start, *ray)
                .unwrap()
                .hit()
                .map(|hit| hit.time)),
        );
        let expected = first_time(&[start], [0, 0], motion, vertices);
        let error =
            time.zip(expected).map(|(time, expected)| time.convert::<f64>().unwrap() - expected);
        meter
            .check(error.map_or(time.is_none() && expected.is_none(), |error| error.abs() < 0.001));
    }
    meter.report();
}
