//! The polygon workloads, with parry's shapes and trees built beforehand.

use alloc::vec::Vec;
use core::hint::black_box;

use edgesweep::Collider;
use firmware::meter::{Meter, Query};
use firmware::outlines::{Approach, Figure, Pairs, pairs};
use firmware::query;
use parry2d::math::{Pose, Vector};
use parry2d::query::{self, ShapeCastOptions};
use parry2d::shape::{ConvexPolygon, Polyline, Shape};
use workloads::outlines::Scene;
use workloads::{PIXEL, motion};

use crate::vector;

pub fn run() {
    let round_8 = pairs::<8, 4>(Scene::Round);
    let round_32 = pairs::<32, 16>(Scene::Round);
    let round_128 = pairs::<128, 64>(Scene::Round);
    hit("hit-round-8", round_8);
    hit("hit-round-32", round_32);
    hit("hit-jagged-32", pairs::<32, 16>(Scene::Jagged));
    hit("hit-round-128", round_128);
    hit("hit-jagged-128", pairs::<128, 64>(Scene::Jagged));
    cast("cast-round-8", round_8);
    cast("cast-round-32", round_32);
    contact("contact-round-8", round_8);
    contact("contact-round-32", round_32);
    contact("contact-round-128", round_128);
}

/// The cheaper of parry's two shapes, where both apply.
fn hit(workload: &str, pairs: Pairs) {
    let is_convex = pairs.as_flattened().iter().all(|it| it.bare.is_convex());
    let as_solids = is_convex.then(|| hit_as(workload, pairs, convex));
    let meters = as_solids.into_iter().chain([hit_as(workload, pairs, boundary)]);
    meters.min_by_key(Meter::mean).unwrap().report();
}

fn hit_as<'a, T: Shape>(workload: &'a str, pairs: Pairs, shape: fn(&Figure) -> T) -> Meter<'a> {
    let query: Query<[(Pose, T); 2], _> =
        query!(|[a, b]| query::intersection_test(&a.0, &a.1, &b.0, &b.1).unwrap().intersecting);
    let mut meter = Meter::new(workload, "parry");
    for [a, b] in pairs {
        let is_hit = meter.run(&mut [a, b].map(|it| (pose(it), shape(it))), query);
        meter.check(is_hit == a.bare.intersects(&b.bare));
    }
    meter
}

fn cast(workload: &str, pairs: Pairs) {
    type Bodies = [(Pose, ConvexPolygon); 2];
    let query: Query<(Bodies, Vector, _), ()> = query!(|([a, b], motion, hit)| {
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        *hit = query::cast_shapes(&a.0, *motion, &a.1, &b.0, Vector::ZERO, &b.1, options).unwrap();
    });
    let mut meter = Meter::new(workload, "parry");
    for pair @ [a, b] in pairs {
        let approach = Approach::new(pair);
        let start = pose(a).append_translation(vector(approach.retreat));
        let mut input = ([(start, convex(a)), (pose(b), convex(b))], vector(approach.motion), None);
        meter.run(&mut input, query);
        meter.check(approach.is_right(input.2.map(|hit| hit.time_of_impact.into())));
    }
    meter.report();
}

fn contact(workload: &str, pairs: Pairs) {
    let query: Query<[(Pose, ConvexPolygon); 2], _> = query!(|[a, b]| {
        let contact = black_box(query::contact(&a.0, &a.1, &b.0, &b.1, 0.0).unwrap());
        contact.map_or(0, |contact| (-contact.dist * PIXEL as f32) as i32)
    });
    let mut meter = Meter::new(workload, "parry");
    for [a, b] in pairs {
        let depth = meter.run(&mut [a, b].map(|it| (pose(it), convex(it))), query);
        meter.check(depth.abs_diff(motion::depth(a.placed, b.placed)) <= PIXEL as u32 / 100);
    }
    meter.report();
}

fn pose(figure: &Figure) -> Pose {
    Pose::from_translation(vector(figure.offset))
}

fn convex(figure: &Figure) -> ConvexPolygon {
    ConvexPolygon::from_convex_polyline(vertices(figure)).unwrap()
}

/// The boundary alone, with its tree of boxes.
fn boundary(figure: &Figure) -> Polyline {
    let count = figure.model.len() as u32;
    let edges = (0..count).map(|i| [i, (i + 1) % count]).collect();
    Polyline::new(vertices(figure), Some(edges))
}

fn vertices(figure: &Figure) -> Vec<Vector> {
    figure.model.iter().copied().map(vector).collect()
}
