//! What a game asks of two small bodies every frame.

#![no_std]
#![no_main]

use edgesweep::{CanOverlap, Direction, Vector};
use firmware::everyday::{Disc, Dot, FromBody, Octagon, Rect, pairs, tolerance};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, ONE, bits, raw, vector};
use firmware::query;
use workloads::everyday::{Family, Pair};
use workloads::referee::{self, Answer, Impact};

board::entry!(main);

fn main() {
    let near = pairs(Family::Hit);
    hit::<Rect, Rect>("hit-box-box", near);
    hit::<Disc, Disc>("hit-circle-circle", near);
    hit::<Disc, Rect>("hit-circle-box", near);
    hit::<Disc, Octagon>("hit-circle-octagon", near);
    hit::<Rect, Octagon>("hit-box-octagon", near);
    hit::<Octagon, Octagon>("hit-octagon-octagon", near);

    let overlapping = pairs(Family::Push);
    push::<Rect, Rect>("push-box-box", overlapping);
    push::<Disc, Disc>("push-circle-circle", overlapping);
    push::<Disc, Rect>("push-circle-box", overlapping);
    push::<Disc, Octagon>("push-circle-octagon", overlapping);
    push::<Rect, Octagon>("push-box-octagon", overlapping);
    push::<Octagon, Octagon>("push-octagon-octagon", overlapping);

    let shots = pairs(Family::Ray);
    cast::<Dot, Rect>("ray-box", shots);
    cast::<Dot, Disc>("ray-circle", shots);
    cast::<Dot, Octagon>("ray-octagon", shots);

    let moving = pairs(Family::Cast);
    cast::<Rect, Rect>("cast-box-box", moving);
    cast::<Disc, Disc>("cast-circle-circle", moving);
    cast::<Disc, Rect>("cast-circle-box", moving);
    cast::<Disc, Octagon>("cast-circle-octagon", moving);
    cast::<Octagon, Octagon>("cast-octagon-octagon", moving);

    let apart = pairs(Family::Distance);
    distance::<Dot, Octagon>("distance-point-octagon", apart);
    distance::<Octagon, Octagon>("distance-octagon-octagon", apart);

    unit_normal(shots);
}

fn hit<A: FromBody, B: FromBody>(workload: &str, pairs: &[Pair]) {
    bench::<A, B, _>(workload, pairs, query!(|(a, b, _)| a.intersects(b)), Answer::Intersects);
}

fn push<A: FromBody + CanOverlap<B>, B: FromBody>(workload: &str, pairs: &[Pair]) {
    bench::<A, B, _>(
        workload,
        pairs,
        query!(|(a, b, _)| a.contact(b).and_then(|contact| contact.push_out().ok())),
        |push| Answer::PushOut(push.map(raw)),
    );
}

fn cast<A: FromBody, B: FromBody>(workload: &str, pairs: &[Pair]) {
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

fn distance<A: FromBody, B: FromBody>(workload: &str, pairs: &[Pair]) {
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

fn unit_normal(pairs: &[Pair]) {
    let mut meter = Meter::new("unit-normal", "edgesweep");
    for pair in pairs {
        let mut direction = Direction::try_from(vector(pair.motion)).unwrap();
        let query: Query<Direction, _> = query!(|direction| Some(direction.with_length(ONE)));
        let unit = raw(meter.run(&mut direction, query).unwrap());
        let [x, y] = pair.motion.map(i64::from);
        let expected = [x, y].map(|part| (part << 16) / (x * x + y * y).isqrt());
        meter.check((0..2).all(|axis| expected[axis].abs_diff(unit[axis].into()) <= 2));
    }
    meter.report();
}
