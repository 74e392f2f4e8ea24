//! Making one polygon of 32 vertices, and what can be asked of it alone.

use board::rom;
use edgesweep::{Collider, Outline, Point, Polygon, PolygonBuf, Solid};
use firmware::meter::bench;
use firmware::number::{Number, point};
use firmware::outlines::Pairs;
use firmware::query;
use workloads::{Raw, plain};

#[inline(never)]
pub fn run(pairs: Pairs) {
    let figures = || pairs.iter().map(|[figure, _]| figure);

    let rings = || {
        figures().map(|it| {
            let vertices = rom::keep_all(it.model.iter().copied().map(point));
            (vertices, Some(point(plain::bounds(it.model)[0])))
        })
    };
    bench(
        "new-polygon-32",
        "edgesweep",
        rings(),
        query!(|vertices| least_corner(Polygon::new(vertices).ok())),
    );
    bench(
        "new-index-32",
        "edgesweep",
        rings().map(|(vertices, corner)| ((PolygonBuf::<Number, 32, 16>::new(), vertices), corner)),
        query!(|(buffer, vertices)| {
            least_corner(buffer.set(vertices.iter().copied()).and(buffer.as_polygon()).ok())
        }),
    );

    // Twice the area has 32 fraction bits, and rounds to whole square pixels.
    let areas =
        figures().map(|it| (it.bare, Some(((moments(it.placed).0 + (1 << 32)) >> 33) as i32)));
    bench("area-32", "edgesweep", areas, query!(|polygon| polygon.area::<i32>().ok()));

    let centroids = figures().map(|it| {
        let (twice_area, moments) = moments(it.placed);
        let nearest =
            |moment: i128| (2 * moment + 3 * twice_area).div_euclid(6 * twice_area) as i32;
        (it.bare, point(moments.map(nearest)))
    });
    bench("centroid-32", "edgesweep", centroids, query!(|polygon| polygon.centroid()));

    // Every vertex is on a spoke of its own, so the ring is simple and the search runs to its end.
    let simple = figures().map(|it| (it.indexed, None));
    bench("self-intersection-32", "edgesweep", simple, query!(|it| it.self_intersection()));
}

/// Keeps all of the polygon from the optimiser, and gives a part that is easy to check.
fn least_corner(polygon: Option<Polygon<Number>>) -> Option<Point<Number>> {
    core::hint::black_box(&polygon).map(|polygon| polygon.bounds().min())
}

/// Twice a counter-clockwise ring's area, and six times its first moments, by the shoelace formula.
fn moments(ring: &[Raw]) -> (i128, [i128; 2]) {
    let (mut twice_area, mut moments) = (0, [0; 2]);
    for (start, end) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        let [[x0, y0], [x1, y1]] = [start, end].map(|vertex| vertex.map(i128::from));
        let cross = x0 * y1 - x1 * y0;
        twice_area += cross;
        moments = [moments[0] + (x0 + x1) * cross, moments[1] + (y0 + y1) * cross];
    }
    (twice_area, moments)
}
