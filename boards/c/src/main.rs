//! What a call costs from C, beside the same call from Rust. Both must give the same bits.
//!
//! The C side is `calls.c`, the static library, and the routines of libgcc and newlib-nano that those
//! call. Its cost includes passing the arguments, and one call more than Rust's.

#![no_std]
#![no_main]

mod calls;
mod levels;
mod pairs;

use firmware::meter::{Meter, Query};
use firmware::query;

use calls::{Answer, c_status};

board::entry!(main);

fn main() {
    pairs::typed();
    pairs::tagged();
    levels::run();
}

/// One query in both languages, and how to read the result of each.
struct Twins<I, T> {
    rust: Query<I, T>,
    read_rust: fn(&T) -> Answer,
    c: extern "C" fn(),
    read_c: extern "C" fn() -> Answer,
}

impl<I, T: Default> Twins<I, T> {
    /// `next` is given the last result. It sets the C side's scene, and gives Rust's.
    #[inline(never)]
    fn compare(&self, workload: &str, next: &mut dyn FnMut(Option<T>) -> Option<I>) {
        let [mut rust, mut c] = ["edgesweep", "edgesweep-c"].map(|it| Meter::new(workload, it));
        let call: Query<extern "C" fn(), ()> = query!(|call| call());
        let mut last = None;
        while let Some(mut input) = next(last) {
            let result = rust.run(&mut input, self.rust);
            c.run(&mut { self.c }, call);
            c.check(c_status() == 0 && (self.read_c)() == (self.read_rust)(&result));
            last = Some(result);
        }
        rust.report();
        c.report();
    }
}
