//! A body beside an outline: the same placements for every outline, and some known hard cases.

use edgesweep::{Aabb, Circle, Polygon, PolygonBuf, Segment, Shape, Vector};
use fixed::types::I16F16;

use crate::MAX_VERTICES;
use crate::outlines::{
    Ring, at, by, diagonal, gear, lawn, length, mirrored, placed, repeat, round, saw,
};

/// Room for the largest outline, with a full index.
type Indexed = PolygonBuf<I16F16, MAX_VERTICES, { MAX_VERTICES / 2 }>;

/// An outline that can be lent with or without an index.
pub struct Stored {
    pub ring: Ring,
    indexed: Box<Indexed>,
}

impl Stored {
    pub fn new(ring: Ring) -> Self {
        Self { indexed: Box::new(Indexed::from_vertices(&ring).unwrap()), ring }
    }

    pub fn polygon(&self, has_index: bool) -> Polygon<'_, I16F16> {
        if has_index { self.indexed.as_polygon() } else { Polygon::new(&self.ring) }.unwrap()
    }
}

enum Body {
    Outline(Stored),
    Small(Shape<'static, I16F16>),
}

/// A body, an obstacle, and the motion of the body in a cast or a slide.
pub struct Scene {
    body: Body,
    obstacle: Stored,
    motion: Vector<I16F16>,
}

/// A scene as the queries see it.
pub struct View<'a> {
    pub body: Shape<'a, I16F16>,
    pub obstacle: Polygon<'a, I16F16>,
    pub motion: Vector<I16F16>,
}

impl Scene {
    pub fn view(&self, has_index: bool) -> View<'_> {
        let body = match &self.body {
            Body::Outline(stored) => stored.polygon(has_index).into(),
            Body::Small(shape) => *shape,
        };
        View { body, obstacle: self.obstacle.polygon(has_index), motion: self.motion }
    }
}

fn pair(body: Ring, motion: Vector<I16F16>, obstacle: Ring) -> Scene {
    Scene { body: Body::Outline(Stored::new(body)), obstacle: Stored::new(obstacle), motion }
}

fn small(body: impl Into<Shape<'static, I16F16>>, motion: Vector<I16F16>, ring: Ring) -> Scene {
    Scene { body: Body::Small(body.into()), obstacle: Stored::new(ring), motion }
}

fn circle(x: f64, y: f64, radius: f64) -> Circle<I16F16> {
    Circle::new(at(x, y), length(radius)).unwrap()
}

fn aabb((left, bottom): (f64, f64), (right, top): (f64, f64)) -> Aabb<I16F16> {
    Aabb::new(at(left, bottom), at(right, top)).unwrap()
}

/// Puts a body beside an outline.
pub type Place = fn(Ring) -> Scene;

/// In the first four, the body is a copy of the outline.
pub const PLACEMENTS: [(&str, Place); 10] = [
    ("apart", |ring| pair(placed(&ring, 1.0, by(5.0, -4.0)), by(-10.0, 8.1), ring)),
    ("touching", |ring| pair(mirrored(&ring, I16F16::ZERO), by(-0.1, 0.03), ring)),
    ("crossing", |ring| pair(placed(&ring, 1.0, by(0.5, 0.2)), by(0.1, 0.03), ring)),
    ("nested", |ring| pair(placed(&ring, 0.9, Vector::ZERO), by(0.3, 0.1), ring)),
    ("point", |ring| small(at(1.5, -1.2), by(-3.0, 2.5), ring)),
    ("segment", |ring| small(Segment::new(at(-1.5, -1.4), at(1.5, 1.3)), by(0.1, 0.0), ring)),
    ("box-apart", |ring| small(aabb((1.5, -1.4), (1.7, -1.2)), by(-3.0, 2.5), ring)),
    ("box-crossing", |ring| small(aabb((0.1, -0.2), (1.2, 0.3)), by(0.1, 0.0), ring)),
    ("circle-apart", |ring| small(circle(1.5, -1.2, 0.2), by(-3.0, 2.5), ring)),
    ("circle-crossing", |ring| small(circle(0.6, 0.1, 0.5), by(0.1, 0.0), ring)),
];

/// Makes a scene with so many vertices in each outline.
pub type MakeScene = fn(usize) -> Scene;

/// Scenes that defeat a simple search, each with the queries that it is hard for.
pub const HARD_CASES: [(&str, MakeScene, &[&str]); 12] = [
    ("nested-rings", nested_rings, &["closest_points", "closest_points-outline"]),
    ("almost-touching-rings", almost_touching_rings, &["closest_points", "first_touch"]),
    ("repeated-corners", repeated_corners, &["overlaps", "covers", "move_and_slide"]),
    ("repeated-in-a-notch", repeated_in_a_notch, &["overlaps", "move_and_slide"]),
    ("box-on-saw", box_on_saw, &["manifolds"]),
    ("saw-on-box", saw_on_box, &["manifolds"]),
    ("circle-in-gear", circle_in_gear, &["manifolds"]),
    ("distant-gears", distant_gears, &["closest_points", "first_touch", "first_overlap"]),
    ("nested-gears", nested_gears, &["push_out"]),
    ("ray-along-coast", ray_along_coast, &["first_touch"]),
    ("ray-at-coast", ray_at_coast, &["first_touch"]),
    ("inside-lawn", inside_lawn, &["closest_points-outline"]),
];

fn nested_rings(n: usize) -> Scene {
    pair(placed(&round(n), 0.5, by(0.1, 0.05)), Vector::ZERO, round(n))
}

/// They are apart along a diagonal, so their boxes overlap.
fn almost_touching_rings(n: usize) -> Scene {
    pair(placed(&round(n), 1.0, by(1.41422, 1.41422)), by(-1.0, -1.0), round(n))
}

/// Two equal squares, side by side.
fn repeated_corners(n: usize) -> Scene {
    let square = repeat(&[at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)], n);
    pair(placed(&square, 1.0, by(1.0, 0.0)), by(-0.1, 0.1), square)
}

/// A square that fills the notch of an L.
fn repeated_in_a_notch(n: usize) -> Scene {
    let square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    let ell = [(0.0, 0.0), (0.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 0.0)];
    let (square, ell) = (square.map(|(x, y)| at(x, y)), ell.map(|(x, y)| at(x, y)));
    pair(repeat(&square, n), by(-0.1, 0.1), repeat(&ell, n))
}

fn box_on_saw(n: usize) -> Scene {
    small(aabb((-0.9, 0.01), (0.9, 0.5)), Vector::ZERO, saw(n))
}

fn saw_on_box(n: usize) -> Scene {
    let block = vec![at(-0.9, 0.01), at(0.9, 0.01), at(0.9, 0.5), at(-0.9, 0.5)];
    pair(saw(n), Vector::ZERO, block)
}

/// The circle cuts every tooth.
fn circle_in_gear(n: usize) -> Scene {
    small(circle(0.0, 0.0, 1.0 - 6.0 / n as f64), Vector::ZERO, gear(n))
}

fn distant_gears(n: usize) -> Scene {
    pair(placed(&gear(n), 1.0, by(10.0, 10.0)), by(-20.0, -20.0), gear(n))
}

fn nested_gears(n: usize) -> Scene {
    pair(placed(&gear(n), 0.5, by(0.1, 0.05)), Vector::ZERO, gear(n))
}

/// The ray stays offshore, with the whole coast in its box.
fn ray_along_coast(n: usize) -> Scene {
    small(at(-0.7, -1.3), by(2.0, 2.0), diagonal(n))
}

fn ray_at_coast(n: usize) -> Scene {
    small(at(1.0, -1.01), by(-2.0, 2.0), diagonal(n))
}

/// The point is 4 m from the nearest border.
fn inside_lawn(n: usize) -> Scene {
    small(at(0.1, 0.35), Vector::ZERO, lawn(n))
}
