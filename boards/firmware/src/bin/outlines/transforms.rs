//! Moving a polygon, and turning it to a new angle, as a game does each frame.

use core::hint::black_box;

use edgesweep::{Angle, Collider, Point, Polygon, PolygonBuf, Transform, Winding, polygon};
use firmware::meter::{Meter, Query, bench};
use firmware::number::{Number, raw, vector};
use firmware::outlines::Pairs;
use firmware::query;
use workloads::{PIXEL, plain};

static STAR: Polygon<Number> =
    polygon![(12, 0), (4, 4), (0, 12), (-4, 4), (-12, 0), (-4, -4), (0, -12), (4, -4)];

/// What `translated` costs, which the other workloads leave out.
#[inline(never)]
pub fn place(pairs: Pairs) {
    let cases = pairs.iter().map(|[a, b]| {
        let left_side = plain::bounds(a.placed)[0][0] + b.offset[0];
        ((a.indexed, vector(b.offset)), left_side)
    });
    bench(
        "place",
        "edgesweep",
        cases,
        query!(|(polygon, offset)| {
            black_box(polygon.translated(*offset)).map_or(0, |moved| raw(moved.bounds().min())[0])
        }),
    );
}

#[inline(never)]
pub fn rotate() {
    let angles = (0..360).step_by(7).map(Angle::from_degrees);
    let buffers = angles.clone().map(|angle| (PolygonBuf::<Number, 8>::new(), &STAR, angle));
    bench(
        "rotate-8",
        "edgesweep",
        buffers.map(|input| (input, Some(Winding::CounterClockwise))),
        query!(|(buffer, original, angle)| {
            let rotation = Transform::rotation(*angle);
            let turned = buffer.set_transformed(original, &rotation, Point::ZERO);
            turned.and(buffer.as_polygon()).ok().map(|polygon| polygon.winding())
        }),
    );

    let query: Query<(Angle, Point<Number>), _> =
        query!(|(angle, tip)| Transform::rotation(*angle).apply(*tip, Point::ZERO).ok());
    let mut meter = Meter::new("rotate-point", "edgesweep");
    for angle in angles {
        let turned = meter.run(&mut (angle, edgesweep::point!(12, 0)), query);
        let [x, y] = raw(turned.unwrap()).map(i64::from);
        meter.check((x * x + y * y).isqrt().abs_diff((12 * PIXEL).into()) <= 2);
    }
    meter.report();
}
