//! Balls, grenades and ricochets.

use edgesweep::math::Fraction;
use edgesweep::{Error, Obstacle, Obstacles, SlideRules, Solid};
use fastrand::Rng;

use crate::map::Map;
use crate::scene::Extra::Bouncing;
use crate::scene::{Bounds, Form, Rules, Xy, models, rect};
use crate::trial::{solids, trials};
use crate::units::{block, by, seeds};

const ELASTIC: Rules = Rules { extra: Bouncing(10, 0), ..Rules::FROM_ABOVE };

/// A billiard ball's path, unfolded, is a straight line.
#[test]
fn full_restitution_is_exact_in_a_tiled_box() {
    let tiles = [vec!["########"], vec!["#      #"; 6], vec!["########"]].concat();
    let bodies = models().map(|it| it.moved(Xy(20.0, 20.0)));
    for first in [Xy(3.0, 3.0), Xy(5.0, -2.0), Xy(-1.3, 7.7), Xy(29.0, 17.0)] {
        for mut trial in trials(Map { tiles: tiles.clone(), blocks: vec![] }, &bodies) {
            let (start, first) = (trial.body.bounds(), first.rounded(trial.step.max(1.0 / 256.0)));
            let room = Xy(48.0, 48.0) - (start.1 - start.0);
            let fold = |far: f64, room: f64| {
                8.0 + room - ((far - 8.0).rem_euclid(2.0 * room) - room).abs()
            };
            let mut velocity = first;
            for frame in (1..=60).map(f64::from) {
                velocity = trial.go(velocity, ELASTIC).velocity;
                assert_eq!((velocity.0.abs(), velocity.1.abs()), (first.0.abs(), first.1.abs()));
                let far = start.0 + first * frame;
                let miss = trial.body.bounds().0 - Xy(fold(far.0, room.0), fold(far.1, room.1));
                assert!(trial.agree(miss * (1.0 / frame), Xy::ZERO), "{first:?} {frame} {miss:?}");
            }
        }
    }
}

/// Throws a body at a wall that lies at some angle. Gives the normal, and the velocity before and
/// after, all in grid steps.
fn throws(rules: Rules, mut check: impl FnMut(Xy, Xy, Xy)) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..12 {
        let along = Xy(100.0, f64::from(rng.i8(-99..99)));
        let normal = Xy(-along.1, along.0) * (1.0 / along.length());
        let bodies = models().map(|it| it.moved(Xy(0.0, 9.0)));
        for mut trial in trials(solids([Form::Path(vec![-along, along])]), &bodies) {
            let motion = normal * -(12.0 + 9.0 * rng.f64()) + along * (0.2 * rng.f64() - 0.1);
            let motion = motion.rounded(trial.step);
            let got = trial.go(motion, rules);
            assert_eq!(got.hits.len(), 1, "{motion:?} {got:?}");
            check(normal, motion * (1.0 / trial.step), got.velocity * (1.0 / trial.step));
        }
    }
}

#[test]
fn full_restitution_keeps_the_speed_without_bias() {
    let mut gains = Vec::new();
    throws(ELASTIC, |normal, before, after| {
        let exact = before - normal * (2.0 * before.dot(normal));
        assert!((after - exact).reach() < 0.6, "{before:?} {after:?} {exact:?}");
        gains.push(after.length() - before.length());
    });
    // Rounding to nearest leaves a mean of about 0.01. Rounding one way would leave about 0.5.
    let mean = gains.iter().sum::<f64>() / gains.len() as f64;
    assert!(gains.iter().all(|gain| gain.abs() < 1.0) && mean.abs() < 0.05, "{mean}");
}

#[test]
fn a_lossy_bounce_rounds_toward_zero() {
    for (restitution, friction) in [(7, 0), (3, 2), (0, 10), (10, 5)] {
        throws(Rules::WALKING.with(Bouncing(restitution, friction)), |normal, before, after| {
            let into = normal * before.dot(normal);
            let exact =
                ((before - into) * f64::from(10 - friction) - into * f64::from(restitution)) * 0.1;
            // A float's step is far over its rounding, and an `i64`'s is near a double's.
            let is_rounded_in = |got: f64, exact: f64| {
                (got - exact).abs() < 1.05 && got.abs() <= exact.abs() + 0.05
            };
            assert!(
                is_rounded_in(after.0, exact.0) && is_rounded_in(after.1, exact.1),
                "{after:?} {exact:?}"
            );
        });
    }
}

#[test]
fn bouncing_under_gravity_ends() {
    for (rules, restitution) in [(Rules::WALKING, 5), (Rules::WALKING, 9), (Rules::FROM_ABOVE, 8)] {
        let (rules, ground) =
            (rules.with(Bouncing(restitution, 1)), rect(-900.0, -8.0, 900.0, 0.0));
        for mut trial in trials(solids([ground]), &models().map(|it| it.moved(Xy(0.0, 60.0)))) {
            let gravity = trial.gravity();
            let (mut velocity, mut heights) = (Xy::ZERO, Vec::new());
            for _ in 0..500 {
                velocity = trial.go(velocity + gravity, rules).velocity;
                heights.push(trial.body.feet().1);
            }
            let peaks = heights.windows(3).filter(|it| it[0] < it[1] && it[1] >= it[2]);
            let peaks = Vec::from_iter(peaks.map(|it| it[1]));
            let first = 60.0 * (f64::from(restitution) / 10.0).powi(2);
            assert!((0.5 * first..1.1 * first).contains(&peaks[0]), "{rules:?} {peaks:?}");
            assert!(peaks.is_sorted_by(|a, b| a >= b), "{rules:?} {peaks:?}");
            assert!(heights[450..].iter().all(|&it| it <= 2.0 * trial.step && it == heights[450]));
            assert!(rules.floors.is_none() || velocity == Xy::ZERO, "{velocity:?}");
        }
    }
}

/// On slopes, in wedges and on posts too. At rest it gathers no speed. Friction can make the way
/// down a gentle slope take thousands of frames.
#[test]
fn a_lossy_ball_comes_to_rest_in_a_generated_level() {
    let (mut faults, mut throws, mut trembles) = (Vec::new(), 0, 0);
    // Those of the odd seeds are caves, with wedges at many angles.
    for seed in seeds(2).chain([7, 13]) {
        let (map, mut rng) = Map::generated(seed);
        for mut trial in trials(map.clone(), &models()) {
            trial.scatter(&map, &mut rng);
            let rules = [Rules::WALKING, Rules::FROM_ABOVE][rng.usize(..2)];
            let rules = rules.with(Bouncing(rng.u8(..9), rng.u8(1..4)));
            let (mut velocity, mut still) = (Xy(rng.i8(-5..5).into(), rng.i8(-5..5).into()), 0);
            let mut frames = Vec::new();
            while still < 20 && frames.len() < 40_000 {
                let got = trial.go(trial.view.rounded(velocity + trial.gravity()), rules);
                still = if got.offset.reach() < 1e-4 { still + 1 } else { 0 };
                velocity = got.velocity;
                frames.push((got.body.feet(), velocity));
            }
            let places = Vec::from_iter(frames.iter().rev().take(20).map(|it| it.0));
            let Bounds(low, high) = Bounds::around(&places);
            let is_trembling = still < 20 && (high - low).reach() <= 8.0 * trial.step;
            (throws, trembles) = (throws + 1, trembles + u32::from(is_trembling));
            if (still < 20 && !is_trembling) || velocity.length() > 4.0 * trial.gravity().length() {
                let (view, last) = (trial.view, frames.last_chunk::<6>());
                faults.push(format!("{view:?} {rules:?} {last:?} in level {seed}"));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    assert!(trembles * 200 < throws, "rounding keeps {trembles} of {throws} trembling in a wedge");
}

/// `go` checks each leg against the walls.
#[test]
fn a_ball_never_leaves_a_closed_room() {
    let mut bounces = 0;
    for (map, mut rng) in seeds(4).map(Map::generated) {
        for mut trial in trials(map.clone(), &models()) {
            trial.scatter(&map, &mut rng);
            let speed = [6.0, 40.0, 300.0][rng.usize(..3)];
            let mut velocity = (Xy(rng.f64() - 0.5, 1.0) * speed).rounded(trial.step);
            for _ in 0..25 {
                let start = trial.body.clone();
                let got = trial.go(velocity, ELASTIC);
                let change = (got.velocity.length() - velocity.length()).abs();
                let is_elastic = change <= trial.step * got.hits.len() as f64;
                assert!(is_elastic && !got.is_stuck, "{map:?} {start:?} {velocity:?} {got:?}");
                (velocity, bounces) = (got.velocity, bounces + got.hits.len());
            }
        }
    }
    assert!(bounces > 3_000, "only {bounces} bounces");
}

#[test]
fn a_fraction_out_of_range_is_refused() {
    let nothing: &dyn Obstacles<i32> = &[] as &[Obstacle<i32>; 0];
    let half = Fraction::new(1, 2);
    for (bad, error) in [
        (Fraction::new(3, 2), Error::OutOfRange),
        (Fraction::new(-1, 2), Error::OutOfRange),
        (Fraction::new(0, 0), Error::ZeroDenominator),
    ] {
        for rules in [SlideRules::new().bouncing(bad, half), SlideRules::new().bouncing(half, bad)]
        {
            let slide = block(0.0, 0.0, 8.0, 8.0).move_and_slide(by(1.0, 0.0), nothing, &rules);
            assert_eq!(slide.err(), Some(error));
        }
    }
}
