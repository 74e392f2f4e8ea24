//! The other yes-or-no queries on two polygons. No pair merely touches.

use edgesweep::{Collider, EdgeSweep, Outline, Polygon, Solid};
use firmware::everyday::{self, FromBody, Octagon, tolerance};
use firmware::meter::{Meter, Query, bench};
use firmware::number::{Number, number};
use firmware::outlines::Pairs;
use firmware::query;
use workloads::everyday::{Family, Kind};
use workloads::referee::{self, Answer};
use workloads::{PIXEL, plain};

#[inline(never)]
pub fn overlaps(workload: &str, pairs: Pairs) {
    let cases = pairs
        .iter()
        .map(|[a, b]| ([a.indexed, b.indexed], plain::polygons_intersect(a.placed, b.placed)));
    bench(workload, "edgesweep", cases, query!(|[a, b]| a.overlaps(b)));
}

#[inline(never)]
pub fn covers(workload: &str, pairs: Pairs) {
    let cases = pairs.iter().map(|[a, b]| {
        let outlines_meet = plain::edge_pairs(a.placed, b.placed) != 0;
        ([a.indexed, b.indexed], !outlines_meet && plain::contains(a.placed, b.placed[0]))
    });
    bench(workload, "edgesweep", cases, query!(|[a, b]| a.covers(b)));
}

/// The sweep's pairs of edges that may meet.
#[inline(never)]
pub fn candidates(workload: &str, pairs: Pairs) {
    let query: Query<([Polygon<Number>; 2], EdgeSweep<Number, 64>), _> =
        query!(|([a, b], sweep)| sweep.candidates(a, b, None).map_or(0, Iterator::count));
    let mut meter = Meter::new(workload, "edgesweep");
    for [a, b] in pairs {
        let count = meter.run(&mut ([a.bare, b.bare], EdgeSweep::new()), query);
        meter.check(count >= a.bare.edge_intersections(&b.bare).count());
    }
    meter.report();
}

/// The octagons of `distance-octagon-octagon`. About half of them are this near.
#[inline(never)]
pub fn within(workload: &str) {
    let distance = 24 * PIXEL;
    let query: Query<([Octagon; 2], Number), _> =
        query!(|([a, b], distance)| a.within_distance(b, *distance));
    let mut meter = Meter::new(workload, "edgesweep");
    for pair in everyday::pairs(Family::Distance) {
        let octagons = pair.bodies.each_ref().map(Octagon::from_body);
        let is_within = meter.run(&mut (octagons, number(distance)), query);
        let answer = Answer::Within { distance, is_within };
        meter.check(referee::is_right(answer, pair, [Kind::Octagon; 2], tolerance(false)));
    }
    meter.report();
}
