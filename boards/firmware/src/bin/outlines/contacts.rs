//! Two polygons: the normal, the depth and a point of their contact, and the push-out.

use core::hint::black_box;

use edgesweep::{Collider, Direction, Polygon, Vector};
use firmware::meter::{Meter, Query, bench};
use firmware::number::{Number, ONE, bits};
use firmware::outlines::Pairs;
use firmware::query;
use workloads::{motion, plain};

/// The push-out is found as well, which parry leaves to the caller.
#[inline(never)]
pub fn convex(workload: &str, pairs: Pairs) {
    let query: Query<[Polygon<Number>; 2], _> = query!(|[a, b]| {
        a.contact(b).map_or(0, |contact| {
            let manifold = contact.manifolds().next().unwrap();
            black_box((contact.push_out().unwrap(), manifold.normal(), manifold.point()));
            bits(manifold.depth().unwrap())
        })
    });
    let mut meter = Meter::new(workload, "edgesweep");
    for [a, b] in pairs {
        let depth = meter.run(&mut [a.bare, b.bare], query);
        meter.check(depth.abs_diff(motion::depth(a.placed, b.placed)) <= 2);
    }
    meter.report();
}

/// Most of these pairs are deep in each other. No peer has these queries.
#[inline(never)]
pub fn concave(pairs: Pairs) {
    push_out("push-out-jagged-32", pairs, |_| Vector::ZERO);
    push_out("push-out-shallow-32", pairs, all_but_a_pixel);

    let cases = pairs
        .iter()
        .map(|[a, b]| ([a.indexed, b.indexed], plain::polygons_intersect(a.placed, b.placed)));
    let query: Query<[Polygon<Number>; 2], _> = query!(|[a, b]| {
        let manifolds = a.contact(b).into_iter().flat_map(|contact| contact.manifolds());
        manifolds.inspect(|it| _ = black_box((it.normal(), it.depth(), it.point()))).count() > 0
    });
    bench("manifolds-jagged-32", "edgesweep", cases, query);
}

fn push_of(a: &Polygon<Number>, b: &Polygon<Number>) -> Vector<Number> {
    a.contact(b).map_or(Vector::ZERO, |contact| contact.push_out().unwrap())
}

/// Leaves the overlap that one frame of a game makes.
fn all_but_a_pixel(push: Vector<Number>) -> Vector<Number> {
    Direction::try_from(push).map_or(push, |way| push - way.with_length(ONE))
}

/// The first of each pair is given a `head_start` on its push-out.
#[inline(never)]
fn push_out(workload: &str, pairs: Pairs, head_start: fn(Vector<Number>) -> Vector<Number>) {
    let cases = pairs.iter().map(|[a, b]| {
        let start = head_start(push_of(&a.bare, &b.bare));
        let [bare, indexed] = [a.bare, a.indexed].map(|it| it.translated(start).unwrap());
        let push = push_of(&bare, &b.bare);
        assert!(!bare.translated(push).unwrap().overlaps(&b.bare));
        ([indexed, b.indexed], push)
    });
    bench(workload, "edgesweep", cases, query!(|[a, b]| push_of(a, b)));
}
