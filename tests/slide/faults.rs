//! Small scenes in which a slide is easy to get wrong, each with its right value.
//!
//! Some are public reports against other engines, and are named for them.

use edgesweep::{
    Aabb, Circle, Collider, Error, Obstacle, Obstacles, Polyline, Shape, SlideRules, Solid,
    Surface, Tile, TileGrid, Vector, aabb,
};
use fixed::types::I24F8;

use crate::units::{
    Step, Unit, at, block, by, pixels, polygon, step, unchecked_step, vertices, walking,
};

/// The scalar of the scenes in which y grows down.
type Fixed = I24F8;

fn hero<S: Unit>() -> Shape<'static, S> {
    block(0.0, 0.0, 8.0, 16.0).into()
}

fn y_down<S: Unit>() -> SlideRules<S> {
    SlideRules::new().with_floors(by(0.0, -1.0), 1, 1)
}

fn line<S: Unit>(points: &[(f64, f64)]) -> Obstacle<'static, S> {
    Obstacle::new(Polyline::open(vertices(points)).unwrap().into(), 0)
}

fn slab<S: Unit>([left, top, right, bottom]: [f64; 4], id: u32) -> Obstacle<'static, S> {
    Obstacle::new(block(left, top, right, bottom).into(), id)
}

fn ball<S: Unit>(x: f64, y: f64, radius: f64) -> Shape<'static, S> {
    Circle::new(at(x, y), at(radius, 0.0).x).unwrap().into()
}

/// The manual's loop. Gives each frame's step, and how far the body has then gone.
fn run_loop(
    level: &dyn Obstacles<Fixed>,
    (run, jump): (f64, f64),
    on_the_ground: SlideRules<Fixed>,
    frames: usize,
) -> Vec<(Step<Fixed>, (f64, f64))> {
    let (mut body, mut fall, mut rules) = (hero(), jump, y_down());
    let frame = |_| {
        let taken = step(&mut body, by(run, fall + 0.25), level, &rules);
        fall = pixels(taken.velocity).1;
        rules = if taken.floor.is_some() { on_the_ground } else { y_down() };
        (taken, pixels(body.bounds().min().to_vector()))
    };
    (0..frames).map(frame).collect()
}

#[test]
fn godot_51874_a_jump_beside_a_steep_slope_is_no_higher() {
    let level = line(&[(-100.0, 16.0), (8.0, 16.0), (1008.0, -1984.0)]);
    let frames = run_loop(&level, (2.0, -4.0), y_down(), 300);
    let height = frames.iter().map(|(_, (_, y))| -y).fold(0.0, f64::max);
    // 3.75 + 3.5 + … + 0.25 is 30.
    assert!((28.0..=30.0).contains(&height), "{height}");
    let (last, (x, y)) = &frames[299];
    assert!(last.floor.is_some() && x.abs().max(y.abs()) <= 2.0 * Fixed::STEP, "{x} {y} {last:?}");
}

#[test]
fn running_at_a_steep_slope_does_not_hold_a_body_on_it() {
    let level = line(&[(-992.0, 2016.0), (108.0, -184.0)]);
    let [pushed, free] = [2.0, 0.0].map(|run| run_loop(&level, (run, 0.0), y_down(), 60)[59].1.1);
    // The slope leaves 4/5 of each frame's fall, so the speed nears 1 and it is 4 behind.
    assert!(
        (free - 56.0).abs() < 0.5 && pushed >= free - 60.0 * Fixed::STEP,
        "{pushed} against {free}"
    );
}

#[test]
fn a_piston_does_not_press_a_body_through_a_thin_wall() {
    let level = [line(&[(8.0, -100.0), (8.0, 100.0)]), slab([-50.0, -50.0, Fixed::STEP, 50.0], 1)];
    let taken = unchecked_step::<Fixed>(&mut hero(), Vector::ZERO, &level, &y_down());
    assert!(taken.is_stuck && taken.offset == Vector::ZERO, "{taken:?}");
}

#[test]
fn a_crusher_as_wide_as_the_body_does_not_squirt_it_out() {
    let crusher = slab([0.0, -15.0, 8.0, 1.0], 1).moving(by(0.0, 1.0));
    let level = [crusher, slab([-50.0, 16.0, 50.0, 32.0], 2)];
    let taken = unchecked_step::<Fixed>(&mut hero(), by(0.0, 0.25), &level, &y_down());
    assert!(taken.is_stuck && taken.is_crushed && taken.offset == Vector::ZERO, "{taken:?}");
}

#[test]
fn godot_28794_a_rising_one_way_deck_catches_a_falling_body() {
    let deck = slab([-8.0, 15.5, 16.0, 20.0], 7).one_way(by(0.0, -1.0)).moving(by(0.0, -1.0));
    let taken = unchecked_step::<Fixed>(&mut hero(), by(0.0, 3.0), &deck, &y_down());
    assert_eq!((taken.offset, taken.velocity, taken.floor), (by(0.0, -0.5), Vector::ZERO, Some(7)));
}

#[test]
fn a_float_body_stays_on_a_rising_one_way_polygon() {
    let deck = polygon::<f32>(&[(-20.0, 16.0), (30.0, 16.0), (25.0, 20.0), (-15.0, 20.0)]);
    let (mut deck, mut body, rise) = (deck, hero(), by(0.0, -0.3));
    for frame in 0..300 {
        deck = deck.translated(rise).unwrap();
        let level = Obstacle::new(deck, 7).one_way(by(0.0, -1.0));
        let taken = unchecked_step(&mut body, by(0.0, 0.25), &level, &y_down().riding(7, rise));
        let gap = deck.bounds().min().y - body.bounds().max().y;
        assert!(taken.floor == Some(7) && (0.0..0.001).contains(&gap), "{frame}: {gap} {taken:?}");
    }
}

#[test]
fn godot_102887_one_way_tiles_have_no_seams() {
    let up = by(0.0, -1.0);
    let ledge = [Tile::<Fixed>::shaped(block(0.0, 0.0, 16.0, 4.0).into()).one_way(up)];
    let tiles = TileGrid::new(&[0_u8; 4], 4, block(0.0, 16.0, 16.0, 32.0), &ledge).unwrap();
    let long = slab([0.0, 16.0, 64.0, 20.0], 0).one_way(up);
    for level in [&tiles as &dyn Obstacles<Fixed>, &long] {
        let taken = step(&mut ball(9.0, 14.0, 6.0), by(3.0, 0.25), level, &y_down());
        assert_eq!((taken.offset, &taken.hits[..]), (by(3.0, 0.25), &[][..]));
    }
}

#[test]
fn a_snap_leaves_no_vertical_velocity() {
    let level = line(&[(-100.0, 16.0), (0.0, 16.0), (400.0, 416.0)]);
    let (mut body, mut fall) = (hero::<Fixed>(), 0.0);
    for frame in (1..=60).map(f64::from) {
        let taken = step(&mut body, by(2.0, fall + 0.25), &level, &y_down().snapping(by(0.0, 3.0)));
        assert_eq!((taken.velocity, taken.floor), (by(2.0, 0.0), Some(0)));
        assert_eq!(body.bounds().min(), at(2.0 * frame, 2.0 * frame));
        fall = pixels(taken.velocity).1;
    }
}

#[test]
fn a_ride_does_not_end_in_a_tile_that_shares_the_carriers_id() {
    let (map, kinds) = ([0_u8, 0, 0, 0, 0, 0, 0, 1], [Tile::EMPTY, Tile::SOLID]);
    let wall = TileGrid::new(&map, 8, block(-96.0, 0.0, -80.0, 16.0), &kinds).unwrap();
    let (level, mut body) = ((wall, slab([3.0, 16.0, 31.0, 20.0], 7)), hero::<Fixed>());
    let taken =
        unchecked_step(&mut body, by(0.0, 0.25), &level, &y_down().riding(7, by(13.0, 0.0)));
    assert_eq!((taken.offset, taken.is_stuck), (by(8.0, 0.0), false));
}

#[test]
fn a_ball_gathers_speed_down_a_gentle_ramp() {
    let ramp = line::<Fixed>(&[(-100.0, -10.0), (1000.0, 100.0)]);
    for drop in [0.0, 3.0] {
        // 4.0234375 is the least height at which it clears the ramp.
        let (mut body, mut velocity) = (ball(0.0, -4.0234375 - drop, 4.0), Vector::ZERO);
        for _ in 0..200 {
            velocity =
                step(&mut body, velocity + by(0.0, 0.125), &ramp, &SlideRules::new()).velocity;
        }
        let (speed, _) = pixels(velocity);
        assert!((speed / 2.475 - 1.0).abs() <= 0.1, "{speed} after a drop of {drop}");
    }
}

#[test]
fn a_jump_into_two_blocks_reports_both() {
    let blocks = [slab([-15.0, -20.0, 1.0, -4.0], 1), slab([1.0, -20.0, 17.0, -4.0], 2)];
    let (level, mut ids): (&dyn Obstacles<Fixed>, _) = (&blocks, Vec::new());
    let slide = block(0.0, 0.0, 8.0, 16.0)
        .move_and_slide_with(by(0.0, -6.0), level, &y_down(), |it| ids.push(it.hit().id))
        .unwrap();
    ids.sort();
    assert_eq!((slide.offset(), ids), (by(0.0, -4.0), vec![1, 2]));
}

#[test]
fn a_one_way_side_must_be_a_direction() {
    let refusal = |side| {
        let deck = slab::<f32>([-8.0, 17.0, 16.0, 20.0], 0).one_way(side);
        let level: &dyn Obstacles<f32> = &deck;
        block(0.0, 0.0, 8.0, 16.0).move_and_slide(by(0.0, 3.0), level, &y_down()).err()
    };
    assert_eq!(refusal(Vector::ZERO), Some(Error::ZeroDirection));
    assert!(matches!(refusal(Vector::new(0.0, f32::NAN)), Some(Error::NotFinite { .. })));
}

#[test]
fn an_offset_that_the_scalar_cannot_hold_is_an_error() {
    let (body, far): (Aabb<i16>, _) = (aabb![(-30_000, 0), (-29_992, 16)], Vector::new(30_000, 0));
    let nothing: &dyn Obstacles<i16> = &[] as &[Obstacle<i16>; 0];
    let slide = body.move_and_slide(far, nothing, &SlideRules::new().riding(7, far));
    assert_eq!(slide.err(), Some(Error::OutOfRange));
}

// From here on y grows up, in whole units.

#[test]
fn a_steep_slope_ahead_does_not_stop_a_walk_before_it() {
    let ground = line::<i32>(&[(0.0, 0.0), (16.0, 8.0), (32.0, 24.0)]);
    let taken = step(&mut block(8.0, 8.0, 16.0, 24.0).into(), by(2.0, -3.0), &ground, &walking());
    assert_eq!(taken.offset, by(2.0, 2.0));
    assert!(taken.hits.iter().all(|hit| hit.surface == Surface::Floor), "{taken:?}");
}

#[test]
fn a_corner_of_a_floor_and_a_wall_does_not_jitter() {
    let corner = line::<i32>(&[(106.0, -137.0), (178.0, -84.0), (219.0, 0.0)]);
    let mut body = block(127.0, -85.0, 176.0, -51.0).into();
    let offsets = [(); 20].map(|()| step(&mut body, by(4.0, -5.0), &corner, &walking()).offset);
    assert_eq!(offsets[4..], [Vector::ZERO; 16]);
}

#[test]
fn a_push_almost_square_to_a_wall_still_slides() {
    let wall = line::<i32>(&[(-20.0, -100.0), (20.0, 100.0)]);
    let mut body = block(-8.0, 0.0, 0.0, 8.0).into();
    let (x, y) = pixels(step(&mut body, by(25.0, 0.0), &wall, &SlideRules::new()).offset);
    // Exactly, it is (25, 125) / 26.
    assert!((0.0..=1.0).contains(&x) && (4.0..=6.0).contains(&y), "{x} {y}");
}

#[test]
fn a_push_of_one_step_moves_along_a_diagonal_wall() {
    let wall = line::<i32>(&[(-100.0, -100.0), (100.0, 100.0)]);
    let mut body = block(-8.0, 0.0, 0.0, 8.0).into();
    for _ in 0..40 {
        step(&mut body, by(1.0, 0.0), &wall, &SlideRules::new());
    }
    // Exactly, it is (20, 20), and a whole step each frame makes it (40, 40).
    let (x, y) = pixels(body.bounds().max() - at(0.0, 8.0));
    assert!((18.0..=40.0).contains(&x) && (x..=x + 2.0).contains(&y), "{x} {y}");
}

#[test]
fn a_body_is_pushed_out_in_a_narrow_diagonal_passage() {
    let level = [0.0, 131.0].map(|y| line::<i32>(&[(-500.0, y - 500.0), (500.0, y + 500.0)]));
    let mut body = block(-64.0, -1.0, 0.0, 63.0).into();
    let taken = unchecked_step(&mut body, Vector::ZERO, &level, &SlideRules::new());
    assert!(taken.was_pushed_out && !taken.is_stuck, "{taken:?}");
    let (x, y) = pixels(taken.offset);
    assert!((1.0..=4.0).contains(&(y - x)) && x.abs().max(y.abs()) <= 2.0, "{taken:?}");
}

#[test]
fn a_climb_that_would_leave_the_range_ends_at_the_wall() {
    let room: Polyline<i16> =
        edgesweep::polyline![(0, 0), (100, 200), (100, 300), (0, 300), (0, 0)];
    let mut body = Shape::Aabb(aabb![(10, 50), (18, 58)]);
    let rules = SlideRules::new().with_floors(Vector::new(0, 1), 2, 1);
    step(&mut body, Vector::new(20_000, 0), &Obstacle::new(room.into(), 0), &rules);
    assert_eq!(body.bounds(), aabb![(92, 200), (100, 208)]);
}
