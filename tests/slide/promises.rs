//! Seams, gaps, slopes and corners.

use edgesweep::{
    Error, Obstacle, Polyline, Shape, SlideRules, Solid, Surface, Tile, TileGrid, Vector,
};

use crate::level::tiles;
use crate::units::*;

for_every_scalar!(
    tiles_are_one_long_shape,
    a_tiled_slope_is_one_long_slope,
    a_box_passes_a_gap_of_its_own_width,
    stands_on_a_slope_and_slides_off_a_cliff,
    stays_on_the_ground_downhill,
    rests_in_a_wedge,
    leaves_a_tiled_corner_by_the_shortest_way,
    a_buried_body_is_stuck,
    a_body_on_one_polygon_can_be_buried_in_another,
    the_limit_is_reported,
    a_body_with_no_area_stays_out_of_solids,
);

const SPEEDS: [f64; 5] = [1.0, 2.0, 8.0, 0.7, 13.3];

fn tiles_are_one_long_shape<S: Unit>() {
    let mut rows = vec![format!("#{}#", " ".repeat(14)); 16];
    (rows[0], rows[15]) = ("#".repeat(16), "#".repeat(16));
    let tiled = tiles::<S>(&rows);
    let room = vertices::<S>(&[(8.0, 8.0), (120.0, 8.0), (120.0, 120.0), (8.0, 120.0)]);
    let smooth = Obstacle::new(Polyline::closed(room).unwrap().into(), 0);
    for (body, speed) in
        bodies::<S>().into_iter().flat_map(|body| SPEEDS.map(|speed| (body, speed)))
    {
        for rules in [SlideRules::new(), walking()] {
            // Along the floor, the right wall, the ceiling and the left wall, pressed against each.
            let (mut a, mut b) = (placed(body, 16.0, 9.0), placed(body, 16.0, 9.0));
            for (along, into) in [
                ((1.0, 0.0), (0.0, -1.0)),
                ((0.0, 1.0), (1.0, 0.0)),
                ((-1.0, 0.0), (0.0, 1.0)),
                ((0.0, -1.0), (-1.0, 0.0)),
            ] {
                let motion = by(along.0 * speed + into.0 * 3.0, along.1 * speed + into.1 * 3.0);
                for _ in 0..(160.0 / speed) as usize {
                    step(&mut a, motion, &tiled, &rules);
                    step(&mut b, motion, &smooth, &rules);
                    let ((ax, ay), (bx, by)) = (feet(&a), feet(&b));
                    let allowed = if S::IS_FLOAT { 4.0 * S::STEP } else { 0.0 };
                    assert!(
                        (ax - bx).abs().max((ay - by).abs()) <= allowed,
                        "{a:?} {b:?} {motion:?}"
                    );
                }
            }
            let (x, y) = feet(&a);
            let allowed = if S::IS_FLOAT { 2.0 * S::STEP } else { 0.0 };
            assert!((x - 12.0).abs().max(y - 8.0) <= allowed, "{a:?} is not flush");
        }
    }
}

fn a_tiled_slope_is_one_long_slope<S: Unit>() {
    let slope = |run: usize, ramp: &str| -> Vec<String> {
        (0..16)
            .rev()
            .map(|row| " ".repeat(row * run) + ramp + &"#".repeat((15 - row) * run))
            .collect()
    };
    for (run, rows) in [(1.0, slope(1, "/")), (2.0, slope(2, "lL"))] {
        let (tiled, smooth) =
            (tiles::<S>(&rows), polygon(&[(0.0, 0.0), (128.0 * run, 0.0), (128.0 * run, 128.0)]));
        for (body, speed) in
            bodies::<S>().into_iter().flat_map(|body| SPEEDS.map(|speed| (body, speed)))
        {
            for (rules, sideways) in [
                (walking(), speed),
                (walking(), -speed),
                (SlideRules::new(), 2.0 * speed),
                (SlideRules::new(), -speed),
            ] {
                let mut body = placed(body, 64.0 * run, 70.0);
                step(&mut body, by(0.0, -20.0), &tiled, &walking());
                while (34.0..94.0).contains(&feet(&body).1) {
                    let motion =
                        by(sideways, if sideways > 0.0 { -0.25 * speed } else { -2.0 * speed });
                    let long = step(&mut { body }, motion, &Obstacle::new(smooth, 0), &rules);
                    let start = body;
                    let taken = step(&mut body, motion, &tiled, &rules);
                    let (lost, _) = pixels(long.offset - taken.offset);
                    let allowed = 2.0 * S::STEP * taken.legs.len() as f64;
                    assert!(lost.abs() <= allowed, "{start:?} {motion:?} {taken:?} {long:?}");
                    if taken.offset == Vector::ZERO {
                        assert!(S::STEP == 1.0, "{start:?} snags, moving {motion:?}");
                        break;
                    }
                }
            }
        }
    }
}

fn a_box_passes_a_gap_of_its_own_width<S: Unit>() {
    let shaft = tiles::<S>(&["# #"; 12]);
    for sideways in [-3.0, 0.0, 1.0] {
        let mut body = placed(bodies()[0], 12.0, 90.0);
        for _ in 0..20 {
            assert_eq!(
                step(&mut body, by(sideways, -4.0), &shaft, &walking()).offset,
                by(0.0, -4.0)
            );
        }
    }
}

fn stands_on_a_slope_and_slides_off_a_cliff<S: Unit>() {
    let hill = polygon::<S>(&[(0.0, -200.0), (0.0, 0.0), (70.0, 50.0), (120.0, -200.0)]);
    let level = Obstacle::new(hill, 3);
    for model in bodies::<S>() {
        let mut body = placed(model, 30.0, 60.0);
        let landing = step(&mut body, by(0.0, -90.0), &level, &walking());
        assert_eq!((landing.floor, landing.velocity, feet(&body).0), (Some(3), Vector::ZERO, 30.0));
        assert_eq!(walk(body, &[by(0.0, -2.0 * S::STEP)], &level).1, [3]);
        for _ in 0..20 {
            assert_eq!(step(&mut body, by(0.0, -3.0), &level, &walking()).floor, Some(3));
            assert_eq!(feet(&body).0, 30.0);
        }

        let mut body = placed(model, 85.0, 40.0);
        let fall = step(&mut body, by(0.0, -150.0), &level, &walking());
        assert_eq!(fall.hits[0].surface, Surface::Wall);
        assert!(feet(&body).1 < -90.0 && fall.floor.is_none());
        let climb = step(&mut body, by(-30.0, -1.0), &level, &walking());
        assert!(pixels(climb.offset).1 <= S::STEP && pixels(climb.velocity).1 <= 0.0, "{climb:?}");
    }
}

fn stays_on_the_ground_downhill<S: Unit>() {
    let level = tiles::<S>(&[r"##\       ", r"###\      ", r"####\     ", r"##########"]);
    for model in bodies::<S>() {
        let mut body = placed(model, 6.0, 32.0);
        for frame in 1..=20 {
            let taken = step(&mut body, by(3.0, -1.0), &level, &walking().snapping(by(0.0, -5.0)));
            let below = step(&mut { body }, by(0.0, -1.0 - S::STEP), &level, &walking());
            assert!(
                taken.floor.is_some() && -pixels(below.offset).1 <= 2.0 * S::STEP,
                "{body:?} {taken:?}"
            );
            assert!(
                (feet(&body).0 - 6.0 - 3.0 * f64::from(frame)).abs()
                    <= if S::IS_FLOAT { 0.01 } else { 0.0 }
            );
        }
    }
}

fn rests_in_a_wedge<S: Unit>() {
    for (left, right) in [(-20.0, 20.0), (-90.0, 15.0), (-300.0, 300.0), (30.0, 70.0)] {
        let wedge =
            Polyline::open(vertices::<S>(&[(left, 100.0), (0.0, 0.0), (right, 100.0)])).unwrap();
        let level = Obstacle::new(wedge.into(), 0);
        for model in bodies::<S>() {
            let (mut body, push) =
                (placed(model, (left + right) * 0.4, 80.0), by(-(left + right) / 40.0, -5.0));
            let settled = (0..200)
                .position(|_| step(&mut body, push, &level, &SlideRules::new()).legs.is_empty());
            assert!(settled.is_some() && feet(&body).1 < 60.0, "{body:?}");
            assert_eq!(step(&mut body, -push, &level, &SlideRules::new()).offset, -push);
        }
    }
}

fn leaves_a_tiled_corner_by_the_shortest_way<S: Unit>() {
    let level = tiles::<S>(&["#   ", "#   ", "#   ", "#   ", "####"]);
    for model in bodies::<S>() {
        let mut body = placed(model, 10.0, 7.0);
        let taken = unchecked_step(&mut body, Vector::ZERO, &level, &walking());
        let (x, y) = feet(&body);
        assert!(taken.was_pushed_out && taken.hits.is_empty() && is_clear(&body, &level));
        assert!((x - 12.0).hypot(y - 8.0) <= 3.0 * S::STEP, "{body:?}");
    }
}

/// Also when its motion takes it to a face or a dent of the rock from inside.
fn a_buried_body_is_stuck<S: Unit>() {
    let mut ring = [(-60.0, -40.0), (0.0, -30.0), (60.0, -60.0), (60.0, 50.0), (-50.0, 50.0)];
    for _winding in 0..2 {
        ring.reverse();
        let rock = Obstacle::new(polygon::<S>(&ring), 0);
        for mut body in bodies::<S>() {
            for (x, y) in [(1.0, 0.0), (90.0, 0.0), (-90.0, 0.0), (0.0, 90.0), (0.0, -90.0)] {
                let taken = unchecked_step(&mut body, by(x, y), &rock, &walking());
                assert!(taken.is_stuck && taken.legs.is_empty() && taken.hits.is_empty());
            }
        }
    }
}

fn a_body_on_one_polygon_can_be_buried_in_another<S: Unit>() {
    let ledge = polygon::<S>(&[(-90.0, 0.0), (60.0, 0.0), (90.0, 40.0), (90.0, -9.0)]);
    let bush = polygon::<S>(&[(-50.0, -5.0), (50.0, -5.0), (0.0, 60.0)]);
    let level = [Obstacle::new(ledge, 0), Obstacle::new(bush, 1)];
    assert!(unchecked_step(&mut bodies()[0], by(1.0, -1.0), &level, &walking()).is_stuck);
}

fn the_limit_is_reported<S: Unit>() {
    let bowl: Vec<_> = (0..30).map(|i| (f64::from(i) * 20.0, f64::from(i * (i - 1) / 2))).collect();
    let level = Obstacle::new(Polyline::open(vertices::<S>(&bowl)).unwrap().into(), 0);
    let mut body = placed(bodies()[0], 5.0, 0.0);
    assert!(!step(&mut { body }, by(20.0, 0.0), &level, &SlideRules::new()).reached_limit);
    let taken = step(&mut body, by(500.0, 0.0), &level, &SlideRules::new());
    assert!(taken.reached_limit && taken.hits.len() == 4, "{taken:?}");
}

fn a_body_with_no_area_stays_out_of_solids<S: Unit>() {
    let level = Obstacle::new(polygon::<S>(&[(-50.0, 0.0), (50.0, 0.0), (0.0, -9.0)]), 0);
    let mut pin: Shape<S> = block(0.0, 5.0, 0.0, 9.0).into();
    assert_eq!(step(&mut pin, by(6.0, -20.0), &level, &walking()).offset, by(6.0, -5.0));
}

#[test]
fn bad_input_is_refused() {
    let (body, cell) = (block::<f32>(0.0, 0.0, 1.0, 1.0), block::<i16>(0.0, 0.0, 8.0, 8.0));
    let nothing: [Obstacle<f32>; 0] = [];
    let refusal = |motion, rules| body.move_and_slide(motion, &nothing, &rules).err();
    assert!(matches!(
        refusal(Vector::new(f32::NAN, 0.0), walking()),
        Some(Error::NotFinite { .. })
    ));
    assert_eq!(
        refusal(by(1.0, 0.0), SlideRules::new().with_floors(Vector::ZERO, 1, 1)),
        Some(Error::ZeroDirection)
    );
    let off_the_end =
        cell.move_and_slide(Vector::new(i16::MAX, 0), &tiles::<i16>(&[" "]), &walking());
    assert_eq!(off_the_end.err(), Some(Error::OutOfRange));

    let refusal = |map: &[u8], columns, cell, tile| {
        TileGrid::new(map, columns, cell, &[Tile::EMPTY, tile]).err()
    };
    assert_eq!(refusal(&[0; 5], 2, cell, Tile::SOLID), Some(Error::RaggedMap));
    assert_eq!(refusal(&[0; 4], 0, cell, Tile::SOLID), Some(Error::RaggedMap));
    assert_eq!(refusal(&[0; 4], 2, block(0.0, 0.0, 0.0, 8.0), Tile::SOLID), Some(Error::Empty));
    assert_eq!(refusal(&[0; 300], 300, cell, Tile::SOLID), Some(Error::OutOfRange));
    let tall = Tile::shaped(block(0.0, 0.0, 8.0, 9.0).into());
    assert!(matches!(refusal(&[0; 4], 2, cell, tall), Some(Error::TileOverhangs { tile: 1, .. })));
}
