//! Two polygons: the normal, the depth and a point of their contact, and the push-out.

#![no_std]
#![no_main]

use core::hint::black_box;

use edgesweep::{Collider, Direction, Polygon, Vector};
use firmware::scenes::{Figure, Pairs};
use firmware::{bench, pairs};
use fixed::types::I16F16;
use workloads::Raw;
use workloads::outlines::PAIRS;

board::entry!(main);

fn main() {
    #[cfg(feature = "parry")]
    firmware::parry::start();
    contact("contact-round-8", pairs!(Round, 8));
    contact("contact-round-32", pairs!(Round, 32));
    contact("contact-round-128", pairs!(Round, 128));
    let jagged: Pairs = pairs!(Jagged, 32);
    push_out("push-out-jagged-32", jagged, |_| Vector::ZERO);
    push_out("push-out-shallow-32", jagged, all_but_a_pixel);
}

/// Each pair in one contender's `form`, with its depth. The answer is whether that was found.
fn cases<T>(pairs: Pairs, form: fn(&Figure) -> T) -> impl Iterator<Item = (([T; 2], i32), u32)> {
    (0..PAIRS).map(pairs).map(move |[a, b]| {
        let depth =
            depth_behind_edges(a.placed, b.placed).min(depth_behind_edges(b.placed, a.placed));
        (([form(&a), form(&b)], depth.max(0)), 1)
    })
}

/// The least, over the edges of a counter-clockwise ring, of how far the other reaches behind.
fn depth_behind_edges(ring: &[Raw], other: &[Raw]) -> i32 {
    let depths = ring.iter().zip(ring.iter().cycle().skip(1)).map(|(start, end)| {
        let from_start = |to: &Raw| [0, 1].map(|axis| i64::from(to[axis] - start[axis]));
        let [dx, dy] = from_start(end);
        let reach = other.iter().map(from_start).map(|[x, y]| dx * y - dy * x).max().unwrap();
        // Eight more bits of the edge's length keep the quotient within a step.
        (reach << 8) / ((dx * dx + dy * dy) << 16).isqrt()
    });
    depths.min().unwrap() as i32
}

#[inline(never)]
fn contact(workload: &str, pairs: Pairs) {
    #[cfg(feature = "parry")]
    {
        use firmware::parry;
        let cases = cases(pairs, |it| (parry::pose(it), parry::convex(it)));
        bench(workload, "parry", cases, |([a, b], expected)| {
            let contact = black_box(parry2d::query::contact(&a.0, &a.1, &b.0, &b.1, 0.0).unwrap());
            let depth = contact.map_or(0, |contact| (contact.dist * -65536.0) as i32);
            (depth.abs_diff(*expected) <= 655).into()
        });
    }
    // The push-out is found as well, which parry leaves to the caller.
    bench(workload, "edgesweep", cases(pairs, |it| it.bare), |([a, b], expected)| {
        let depth = a.contact(b).map_or(0, |contact| {
            let manifold = contact.manifolds().next().unwrap();
            black_box((contact.push_out().unwrap(), manifold.normal(), manifold.point()));
            manifold.depth().unwrap().to_bits()
        });
        (depth.abs_diff(*expected) <= 2).into()
    });
}

fn push_of(a: &Polygon<I16F16>, b: &Polygon<I16F16>) -> Vector<I16F16> {
    a.contact(b).map_or(Vector::ZERO, |contact| contact.push_out().unwrap())
}

/// Leaves the overlap that one frame of a game makes.
fn all_but_a_pixel(push: Vector<I16F16>) -> Vector<I16F16> {
    Direction::try_from(push).map_or(push, |way| push - way.with_length(I16F16::ONE))
}

/// Concave pairs, most of them deep in each other until the first is moved by a `head_start` on
/// its push-out. No peer has this query.
#[inline(never)]
fn push_out(workload: &str, pairs: Pairs, head_start: fn(Vector<I16F16>) -> Vector<I16F16>) {
    let cases = (0..PAIRS).map(pairs).map(|[a, b]| {
        let start = head_start(push_of(&a.bare, &b.bare));
        let [bare, indexed] = [a.bare, a.indexed].map(|it| it.translated(start).unwrap());
        let push = push_of(&bare, &b.bare);
        assert!(!bare.translated(push).unwrap().overlaps(&b.bare));
        ([indexed, b.indexed], push.x.to_bits() as u32)
    });
    bench(workload, "edgesweep", cases, |[a, b]| push_of(a, b).x.to_bits() as u32);
}
