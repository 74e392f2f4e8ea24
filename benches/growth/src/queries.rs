//! Every query whose cost can depend on a number of vertices, cells or boxes.

use std::hint::black_box;
use std::time::Duration;

use edgesweep::{
    Aabb, Angle, BroadPhase, Collider, EdgeSweep, Layers, Obstacle, Outline, Point, Polygon,
    PolygonBuf, Shape, SlideRules, Solid, Tile, TileGrid, Transform, Vector,
};
use fixed::types::I16F16;

use crate::MAX_VERTICES;
use crate::outlines::{at, by, length};
use crate::scenes::{Stored, View};
use crate::timing::time;

type Sweep = EdgeSweep<I16F16, { 2 * MAX_VERTICES }>;

/// Times a query of one outline, with or without an index.
pub type OfOne = fn(&Stored, bool) -> Duration;

pub const OF_ONE: [(&str, OfOne); 11] = [
    ("new", |it, has_index| fill(it, has_index, Fill::Borrow)),
    ("push", |it, has_index| fill(it, has_index, Fill::Push)),
    ("set", |it, has_index| fill(it, has_index, Fill::Set)),
    ("set_transformed", |it, has_index| fill(it, has_index, Fill::Transform)),
    ("bounds", |it, has_index| ask(it, has_index, |it| it.bounds())),
    ("translated", |it, has_index| ask(it, has_index, |it| it.translated(by(1.0, 1.0)))),
    ("edges", |it, has_index| ask(it, has_index, |it| it.edges().map(black_box).count())),
    ("area", |it, has_index| ask(it, has_index, |it| it.area::<i64>())),
    ("centroid", |it, has_index| ask(it, has_index, |it| it.centroid())),
    ("locate", |it, has_index| ask(it, has_index, |it| it.locate(at(0.2, 0.1)))),
    ("self_intersection", |it, has_index| ask(it, has_index, |it| it.self_intersection())),
];

/// Times a query of a body and an obstacle, unless that kind of body cannot be asked it.
pub type OfTwo = fn(&View<'_>) -> Option<Duration>;

pub const OF_TWO: [(&str, OfTwo); 15] = [
    ("intersects", |it| Some(time(it, |it| it.body.intersects(&it.obstacle)))),
    ("overlaps", |it| Some(time(it, |it| it.body.overlaps(&it.obstacle)))),
    ("covers", |it| Some(time(it, |it| it.obstacle.covers(&it.body)))),
    ("within_distance", |it| {
        let reach = length(0.05);
        Some(time(it, |it| it.body.within_distance(&it.obstacle.outline(), reach)))
    }),
    ("closest_points", |it| Some(time(it, |it| it.body.closest_points(&it.obstacle)))),
    ("closest_points-outline", |it| {
        Some(time(it, |it| it.body.closest_points(&it.obstacle.outline())))
    }),
    ("contact", |it| Some(time(it, |it| it.body.contact(&it.obstacle).is_some()))),
    ("push_out", |it| Some(time(&it.body.contact(&it.obstacle)?, |it| it.push_out()))),
    ("manifolds", |it| Some(time(&it.body.contact(&it.obstacle)?, |it| it.manifolds().count()))),
    ("first_touch", |it| Some(time(it, |it| it.body.first_touch(it.motion, &it.obstacle)))),
    ("first_overlap", |it| Some(time(it, |it| it.body.first_overlap(it.motion, &it.obstacle)))),
    ("move_and_slide", |it| match it.body {
        Shape::Aabb(body) => Some(slide(body, it)),
        Shape::Circle(body) => Some(slide(body, it)),
        Shape::Polygon(body) => Some(slide(body, it)),
        _ => None,
    }),
    ("edge_intersections", |it| {
        Some(time(&outlines(it)?, |(a, b)| a.edge_intersections(b).count()))
    }),
    ("sweep-candidates", |it| {
        let mut sweep = Sweep::new();
        Some(time(&outlines(it)?, |(a, b)| sweep.candidates(a, b, None).unwrap().count()))
    }),
    ("sweep-intersections", |it| {
        let mut sweep = Sweep::new();
        Some(time(&outlines(it)?, |(a, b)| sweep.intersections(a, b, None).unwrap().count()))
    }),
];

/// Times something that has no outline, at a size.
pub type OfSize = fn(usize) -> Duration;

pub const OF_SIZE: [(&str, OfSize); 4] = [
    ("hard/empty-tiles/move_and_slide", slide_over_empty_tiles),
    ("broad/insert", |n| {
        let mut bodies = Bodies::new();
        time(&n, |&n| {
            let insert = |i| bodies.insert(box_in_a_row(i), Layers::ALL).unwrap();
            let handles: Vec<_> = (0..n).map(insert).collect();
            handles.into_iter().rev().for_each(|handle| bodies.remove(handle).unwrap());
        })
    }),
    ("broad/pairs", |n| time(&row_of_boxes(n), |it| it.pairs().count())),
    ("broad/query", |n| time(&row_of_boxes(n), |it| it.query(box_in_a_row(n / 2), !0).count())),
];

fn ask<'a, T>(it: &'a Stored, has_index: bool, query: fn(&Polygon<'a, I16F16>) -> T) -> Duration {
    time(&it.polygon(has_index), query)
}

/// A way to make a polygon.
enum Fill {
    Borrow,
    Push,
    Set,
    Transform,
}

fn fill(it: &Stored, has_index: bool, how: Fill) -> Duration {
    if has_index { fill_with::<{ MAX_VERTICES / 2 }>(it, how) } else { fill_with::<0>(it, how) }
}

fn fill_with<const BOXES: usize>(it: &Stored, how: Fill) -> Duration {
    let mut buffer = PolygonBuf::<I16F16, MAX_VERTICES, BOXES>::new();
    let turn = Transform::rotation(Angle::from_degrees(30));
    let original = it.polygon(false);
    time(&it.ring, |ring| match how {
        Fill::Borrow => _ = black_box(Polygon::new(ring)),
        Fill::Push => {
            buffer.clear();
            ring.iter().for_each(|&vertex| buffer.push(vertex).unwrap());
        }
        Fill::Set => buffer.set(ring.iter().copied()).unwrap(),
        Fill::Transform => buffer.set_transformed(&original, &turn, Point::ZERO).unwrap(),
    })
}

fn outlines<'a>(it: &View<'a>) -> Option<(Polygon<'a, I16F16>, Polygon<'a, I16F16>)> {
    let Shape::Polygon(body) = it.body else { return None };
    Some((body, it.obstacle))
}

fn slide(body: impl Solid<I16F16>, it: &View<'_>) -> Duration {
    let (level, rules) = (Obstacle::new(it.obstacle.into(), 0), SlideRules::new());
    time(&body, |body| body.move_and_slide(it.motion, &level, &rules))
}

/// A box crosses a map of `n` by `n` cells, from corner to corner.
fn slide_over_empty_tiles(n: usize) -> Duration {
    let (map, tiles) = (vec![0_u8; n * n], [Tile::EMPTY, Tile::SOLID]);
    let cell = Aabb::new(Point::ZERO, Point::new(I16F16::ONE, I16F16::ONE)).unwrap();
    let level = TileGrid::new(&map, n, cell, &tiles).unwrap();
    let far = I16F16::from_num(n - 1);
    time(&cell, |body| body.move_and_slide(Vector::new(far, far), &level, &SlideRules::new()))
}

type Bodies = BroadPhase<I16F16, MAX_VERTICES>;

/// Each meets the one before and the one after.
fn box_in_a_row(i: usize) -> Aabb<I16F16> {
    let left = I16F16::from_num(i);
    Aabb::new(Point::new(left, I16F16::ZERO), Point::new(left + I16F16::ONE, I16F16::ONE)).unwrap()
}

fn row_of_boxes(n: usize) -> Bodies {
    let mut bodies = Bodies::new();
    for i in 0..n {
        bodies.insert(box_in_a_row(i), Layers::ALL).unwrap();
    }
    bodies
}
