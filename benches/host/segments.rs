//! Do two segments meet, and where?

use divan::Bencher;
use edgesweep::{Collider, Intersection, Method, Scalar, Segment};
use fixed::types::I16F16;
use geo::line_intersection::line_intersection;
use parry2d::shape::SegmentPointLocation;
use parry2d::utils::{SegmentsIntersection, segments_intersection2d};
use workloads::{Raw, plain, segments};

use crate::{SEED, geo_point, measure, parry_point, point};

const METHODS: [Method; 3] = [Method::SignedArea, Method::Projection, Method::LineEquation];

fn pair<S: Scalar>(ends: [Raw; 4]) -> [Segment<S>; 2] {
    let [a, b, c, d] = ends.map(point);
    [Segment::new(a, b), Segment::new(c, d)]
}

fn geo_pair(ends: [Raw; 4]) -> [geo::Line; 2] {
    let [a, b, c, d] = ends.map(geo_point);
    [geo::Line::new(a, b), geo::Line::new(c, d)]
}

fn run<Case>(
    bencher: Bencher,
    workload: impl Iterator<Item = [Raw; 4]> + Clone,
    prepare: fn([Raw; 4]) -> Case,
    meet: impl Fn(&Case) -> bool,
) {
    let cases: Vec<_> = workload.clone().map(prepare).collect();
    measure(bencher, &cases, workload.map(|ends| plain::segments_i128(&ends)), meet);
}

fn meet_by<S: Scalar>([a, b]: &[Segment<S>; 2], method: Method) -> bool {
    a.intersection_by(b, method).is_some()
}

/// Where parry says that the segments meet, on the first of them.
pub fn parry_location(&[a, b, c, d]: &[parry2d::math::Vector; 4]) -> Option<SegmentPointLocation> {
    use SegmentPointLocation::{OnEdge, OnVertex};
    // It intersects the endless lines, and leaves the range check to the caller.
    let is_within = |location| match location {
        OnVertex(_) => true,
        OnEdge([u, v]) => u >= 0.0 && v >= 0.0,
    };
    match segments_intersection2d(a, b, c, d, f32::EPSILON)? {
        SegmentsIntersection::Point { loc1, loc2 } => {
            (is_within(loc1) && is_within(loc2)).then_some(loc1)
        }
        SegmentsIntersection::Segment { first_loc1, .. } => Some(first_loc1),
    }
}

#[divan::bench_group(sample_size = 4000)]
mod screen {
    use super::*;

    #[divan::bench]
    fn edgesweep(bencher: Bencher) {
        run(bencher, segments::screen(SEED), pair::<I16F16>, |[a, b]| a.intersects(b));
    }

    #[divan::bench(types = [f32, f64])]
    fn edgesweep_float<S: Scalar>(bencher: Bencher) {
        run(bencher, segments::screen(SEED), pair::<S>, |[a, b]| a.intersects(b));
    }

    #[divan::bench(args = METHODS)]
    fn method(bencher: Bencher, method: Method) {
        run(bencher, segments::screen(SEED), pair::<I16F16>, |pair| meet_by(pair, method));
    }

    #[divan::bench(args = METHODS)]
    fn method_f32(bencher: Bencher, method: Method) {
        run(bencher, segments::screen(SEED), pair::<f32>, |pair| meet_by(pair, method));
    }

    #[divan::bench]
    fn plain_i64(bencher: Bencher) {
        run(bencher, segments::screen(SEED), |ends| ends, plain::segments_i64);
    }

    #[divan::bench]
    fn parry(bencher: Bencher) {
        let prepare = |ends: [Raw; 4]| ends.map(parry_point);
        run(bencher, segments::screen(SEED), prepare, |ends| parry_location(ends).is_some());
    }

    #[divan::bench]
    fn geo(bencher: Bencher) {
        run(bencher, segments::screen(SEED), geo_pair, |[a, b]| {
            ::geo::Intersects::intersects(a, b)
        });
    }
}

#[divan::bench_group(sample_size = 4000)]
mod full {
    use super::*;

    #[divan::bench]
    fn edgesweep(bencher: Bencher) {
        run(bencher, segments::full(SEED), pair::<I16F16>, |[a, b]| a.intersects(b));
    }

    #[divan::bench(args = METHODS)]
    fn method(bencher: Bencher, method: Method) {
        run(bencher, segments::full(SEED), pair::<I16F16>, |pair| meet_by(pair, method));
    }

    #[divan::bench]
    fn plain_i128(bencher: Bencher) {
        run(bencher, segments::full(SEED), |ends| ends, plain::segments_i128);
    }

    #[divan::bench]
    fn geo(bencher: Bencher) {
        run(bencher, segments::full(SEED), geo_pair, |[a, b]| ::geo::Intersects::intersects(a, b));
    }
}

/// The screen's pairs again, with the crossing point worked out.
#[divan::bench_group(sample_size = 4000)]
mod crossing {
    use std::hint::black_box;

    use super::*;

    fn meet_at_point<S: Scalar>([a, b]: &[Segment<S>; 2]) -> bool {
        let meeting = a.intersection(b);
        if let Some(Intersection::Cross(crossing)) = meeting {
            black_box(crossing.point());
        }
        meeting.is_some()
    }

    #[divan::bench]
    fn edgesweep(bencher: Bencher) {
        run(bencher, segments::screen(SEED), pair::<I16F16>, meet_at_point);
    }

    #[divan::bench(types = [f32, f64])]
    fn edgesweep_float<S: Scalar>(bencher: Bencher) {
        run(bencher, segments::screen(SEED), pair::<S>, meet_at_point);
    }

    #[divan::bench]
    fn parry(bencher: Bencher) {
        run(
            bencher,
            segments::screen(SEED),
            |ends| ends.map(parry_point),
            |ends| {
                let first = parry2d::shape::Segment::new(ends[0], ends[1]);
                parry_location(ends).map(|location| black_box(first.point_at(&location))).is_some()
            },
        );
    }

    #[divan::bench]
    fn geo(bencher: Bencher) {
        run(bencher, segments::screen(SEED), geo_pair, |&[a, b]| {
            line_intersection(a, b).map(black_box).is_some()
        });
    }
}
