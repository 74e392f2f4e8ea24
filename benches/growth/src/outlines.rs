//! The outlines. Each has `n` vertices, and keeps its size as `n` grows.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use edgesweep::{Point, Vector};
use fixed::types::I16F16;

/// An outline's vertices.
pub type Ring = Vec<Point<I16F16>>;

/// Makes an outline with so many vertices.
pub type MakeRing = fn(usize) -> Ring;

/// Half the width of an outline. It is large enough that rounding leaves a round one convex.
pub const RADIUS: f64 = 1000.0;

/// The outlines that every query is asked of. All are centred on the origin.
pub const OUTLINES: [(&str, MakeRing); 5] = [
    ("round", round),
    ("gear", gear),
    ("star", star),
    ("diagonal", diagonal),
    ("repeated", repeated),
];

/// A point, in radii.
pub fn at(x: f64, y: f64) -> Point<I16F16> {
    Point::new(length(x), length(y))
}

/// A vector, in radii.
pub fn by(x: f64, y: f64) -> Vector<I16F16> {
    Vector::new(length(x), length(y))
}

/// A length, in radii.
pub fn length(radii: f64) -> I16F16 {
    I16F16::from_num(radii * RADIUS)
}

/// Scales a ring about the origin, and then moves it.
pub fn placed(ring: &Ring, scale: f64, offset: Vector<I16F16>) -> Ring {
    let scale = I16F16::from_num(scale);
    ring.iter().map(|vertex| Point::new(vertex.x * scale, vertex.y * scale) + offset).collect()
}

/// The mirror image of a ring, `gap` to the right of it.
pub fn mirrored(ring: &Ring, gap: I16F16) -> Ring {
    let right = ring.iter().map(|vertex| vertex.x).max().unwrap();
    ring.iter().map(|vertex| Point::new(2 * right + gap - vertex.x, vertex.y)).collect()
}

/// Vertices at even angles, each at the distance that `reach` gives for its number.
fn polar(n: usize, reach: impl Fn(usize) -> f64) -> Ring {
    let vertex = |i| {
        let (sin, cos) = (TAU * i as f64 / n as f64).sin_cos();
        at(reach(i) * cos, reach(i) * sin)
    };
    (0..n).map(vertex).collect()
}

/// A regular polygon.
pub fn round(n: usize) -> Ring {
    polar(n, |_| 1.0)
}

/// A ring whose teeth are about as deep as they are wide.
pub fn gear(n: usize) -> Ring {
    let depth = 2.0 * TAU / n as f64;
    polar(n, |i| if i % 4 < 2 { 1.0 } else { 1.0 - depth })
}

/// Long spikes, so that most edges' boxes overlap many others.
pub fn star(n: usize) -> Ring {
    polar(n, |i| if i % 2 == 0 { 1.0 } else { 0.3 })
}

/// A band at 45° with two jagged coasts, so that its box says little about it.
pub fn diagonal(n: usize) -> Ring {
    let pitch = 2.0 / (n / 2 - 1) as f64;
    let vertex = |i: usize, side: f64| {
        let along = side * (i as f64 * pitch - 1.0);
        let across = side * (0.3 + (i % 2) as f64 * pitch / 2.0);
        at((along + across) * FRAC_1_SQRT_2, (along - across) * FRAC_1_SQRT_2)
    };
    [1.0, -1.0].into_iter().flat_map(|side| (0..n / 2).map(move |i| vertex(i, side))).collect()
}

/// A concave octagon, each of whose vertices is given many times.
pub fn repeated(n: usize) -> Ring {
    repeat(&polar(8, |i| if i % 2 == 0 { 1.0 } else { 0.6 }), n)
}

/// The same outline with `n` vertices.
pub fn repeat(corners: &[Point<I16F16>], n: usize) -> Ring {
    (0..n).map(|i| corners[i * corners.len() / n]).collect()
}

/// A block whose top is a saw. The teeth reach from y = 0 to 0.02.
pub fn saw(n: usize) -> Ring {
    let tooth = |i: usize| at(1.0 - 2.0 * i as f64 / (n - 3) as f64, (i % 2) as f64 * 0.02);
    [at(-1.0, -1.0), at(1.0, -1.0)].into_iter().chain((0..n - 2).map(tooth)).collect()
}

/// A lawn of 20 m by 15 m, at 10 m to the radius. Its border wanders by a few centimetres.
pub fn lawn(n: usize) -> Ring {
    let corners = [(-1.0, -0.75), (1.0, -0.75), (1.0, 0.75), (-1.0, 0.75), (-1.0, -0.75)];
    let vertex = |i: usize| {
        let place = 4.0 * i as f64 / n as f64;
        let ((x0, y0), (x1, y1)) = (corners[place as usize], corners[place as usize + 1]);
        let wander = 1.0 + 0.003 * (i as f64 * 2.4).sin();
        at((x0 + (x1 - x0) * place.fract()) * wander, (y0 + (y1 - y0) * place.fract()) * wander)
    };
    (0..n).map(vertex).collect()
}
