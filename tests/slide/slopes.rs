//! What the laws come to over many frames on one slope, for every body and scalar.

use crate::scene::{Form, Rules, Xy, models};
use crate::trial::{solids, trials};

#[test]
fn a_jump_beside_a_steep_slope_is_no_higher_and_lands() {
    for (top, run) in [(80.0, 2.0), (80.0, 7.0), (50.0, 2.0), (9.0, 1.0), (0.0, 3.0)] {
        let ground = Form::Path(vec![Xy(-50.0, 0.0), Xy(6.0, 0.0), Xy(6.0 + top, 100.0)]);
        for mut trial in trials(solids([ground]), &models()) {
            let gravity = trial.gravity().length();
            let in_the_open: f64 =
                (1..).map(|i| 6.0 - gravity * f64::from(i)).take_while(|&it| it > 0.0).sum();
            let frames = trial.run(Xy(run, 6.0), Rules::WALKING, 300);
            let height = frames.iter().map(|it| it.body.feet().1).fold(0.0, f64::max);
            let rounding = if trial.view.is_float() { 24.0 * trial.step } else { 0.0 };
            assert!((0.9 * in_the_open..=in_the_open + rounding).contains(&height), "{height}");
            let last = &frames[299];
            assert!(last.floor.is_some() && last.offset == Xy::ZERO, "{top} {run} {last:?}");
            assert!(last.body.feet().1 <= 2.0 * trial.step, "{top} {run} {last:?}");
        }
    }
}

#[test]
fn a_push_does_not_slow_a_slide_down_a_steep_slope() {
    for along in [Xy(4.0, 5.0), Xy(2.0, 4.0), Xy(1.0, 5.0)] {
        let slope = Form::Path(vec![along * -100.0, along * 9.0]);
        for mut trial in trials(solids([slope]), &models().map(|it| it.moved(Xy(-5.0, 0.0)))) {
            trial.go(Xy(0.0, -30.0), Rules::WALKING);
            let start = trial.body.clone();
            let [free, pushed] = [0.0, 2.0].map(|run| {
                trial.body = start.clone();
                trial.run(Xy(run, 0.0), Rules::WALKING, 40);
                start.feet().1 - trial.body.feet().1
            });
            assert!(free > 10.0 && pushed >= free - 40.0 * trial.step, "{pushed} against {free}");
        }
    }
}

/// With a snap it is on the ground in every frame, uphill and down, and keeps its whole run.
#[test]
fn a_run_over_hills_keeps_its_speed_and_its_footing() {
    let heights = [0.0, 0.0, 20.0, 30.0, 30.0, 0.0, 7.0, -13.0, 17.0, 0.0, 0.0, 0.0];
    let hills = (0..).zip(heights).map(|(i, y)| Xy(40.0 * f64::from(i) - 20.0, y));
    let hills = solids([Form::Path(hills.collect())]);
    for run in [1.0, 3.0] {
        for mut trial in trials(hills.clone(), &models()) {
            let rules = Rules { snap: 5.0, ..Rules::WALKING };
            for got in trial.run(Xy(run, 0.0), rules, (390.0 / run) as usize) {
                assert!(got.floor.is_some() && got.velocity == Xy(run, 0.0), "{got:?}");
                assert!(trial.agree(Xy(got.offset.0, 0.0), Xy(run, 0.0)), "{got:?}");
            }
        }
    }
}
