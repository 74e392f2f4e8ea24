//! Rays, lines of sight and piercing shots.

use std::sync::LazyLock;

use edgesweep::levels::Outcome;
use fastrand::Rng;

use super::staged::{Found, Queries, for_each_world};
use super::worlds::{WORLDS, World, motion, points_along, spot};
use crate::oracle::{Figure, Real, Spot, magnitude, power_of_two, real, stopping_time};
use crate::scalars::{Exact, for_every_scalar};

for_every_scalar!(rays_meet_the_merged_outline);

#[derive(Debug)]
struct Shot {
    origin: Spot,
    motion: Spot,
    is_inside: bool,
    time: Option<[Real; 2]>,
    /// Those of the surface there that face it.
    normals: Vec<Spot>,
    /// The obstacles that would stop it alone, and those that it touches at all.
    entered: Vec<u32>,
    touched: Vec<u32>,
}

static SHOTS: LazyLock<Vec<Vec<Shot>>> = LazyLock::new(|| {
    let rng = &mut Rng::with_seed(1);
    let shots = WORLDS.iter().map(|world| (0..30).filter_map(|_| Shot::new(world, rng)).collect());
    shots.collect()
});

fn rays_meet_the_merged_outline<S: Exact>() {
    for_each_world::<S>(&check);
}

#[test]
fn the_rays_are_of_every_kind() {
    let count = |test: fn(&Shot) -> bool| SHOTS.iter().flatten().filter(|it| test(it)).count();
    assert!(count(|it| it.is_inside && it.touched.len() > 1) > 20, "in a seam");
    assert!(
        count(|it| !it.is_inside && it.time.is_some() && it.entered.is_empty()) > 10,
        "squeezed"
    );
    assert!(count(|it| it.time.is_none() && !it.touched.is_empty()) > 100, "grazing");
    assert!(count(|it| it.normals.len() > 1) > 50, "at a corner");
}

fn check(number: usize, made: &dyn Queries, merged: Option<&dyn Queries>) {
    let world = &WORLDS[number];
    for shot in &SHOTS[number] {
        let found = made.ray(&shot.origin, &shot.motion);
        let scene =
            format!("{shot:?} among {:?}, step {}: {found:?}", world.obstacles, made.step());
        shot.check(&found, world, &made.step(), &scene);
        shot.check_piercing(made, &found, &scene);

        let end = &shot.origin + &shot.motion;
        if shot.time.as_ref().is_none_or(|[early, late]| early == late) {
            let is_clear =
                !shot.is_inside && shot.time.as_ref().is_none_or(|[time, _]| *time == Real::ONE);
            assert_eq!(made.sees(&shot.origin, &end), is_clear, "{scene}");
            assert_eq!(made.sees(&end, &shot.origin), is_clear, "backwards: {scene}");
        }

        let without_id = |outcome: Outcome<Found>| match outcome {
            Outcome::Overlapping { .. } => Outcome::Overlapping { id: 0 },
            Outcome::Hit(hit) => Outcome::Hit(Found { id: 0, ..hit }),
            Outcome::Miss => Outcome::Miss,
        };
        if let Some(merged) = merged {
            assert_eq!(
                without_id(merged.ray(&shot.origin, &shot.motion)),
                without_id(found),
                "{scene}"
            );
        }
    }
}

impl Shot {
    fn new(world: &World, rng: &mut Rng) -> Option<Self> {
        let (origin, motion) = (spot(rng), motion(rng));
        let (start, path) =
            (Figure::Point(origin.clone()), Figure::Segment(origin.clone(), &origin + &motion));
        if world.is_on_a_rim(&start) {
            return None;
        }
        let time_among = |figures: &[Figure]| {
            (!motion.reach().is_zero()).then(|| stopping_time(&origin, &motion, figures)).flatten()
        };
        let time = time_among(&world.merged);
        let mut normals = Vec::new();
        if let Some([time, _]) = &time {
            let point = &origin + &(&motion * time);
            let faces = world.faces().into_iter().filter(|face| face.contains(&point));
            normals.extend(
                faces
                    .map(|it| &it.direction().left() * &real(-1))
                    .filter(|it| it.dot(&motion) < Real::ZERO),
            );
        }
        let touched: Vec<_> =
            world.obstacles.iter().filter(|(_, it)| it.intersects(&path)).collect();
        let is_entered = |it: &Figure| {
            (it.has_area() && it.overlaps(&start)) || time_among(std::slice::from_ref(it)).is_some()
        };
        let entered = touched.iter().filter(|(_, it)| is_entered(it)).map(|(id, _)| *id).collect();
        let (is_inside, touched) =
            (world.overlaps(&start), touched.iter().map(|(id, _)| *id).collect());
        Some(Self { origin, motion, is_inside, time, normals, entered, touched })
    }

    fn check(&self, found: &Outcome<Found>, world: &World, step: &Real, scene: &str) {
        let (hit, [early, late]) = match (found, &self.time) {
            (Outcome::Overlapping { id }, _) if self.is_inside => {
                return assert!(
                    world.obstacle(*id).intersects(&Figure::Point(self.origin.clone())),
                    "{scene}"
                );
            }
            (Outcome::Miss, None) if !self.is_inside => return,
            (Outcome::Hit(hit), Some(times)) if !self.is_inside => (hit, times),
            _ => panic!("{scene}"),
        };
        let obstacle = world.obstacle(hit.id);
        let slack =
            power_of_two(-50) + if world.is_round() { step / real(256) } else { Real::ZERO };
        assert!(early - &slack <= hit.time && hit.time <= late + &slack, "{scene}");
        let point = &self.origin + &(&self.motion * &hit.time);
        assert!((&hit.point - &point).reach() <= step + power_of_two(-44), "{scene}");
        assert!(obstacle.is_within(&Figure::Point(point.clone()), &(slack * real(32))), "{scene}");
        assert!(hit.normal.dot(&self.motion) < Real::ZERO, "{scene}");

        let from_spine = obstacle.is_round().then(|| &point - &obstacle.edges()[0].nearest(&point));
        let is_radial =
            |it: Spot| magnitude(&it.cross(&hit.normal)) < step / real(64) + power_of_two(-24);
        let is_squeezed =
            world.is_round() && points_along(&hit.normal, &(&self.motion * &real(-1)));
        let is_a_face = self.normals.iter().any(|normal| points_along(&hit.normal, normal));
        assert!(is_a_face || is_squeezed || from_spine.is_some_and(is_radial), "{scene}");
    }

    fn check_piercing(&self, level: &dyn Queries, first: &Outcome<Found>, scene: &str) {
        let pierced = level.pierce(&self.origin, &self.motion);
        let scene = format_args!("{scene}, piercing {pierced:?}");
        let count = |id: &u32| pierced.iter().filter(|(_, own)| own == id).count();
        assert!(pierced.is_sorted_by_key(|(time, _)| time), "{scene}");
        assert!(self.entered.iter().all(|id| count(id) == 1), "{scene}");
        assert!(pierced.iter().all(|(_, id)| self.touched.contains(id)), "{scene}");
        let expected = match first {
            Outcome::Miss => None,
            Outcome::Overlapping { .. } => Some(&Real::ZERO),
            Outcome::Hit(hit) => Some(&hit.time),
        };
        assert_eq!(pierced.first().map(|(time, _)| time), expected, "{scene}");
    }
}
