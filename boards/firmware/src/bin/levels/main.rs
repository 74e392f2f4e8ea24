//! Bodies that move through levels, and the queries on a whole level.
//!
//! Boxes and circles slide here under two sets of rules, as in a real game, so the compiler cannot
//! specialise the slide for one of them.

#![no_std]
#![no_main]

mod cave;
mod extras;
mod floor;
mod queries;
mod rays;
mod slopes;
mod walker;

board::entry!(main);

fn main() {
    floor::run();
    cave::run();
    slopes::run();
    extras::run();
    rays::run();
    queries::run();
}
