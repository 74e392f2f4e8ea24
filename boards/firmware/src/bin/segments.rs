//! Do two segments intersect, and where?

#![no_std]
#![no_main]

use edgesweep::{Collider, Intersection, Method, Orientation, Point, Scalar, Segment};
use firmware::meter::bench;
use firmware::number::point;
use firmware::{query, settings};
use workloads::{plain, segments};

board::entry!(main);

fn main() {
    let seed = settings::seed();
    let screen = segments::screen(seed).map(|ends| (ends, plain::segments_i128(&ends)));
    bench("segments-screen", "plain-i64", screen.clone(), query!(|ends| plain::segments_i64(ends)));
    ours("segments-screen", screen.clone().map(|(ends, meet)| (ends.map(point), meet)));

    let full = segments::full(seed).map(|ends| (ends, plain::segments_i128(&ends)));
    bench("segments-full", "plain-i128", full.clone(), query!(|ends| plain::segments_i128(ends)));
    ours("segments-full", full.map(|(ends, meet)| (ends.map(point), meet)));

    let floats = segments::screen_f32(seed).map(|ends| (ends, plain::segments_by(&ends, side)));
    bench("segments-f32", "robust", floats.clone(), query!(|ends| plain::segments_by(ends, side)));
    ours("segments-f32", floats.map(|(ends, meet)| (ends.map(Point::from), meet)));

    // Random ends never merely touch, nor lie on a line.
    let pairs = screen.clone().map(|(ends, meet)| (pair(ends.map(point)), meet));
    bench("segments-cross", "edgesweep", pairs, query!(|[ab, cd]| ab.crosses(cd)));
    let corners = screen.map(|([a, b, c, _], _)| {
        ((Segment::new(point(a), point(b)), point(c)), plain::side_i64(a, b, c) > 0)
    });
    bench(
        "orientation",
        "edgesweep",
        corners,
        query!(|(ab, c)| ab.orientation(*c) == Orientation::Left),
    );
}

fn pair<S: Scalar>([a, b, c, d]: [Point<S>; 4]) -> [Segment<S>; 2] {
    [Segment::new(a, b), Segment::new(c, d)]
}

fn ours<S: Scalar>(workload: &str, cases: impl Iterator<Item = ([Point<S>; 4], bool)> + Clone) {
    let cases = cases.map(|(ends, meet)| (pair(ends), meet));
    bench(workload, "edgesweep", cases.clone(), query!(|[ab, cd]| ab.intersects(cd)));
    for (contender, query) in [
        ("edgesweep-signed-area", query!(|pair| by(pair, Method::SignedArea))),
        ("edgesweep-projection", query!(|pair| by(pair, Method::Projection))),
        ("edgesweep-line-equation", query!(|pair| by(pair, Method::LineEquation))),
        ("edgesweep-with-point", query!(|pair| with_point(pair))),
    ] {
        bench(workload, contender, cases.clone(), query);
    }
}

#[inline(always)]
fn by<S: Scalar>([ab, cd]: &[Segment<S>; 2], method: Method) -> bool {
    ab.intersection_by(cd, method).is_some()
}

#[inline(always)]
fn with_point<S: Scalar>([ab, cd]: &[Segment<S>; 2]) -> bool {
    let intersection = ab.intersection(cd);
    if let Some(Intersection::Cross(crossing)) = &intersection {
        core::hint::black_box(crossing.point());
    }
    intersection.is_some()
}

fn side(a: [f32; 2], b: [f32; 2], c: [f32; 2]) -> i32 {
    let [a, b, c] = [a, b, c].map(|[x, y]| robust::Coord { x, y });
    let area = robust::orient2d(a, b, c);
    i32::from(area > 0.0) - i32::from(area < 0.0)
}
