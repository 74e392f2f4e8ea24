//! Which way things fall, and how fast.

use edgesweep::{Vector, vector};
use level::Number;

pub const UP: Vector<Number> = vector!(0, -1);
pub const GRAVITY: Vector<Number> = vector!(0, 0.125);
