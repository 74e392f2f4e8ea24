//! The boards' workloads on the host, beside parry2d and geo. Times are for one query.
//!
//! `cargo bench` runs them all, and `cargo bench -- hit` those whose path holds `hit`.
//! `docs/host-performance.md` has the method and the figures.

mod bodies;
mod edges;
mod hit;
mod locate;
mod segments;

use std::fmt::Debug;
use std::hint::black_box;

use divan::Bencher;
use edgesweep::{Point, Scalar};
use fixed::types::I16F16;
use workloads::{Raw, Seed};

/// The boards' first seed.
const SEED: Seed = Seed(0);

fn main() {
    divan::main();
}

/// Checks the answer to every case, then times the cases in turn. Each group's `sample_size` is a
/// multiple of its number of cases, so that all the samples do the same work.
fn measure<Case, Answer: PartialEq + Debug>(
    bencher: Bencher,
    cases: &[Case],
    expected: impl IntoIterator<Item = Answer>,
    mut query: impl FnMut(&Case) -> Answer,
) {
    let answers: Vec<_> = cases.iter().map(&mut query).collect();
    assert_eq!(answers, expected.into_iter().collect::<Vec<_>>());
    let mut turns = cases.iter().cycle();
    bencher.bench_local(|| turns.next().map(|case| query(black_box(case))));
}

/// The nearest point to one of the workloads' own.
fn point<S: Scalar>(raw: Raw) -> Point<S> {
    Point::from(raw.map(I16F16::from_bits)).convert().unwrap()
}

fn parry_point(raw: Raw) -> parry2d::math::Vector {
    workloads::to_f32(raw).into()
}

/// `f64` is geo's default, and what its robust predicates work in.
fn geo_point(raw: Raw) -> geo::Coord {
    <[f64; 2]>::from(point::<f64>(raw)).into()
}
