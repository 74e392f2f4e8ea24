//! Bodies that wander through generated levels, crowded with tiles and thin shapes.

use edgesweep::{Aabb, Collider, Obstacles, Polygon, Shape, SlideRules, Vector};
use fastrand::Rng;

use crate::level::{Level, generated};
use crate::units::{
    Unit, bodies, by, feet, for_every_scalar, is_clear, pixels, placed, seeds, step,
    unchecked_step, walking,
};

for_every_scalar!(stays_clear, comes_to_rest, is_pushed_out);

/// A level, and a body somewhere clear in it.
fn runs<S: Unit>(count: u64) -> impl Iterator<Item = (Rng, Level<S>, Shape<'static, S>)> {
    seeds(count).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let level = generated(&mut rng);
        let model = bodies()[seed as usize % 5];
        let mut spots = std::iter::repeat_with(|| {
            placed(model, 8.0 + rng.f64() * 176.0, 10.0 + rng.f64() * 160.0)
        });
        let body = spots.find(|body| is_clear(body, &level)).unwrap();
        (rng, level, body)
    })
}

/// Whole pixels half of the time, which lines corners up, and now and then across the room.
pub fn any_motion<S: Unit>(rng: &mut Rng) -> Vector<S> {
    let speed = [1.0, 3.0, 3.0, 8.0, 8.0, 20.0, 500.0][rng.usize(..7)];
    let [x, y] = [(); 2].map(|()| (rng.f64() * 2.0 - 1.0) * speed);
    if rng.bool() { by(x.round(), y.round()) } else { by(x, y) }
}

pub fn any_rules<S: Unit>(rng: &mut Rng) -> SlideRules<S> {
    match rng.u8(..6) {
        0 | 1 => SlideRules::new(),
        2 => walking(),
        3 => walking().dropping_through(),
        4 => walking().snapping(by(0.0, -4.0)),
        _ => SlideRules::new().with_floors(by(1.0, 2.0), 2, 1),
    }
}

fn stays_clear<S: Unit>() {
    let (mut steps, mut hits) = (0, 0);
    for (mut rng, level, mut body) in runs::<S>(if S::IS_FLOAT { 10 } else { 40 }) {
        for _ in 0..65 {
            let (motion, rules) = (any_motion(&mut rng), any_rules(&mut rng));
            for _ in 0..8 {
                let before = body;
                let taken = step(&mut body, motion, &level, &rules);
                let (x, y) = feet(&body);
                assert!(
                    (0.0..192.0).contains(&x) && (0.0..192.0).contains(&y),
                    "{before:?} left the room"
                );
                (steps, hits) = (steps + 1, hits + taken.hits.len().min(1));

                if let Some(&leg) = taken.legs.last().filter(|_| steps % 8 == 0 && !S::IS_FLOAT) {
                    let back =
                        step(&mut { body }, -leg, &level, &SlideRules::new().dropping_through());
                    assert_eq!(back.offset, -leg, "{body:?} cannot leave the way it came");
                }
            }
        }
    }
    assert!(hits * 3 > steps, "only {hits} of {steps} steps hit anything");
}

/// Under one steady push no body ever returns to where it has been, unless it stays there.
fn comes_to_rest<S: Unit>() {
    let (mut pushes, mut rests) = (0, 0);
    for (mut rng, level, mut body) in runs::<S>(if S::IS_FLOAT { 10 } else { 30 }) {
        for _ in 0..12 {
            let (motion, rules) = (any_motion(&mut rng), any_rules(&mut rng));
            let mut visited = vec![body.bounds()];
            for _ in 0..120 {
                let taken = step(&mut body, motion, &level, &rules);
                if visited.last() == Some(&body.bounds()) {
                    rests += 1;
                    break;
                }
                assert!(
                    !visited.contains(&body.bounds()),
                    "{body:?} jitters by {motion:?} with {rules:?}: {taken:?}, and then {:?}",
                    step(&mut { body }, motion, &level, &rules)
                );
                visited.push(body.bounds());
            }
            pushes += 1;
        }
    }
    assert!(rests * 10 > pushes * 8, "only {rests} of {pushes} pushes came to rest");
}

/// An integer box has casts of its own.
#[test]
fn a_box_moves_as_its_polygon_does() {
    compare_box_and_polygon::<i16>();
    compare_box_and_polygon::<i32>();
    compare_box_and_polygon::<i64>();
}

fn compare_box_and_polygon<S: Unit>() {
    for (mut rng, level, mut body) in runs::<S>(300).step_by(5) {
        for _ in 0..200 {
            let (motion, rules) = (any_motion(&mut rng), any_rules(&mut rng));
            let mut twin = Polygon::new(Vec::from(body.bounds().corners()).leak()).unwrap().into();
            let start = body;
            let (a, b) =
                (step(&mut body, motion, &level, &rules), step(&mut twin, motion, &level, &rules));
            assert_eq!(
                a.legs, b.legs,
                "{start:?} by {motion:?} with {rules:?}: {:?} {:?}",
                a.hits, b.hits
            );
        }
    }
}

/// A body is pressed into whatever is next to a clear place, by up to a quarter of its width.
fn is_pushed_out<S: Unit>() {
    let mut pressed = 0;
    for (mut rng, level, mut body) in runs::<S>(if S::IS_FLOAT { 15 } else { 80 }) {
        for _ in 0..40 {
            step(&mut body, any_motion(&mut rng), &level, &SlideRules::new());
            let (sin, cos) = (rng.f64() * std::f64::consts::TAU).sin_cos();
            let start = placed(body, (2.0 * cos * rng.f64()).trunc(), 2.0 * sin * rng.f64());
            let mut freed = start;
            let taken = unchecked_step(&mut freed, Vector::ZERO, &level, &SlideRules::new());
            let scene = || format!("{start:?}, from {body:?}, among {:?}", near(&start, &level));
            assert!(!taken.is_stuck && is_clear(&freed, &level), "{}", scene());
            assert_eq!(taken.was_pushed_out, !is_clear(&start, &level), "{}", scene());
            let (x, y) = pixels(taken.offset);
            assert!(x.abs().max(y.abs()) <= 10.0, "{start:?} is thrown {x}, {y}");
            pressed += usize::from(taken.was_pushed_out);
        }
    }
    assert!(pressed > 50, "only {pressed} were pushed out");
}

/// The obstacles around a body, for a failure's message.
fn near<S: Unit>(body: &Shape<'_, S>, level: &dyn Obstacles<S>) -> Vec<String> {
    let (bounds, margin, mut shapes) = (body.bounds(), by(4.0, 4.0), Vec::new());
    let window = Aabb::new(bounds.min() - margin, bounds.max() + margin).unwrap();
    level.visit(&window, &mut |it| shapes.push(format!("{:?} {:?}", it.shape, it.one_way)));
    shapes
}
