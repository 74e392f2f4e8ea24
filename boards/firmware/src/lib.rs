//! What the benchmark programs in `src/bin` share.

#![no_std]

pub mod everyday;
pub mod meter;
pub mod number;
#[cfg(feature = "parry")]
pub mod parry;
pub mod scenes;
pub mod settings;

use core::hint::black_box;

/// Prints the mean cost of `query`, less that of an empty call. Each case is an input and the
/// answer that it must get. Making the input is not counted.
pub fn bench<I>(
    workload: &str,
    contender: &str,
    cases: impl Iterator<Item = (I, u32)>,
    query: fn(&mut I) -> u32,
) {
    report(workload, contender, measure(cases, query).mean);
}

pub fn report(workload: &str, contender: &str, cost: u32) {
    board::println!("{}\t{}\t{}", workload, contender, cost);
}

#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub mean: u32,
    pub worst: u32,
}

/// As [`bench`], but returns the figures.
pub fn measure<I>(cases: impl Iterator<Item = (I, u32)>, query: fn(&mut I) -> u32) -> Cost {
    measure_then(cases, query, |_, answer| answer)
}

/// As [`measure`], for a query whose answer takes work to read, which is not counted.
pub fn measure_then<I, T: Default>(
    cases: impl Iterator<Item = (I, u32)>,
    query: fn(&mut I) -> T,
    read: fn(&mut I, T) -> u32,
) -> Cost {
    let (mut total, mut worst, mut count) = (0, 0, 0);
    for (mut input, expected) in cases {
        let (idle, _) = call(&mut input, |_| T::default());
        let (cost, output) = call(&mut input, query);
        let answer = read(&mut input, output);
        assert_eq!(answer, expected, "wrong answer in case {count} of the next line");
        total += cost - idle;
        worst = worst.max(cost - idle);
        count += 1;
    }
    let mean = (total + count / 2) / count;
    Cost { mean, worst }
}

#[inline(never)]
fn call<I, T: Default>(input: &mut I, query: fn(&mut I) -> T) -> (u32, T) {
    let (input, query) = black_box((input, query));
    let mut answer = T::default();
    (board::cost(|| answer = query(input)), answer)
}
