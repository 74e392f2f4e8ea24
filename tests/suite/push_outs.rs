//! How good the push-outs and manifolds of concave shapes are.
//!
//! `cargo test --test suite push_outs -- --nocapture` prints the distribution.

use std::f64::consts::TAU;

use edgesweep::{Collider, Point, Polygon, Vector};
use fastrand::Rng;
use fixed::types::I16F16;

use crate::oracle::{Figure, Real, Spot, power_of_two, real, root_down};
use crate::scalars::Exact;
use crate::scenes::{Scene, scenes_on};
use crate::stage::Layout;

/// The ratios to the true shortest push-out that are counted, in hundredths.
const RATIOS: [i64; 4] = [101, 110, 150, 200];

type Draw = fn(&mut Scene) -> [Figure; 2];

const FAMILIES: [(&str, Draw); 8] = [
    ("two stars", |it| [it.star(10, 0.5), it.star(14, 0.5)]),
    ("two random polygons", |it| [it.concave(), it.concave()]),
    ("box and star", |it| [it.aabb(), it.star(14, 0.7)]),
    ("star and polyline", |it| [it.star(8, 0.5), it.polyline()]),
    ("circle and star", |it| [it.circle(), it.star(14, 0.7)]),
    ("capsule and star", |it| [it.capsule(), it.star(14, 0.7)]),
    ("box and region", |it| [it.aabb(), it.region()]),
    ("circle and region", |it| [it.circle(), it.region()]),
];

/// How far the first figure goes in, as a share of the smaller one's size, and in at least how
/// many places the two then overlap.
#[derive(Clone, Copy, Debug)]
struct Overlap {
    depth: f64,
    places: usize,
}

const SHALLOW: Overlap = Overlap { depth: 0.1, places: 1 };

#[test]
fn fixed_point() {
    distribution::<I16F16>(SHALLOW, 60);
}

#[test]
fn fixed_point_in_several_places() {
    distribution::<I16F16>(Overlap { places: 2, ..SHALLOW }, 60);
}

#[test]
fn fixed_point_deep() {
    distribution::<I16F16>(Overlap { depth: 0.5, places: 2 }, 24);
}

#[test]
fn floats() {
    distribution::<f32>(SHALLOW, 60);
}

fn size(figure: &Figure) -> f64 {
    let (low, high) = figure.bounds();
    (&high - &low).reach().to_f64().value()
}

/// Two simple figures. The first is brought in from afar until they meet, and then moved in any
/// direction until they overlap as asked. `None` if many tries find no such move.
/// The push-out has no say in the choice.
fn overlapping<S: Exact>(scene: &mut Scene, draw: Draw, overlap: Overlap) -> Option<[Figure; 2]> {
    let [a, b] = draw(scene);
    if [&a, &b].iter().any(|it| matches!(it, Figure::Polygon(_)) && !it.is_simple()) {
        return None;
    }
    let stored = (a.store::<S>(), b.store::<S>());
    let (first, second) = (stored.0.shape(), stored.1.shape());
    // Coarse enough that floats move with no rounding.
    let grid = S::FORMAT.step_at(&(scene.stage.at(0, 0).reach() * real(16))).to_f64().value();
    let snap = |by: Vector<f64>| {
        Vector::from([by.x, by.y].map(|value| (value / grid).round() * grid)).convert().unwrap()
    };
    let at = |by| first.translated(snap(by)).unwrap();
    let heading = |rng: &mut Rng| {
        let (sin, cos) = (rng.f64() * TAU).sin_cos();
        Vector::new(cos, sin)
    };
    let (span, depth) = (size(&a) + size(&b), size(&a).min(size(&b)) * overlap.depth);
    let mut moves = (0..200).filter_map(|_| {
        let (afar, mut near, mut far) = (heading(&mut scene.rng) * span, 0.0, 2.0);
        for _ in 0..10 {
            let middle = f64::midpoint(near, far);
            if at(afar * middle).overlaps(&second) { near = middle } else { far = middle }
        }
        let nudge = heading(&mut scene.rng) * (depth * scene.rng.f64().sqrt());
        (!at(afar * far).overlaps(&second)).then(|| afar * far + nudge)
    });
    let by = moves.find(|&by| {
        at(by).contact(&second).is_some_and(|contact| contact.manifolds().count() >= overlap.places)
    })?;
    Some([a.moved(&snap(by).into()), b.clone()])
}

/// For each of the ratios, whether no move that much shorter than `length` parts the figures.
/// A round figure tries 180 directions at each ratio; straight edges are solved exactly.
fn is_within_ratios(a: &Figure, b: &Figure, length: &Real) -> [bool; 4] {
    let shortest = if a.is_round() {
        let clears = |part: &f64| {
            (0..180).map(|i| (f64::from(2 * i).to_radians()).sin_cos()).any(|(sin, cos)| {
                let [x, y] = [cos, sin].map(|axis| ((axis * part) as f32).to_real());
                !a.moved(&(&Spot::new(x, y) * length)).overlaps(b)
            })
        };
        let parts = RATIOS.map(|ratio| 99.9 / ratio as f64);
        let part = parts.into_iter().take_while(clears).last().unwrap_or(1.0);
        (length * part.to_real()).sqr()
    } else {
        a.shortest_escape_squared(b, &length.sqr())
    };
    RATIOS.map(|ratio| length.sqr() <= &shortest * (real(ratio) / real(100)).sqr())
}

fn distribution<S: Exact>(overlap: Overlap, scenes: u64) {
    for (name, draw) in FAMILIES {
        let (mut count, mut within) = (0, [0; 4]);
        for mut scene in scenes_on(S::FORMAT, &[Layout::Roomy], &[120], scenes) {
            let Some([a, b]) = overlapping::<S>(&mut scene, draw, overlap) else { continue };
            let stored = (a.store::<S>(), b.store::<S>());
            let (first, second) = (stored.0.shape(), stored.1.shape());
            let push = first.contact(&second).unwrap().push_out().unwrap();
            assert!(!first.translated(push).unwrap().overlaps(&second), "{a:?} and {b:?}");
            let push = Spot::from(push);
            let step = crate::distances::step_among(S::FORMAT, [&a, &b]);
            let rounding = &step * if S::FORMAT.is_float() { real(16) } else { real(3) / real(2) };
            let length = root_down(&push.dot(&push), &(step * power_of_two(-8))) - rounding;
            let verdicts = is_within_ratios(&a, &b, &length.max(Real::ZERO));
            within = std::array::from_fn(|i| within[i] + usize::from(verdicts[i]));
            count += 1;
        }
        let shares = within.map(|within| 100.0 * within as f64 / count as f64);
        println!("{:?}, {overlap:?}, {name}: {count} cases, {shares:.1?}%", S::FORMAT);
        assert!(count >= scenes / 3 && shares[3] >= 95.0, "{name}: {shares:?} of {count}");
    }
}

#[test]
fn a_long_push_out_is_found_out() {
    let floor = Figure::Aabb(Spot::new(-90, -90), Spot::new(90, 0));
    let chest = Figure::Aabb(Spot::new(0, -10), Spot::new(50, 50));
    for sunken in [chest, Figure::Circle(Spot::new(0, 30), real(40))] {
        assert_eq!(is_within_ratios(&sunken, &floor, &real(10)), [true; 4]);
        assert_eq!(is_within_ratios(&sunken, &floor, &real(12)), [false, false, true, true]);
        assert_eq!(is_within_ratios(&sunken, &floor, &real(21)), [false; 4]);
    }
}

/// Shapes that share a long border have many walls, and often no way out but the exact fit.
#[test]
fn a_jigsaw_piece_is_pushed_back_into_place() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let at = |turns: f64, reach: f64| {
            let (sin, cos) = (turns * TAU).sin_cos();
            Point::new(reach * cos, reach * sin).convert::<i32>().unwrap()
        };
        let roughness = 0.3 * rng.f64();
        let vertex = |i| at(f64::from(i) / 80.0, 1e6 * (1.0 - roughness * rng.f64()));
        let border: Vec<_> = (0..=48).map(vertex).collect();
        let rim = (0..=6).rev().map(|i| at(f64::from(i) / 10.0, 2e6));
        let (inner, outer) =
            ([&border[..], &[Point::ZERO]].concat(), [border, rim.collect()].concat());
        let (piece, socket) = (Polygon::new(&inner).unwrap(), Polygon::new(&outer).unwrap());
        assert!(!piece.overlaps(&socket));

        let nudge = at(rng.f64(), 500.0).to_vector();
        let piece = piece.translated(nudge).unwrap();
        assert_eq!(piece.contact(&socket).unwrap().push_out(), Ok(-nudge), "{inner:?}");
    }
}

/// Where outlines cross twice, the one manifold is a way out by itself.
#[test]
fn a_lone_stretch_is_undone_by_its_depth() {
    let (mut count, mut parted) = (0, 0);
    for (_, draw) in &FAMILIES[..4] {
        for mut scene in scenes_on(i32::FORMAT, &[Layout::Roomy], &[120], 60) {
            let Some(mut pair) = overlapping::<i32>(&mut scene, *draw, SHALLOW) else { continue };
            pair.rotate_left(scene.rng.usize(..2));
            let [a, b] = pair.map(|it| if scene.rng.bool() { it.reversed() } else { it });
            let stored = (a.store::<i32>(), b.store::<i32>());
            let (first, second) = (stored.0.shape(), stored.1.shape());
            if let [only] = first.contact(&second).unwrap().manifolds().collect::<Vec<_>>()[..] {
                let depth = only.depth().unwrap();
                let by = |length| a.moved(&only.normal().with_length(length).into());
                count += 1;
                parted += usize::from(
                    !by(depth + 2).overlaps(&b) && (depth < 9 || by(depth / 3).overlaps(&b)),
                );
            }
        }
    }
    // The rest run into another part of the outline, or slip off the piece sooner.
    assert!(count > 60 && parted * 10 >= count * 9, "{parted} of {count}");
}
