//! The promises of `move_and_slide`, by simulation. The exact predicates judge every step.

mod extremes;
mod level;
mod platforms;
mod promises;
mod safety;
mod units;
mod wander;
