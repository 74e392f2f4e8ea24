//! Overlaps and nearest surfaces.

use std::sync::LazyLock;

use edgesweep::levels::Outcome;
use fastrand::Rng;

use super::staged::{Queries, for_each_world};
use super::worlds::{WORLDS, World, body, points_along};
use crate::oracle::{Figure, Real, Spot, magnitude, power_of_two, real, root_down};
use crate::scalars::{Exact, for_every_scalar};

for_every_scalar!(overlaps_and_distances_are_those_of_the_merged_outline);

#[derive(Debug)]
struct Visit {
    body: Figure,
    reach: Real,
    is_inside: bool,
    /// The obstacles that it overlaps by themselves, and those that it touches at all.
    overlapped: Vec<u32>,
    touched: Vec<u32>,
    distance: Option<Real>,
    /// From each nearest point of the level to the body's.
    normals: Vec<Spot>,
}

static VISITS: LazyLock<Vec<Vec<Visit>>> = LazyLock::new(|| {
    let rng = &mut Rng::with_seed(3);
    let visits =
        WORLDS.iter().map(|world| (0..16).filter_map(|_| Visit::new(world, rng)).collect());
    visits.collect()
});

fn overlaps_and_distances_are_those_of_the_merged_outline<S: Exact>() {
    for_each_world::<S>(&check);
}

fn check(number: usize, made: &dyn Queries, merged: Option<&dyn Queries>) {
    let (world, step) = (&WORLDS[number], &made.step());
    for visit in &VISITS[number] {
        let ids = made.overlapped(&visit.body);
        let scene = format!("{visit:?} among {:?}, step {step}: {ids:?}", world.obstacles);
        assert_eq!(!ids.is_empty(), visit.is_inside, "{scene}");
        assert!(visit.overlapped.iter().all(|id| ids.contains(id)), "{scene}");
        assert!(ids.iter().all(|id| visit.touched.contains(id)), "{scene}");
        assert!(!visit.body.has_area() || ids.len() == visit.overlapped.len(), "{scene}");

        for level in merged.into_iter().chain([made]) {
            let found = level.nearest(&visit.body, &visit.reach);
            let scene = format_args!("{scene}: {found:?}");
            match (&found, &visit.distance) {
                (Outcome::Overlapping { .. }, _) => assert!(visit.is_inside, "{scene}"),
                (Outcome::Miss, None) => assert!(!visit.is_inside, "{scene}"),
                (Outcome::Hit(hit), Some(distance)) if !visit.is_inside => {
                    assert!(
                        magnitude(&(&hit.time - distance)) <= step + power_of_two(-60),
                        "{scene}"
                    );
                    let is_right =
                        visit.normals.iter().any(|normal| points_along(&hit.normal, normal));
                    assert!(is_right || hit.time.is_zero() || world.is_round(), "{scene}");
                    assert_eq!(hit.time.is_zero(), hit.normal.reach().is_zero(), "{scene}");
                }
                _ => panic!("{scene}"),
            }
        }
    }
}

impl Visit {
    fn new(world: &World, rng: &mut Rng) -> Option<Self> {
        let (body, reach) = (body(rng), real(rng.i64(0..6)));
        if world.is_on_a_rim(&body) {
            return None;
        }
        let ids = |test: &dyn Fn(&Figure) -> bool| {
            world.obstacles.iter().filter(|(_, it)| test(it)).map(|(id, _)| *id).collect()
        };
        let overlapped = ids(&|it| (it.has_area() || body.has_area()) && it.overlaps(&body));
        let touched = ids(&|it| it.intersects(&body));
        let distance = (world.merged.iter().filter(|it| it.is_within(&body, &reach)))
            .map(|it| {
                root_down(&it.core_distance_squared(&body), &power_of_two(-80))
                    - it.radius()
                    - body.radius()
            })
            .min();

        let mut normals = Vec::new();
        for (own, other) in world
            .merged
            .iter()
            .flat_map(Figure::edges)
            .flat_map(|it| body.edges().into_iter().map(move |own| (own, it.clone())))
        {
            normals.extend([&own.0, &own.1].map(|end| end - &other.nearest(end)));
            normals.extend([&other.0, &other.1].map(|end| &own.nearest(end) - end));
        }
        let least = normals.iter().map(|it| it.dot(it)).min();
        normals.retain(|it| Some(it.dot(it)) == least && !it.reach().is_zero());
        Some(Self {
            is_inside: world.overlaps(&body),
            body,
            reach,
            overlapped,
            touched,
            distance,
            normals,
        })
    }
}
