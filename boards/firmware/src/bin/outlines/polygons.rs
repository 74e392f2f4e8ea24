//! Two polygons: every pair of edges that meet, and whether they intersect at all.

use core::cell::RefCell;

use board::rom;
use edgesweep::{Collider, EdgeIntersection, EdgeSweep, Location, Outline, Point, Polygon, Solid};
use firmware::meter::{Query, bench};
use firmware::number::{Number, point};
use firmware::outlines::{Figure, Pairs};
use firmware::query;
use workloads::outlines::points_around;
use workloads::plain::{self, Bounds};
use workloads::{Raw, tally};

/// Each pair in one contender's `form`, with its answer.
fn cases<T, A: Copy>(
    pairs: Pairs,
    answers: &[A],
    form: fn(&Figure) -> T,
) -> impl Iterator<Item = ([T; 2], A)> {
    pairs.iter().map(move |[a, b]| [form(a), form(b)]).zip(answers.iter().copied())
}

fn boxed(figure: &Figure) -> (Bounds, &'static [Raw]) {
    (plain::bounds(figure.placed), figure.placed)
}

#[inline(never)]
pub fn edges(workload: &str, pairs: Pairs) {
    let sums = rom::keep_all(pairs.iter().map(|[a, b]| plain::edge_pairs(a.placed, b.placed)));
    let placed = cases(pairs, sums, |it| it.placed);
    bench(workload, "all-pairs", placed, query!(|[a, b]| plain::edge_pairs(a, b)));
    bench(
        workload,
        "boxed-all-pairs",
        cases(pairs, sums, boxed),
        query!(|[a, b]| if plain::boxes_meet(&a.0, &b.0) {
            plain::edge_pairs(a.1, b.1)
        } else {
            0
        }),
    );
    let ours: Query<[Polygon<Number>; 2], _> = query!(|[a, b]| sum(a.edge_intersections(b)));
    bench(workload, "edgesweep", cases(pairs, sums, |it| it.indexed), ours);
    bench(workload, "edgesweep-no-index", cases(pairs, sums, |it| it.bare), ours);

    let sweep = RefCell::new(EdgeSweep::<Number, 256>::new());
    bench(
        workload,
        "edgesweep-sweep",
        cases(pairs, sums, |it| it.bare).map(|(pair, sum)| ((pair, sweep.borrow_mut()), sum)),
        query!(|([a, b], sweep)| sweep.intersections(a, b, None).map_or(u32::MAX, sum)),
    );
}

#[inline(always)]
fn sum(found: impl Iterator<Item = EdgeIntersection<Number>>) -> u32 {
    found.fold(0, |sum, pair| tally(sum, pair.a, pair.b))
}

#[inline(never)]
pub fn hit(workload: &str, pairs: Pairs) {
    let verdicts = pairs.iter().map(|[a, b]| plain::polygons_intersect(a.placed, b.placed));
    let verdicts = rom::keep_all(verdicts);
    bench(
        workload,
        "boxed-all-pairs",
        cases(pairs, verdicts, boxed),
        query!(|[a, b]| plain::boxes_meet(&a.0, &b.0) && plain::polygons_intersect(a.1, b.1)),
    );
    let ours: Query<[Polygon<Number>; 2], _> = query!(|[a, b]| a.intersects(b));
    bench(workload, "edgesweep", cases(pairs, verdicts, |it| it.indexed), ours);
    bench(workload, "edgesweep-no-index", cases(pairs, verdicts, |it| it.bare), ours);
}

#[inline(never)]
pub fn locate(workload: &str, pairs: Pairs) {
    let cases = pairs.iter().flat_map(|[figure, _]| {
        points_around(figure.offset).map(move |at| (figure, at, plain::contains(figure.placed, at)))
    });
    bench(
        workload,
        "boxed-all-edges",
        cases.clone().map(|(it, at, inside)| ((boxed(it), at), inside)),
        query!(|((bounds, vertices), at)| {
            plain::boxes_meet(bounds, &[*at; 2]) && plain::contains(vertices, *at)
        }),
    );
    let ours: Query<(Polygon<Number>, Point<Number>), _> =
        query!(|(polygon, at)| polygon.locate(*at) != Location::Outside);
    let indexed = cases.clone().map(|(it, at, inside)| ((it.indexed, point(at)), inside));
    bench(workload, "edgesweep", indexed, ours);
    let bare = cases.map(|(it, at, inside)| ((it.bare, point(at)), inside));
    bench(workload, "edgesweep-no-index", bare, ours);
}
