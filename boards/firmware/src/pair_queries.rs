//! Measures a query on two small bodies, and has the referee judge each answer.

use edgesweep::{CanOverlap, Vector};
use workloads::everyday::Pair;
use workloads::referee::{self, Answer, Impact};

use crate::everyday::{FromBody, tolerance};
use crate::meter::{Meter, Query};
use crate::number::{Number, ONE, bits, raw, vector};
use crate::query;

pub fn hit<A: FromBody, B: FromBody>(workload: &str, pairs: &[Pair]) {
    bench::<A, B, _>(workload, pairs, query!(|(a, b, _)| a.intersects(b)), Answer::Intersects);
}

pub fn push<A: FromBody + CanOverlap<B>, B: FromBody>(workload: &str, pairs: &[Pair]) {
    bench::<A, B, _>(
        workload,
        pairs,
        query!(|(a, b, _)| a.contact(b).and_then(|contact| contact.push_out().ok())),
        |push| Answer::PushOut(push.map(raw)),
    );
}

pub fn cast<A: FromBody, B: FromBody>(workload: &str, pairs: &[Pair]) {
    bench::<A, B, _>(
        workload,
        pairs,
        query!(|(a, b, motion)| {
            let hit = a.first_touch(*motion, b).ok().and_then(|cast| cast.hit());
            hit.map(|hit| (hit.point, hit.normal.with_length(ONE)))
        }),
        |hit| Answer::Cast(hit.map(|(at, normal)| Impact { point: raw(at), normal: raw(normal) })),
    );
}

pub fn distance<A: FromBody, B: FromBody>(workload: &str, pairs: &[Pair]) {
    bench::<A, B, _>(workload, pairs, query!(|(a, b, _)| a.closest_points(b).ok()), |closest| {
        let closest = closest.unwrap();
        let points = [closest.on_self, closest.on_other].map(raw);
        Answer::Closest { distance: bits(closest.distance), points }
    });
}

#[inline(never)]
fn bench<A: FromBody, B: FromBody, T: Default>(
    workload: &str,
    pairs: &[Pair],
    query: Query<(A, B, Vector<Number>), T>,
    read: fn(T) -> Answer,
) {
    let mut meter = Meter::new(workload, "edgesweep");
    let tolerance = tolerance(cfg!(feature = "f32"));
    for pair @ Pair { bodies: [a, b], motion } in pairs {
        let output = meter.run(&mut (A::from_body(a), B::from_body(b), vector(*motion)), query);
        meter.check(referee::is_right(read(output), pair, [A::KIND, B::KIND], tolerance));
    }
    meter.report();
}
