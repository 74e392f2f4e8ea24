//! Vectors for the generators. Lengths are in pixels and angles in turns.

use crate::{PIXEL, Raw};

/// Cosine and sine by their power series, since `core` has neither. `turns` is over -1/8.
pub fn unit(turns: f64) -> [f64; 2] {
    // The series is short within an eighth of a turn, which matters in emulated software floats.
    let quarters = (4.0 * turns + 0.5) as u32;
    let angle = (turns - f64::from(quarters) * 0.25) * core::f64::consts::TAU;
    let [mut cos, mut sin] = [0.0; 2];
    for [even, odd] in INVERSE_FACTORIALS.into_iter().rev() {
        [cos, sin] = [even - cos * angle * angle, odd - sin * angle * angle];
    }
    (0..quarters % 4).fold([cos, sin * angle], |[x, y], _| [-y, x])
}

const INVERSE_FACTORIALS: [[f64; 2]; 8] = {
    let mut inverses = [[1.0; 2]; 8];
    let mut n = 2;
    while n < 16 {
        inverses[n / 2][n % 2] = inverses[(n - 1) / 2][(n - 1) % 2] / n as f64;
        n += 1;
    }
    inverses
};

pub fn rotate([x, y]: [f64; 2], [cos, sin]: [f64; 2]) -> [f64; 2] {
    [x * cos - y * sin, x * sin + y * cos]
}

pub fn raw([x, y]: [f64; 2], length: f64) -> Raw {
    let scale = length * PIXEL as f64;
    [(x * scale) as i32, (y * scale) as i32]
}

pub fn add(a: Raw, b: Raw) -> Raw {
    [a[0] + b[0], a[1] + b[1]]
}
