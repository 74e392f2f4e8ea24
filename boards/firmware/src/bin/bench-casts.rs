//! One convex polygon cast at another, with the whole hit worked out.

#![no_std]
#![no_main]

use edgesweep::{Collider, Polygon};
use firmware::scenes::{Figure, Pairs, vector};
use firmware::{measure_then, pairs, report};
use fixed::types::I16F16;
use workloads::Raw;
use workloads::motion::approach;
use workloads::outlines::PAIRS;

board::entry!(main);

fn main() {
    #[cfg(feature = "parry")]
    firmware::parry::start();
    cast("cast-round-8", pairs!(Round, 8));
    cast("cast-round-32", pairs!(Round, 32));
}

/// A pair, how much further away the first starts, and its motion.
type Setting = ([Figure; 2], Raw, Raw);

/// Each pair in one contender's `form`. The answer is the whole pixels travelled, plus one.
fn cases<T>(pairs: Pairs, form: fn(Setting) -> T) -> impl Iterator<Item = (T, u32)> {
    (0..PAIRS).map(pairs).map(move |[a, b]| {
        let (retreat, motion) = approach(a.offset, b.offset);
        let time = workloads::motion::first_time(a.placed, retreat, motion, b.placed);
        (form(([a, b], retreat, motion)), time.map_or(0, |time| 1 + (time * 90.0) as u32))
    })
}

#[inline(never)]
fn cast(workload: &str, pairs: Pairs) {
    #[cfg(feature = "parry")]
    with_parry(workload, pairs);
    let ours = cases(pairs, |([a, b], retreat, motion)| {
        let mover: Polygon<I16F16> = a.bare.translated(vector(retreat)).unwrap();
        (mover, vector(motion), b.bare, None)
    });
    let cost = measure_then(
        ours,
        |(a, motion, b, cast)| *cast = Some(a.first_overlap(*motion, b)),
        |(.., cast), ()| {
            let hit = cast.unwrap().unwrap().hit();
            hit.map_or(0, |hit| 1 + (hit.time.convert::<f64>().unwrap() * 90.0) as u32)
        },
    );
    report(workload, "edgesweep", cost.mean);
}

#[cfg(feature = "parry")]
fn with_parry(workload: &str, pairs: Pairs) {
    use firmware::parry;
    use parry2d::math::Vector;
    use parry2d::query::{ShapeCastOptions, cast_shapes};

    let theirs = cases(pairs, |([a, b], retreat, motion)| {
        let start = parry::pose(&a).append_translation(parry::vector(retreat));
        (start, parry::vector(motion), parry::convex(&a), parry::pose(&b), parry::convex(&b), None)
    });
    let cost = measure_then(
        theirs,
        |(start, motion, a, place, b, cast)| {
            let options = ShapeCastOptions::with_max_time_of_impact(1.0);
            *cast = cast_shapes(start, *motion, a, place, Vector::ZERO, b, options).unwrap();
        },
        |(.., cast), ()| cast.map_or(0, |hit| 1 + (hit.time_of_impact * 90.0) as u32),
    );
    report(workload, "parry", cost.mean);
}
