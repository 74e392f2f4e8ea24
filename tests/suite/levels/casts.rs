//! Casts of any shape.

use std::sync::LazyLock;

use edgesweep::levels::Outcome;
use fastrand::Rng;

use super::staged::{Found, Queries, for_each_world};
use super::worlds::{WORLDS, World, body, motion, points_along};
use crate::oracle::{
    Figure, Real, Spot, Until, little, magnitude, power_of_two, real, stopping_time, tiny,
};
use crate::scalars::{Exact, for_every_scalar};

for_every_scalar!(casts_meet_the_merged_outline);

#[derive(Debug)]
struct Throw {
    body: Figure,
    motion: Spot,
    is_inside: bool,
    is_blocked: bool,
    /// Unless anything is round.
    time: Option<Real>,
    /// For a body with area: the faces along which it could slide from there.
    normals: Vec<Spot>,
}

static THROWS: LazyLock<Vec<Vec<Throw>>> = LazyLock::new(|| {
    let rng = &mut Rng::with_seed(2);
    let throws =
        WORLDS.iter().map(|world| (0..16).filter_map(|_| Throw::new(world, rng)).collect());
    throws.collect()
});

fn casts_meet_the_merged_outline<S: Exact>() {
    for_each_world::<S>(&check);
}

fn check(number: usize, made: &dyn Queries, merged: Option<&dyn Queries>) {
    let (world, step) = (&WORLDS[number], &made.step());
    for throw in &THROWS[number] {
        let found = made.cast(&throw.body, &throw.motion);
        let outline = merged.map(|merged| merged.cast(&throw.body, &throw.motion));
        let scene = format!(
            "{throw:?} among {:?}, step {step}: {found:?}, merged {outline:?}",
            world.obstacles
        );
        for outcome in outline.iter().chain([&found]) {
            assert_eq!(matches!(outcome, Outcome::Overlapping { .. }), throw.is_inside, "{scene}");
            assert_eq!(matches!(outcome, Outcome::Hit(_)), throw.is_blocked, "{scene}");
            outcome.clone().hit().inspect(|hit| throw.check(hit, step, &scene));
        }
        let Outcome::Hit(hit) = found else { continue };
        assert!(
            world.obstacle(hit.id).is_within(
                &Figure::Point(hit.point.clone()),
                &(step * real(3) + power_of_two(-44))
            ),
            "{scene}"
        );
        if let Some(Outcome::Hit(other)) = outline {
            let slack = step / real(128) + power_of_two(-24);
            assert!(magnitude(&(&hit.time - &other.time)) <= slack, "{scene}");
            // Round times are too rough to settle a tie between two places.
            let is_one_place = (&hit.point - &other.point).reach() < power_of_two(-3);
            if throw.body.has_area()
                && (throw.time.is_some() || (is_one_place && *step < power_of_two(-4)))
            {
                assert!((&hit.normal - &other.normal).reach() <= slack, "{scene}");
            }
        }
    }
}

impl Throw {
    fn new(world: &World, rng: &mut Rng) -> Option<Self> {
        // Few bodies start clear by chance.
        let body =
            (0..3).map(|_| body(rng)).reduce(|a, b| if world.overlaps(&a) { b } else { a })?;
        let (motion, is_round) = (motion(rng), world.is_round() || body.is_round());
        if !body.has_area() && world.is_round() {
            return None;
        }
        let is_inside = world.overlaps(&body);
        let solids = world.merged.iter().filter(|it| it.has_area() || body.has_area());
        let mut throw = Self {
            body: body.clone(),
            motion,
            is_inside,
            is_blocked: false,
            time: None,
            normals: vec![],
        };
        if is_inside || throw.motion.reach().is_zero() {
            return Some(throw);
        } else if is_round {
            throw.is_blocked =
                solids.clone().any(|it| body.is_blocked(&throw.motion, it, Until::Overlap));
            return Some(throw);
        }
        let times = solids.filter_map(|it| body.first_time(&throw.motion, it, Until::Overlap));
        throw.time = times.chain(throw.times_of_rays(world)).min();
        throw.is_blocked = throw.time.is_some();
        if let Some(time) = throw.time.as_ref().filter(|_| body.has_area()) {
            throw.normals = throw.exposed_normals(world, &body.moved(&(&throw.motion * time)));
        }
        Some(throw)
    }

    /// For a body with no area: when its vertices are stopped, and when it stops those of the level's lines.
    fn times_of_rays(&self, world: &World) -> Vec<Real> {
        let mut times = Vec::new();
        if !self.body.has_area() {
            times.extend(
                self.body
                    .vertices()
                    .iter()
                    .filter_map(|it| stopping_time(it, &self.motion, &world.merged)),
            );
            let lines = world.merged.iter().filter(|it| !it.has_area()).flat_map(Figure::vertices);
            let (back, target) = (&self.motion * &real(-1), [self.body.clone()]);
            times.extend(lines.filter_map(|vertex| stopping_time(&vertex, &back, &target)));
        }
        times.into_iter().map(|[time, _]| time).collect()
    }

    /// A normal is exposed if the body can go a little way along its face, and is then still against it. In a
    /// dead end it can go along none, and any that holds it will do.
    fn exposed_normals(&self, world: &World, stopped: &Figure) -> Vec<Spot> {
        let edges = world.faces().into_iter().chain(stopped.edges());
        let mut normals: Vec<Spot> = (edges.map(|edge| edge.direction().left()))
            .map(|it| &it * &(it.dot(&self.motion).signum() * real(-1) / it.reach()))
            .filter(|it| !it.reach().is_zero())
            .collect();
        normals.sort();
        normals.dedup();
        normals.retain(|normal| {
            let ways =
                [1, -1].map(|sign| stopped.moved(&(&normal.left() * &(little() * real(sign)))));
            let free: Vec<_> = ways.iter().filter(|it| !world.overlaps(it)).collect();
            let is_held = |body: &Figure| world.overlaps(&body.moved(&(normal * &-tiny())));
            free.iter().any(|it| is_held(it))
                || (free.len() < 2 && is_held(stopped) && self.is_wedged(world, stopped))
        });
        normals
    }

    /// Whether it touches the level on two opposite sides.
    fn is_wedged(&self, world: &World, stopped: &Figure) -> bool {
        let is_free = |way: &Spot| !world.overlaps(&stopped.moved(&(way * &little())));
        let around = [(1, 3), (3, 1), (3, -1), (1, -3), (5, 4), (4, 5), (5, -4), (4, -5)];
        !around.iter().any(|&(x, y)| is_free(&Spot::new(x, y)) || is_free(&Spot::new(-x, -y)))
    }

    fn check(&self, hit: &Found, step: &Real, scene: &str) {
        assert!(hit.normal.dot(&self.motion) < Real::ZERO, "{scene}");
        let exact = &self.motion * &hit.time;
        let stopped = self.body.moved(&exact);
        assert!(
            stopped.is_within(
                &Figure::Point(hit.point.clone()),
                &(step * real(3) + power_of_two(-44))
            ),
            "{scene}"
        );
        // A tight place can make it much shorter, but none here is narrower than a unit.
        if *step < power_of_two(-6) {
            assert!((&hit.stop - &exact).reach() <= step * real(32) + power_of_two(-44), "{scene}");
        }
        let Some(time) = &self.time else { return };
        assert!(magnitude(&(&hit.time - time)) < power_of_two(-50), "{scene}");
        let is_exposed = self.normals.iter().any(|normal| points_along(&hit.normal, normal));
        assert!(is_exposed || !self.body.has_area(), "{scene}");
    }
}
