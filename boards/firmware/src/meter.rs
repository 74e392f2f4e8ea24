//! Counts what a query costs, and prints it.

use core::hint::black_box;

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
            second_site: |$input| _ = core::hint::black_box($body),
        }
    };
}

impl<I, T> Clone for Query<I, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<I, T> Copy for Query<I, T> {}

/// Adds up the costs of a workload's cases.
pub struct Meter<'a> {
    workload: &'a str,
    contender: &'a str,
    total: u32,
    worst: u32,
    cases: u32,
}

impl<'a> Meter<'a> {
    pub fn new(workload: &'a str, contender: &'a str) -> Self {
        Self { workload, contender, total: 0, worst: 0, cases: 0 }
    }

    /// Runs one case, and counts its cost less that of a call that gives a constant.
    pub fn run<I, T: Default>(&mut self, input: &mut I, query: Query<I, T>) -> T {
        black_box(query.second_site);
        let (idle, _) = call(input, |_| T::default());
        let (cost, output) = call(input, query.run);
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
