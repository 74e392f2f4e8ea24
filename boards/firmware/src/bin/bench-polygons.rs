//! Two polygons: every pair of edges that meet, and whether they intersect at all.

#![no_std]
#![no_main]

use edgesweep::{Collider, EdgeIntersection, EdgeSweep, Outline, Polygon, Solid};
use firmware::scenes::{Figure, Pairs, point, vector};
use firmware::{bench, pairs};
use fixed::types::I16F16;
use workloads::outlines::{PAIRS, points_around};
use workloads::plain::{self, Bounds};
use workloads::{Raw, tally};

board::entry!(main);

/// The names of a scene's `edges-`, `hit-` and `locate-` workloads, and its pairs.
macro_rules! scene {
    ($name:literal, $scene:ident, $vertices:literal) => {
        (
            concat!("edges-", $name, "-", $vertices),
            concat!("hit-", $name, "-", $vertices),
            concat!("locate-", $name, "-", $vertices),
            pairs!($scene, $vertices),
        )
    };
}

static SCENES: [(&str, &str, &str, Pairs); 9] = [
    scene!("round", Round, 8),
    scene!("round", Round, 32),
    scene!("jagged", Jagged, 32),
    scene!("round", Round, 128),
    scene!("jagged", Jagged, 128),
    scene!("far", Far, 32),
    scene!("miss", Miss, 32),
    scene!("inside", Inside, 32),
    scene!("thin", Thin, 32),
];

/// The round and the jagged ones.
const MAIN_SCENES: usize = 5;

fn main() {
    #[cfg(feature = "parry")]
    firmware::parry::start();
    for (workload, _, _, pairs) in SCENES {
        edges(workload, pairs);
    }
    for (number, (_, workload, _, pairs)) in SCENES.into_iter().enumerate() {
        hit(workload, pairs, number < MAIN_SCENES);
    }
    for (_, _, workload, pairs) in &SCENES[..MAIN_SCENES] {
        locate(workload, *pairs);
    }
    place(SCENES[1].3);
}

type Peer = fn(&[Raw], &[Raw]) -> u32;

/// Each pair in one contender's `form`, with the answer that `peer` gives.
fn cases<T>(
    pairs: Pairs,
    peer: Peer,
    form: fn(&Figure) -> T,
) -> impl Iterator<Item = ([T; 2], u32)> {
    (0..PAIRS).map(pairs).map(move |[a, b]| ([form(&a), form(&b)], peer(a.placed, b.placed)))
}

fn boxed(figure: &Figure) -> (Bounds, &'static [Raw]) {
    (plain::bounds(figure.placed), figure.placed)
}

#[inline(never)]
fn edges(workload: &str, pairs: Pairs) {
    let peer = plain::edge_pairs;
    bench(workload, "all-pairs", cases(pairs, peer, |it| it.placed), |[a, b]| {
        plain::edge_pairs(a, b)
    });
    bench(workload, "boxed-all-pairs", cases(pairs, peer, boxed), |[a, b]| {
        if plain::boxes_meet(&a.0, &b.0) { plain::edge_pairs(a.1, b.1) } else { 0 }
    });
    let ours: fn(&mut [Polygon<I16F16>; 2]) -> u32 = |[a, b]| sum(a.edge_intersections(b));
    bench(workload, "edgesweep", cases(pairs, peer, |it| it.indexed), ours);
    bench(workload, "edgesweep-no-index", cases(pairs, peer, |it| it.bare), ours);

    let sweep = core::cell::RefCell::new(EdgeSweep::<I16F16, 256>::new());
    let with_sweep =
        cases(pairs, peer, |it| it.bare).map(|(pair, sum)| ((pair, sweep.borrow_mut()), sum));
    bench(workload, "edgesweep-sweep", with_sweep, |([a, b], sweep)| {
        sweep.intersections(a, b, None).map_or(u32::MAX, sum)
    });
}

#[inline(always)]
fn sum(found: impl Iterator<Item = EdgeIntersection<I16F16>>) -> u32 {
    found.fold(0, |sum, pair| tally(sum, pair.a, pair.b))
}

#[inline(never)]
fn hit(workload: &str, pairs: Pairs, with_parry: bool) {
    let peer = |a: &[Raw], b: &[Raw]| plain::polygons_intersect(a, b).into();
    bench(workload, "boxed-all-pairs", cases(pairs, peer, boxed), |[a, b]| {
        (plain::boxes_meet(&a.0, &b.0) && plain::polygons_intersect(a.1, b.1)).into()
    });
    if with_parry {
        #[cfg(feature = "parry")]
        firmware::report(workload, "parry", parry_hit(pairs, peer));
    }
    let ours: fn(&mut [Polygon<I16F16>; 2]) -> u32 = |[a, b]| a.intersects(b).into();
    bench(workload, "edgesweep", cases(pairs, peer, |it| it.indexed), ours);
    bench(workload, "edgesweep-no-index", cases(pairs, peer, |it| it.bare), ours);
}

/// The cheaper of parry's two shapes, where both apply.
#[cfg(feature = "parry")]
fn parry_hit(pairs: Pairs, peer: Peer) -> u32 {
    use firmware::{measure, parry};
    use parry2d::{math::Pose, query::intersection_test, shape::Shape};

    fn test<T: Shape>([a, b]: &mut [(Pose, T); 2]) -> u32 {
        intersection_test(&a.0, &a.1, &b.0, &b.1).unwrap().intersecting.into()
    }
    let boundaries = cases(pairs, peer, |it| (parry::pose(it), parry::boundary(it)));
    let cost = measure(boundaries, test).mean;
    if !(0..PAIRS).flat_map(pairs).all(|it| it.bare.is_convex()) {
        return cost;
    }
    let solids = cases(pairs, peer, |it| (parry::pose(it), parry::convex(it)));
    cost.min(measure(solids, test).mean)
}

#[inline(never)]
fn locate(workload: &str, pairs: Pairs) {
    let cases = (0..PAIRS).map(pairs).flat_map(|[figure, _]| {
        points_around(figure.offset)
            .map(move |at| (figure, at, plain::contains(figure.placed, at).into()))
    });
    let peer = cases.clone().map(|(it, at, inside)| ((boxed(&it), at), inside));
    bench(workload, "boxed-all-edges", peer, |((bounds, vertices), at)| {
        (plain::boxes_meet(bounds, &[*at; 2]) && plain::contains(vertices, *at)).into()
    });
    let ours: fn(&mut (Polygon<I16F16>, _)) -> u32 =
        |(polygon, at)| (polygon.locate(*at) != edgesweep::Location::Outside).into();
    let indexed = cases.clone().map(|(it, at, inside)| ((it.indexed, point(at)), inside));
    bench(workload, "edgesweep", indexed, ours);
    let bare = cases.map(|(it, at, inside)| ((it.bare, point(at)), inside));
    bench(workload, "edgesweep-no-index", bare, ours);
}

/// What `translated` costs, which the other workloads leave out.
#[inline(never)]
fn place(pairs: Pairs) {
    let cases = (0..PAIRS).map(pairs).map(|[a, b]| {
        let left_side = plain::bounds(a.placed)[0][0] + b.offset[0];
        ((a.indexed, vector(b.offset)), left_side as u32)
    });
    bench("place", "edgesweep", cases, |(polygon, offset)| {
        let moved = core::hint::black_box(polygon.translated(*offset));
        moved.map_or(0, |moved| moved.bounds().min().x.to_bits() as u32)
    });
}
