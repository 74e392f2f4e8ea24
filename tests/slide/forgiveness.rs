//! Steps, clipped corners, sloped ceilings and wedges. Each rule is tried off as well as on.

use edgesweep::Surface;

use crate::map::Map;
use crate::scene::Extra::{Plain, Slipping, StandingInWedges, Stepping, StoppingAtCeilings};
use crate::scene::{Form, Rules, Xy, models, rect};
use crate::trial::{solids, trials};

fn hero() -> [Form; 1] {
    [rect(-4.0, 0.0, 4.0, 16.0)]
}

#[test]
fn rapier_js_291_a_body_steps_up_a_ledge_of_the_given_height() {
    for (ledge, extra, climbs) in [
        (2.0, Stepping(2.0), true),
        (2.0, Stepping(5.0), true),
        (3.0, Stepping(2.0), false),
        (2.0, Plain, false),
    ] {
        let level = solids([rect(-50.0, -8.0, 90.0, 0.0), rect(9.0, 0.0, 90.0, ledge)]);
        for mut trial in trials(level, &hero()) {
            let frames = trial.run(Xy(2.0, 0.0), Rules::WALKING.with(extra), 10);
            let end = if climbs { Xy(20.0, ledge) } else { Xy(5.0, 0.0) };
            assert!(trial.agree(trial.body.feet(), end), "{ledge} {extra:?}");
            assert!(
                frames.iter().all(|it| it.floor.is_some() && it.velocity.1 == 0.0),
                "{frames:?}"
            );
            assert_eq!(frames.iter().all(|it| it.wall.is_none()), climbs);
        }
    }
}

#[test]
fn every_body_climbs_a_flight_of_steps_at_any_pace() {
    let treads =
        (0..6).map(f64::from).flat_map(|i| [10.0, 22.0].map(|x| Xy(x + 12.0 * i, 4.0 * (i + 1.0))));
    let stairs = [vec![Xy(-50.0, 0.0), Xy(10.0, 0.0)], treads.collect(), vec![Xy(400.0, 24.0)]];
    for pace in [0.5, 1.0, 3.0] {
        for mut trial in trials(solids([Form::Path(stairs.concat())]), &models()) {
            let pace = trial.step.max(pace);
            let rules = Rules::WALKING.with(Stepping(4.0));
            trial.run(Xy(pace, 0.0), rules, (120.0 / pace) as usize);
            let Xy(x, y) = trial.body.feet();
            assert!(x > 100.0 && trial.agree(Xy(x, y), Xy(x, 24.0)), "at a pace of {pace}");
        }
    }
}

#[test]
fn stepping_climbs_no_steep_slope_and_needs_a_floor_and_headroom() {
    let (ground, ledge) = (rect(-50.0, -8.0, 90.0, 0.0), rect(9.0, 0.0, 90.0, 2.0));
    let rules = Rules::WALKING.with(Stepping(4.0));
    let slope = Form::Path(vec![Xy(9.0, 0.0), Xy(59.0, 100.0)]);
    for mut trial in trials(solids([ground.clone(), slope]), &models()) {
        let frames = trial.run(Xy(2.0, 0.0), rules, 30);
        assert!(frames.iter().all(|it| it.body.feet().1 <= 2.0 * trial.step), "{frames:?}");
    }
    for (roof, end) in [(17.0, Xy(5.0, 0.0)), (18.0, Xy(20.0, 2.0))] {
        let level = solids([ground.clone(), ledge.clone(), rect(-50.0, roof, 90.0, 30.0)]);
        for mut trial in trials(level, &hero()) {
            trial.run(Xy(2.0, 0.0), rules, 10);
            assert!(trial.agree(trial.body.feet(), end), "under a roof at {roof}");
        }
    }
    for mut trial in trials(solids([rect(5.0, -50.0, 90.0, 1.0)]), &hero()) {
        let fall = trial.go(Xy(2.0, -1.0), rules);
        assert!(trial.agree(fall.offset, Xy(1.0, -1.0)), "{fall:?}");
    }
}

/// The corner juts `clip` into the way of a body that goes straight at it.
#[test]
fn a_body_slips_round_a_corner_that_it_just_clips() {
    for rules in [Rules::WALKING, Rules::FROM_ABOVE] {
        for (clip, extra, slips) in [
            (1.0, Slipping(3.0), true),
            (3.0, Slipping(3.0), true),
            (4.0, Slipping(3.0), false),
            (1.0, Plain, false),
        ] {
            for mut trial in trials(solids([rect(4.0 - clip, 18.0, 40.0, 26.0)]), &hero()) {
                let got = trial.go(Xy(0.0, 5.0), rules.with(extra));
                let (offset, speed) =
                    if slips { (Xy(-clip, 5.0), 5.0) } else { (Xy(0.0, 2.0), 0.0) };
                assert!(trial.agree(got.offset, offset), "{clip} {extra:?} {got:?}");
                assert_eq!((got.velocity, got.hits.is_empty()), (Xy(0.0, speed), slips));
            }
        }
    }
}

#[test]
fn a_walk_slips_into_a_doorway_of_its_own_width() {
    for miss in [-2.0, -1.0, 1.0, 2.0] {
        let level = Map { tiles: vec!["  ##", "  ##", "", "  ##", "  ##"], blocks: vec![] };
        let bodies = [rect(4.0, 16.0, 12.0, 24.0), Form::Ball(Xy(8.0, 20.0), 4.0)];
        for mut trial in trials(level, &bodies.map(|it| it.moved(Xy(0.0, miss)))) {
            for _ in 0..20 {
                trial.go(Xy(2.0, 0.0), Rules::FROM_ABOVE.with(Slipping(2.0)));
            }
            assert!(trial.body.feet().0 > 36.0, "it missed by {miss}");
        }
    }
}

#[test]
fn a_body_slips_neither_into_a_wall_nor_off_a_ledge_nor_against_its_run() {
    let (rules, corner) = (Rules::WALKING.with(Slipping(3.0)), rect(2.0, 18.0, 40.0, 26.0));
    for (level, motion, offset) in [
        (solids([corner.clone(), rect(-9.0, 0.0, -5.0, 40.0)]), Xy(0.0, 5.0), Xy(0.0, 2.0)),
        (solids([rect(2.0, -9.0, 40.0, -2.0)]), Xy(0.0, -5.0), Xy(0.0, -2.0)),
        (solids([corner]), Xy(1.0, 5.0), Xy(1.0, 2.0)),
    ] {
        for mut trial in trials(level, &hero()) {
            let got = trial.go(motion, rules);
            assert!(trial.agree(got.offset, offset), "{got:?}");
        }
    }
}

#[test]
fn godot_20593_a_jump_stops_at_a_sloped_ceiling() {
    let roof = Form::Path(vec![Xy(-60.0, -6.0), Xy(60.0, 54.0)]);
    for (extra, drifts) in [(StoppingAtCeilings, false), (Plain, true)] {
        for mut trial in trials(solids([roof.clone()]), &models()) {
            let got = trial.go(Xy(0.0, 30.0), Rules::WALKING.with(extra));
            assert!(got.ceiling.is_some(), "{got:?}");
            assert_eq!(
                (got.offset.0 != 0.0, got.velocity != Xy::ZERO),
                (drifts, drifts),
                "{got:?}"
            );
        }
    }
}

#[test]
fn a_body_stands_in_a_v_of_walls_and_can_jump_out() {
    let v = Form::Path(vec![Xy(-40.0, 70.0), Xy(0.0, -30.0), Xy(30.0, 70.0)]);
    for (extra, stands) in [(StandingInWedges, true), (Plain, false)] {
        for mut trial in trials(solids([v.clone()]), &models().map(|it| it.moved(Xy(-3.0, 20.0)))) {
            let rules = Rules::WALKING.with(extra);
            let frames = trial.run(Xy::ZERO, rules, 60);
            for got in &frames[50..] {
                assert_eq!((got.offset, got.floor.is_some()), (Xy::ZERO, stands), "{got:?}");
                assert!(!stands || got.velocity == Xy::ZERO, "{got:?}");
            }
            let jump = trial.go(Xy(0.0, 4.0), rules);
            assert!(trial.agree(jump.offset, Xy(0.0, 4.0)) && jump.floor.is_none(), "{jump:?}");
        }
    }
}

#[test]
fn one_steep_wall_is_nothing_to_stand_on() {
    let wall = Form::Path(vec![Xy(-145.0, -300.0), Xy(55.0, 100.0)]);
    for mut trial in trials(solids([wall]), &models()) {
        let frames = trial.run(Xy(2.0, 0.0), Rules::WALKING.with(StandingInWedges), 20);
        let mut hits = frames.iter().flat_map(|it| &it.hits);
        assert!(hits.all(|hit| hit.surface == Surface::Wall) && trial.body.feet().1 < -10.0);
    }
}
