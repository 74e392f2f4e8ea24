//! Compares every query with the oracle, on scenes that libFuzzer steers. The checks are the suite's.

#![no_main]

mod script;

use edgesweep::{Collider, Obstacle, Shape, SlideRules, Solid};
use fastrand::Rng;
use fixed::types::I16F16;

use oracle::{Figure, Line, Spot, Until};
use scalars::Exact;
use script::Script;

macro_rules! from_the_suite {
    ($($name:ident)*) => {
        #[path = "../suite"]
        #[allow(dead_code, unused_imports, reason = "their tests are not compiled here")]
        mod suite { $(pub mod $name;)* }
        use suite::{$($name),*};
    };
}

from_the_suite!(area casts clipping contacts distances edge_pairs nearby oracle outlines relations scalars scenes segments stage transforms);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let checks =
        [check::<i16>, check::<i32>, check::<I16F16>, check::<i64>, check::<f32>, check::<f64>];
    if let [scalar, query, bytes @ ..] = bytes {
        checks[usize::from(*scalar) % checks.len()](*query, bytes);
    }
});

fn check<S: Exact>(query: u8, bytes: &[u8]) {
    let mut script = Script::new(S::FORMAT, bytes);
    let (motion, a, b) = (script.offset(), script.figure(), script.figure());
    let is_outline =
        |figure| matches!(figure, &Figure::Path(_) | Figure::Loop(_) | Figure::Polygon(_));
    match query % 16 {
        0..=4 => _ = casts::check::<S>(&a, &motion, &b),
        5..=7 => _ = contacts::check::<S>(&a, &b),
        8 | 9 => _ = distances::check::<S>(&a, &b),
        10 => relations::check_pair::<S>(&a, &b),
        11 => segments::check_pair::<S>(
            &Line(script.spot(), script.spot()),
            &Line(script.spot(), script.spot()),
        ),
        12 if is_outline(&a) && is_outline(&b) => {
            let mut scene = scenes::scenes(S::FORMAT, 1).next().unwrap();
            edge_pairs::check_figures::<S>(&mut scene, &a, &b);
        }
        13 if a.is_solid() => {
            area::check::<S>(&a);
            relations::check_locate::<S>(&a, &script.spot());
            nearby::check_signed::<S>(&a, &script.spot());
            if matches!(a, Figure::Polygon(_) | Figure::Region(_)) {
                clipping::check::<S>(&a, &Line(script.spot(), script.spot()));
            }
            if let Shape::Polygon(polygon) = a.store::<S>().shape() {
                outlines::check_polygon(polygon, &a);
            }
        }
        14 => transforms::check_image::<S>(
            &script.spot(),
            &script.spot(),
            &mut Rng::with_seed(script.seed()),
        ),
        _ => match a.store::<S>().shape() {
            Shape::Aabb(body) => check_slide(body, &a, &motion, &b),
            Shape::Circle(body) => check_slide(body, &a, &motion, &b),
            Shape::Polygon(body) => check_slide(body, &a, &motion, &b),
            Shape::Capsule(body) => check_slide(body, &a, &motion, &b),
            Shape::Region(body) => check_slide(body, &a, &motion, &b),
            _ => {}
        },
    }
}

/// A body that starts clear ends clear. On a grid the oracle can follow each leg too.
fn check_slide<S: Exact>(body: impl Solid<S>, figure: &Figure, motion: &Spot, wall: &Figure) {
    let stored = wall.store::<S>();
    let level = Obstacle::new(stored.shape(), 0);
    let context = || format!("{figure:?} slides by {motion:?} at {wall:?}");
    if figure.has_area()
        && !stored.shape().overlaps(&body)
        && let Ok(slide) = body.move_and_slide(motion.vector(), &level, &SlideRules::new())
    {
        assert!(!stored.shape().overlaps(&slide.body), "{}", context());
        let mut figure = figure.clone();
        for leg in slide.legs().iter().filter(|_| !S::FORMAT.is_float()).map(|&leg| leg.into()) {
            assert!(!figure.is_blocked(&leg, wall, Until::Overlap), "{}", context());
            figure = figure.moved(&leg);
        }
    }
}
