//! Capsules and regions, as bodies and as obstacles: no step ends in an overlap or passes through one.

use edgesweep::{Obstacle, Polygon, Region, Shape};
use fastrand::Rng;

use crate::level::generated;
use crate::units::{
    Unit, bodies, capsule, for_every_scalar, is_clear, placed, seeds, step, vertices,
};
use crate::wander::{any_motion, any_rules};

for_every_scalar!(capsules_and_regions_stay_clear);

fn region<S: Unit>(rings: &[&[(f64, f64)]]) -> Shape<'static, S> {
    let rings: Vec<_> = rings.iter().map(|ring| Polygon::new(vertices(ring)).unwrap()).collect();
    Region::new(rings.leak()).unwrap().into()
}

fn capsules_and_regions_stay_clear<S: Unit>() {
    let yard = region::<S>(&[
        &[(0.0, 0.0), (192.0, 0.0), (192.0, 192.0), (0.0, 192.0)],
        &[(20.0, 30.0), (90.0, 14.0), (180.0, 40.0), (170.0, 180.0), (96.0, 150.0), (14.0, 176.0)],
        &[(90.0, 14.0), (110.0, 60.0), (70.0, 70.0)],
    ]);
    let added =
        [yard, capsule((40.0, 100.0), (90.0, 120.0))].map(|shape| Obstacle::new(shape, 2000));
    let hourglass =
        region(&[&[(-4.0, 0.0), (4.0, 0.0), (0.0, 5.0)], &[(0.0, 5.0), (4.0, 10.0), (-4.0, 10.0)]]);
    let models = [&bodies::<S>()[..], &[capsule((-2.0, 4.0), (3.0, 9.0)), hourglass]].concat();
    let mut hits = 0;
    for (seed, &model) in seeds(7).zip(models.iter().cycle()) {
        let mut rng = Rng::with_seed(seed);
        let level = (generated::<S>(&mut rng), &added[..]);
        let mut spots =
            std::iter::repeat_with(|| placed(model, rng.f64() * 176.0, rng.f64() * 160.0));
        let mut body = spots.find(|body| is_clear(body, &level)).unwrap();
        for _ in 0..30 {
            let (motion, rules) = (any_motion(&mut rng), any_rules(&mut rng));
            hits += (0..6)
                .filter(|_| {
                    step(&mut body, motion, &level, &rules).hits.iter().any(|hit| hit.id == 2000)
                })
                .count();
        }
    }
    assert!(hits > 50, "only {hits} steps hit a capsule or a region");
}
