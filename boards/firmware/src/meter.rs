//! Counts what a query costs, and prints it.

use core::hint::black_box;

use crate::settings;

/// The code to measure, and a second copy that is linked and never run.
///
/// A compiler inlines and specialises a function that has one caller. Real programs have several,
/// so [`query!`](crate::query) gives every call in the code a second site.
pub struct Query<I, T> {
    pub run: fn(&mut I) -> T,
    pub second_site: fn(&mut I),
}

/// Makes a [`Query`] of a closure.
#[macro_export]
macro_rules! query {
    (|$input:pat_param| $body:expr) => {
        $crate::meter::Query {
            run: |$input| $body,
            // It ends differently, or the compiler would merge the two.
            second_site: |$input| _ = core::hint::black_box(&($body, 0)),
        }
    };
}

impl<I, T> Clone for Query<I, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I, T> Copy for Query<I, T> {}

/// Prints the mean cost of `query`. Each case is an input, and the answer that it must get.
pub fn bench<I, T: Default + PartialEq>(
    workload: &str,
    contender: &str,
    cases: impl Iterator<Item = (I, T)>,
    query: Query<I, T>,
) {
    let mut meter = Meter::new(workload, contender);
    for (mut input, expected) in cases {
        let answer = meter.run(&mut input, query);
        meter.check(answer == expected);
    }
    meter.report();
}

/// Adds up the costs of a workload's cases.
pub struct Meter<'a> {
    workload: &'a str,
    contender: &'a str,
    is_traced: bool,
    total: u32,
    worst: u32,
    cases: u32,
}

impl<'a> Meter<'a> {
    #[inline(never)]
    pub fn new(workload: &'a str, contender: &'a str) -> Self {
        let is_traced = settings::is_traced(workload, contender);
        Self { workload, contender, is_traced, total: 0, worst: 0, cases: 0 }
    }

    /// Runs one case, and counts its cost less that of a call that gives a constant.
    pub fn run<I, T: Default>(&mut self, input: &mut I, query: Query<I, T>) -> T {
        black_box(query.second_site);
        let (idle, _) = call(input, |_| T::default());
        if self.is_traced {
            trace_start();
        }
        let (cost, output) = call(input, query.run);
        if self.is_traced {
            trace_stop();
        }
        self.total += cost - idle;
        self.worst = self.worst.max(cost - idle);
        self.cases += 1;
        output
    }

    /// Ends the program unless the last case's answer was right.
    pub fn check(&self, is_right: bool) {
        let Self { workload, contender, cases, .. } = self;
        assert!(is_right, "{workload}: {contender} is wrong in case {cases}");
    }

    pub fn mean(&self) -> u32 {
        (self.total + self.cases / 2) / self.cases
    }

    pub fn report(&self) {
        board::println!("{}\t{}\t{}", self.workload, self.contender, self.mean());
    }

    pub fn report_worst(&self) {
        board::println!("{}-worst\t{}\t{}", self.workload, self.contender, self.worst);
    }
}

#[inline(never)]
fn call<I, T>(input: &mut I, query: fn(&mut I) -> T) -> (u32, T) {
    let (input, query) = black_box((input, query));
    let mut output = None;
    let cost = board::cost(|| output = Some(query(input)));
    (cost, output.unwrap())
}

// `boards/run profile` sets its breakpoints on these. Their bodies differ, or they would be merged.

#[unsafe(no_mangle)]
#[inline(never)]
fn trace_start() {
    black_box(true);
}

#[unsafe(no_mangle)]
#[inline(never)]
fn trace_stop() {
    black_box(false);
}
