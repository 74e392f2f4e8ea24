//! A program written against the release that added `levels`, `movement` and `baked`.

#[macro_use]
#[path = "../../v0_1/src/check.rs"]
mod check;
mod habits;
#[allow(dead_code, reason = "compiling is the check")]
mod items;

fn main() {
    habits::run();
}
