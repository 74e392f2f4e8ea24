//! Judges an answer to an everyday query from the geometry alone, whoever gave it.
//!
//! It checks what an answer claims, not its digits. So it accepts any of the points of two faces
//! that meet, and either verdict on shapes that are within the tolerance of touching.

use crate::everyday::{Body, Kind, Pair};
use crate::{Raw, to_f32};

/// An answer, in the scene's coordinates. Normals and push-outs point from the second body to the
/// first.
#[derive(Clone, Copy, Debug)]
pub enum Answer {
    Intersects(bool),
    Within { distance: i32, is_within: bool },
    PushOut(Option<Raw>),
    Cast(Option<Impact>),
    Closest { distance: i32, points: [Raw; 2] },
}

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub point: Raw,
    pub normal: Raw,
}

/// Whether `answer` is right to within `tolerance` pixels.
pub fn is_right(answer: Answer, pair: &Pair, kinds: [Kind; 2], tolerance: f32) -> bool {
    // Working from the second body's centre keeps `f32` precise anywhere in the range.
    let origin = pair.bodies[1].center;
    let local = |point: Raw| to_f32([point[0] - origin[0], point[1] - origin[1]]);
    let [a, b] = [0, 1].map(|i| {
        let body = &pair.bodies[i];
        Convex::new(body, kinds[i]).moved(local(body.center))
    });
    let is_zero = |length: f32| length.abs() <= tolerance;
    let motion = to_f32(pair.motion);
    match answer {
        Answer::Intersects(true) => separation(&a, &b) <= tolerance,
        Answer::Intersects(false) | Answer::PushOut(None) => separation(&a, &b) >= -tolerance,
        Answer::Within { distance, is_within } => {
            let spare = to_f32([distance, 0])[0] - separation(&a, &b);
            is_zero(spare) || is_within == (spare > 0.0)
        }
        Answer::PushOut(Some(push)) => {
            let push = to_f32(push);
            is_zero(length(push) + separation(&a, &b)) && is_zero(separation(&a.moved(push), &b))
        }
        // Every motion runs past its target, so a miss goes by on one side.
        Answer::Cast(None) => {
            let side = normalized([-motion[1], motion[0]]);
            gap(&a, &b, side).max(gap(&b, &a, side)) >= -tolerance
        }
        Answer::Cast(Some(Impact { point, normal })) => {
            let (point, normal) = (Convex::point(local(point)), to_f32(normal));
            let approach = -dot(normal, motion);
            let arrived = a.moved(scaled(motion, gap(&a, &b, normal) / approach));
            // The more it grazes, the further an error across the surface moves it along.
            let drift = tolerance * length(motion) / approach;
            is_zero(length(normal) - 1.0)
                && approach > 0.0
                && is_zero(separation(&point, &b))
                && is_zero(gap(&point, &b, normal))
                && separation(&point, &arrived) <= drift
        }
        Answer::Closest { distance, points } => {
            let ([distance, _], [on_a, on_b]) = (to_f32([distance, 0]), points.map(local));
            is_zero(distance - separation(&a, &b))
                && is_zero(distance - length(difference(on_a, on_b)))
                && is_zero(separation(&Convex::point(on_a), &a))
                && is_zero(separation(&Convex::point(on_b), &b))
        }
    }
}

/// Whether the shapes come so near to touching, or a cast to grazing, that both a hit and a miss
/// are right answers to the query that gave `answer`.
pub fn is_borderline(answer: Answer, pair: &Pair, kinds: [Kind; 2], tolerance: f32) -> bool {
    let opposite = match answer {
        Answer::Intersects(verdict) => Answer::Intersects(!verdict),
        Answer::Cast(Some(_)) => Answer::Cast(None),
        _ => return false,
    };
    [answer, opposite].into_iter().all(|answer| is_right(answer, pair, kinds, tolerance))
}

/// Whether two contenders give the same verdict, and the same depth, distance or plane of contact
/// to within `tolerance` pixels.
pub fn agree(first: Answer, second: Answer, tolerance: f32) -> bool {
    let is_zero = |length: f32| length.abs() <= tolerance;
    match (first, second) {
        (Answer::Intersects(a), Answer::Intersects(b)) => a == b,
        (Answer::PushOut(a), Answer::PushOut(b)) => {
            let [a, b] = [a, b].map(|push| length(to_f32(push.unwrap_or_default())));
            is_zero(a - b)
        }
        (Answer::Cast(None), Answer::Cast(None)) => true,
        (Answer::Cast(Some(a)), Answer::Cast(Some(b))) => {
            let apart = to_f32([a.point[0] - b.point[0], a.point[1] - b.point[1]]);
            is_zero(dot(apart, to_f32(a.normal))) && dot(to_f32(a.normal), to_f32(b.normal)) > 0.99
        }
        (Answer::Closest { distance: a, .. }, Answer::Closest { distance: b, .. }) => {
            is_zero(to_f32([a - b, 0])[0])
        }
        _ => false,
    }
}

type Vector = [f32; 2];

/// A counter-clockwise ring, grown by a radius.
#[derive(Clone, Copy)]
struct Convex {
    ring: [Vector; 8],
    count: usize,
    radius: f32,
}

impl Convex {
    fn new(body: &Body, kind: Kind) -> Self {
        let (ring, count, radius) = body.outline(kind);
        Self { ring: ring.map(to_f32), count, radius: to_f32([radius, 0])[0] }
    }

    fn point(at: Vector) -> Self {
        Self { ring: [at; 8], count: 1, radius: 0.0 }
    }

    fn moved(&self, by: Vector) -> Self {
        Self { ring: self.ring.map(|[x, y]| [x + by[0], y + by[1]]), ..*self }
    }

    fn vertices(&self) -> &[Vector] {
        &self.ring[..self.count]
    }

    /// Each edge's start, and the vector to its end. A point has one edge of no length.
    fn edges(&self) -> impl Iterator<Item = (Vector, Vector)> {
        let ends = self.vertices().iter().cycle().skip(1);
        self.vertices().iter().zip(ends).map(|(&start, &end)| (start, difference(end, start)))
    }

    fn furthest_along(&self, axis: Vector) -> f32 {
        self.vertices().iter().map(|&vertex| dot(vertex, axis)).fold(f32::MIN, f32::max)
    }
}

/// How far `a` lies beyond `b` along a unit vector.
#[inline(never)]
fn gap(a: &Convex, b: &Convex, axis: Vector) -> f32 {
    -a.furthest_along(scaled(axis, -1.0)) - b.furthest_along(axis) - a.radius - b.radius
}

/// The distance between two shapes, or minus their depth if they overlap.
#[inline(never)]
fn separation(a: &Convex, b: &Convex) -> f32 {
    let radii = a.radius + b.radius;
    let across_faces = widest_gap_at_a_face(a, b).max(widest_gap_at_a_face(b, a));
    if across_faces > f32::MIN && across_faces <= -radii {
        return across_faces;
    }
    sqrt(least_square_distance(a, b).min(least_square_distance(b, a))) - radii
}

fn widest_gap_at_a_face(a: &Convex, b: &Convex) -> f32 {
    let faces = b.edges().filter(|_| b.count > 1);
    faces.map(|(_, [x, y])| gap(a, b, normalized([y, -x]))).fold(f32::MIN, f32::max)
}

/// From a vertex of `a` to an edge of `b`.
fn least_square_distance(a: &Convex, b: &Convex) -> f32 {
    let mut least = f32::MAX;
    for (start, edge) in b.edges() {
        let reciprocal = 1.0 / dot(edge, edge).max(f32::MIN_POSITIVE);
        for &vertex in a.vertices() {
            let offset = difference(vertex, start);
            let along = (dot(offset, edge) * reciprocal).clamp(0.0, 1.0);
            let rest = difference(offset, scaled(edge, along));
            least = least.min(dot(rest, rest));
        }
    }
    least
}

fn dot(u: Vector, v: Vector) -> f32 {
    u[0] * v[0] + u[1] * v[1]
}

fn difference(u: Vector, v: Vector) -> Vector {
    [u[0] - v[0], u[1] - v[1]]
}

fn scaled(vector: Vector, factor: f32) -> Vector {
    vector.map(|part| part * factor)
}

fn length(vector: Vector) -> f32 {
    sqrt(dot(vector, vector))
}

fn normalized(vector: Vector) -> Vector {
    scaled(vector, 1.0 / length(vector))
}

/// For values below 2²⁰, by way of integers, since stable `core` has no root of a float.
fn sqrt(value: f32) -> f32 {
    const SCALE: f32 = (1 << 22) as f32;
    ((value * SCALE * SCALE) as u64).isqrt() as f32 / SCALE
}
