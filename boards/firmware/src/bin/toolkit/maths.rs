//! The vector maths, on the motions of the everyday casts. Answers are checked in `f64`.

use edgesweep::math::{AabbMath, DirectionMath, Fraction, PointMath, VectorMath};
use edgesweep::{Aabb, Angle, Direction, Error, Point, Vector};
use firmware::everyday::pairs;
use firmware::meter::{Meter, Query};
use firmware::number::{Number, number, vector};
use firmware::query;
use workloads::PIXEL;
use workloads::everyday::Family;

#[derive(Clone, Copy)]
struct Input {
    u: Vector<Number>,
    v: Vector<Number>,
    along_v: Direction,
    angle_of_u: Angle,
    boxes: [Aabb<Number>; 2],
    share: Fraction,
    ten: Number,
}

/// `holds` gets both vectors and the answer. It gives values that must be zero.
#[inline(never)]
fn row<T: Into<[Number; 2]>>(
    workload: &str,
    query: Query<Input, Option<T>>,
    holds: fn([f64; 2], [f64; 2], [f64; 2]) -> [f64; 2],
) {
    let mut meter = Meter::new(workload, "edgesweep");
    for pair in pairs(Family::Cast).windows(2) {
        let [u, v] = [vector(pair[0].motion), vector(pair[1].motion)];
        let mut input = Input {
            u,
            v,
            along_v: v.try_into().unwrap(),
            angle_of_u: u.angle().unwrap(),
            boxes: [u, v].map(|it| Aabb::new(Point::ZERO, it.to_point()).unwrap()),
            share: Fraction::new(9, 10),
            ten: number(10 * PIXEL),
        };
        let answer = meter.run(&mut input, query).unwrap();
        let [u, v, answer] =
            [u.into(), v.into(), answer.into()].map(|it: [Number; 2]| it.map(Number::to_num));
        meter.check(holds(u, v, answer).iter().all(|error| error.abs() < 0.01));
    }
    meter.report();
}

fn dot(u: [f64; 2], v: [f64; 2]) -> f64 {
    u[0] * v[0] + u[1] * v[1]
}

fn cross(u: [f64; 2], v: [f64; 2]) -> f64 {
    u[0] * v[1] - u[1] * v[0]
}

fn less(u: [f64; 2], v: [f64; 2]) -> [f64; 2] {
    [u[0] - v[0], u[1] - v[1]]
}

#[inline(always)]
fn lone(value: Result<Number, Error>) -> Option<[Number; 2]> {
    value.ok().map(|value| [value; 2])
}

#[inline(never)]
pub fn run() {
    let is_ten_along = |u, _, it| [dot(it, it) - 100.0, cross(u, it)];
    row("dot", query!(|it| lone(it.u.dot(it.v))), |u, v, [it, _]| [it - dot(u, v); 2]);
    row("cross", query!(|it| lone(it.u.cross(it.v))), |u, v, [it, _]| [it - cross(u, v); 2]);
    row("length", query!(|it| lone(it.u.length())), |u, _, [it, _]| [it * it - dot(u, u); 2]);
    row(
        "distance",
        query!(|it| lone(it.u.to_point().distance(it.v.to_point()))),
        |u, v, [it, _]| [it * it - dot(less(u, v), less(u, v)); 2],
    );
    row("with-length", query!(|it| it.u.with_length(it.ten).ok()), is_ten_along);
    row("clamp-length", query!(|it| it.u.clamp_length(it.ten).ok()), is_ten_along);
    row("project", query!(|it| it.u.project(it.along_v).ok()), |u, v, it| {
        [cross(v, it), dot(v, less(u, it))]
    });
    row("reflect", query!(|it| it.u.reflect(it.along_v).ok()), |u, v, it| {
        [cross(v, less(u, it)), dot(v, u) + dot(v, it)]
    });
    row("lerp", query!(|it| it.u.lerp(it.v, it.share).ok()), |u, v, it| {
        [0, 1].map(|i| 0.1 * u[i] + 0.9 * v[i] - it[i])
    });
    row("damp", query!(|it| it.u.damp(it.share).ok()), |u, _, it| less(u.map(|it| 0.9 * it), it));
    row("from-angle", query!(|it| Vector::from_angle(it.angle_of_u, it.ten).ok()), is_ten_along);
    // `from-angle` has checked the angles.
    row("angle", query!(|it| (it.u.angle() == Ok(it.angle_of_u)).then_some(it.u)), |u, _, it| {
        less(u, it)
    });
    row(
        "signs",
        query!(|it| Some(it.along_v.signs().map(|sign| Number::from_bits(sign as i32)))),
        |_, v, it| [0, 1].map(|i| v[i] * it[i] * 65536.0 - v[i].abs()),
    );

    row("box-center", query!(|it| Some(it.boxes[0].center())), |u, _, it| {
        less(u.map(|it| it / 2.0), it)
    });
    row("box-size", query!(|it| it.boxes[0].size().ok()), |u, _, it| less(u.map(f64::abs), it));
    row(
        "box-union",
        query!(|it| Some(core::hint::black_box(it.boxes[0].union(it.boxes[1])).max())),
        |u, v, it| [0, 1].map(|i| u[i].max(v[i]).max(0.0) - it[i]),
    );
    row(
        "box-intersection",
        query!(|it| core::hint::black_box(it.boxes[0].intersection(it.boxes[1])).map(|it| it.max())),
        |u, v, it| [0, 1].map(|i| u[i].min(v[i]).max(0.0) - it[i]),
    );
    row(
        "box-grow",
        query!(|it| core::hint::black_box(it.boxes[0].grow(it.ten)).ok().map(|it| it.max())),
        |u, _, it| less(u.map(|it| it.max(0.0) + 10.0), it),
    );
}
