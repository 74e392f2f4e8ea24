//! What a slide tells of its hits. The generated games check the same on each kind of surface.

use edgesweep::movement::SlideShape;
use edgesweep::{Error, Obstacle, Obstacles, Polyline, Segment, Shape, SlideRules};

use crate::map::Map;
use crate::scene::{Rules, Xy, models, rect};
use crate::trial::{solids, trials};
use crate::units::{at, by, vertices};

#[test]
fn the_wall_and_the_ceiling_come_as_the_floor_does() {
    let level = solids([rect(-50.0, 20.0, 50.0, 30.0), rect(20.0, -50.0, 30.0, 20.0)]);
    for mut trial in trials(level, &models()) {
        let got = trial.go(Xy(30.0, 40.0), Rules::WALKING);
        let ids = [got.floor, got.wall, got.ceiling].map(|hit| hit.map(|hit| hit.id));
        assert_eq!(ids, [None, Some(1), Some(0)]);
        let speeds = Vec::from_iter(trial.blows.iter().map(|blow| blow.speed));
        assert_eq!(speeds, [40.0, 30.0]);
        assert_eq!((trial.blows[0].point.1, trial.blows[1].point.0), (20.0, 20.0));
    }
}

#[test]
fn a_landing_gives_its_point_and_its_speed() {
    let pointed = &models().map(|it| it.moved(Xy(0.0, 6.0)))[1..];
    for mut trial in trials(solids([rect(-50.0, -8.0, 50.0, 0.0)]), pointed) {
        trial.go(Xy(4.0, -12.0), Rules::WALKING);
        let [blow] = trial.blows[..] else { panic!("{:?}", trial.blows) };
        assert!((blow.point - Xy(2.0, 0.0)).reach() <= 2.0 * trial.step, "{blow:?}");
        assert_eq!((blow.speed, blow.is_crushing), (12.0, false));
    }
}

/// More than a slide has room to list, and none that the body only touches at a corner.
#[test]
fn the_visitor_is_told_of_every_block_struck() {
    let level = Map { tiles: vec!["####################", "", ""], blocks: vec![] };
    for mut trial in trials(level, &[rect(8.0, 0.0, 152.0, 8.0)]) {
        trial.go(Xy(0.0, 12.0), Rules::WALKING);
        assert_eq!((trial.told(|_| true).len(), trial.blows.len()), (18, 18));
    }
}

#[test]
fn a_shape_that_is_no_solid_is_refused() {
    let nothing: &dyn Obstacles<i32> = &[] as &[Obstacle<i32>; 0];
    let line = Polyline::open(vertices(&[(0.0, 0.0), (4.0, 0.0), (4.0, 4.0)])).unwrap();
    let shapes: [Shape<i32>; 3] =
        [at(0.0, 0.0).into(), Segment::new(at(0.0, 0.0), at(4.0, 0.0)).into(), line.into()];
    for shape in shapes {
        let slide = shape.move_and_slide(by(1.0, 0.0), nothing, &SlideRules::new());
        assert_eq!(slide.err(), Some(Error::NotSolid));
    }
}
