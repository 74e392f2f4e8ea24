//! Obstacles that carry their motion: they carry, push, catch and crush, at any speed.

use edgesweep::Surface;
use fastrand::Rng;

use crate::map::Map;
use crate::oracle::{Real, Spot};
use crate::scene::Block::{OneWay, Solid};
use crate::scene::{Form, Mover, Rules, Xy, models, rect};
use crate::sweep::{Difference, spot};
use crate::trial::{solids, trials};
use crate::units::seeds;

const FALL: Xy = Xy(0.0, -1.0);

#[test]
fn a_deck_carries_what_stands_on_it() {
    let deck = rect(-12.0, -4.0, 12.0, 0.0);
    let velocities = [Xy(2.0, 0.0), Xy(-1.0, 9.0), Xy(1.0, -9.0), Xy(90.0, -70.0), Xy(0.3, 0.3)];
    for (kind, velocity) in [Solid, OneWay].into_iter().flat_map(|it| velocities.map(|v| (it, v))) {
        for mut trial in trials(Map::default(), &models()) {
            let velocity = velocity.rounded(trial.step);
            for frame in (1..=10).map(f64::from) {
                let mover = Mover(kind(deck.moved(velocity * frame)), velocity);
                let got = trial.go_among(FALL, Rules::WALKING, &[mover]);
                assert!(trial.agree(got.body.feet(), velocity * frame), "{velocity:?} {got:?}");
                assert_eq!((got.floor.map(|it| it.id), got.velocity), (Some(Mover::ID), Xy::ZERO));
                assert!(!got.was_pushed_out && !got.is_stuck, "{got:?}");
            }
        }
    }
}

#[test]
fn a_rider_can_walk_and_jump_and_is_swept_off_by_a_wall() {
    let deck = |x| [Mover(Solid(rect(x - 30.0, -4.0, x + 30.0, 0.0)), Xy(8.0, 0.0))];
    for mut trial in trials(solids([rect(24.0, 1.0, 90.0, 90.0)]), &models()) {
        let walk = trial.go_among(Xy(-3.0, -1.0), Rules::WALKING, &deck(8.0));
        assert!(
            trial.agree(walk.offset, Xy(5.0, 0.0)) && walk.velocity == Xy(-3.0, 0.0),
            "{walk:?}"
        );
        trial.go_among(FALL, Rules::WALKING, &deck(16.0));
        let held = trial.go_among(FALL, Rules::WALKING, &deck(24.0));
        assert!(trial.agree(held.body.feet(), Xy(20.0, 0.0)) && !held.is_stuck, "{held:?}");
        let jump = trial.go_among(Xy(0.0, 5.0), Rules::WALKING, &deck(32.0));
        assert!(trial.agree(jump.offset, Xy(0.0, 5.0)) && jump.floor.is_none(), "{jump:?}");
    }
}

#[test]
fn a_body_beside_a_deck_or_above_it_is_not_carried() {
    for start in [Xy(0.0, 5.0), Xy(-16.0, -4.0)] {
        for mut trial in trials(Map::default(), &models().map(|it| it.moved(start))) {
            let deck = Mover(Solid(rect(-9.0, -4.0, 15.0, 0.0)), Xy(3.0, 0.0));
            assert_eq!(trial.go_among(FALL, Rules::WALKING, &[deck]).offset, FALL);
        }
    }
}

#[test]
fn a_wall_pushes_what_is_in_its_way_at_any_speed() {
    let walls =
        [rect(-20.0, -40.0, -10.0, 40.0), Form::Path(vec![Xy(-10.0, -40.0), Xy(-10.0, 40.0)])];
    for (wall, speed) in walls.iter().flat_map(|it| [7.0, 13.0, 400.0].map(|speed| (it, speed))) {
        for rules in [Rules::FROM_ABOVE, Rules::WALKING] {
            for mut trial in trials(Map::default(), &models()) {
                let mover = Mover(Solid(wall.moved(Xy(speed, 0.0))), Xy(speed, 0.0));
                let got = trial.go_among(Xy::ZERO, rules, &[mover]);
                assert!(trial.agree(got.offset, Xy(speed - 6.0, 0.0)), "{speed} {got:?}");
                assert_eq!((got.wall.map(|it| it.id), got.velocity), (Some(Mover::ID), Xy::ZERO));
                assert!((trial.blows[0].speed - speed).abs() <= trial.step, "{:?}", trial.blows);
            }
        }
    }
}

#[test]
fn a_wall_pushes_a_body_along_a_floor_and_up_a_ramp() {
    let ground = Form::Path(vec![Xy(-50.0, 0.0), Xy(20.0, 0.0), Xy(220.0, 100.0)]);
    for mut trial in trials(solids([ground]), &models()) {
        for frame in (1..=40).map(f64::from) {
            let wall = rect(-14.0, -9.0, -4.0, 200.0).moved(Xy(3.0 * frame, 0.0));
            let got = trial.go_among(FALL, Rules::WALKING, &[Mover(Solid(wall), Xy(3.0, 0.0))]);
            let lead = got.body.feet().0 - 3.0 * frame;
            assert!(!got.is_stuck && (0.0..=2.0 * trial.step).contains(&lead), "{frame} {got:?}");
        }
    }
}

#[test]
fn a_one_way_lift_catches_a_falling_body_at_any_phase() {
    for (rise, fall) in [(1.0, 3.0), (5.0, 0.0), (3.0, 11.0), (200.0, 1.0)] {
        for height in [0.0, 1.0, 2.0, 3.0, 17.0] {
            for mut trial in trials(Map::default(), &models().map(|it| it.moved(Xy(0.0, height)))) {
                let landing = (1..).map(f64::from).find(|frame| {
                    let deck = rect(-12.0, -2.0, 12.0, 0.0).moved(Xy(0.0, rise * frame));
                    let lift = [Mover(OneWay(deck), Xy(0.0, rise))];
                    trial.go_among(Xy(0.0, -fall), Rules::WALKING, &lift);
                    assert!(trial.body.feet().1 >= rise * frame, "{rise} {fall} {height}");
                    frame * (rise + fall) >= height
                });
                assert!(trial.agree(trial.body.feet(), Xy(0.0, rise * landing.unwrap())));
            }
        }
    }
}

#[test]
fn a_one_way_lift_passes_a_body_from_above_or_one_that_drops() {
    for (from, to, drops) in [(40.0, -40.0, false), (0.0, 9.0, true), (-9.0, 40.0, true)] {
        for mut trial in trials(Map::default(), &models()) {
            let lift = Mover(OneWay(rect(-12.0, to - 2.0, 12.0, to)), Xy(0.0, to - from));
            let got = trial.go_among(FALL, Rules { drops, ..Rules::WALKING }, &[lift]);
            assert_eq!((got.offset, got.hits), (FALL, vec![]));
        }
    }
}

#[test]
fn a_one_way_lift_leaves_its_rider_at_a_ceiling() {
    for mut trial in trials(solids([rect(-50.0, 20.0, 50.0, 30.0)]), &models()) {
        let lift = Mover(OneWay(rect(-12.0, 16.0, 12.0, 18.0)), Xy(0.0, 18.0));
        let got = trial.go_among(FALL, Rules::WALKING, &[lift]);
        assert!(!got.is_stuck && !got.is_crushed, "{got:?}");
    }
}

#[test]
fn a_crush_names_the_obstacles_that_did_it() {
    let level = || solids([rect(-50.0, -8.0, 50.0, 0.0), rect(30.0, 0.0, 40.0, 50.0)]);
    for speed in [30.0, 400.0] {
        let from_above = (rect(-4.0, 30.0, 4.0, 31.0), Xy(0.0, -speed), 0, Xy::ZERO);
        let from_the_left = (rect(-6.0, 0.0, -5.0, 40.0), Xy(speed, 0.0), 1, Xy(26.0, 0.0));
        for (press, motion, anvil, end) in [from_above, from_the_left] {
            for mut trial in trials(level(), &models()) {
                let press = Mover(Solid(press.moved(motion)), motion);
                let got = trial.go_among(FALL, Rules::WALKING, &[press]);
                assert!(got.is_crushed && got.is_stuck && got.velocity == Xy::ZERO, "{got:?}");
                assert!(trial.agree(got.body.feet(), end), "{got:?}");
                assert_eq!(trial.told(|blow| blow.is_crushing), [anvil, Mover::ID]);
            }
        }
    }
}

#[test]
fn two_movers_crush_only_when_the_gap_is_too_narrow() {
    for (gap, is_crushed) in [(10.0, false), (8.0, false), (6.0, true), (-60.0, true)] {
        for mut trial in trials(Map::default(), &models()) {
            let jaw = |side: f64| {
                let face = side * gap / 2.0;
                let form = rect(face.min(face + side), -40.0, face.max(face + side), 40.0);
                Mover(Solid(form), Xy(-side * 50.0, 0.0))
            };
            let got = trial.go_among(Xy::ZERO, Rules::FROM_ABOVE, &[jaw(-1.0), jaw(1.0)]);
            assert_eq!(got.is_crushed, is_crushed, "{gap} {got:?}");
            let jaws = if is_crushed { vec![Mover::ID, Mover::ID + 1] } else { vec![] };
            assert_eq!(trial.told(|blow| blow.is_crushing), jaws);
        }
    }
}

#[test]
fn a_solid_lift_crushes_its_rider_at_a_ceiling() {
    for mut trial in trials(solids([rect(-50.0, 20.0, 50.0, 30.0)]), &models()) {
        let lift = Mover(Solid(rect(-12.0, 10.0, 12.0, 18.0)), Xy(0.0, 18.0));
        assert!(trial.go_among(FALL, Rules::WALKING, &[lift]).is_crushed);
        assert_eq!(trial.told(|blow| blow.is_crushing), [0, Mover::ID]);
        let ceilings = trial.blows.iter().filter(|blow| blow.touch.surface == Surface::Ceiling);
        assert!(ceilings.map(|blow| blow.touch.id).all(|id| id == 0));
    }
}

/// A mover that sweeps into the body must move it or crush it. It never ends inside a body that
/// is not crushed, and never takes one through a still obstacle.
#[test]
fn nothing_passes_through_a_body_in_a_generated_level() {
    let (mut pushes, mut crushes) = (0, 0);
    for (map, mut rng) in seeds(4).map(Map::generated) {
        for mut trial in trials(map.clone(), &models()) {
            for _ in 0..12 {
                trial.scatter(&map, &mut rng);
                trial.go(any_vector(&mut rng, 60.0), Rules::WALKING);
                let (start, form) = (trial.body.clone(), any_mover(&mut rng));
                let away = any_vector(&mut rng, 40.0);
                let form = form.moved((start.feet() + away).rounded(1.0));
                let motion = (away * -(3.0 * rng.f64()) + any_vector(&mut rng, 4.0)).rounded(1.0);
                // It starts too far off to be what the body stands on.
                if form.bounds().gap(start.bounds()) <= 2.0 * trial.step {
                    continue;
                }
                let rules = if rng.bool() { Rules::WALKING } else { Rules::FROM_ABOVE };
                let movers = [Mover(Solid(form.moved(motion)), motion)];
                let got = trial.go_among(Xy::ZERO, rules, &movers);

                let scene = format!("{map:?} {start:?} {movers:?} {rules:?} {got:?}");
                let entries =
                    Difference::new(&start, &form).entries(&Spot::new(0, 0), &spot(motion));
                let is_struck = entries.iter().any(|(time, _)| *time < Real::ONE);
                assert_eq!(is_struck, trial.told(|_| true).contains(&Mover::ID), "{scene}");
                assert_eq!(is_struck, got.offset != Xy::ZERO || got.is_crushed, "{scene}");
                let at_rest = trial.view.stage(&solids([form.moved(motion)]));
                assert!(got.is_crushed || at_rest.overlapped(&got.body).is_empty(), "{scene}");
                pushes += u32::from(is_struck && !got.is_crushed);
                crushes += u32::from(got.is_crushed);
            }
        }
    }
    assert!(pushes > 300 && crushes > 100, "only {pushes} pushes and {crushes} crushes");
}

pub fn any_vector(rng: &mut Rng, most: f64) -> Xy {
    (Xy(rng.f64() * 2.0 - 1.0, rng.f64() * 2.0 - 1.0) * most).rounded(1.0)
}

pub fn any_mover(rng: &mut Rng) -> Form {
    match rng.u8(..4) {
        0 => rect(-9.0, -5.0, 9.0, 5.0),
        1 => Form::Ball(Xy::ZERO, 7.0),
        2 => Form::Path(vec![Xy(-3.0, -11.0), Xy(3.0, 11.0)]),
        _ => Form::Convex(vec![Xy(-9.0, -5.0), Xy(9.0, -2.0), Xy(1.0, 8.0)]),
    }
}
