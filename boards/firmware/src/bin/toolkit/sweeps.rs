//! Sweeps of edges that move a little from one frame to the next.

use board::rom;
use edgesweep::{
    Collider, EdgeIntersection, EdgeSweep, Error, Outline, PersistentSweep, Polygon, Segment,
};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, point, vector};
use firmware::outlines::{Pairs, pairs};
use firmware::{query, settings};
use workloads::outlines::Scene;
use workloads::soup::{self, Stick};
use workloads::{PIXEL, plain, tally};

const FRAMES: i32 = 4;

type Fresh = EdgeSweep<Number, 256>;
type Kept = PersistentSweep<Number, 256>;
type Pair = [Polygon<'static, Number>; 2];

#[inline(always)]
fn sum(found: Result<impl Iterator<Item = EdgeIntersection<Number>>, Error>) -> u32 {
    found.map_or(u32::MAX, |found| found.fold(0, |sum, pair| tally(sum, pair.a, pair.b)))
}

/// The scenes of `edges-*` in which edges meet. The second body moves by most of a pixel a frame.
#[inline(never)]
pub fn outlines() {
    moving("moving-round-32", pairs::<32, 16>(Scene::Round));
    moving("moving-jagged-32", pairs::<32, 16>(Scene::Jagged));
    moving("moving-thin-32", pairs::<32, 16>(Scene::Thin));
    moving("moving-round-128", pairs::<128, 64>(Scene::Round));
    moving("moving-jagged-128", pairs::<128, 64>(Scene::Jagged));
}

#[inline(never)]
fn moving(workload: &str, pairs: Pairs) {
    let contenders = ["edgesweep-no-index", "edgesweep-sweep", "edgesweep-kept"];
    let [mut direct, mut fresh, mut kept] = contenders.map(|it| Meter::new(workload, it));
    let frames = || {
        pairs.iter().flat_map(|[a, b]| {
            (0..=FRAMES).map(|frame| {
                (
                    frame,
                    [
                        a.bare,
                        b.bare
                            .translated(vector([frame * PIXEL * 3 / 4, frame * PIXEL / 2]))
                            .unwrap(),
                    ],
                )
            })
        })
    };
    let expected = |[a, b]: &Pair| sum(Ok(a.edge_intersections(b)));

    with(|sweep: &mut Fresh| {
        for (_, mut pair) in frames().filter(|(frame, _)| *frame > 0) {
            let found = direct.run(&mut pair, query!(|[a, b]| sum(Ok(a.edge_intersections(b)))));
            let query: Query<(Pair, &mut Fresh), _> =
                query!(|([a, b], sweep)| sum(sweep.intersections(a, b, None)));
            let swept = fresh.run(&mut (pair, &mut *sweep), query);
            fresh.check(swept == found);
        }
    });
    with(|sweep: &mut Kept| {
        for (frame, pair) in frames() {
            let query: Query<(Pair, &mut Kept), _> =
                query!(|([a, b], sweep)| sum(sweep.intersections(a, b)));
            let input = &mut (pair, &mut *sweep);
            let swept = if frame == 0 { (query.run)(input) } else { kept.run(input, query) };
            kept.check(swept == expected(&pair));
        }
    });
    [direct, fresh, kept].iter().for_each(Meter::report);
}

/// Lends a new buffer. The m0 has room for one at a time.
#[inline(never)]
fn with<T: Default>(run: impl FnOnce(&mut T)) {
    run(&mut T::default())
}

#[inline(never)]
pub fn soup() {
    let sticks = rom::keep_all(soup::sticks(settings::seed()));
    let frames = rom::keep([0, 1, 2, 3, 4].map(|frame| Frame::new(sticks, frame)));
    let contenders = ["boxed-all-pairs", "edgesweep-sweep", "edgesweep-kept"];
    let [mut plain, mut fresh, mut kept] = contenders.map(|it| Meter::new("soup-256", it));

    let query: Query<&Frame, _> = query!(|frame| soup::all_pairs(frame.boxes, frame.ends));
    let sums = frames.each_ref().map(|mut frame| plain.run(&mut frame, query));
    with(|sweep: &mut Fresh| {
        for (frame, expected) in frames.iter().zip(sums) {
            let query: Query<(&Frame, &mut Fresh), _> =
                query!(|(frame, sweep)| sum(sweep.self_intersections(frame.segments, None)));
            let swept = fresh.run(&mut (frame, &mut *sweep), query);
            fresh.check(swept == expected);
        }
    });
    with(|sweep: &mut Kept| {
        sum(sweep.self_intersections(frames[0].segments));
        for (frame, expected) in frames.iter().zip(sums).skip(1) {
            let query: Query<(&Frame, &mut Kept), _> =
                query!(|(frame, sweep)| sum(sweep.self_intersections(frame.segments)));
            let swept = kept.run(&mut (frame, &mut *sweep), query);
            kept.check(swept == expected);
        }
    });
    [plain, fresh, kept].iter().for_each(Meter::report);
}

/// The soup at one moment, in each contender's form. The plain one gets its boxes for nothing.
struct Frame {
    segments: &'static [Segment<Number>],
    ends: &'static [[workloads::Raw; 2]],
    boxes: &'static [plain::Bounds],
}

impl Frame {
    fn new(sticks: &[Stick], frame: i32) -> Self {
        let ends = rom::keep_all(sticks.iter().map(|stick| stick.ends(frame)));
        let segments =
            rom::keep_all(ends.iter().map(|&[start, end]| Segment::new(point(start), point(end))));
        Self { segments, ends, boxes: rom::keep_all(ends.iter().map(|ends| plain::bounds(ends))) }
    }
}
