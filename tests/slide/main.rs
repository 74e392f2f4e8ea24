//! The promises and the laws of `move_and_slide`, by simulation. The exact predicates and an ideal
//! slide in big rationals judge the steps.
//!
//! `EDGESWEEP_ROUNDS=n` generates n times as many scenes.

mod bounce;
mod case;
mod extremes;
mod faults;
mod forgiveness;
mod found;
mod ideal;
mod laws;
mod level;
mod machines;
mod map;
mod moving;
#[allow(dead_code, unused_imports)]
#[path = "../suite/oracle/mod.rs"]
mod oracle;
mod platforms;
mod play;
mod promises;
mod results;
mod safety;
mod scene;
mod slopes;
mod sources;
mod stage;
mod sweep;
mod trial;
mod units;
mod wander;
