//! The short paths against the long ones, on scenes that graze, tie or end on contact.

use fastrand::Rng;

use super::{Delta, Radius, Raw, Travel, local, short_passes_face};
use crate::kernel::{Fraction, Point, Until, Vector};
use crate::number::testing::Paths;
use crate::number::{Number, Real};

struct Scene<R> {
    travel: Travel<R>,
    gaps: [Delta<R>; 2],
    radius: Radius<R>,
}

/// Of every size, anywhere in the range. The first gap ends about a radius from the centre's path.
fn scene<R: Raw>(rng: &mut Rng, convert: fn(i32) -> R) -> Scene<R> {
    let (bits, radius_bits, place_bits) = (rng.u32(2..=32), rng.u32(1..=30), rng.u32(2..=32));
    let radius = rng.i32(1..=1 << radius_bits);
    let mut any = |bits: u32| rng.i32(..) >> (32 - bits);
    let center = Point::new(any(place_bits), any(place_bits));
    let (motion, noise) = (Vector::new(any(bits), any(bits)), Vector::new(any(bits), any(bits)));
    let rim = [[5, 0], [3, 4], [-4, 3], [0, -5], [1, 1]][rng.usize(..5)];
    let [x, y] = rim.map(|side| side * (radius / 5) + rng.i32(-1..=1) * rng.i32(0..=1));
    let share = rng.i32(1..=2);
    let start = center + Vector::new(motion.x / share, motion.y / share) + Vector::new(x, y);
    let end = start + if rng.bool() { Vector::new(-y, x) } else { noise };
    let point = |Point { x, y }| Point::new(convert(x), convert(y));
    let until = [Until::Touch, Until::Overlap][rng.usize(..2)];
    Scene {
        travel: Travel::new(point(motion.to_point()).to_vector(), until),
        gaps: [start, end].map(|end| Delta::new(point(center), point(end))),
        radius: Radius::sum(convert(radius), R::ZERO),
    }
}

/// Integer times are equal. In `f32` the travels differ by under 2⁻³⁴ of the scene, so a contact at
/// the very end may go either way.
fn assert_same<R: Raw>(short: Option<Fraction<R>>, long: Option<Fraction<R>>, scene: &Scene<R>) {
    let Scene { travel, gaps, radius } = scene;
    assert!(R::IS_FLOAT || short.is_some() == long.is_some(), "{travel:?} {gaps:?} {radius:?}");
    let [short, long] = [short, long].map(|time| time.unwrap_or(Fraction::ONE));
    let value = |time: Fraction<R>| time.numerator.to_real().divided_by(time.denominator.to_real());
    let lag: Real = (value(short) - value(long)).squared() * travel.motion.norm().to_real();
    let size = (travel.motion.norm() + gaps[0].norm() + gaps[1].norm()).to_real();
    let agree = if R::IS_FLOAT { lag.scaled(68) <= size } else { short.compare(&long).is_eq() };
    assert!(agree, "{travel:?} {gaps:?} {radius:?}");
}

fn check_points<R: Raw>(convert: fn(i32) -> R) {
    let (mut rng, mut paths, mut hits) = (Rng::with_seed(1), Paths::default(), Paths::default());
    for _ in 0..40_000 {
        let scene @ Scene { travel, gaps: [gap, _], radius } = &scene(&mut rng, convert);
        if gap.norm() <= radius.wide().squared() {
            continue;
        }
        paths.count(local([&travel.motion, gap], radius).is_some());
        let (short, long) =
            (travel.time_to_point(gap, radius), travel.long_time_to_point(gap, radius));
        hits.count(short.is_some());
        assert_same(short.map(|it| it.0), long.map(|it| it.0), scene);
        if let Some(((_, short), (_, long))) = short.zip(long) {
            let error: Vector<i32> = short.with_length(1 << 18) - long.with_length(1 << 18);
            assert!(error.x.unsigned_abs() | error.y.unsigned_abs() <= 1, "{travel:?} {gap:?}");
        }
    }
    paths.assert_both_taken();
    hits.assert_both_taken();
}

fn check_faces<R: Raw>(convert: fn(i32) -> R) {
    let (mut rng, mut paths, mut doubts) = (Rng::with_seed(2), Paths::default(), Paths::default());
    for _ in 0..160_000 {
        let scene @ Scene { travel, gaps: [start, end], radius } = &scene(&mut rng, convert);
        let face = Delta::new(start.end, end.end);
        if face.cross_sign(&travel.motion).is_le() {
            continue;
        }
        let short = local([&travel.motion, start, end], radius);
        paths.count(short.is_some());
        if let Some(([motion, start, end], radius)) = short {
            doubts.count(short_passes_face(motion, start, end, radius).is_some());
        }
        let (passes, long) = (
            travel.passes_face([start, end], radius),
            travel.long_passes_face([start, end], radius),
        );
        assert_eq!(passes, long, "{travel:?} {start:?} {end:?} {radius:?}");
        let short = travel.time_to_face(&face, start, radius, &|| false);
        assert_same(short, travel.long_time_to_face(&face, start, radius, &|| false), scene);
    }
    paths.assert_both_taken();
    doubts.assert_both_taken();
}

#[test]
fn both_paths_reach_a_point_at_one_time() {
    check_points(|value| value);
    check_points(|value| value as f32 / 1024.0);
}

#[test]
fn both_paths_reach_a_face_at_one_time() {
    check_faces(|value| value);
    check_faces(|value| value as f32 / 1024.0);
}
