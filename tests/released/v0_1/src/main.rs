//! A program written against edgesweep 0.1. It must compile and pass with every later release.

#[macro_use]
mod check;
mod habits;
#[allow(dead_code, reason = "compiling is the check")]
mod items;

fn main() {
    habits::run();
}
