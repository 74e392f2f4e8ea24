//! Outlines of 32 vertices that arrive at run time.

use core::hint::black_box;

use board::rom;
use edgesweep::{Aabb, Collider, Error, Point, Polygon, PolygonBuf, RegionBuf};
use firmware::meter::bench;
use firmware::number::{Number, point};
use firmware::outlines::pairs;
use firmware::query;
use workloads::outlines::Scene;

type Ring = PolygonBuf<Number, 32, 16>;

#[inline(never)]
pub fn run() {
    let rings = rom::keep_all(
        pairs::<32, 16>(Scene::Jagged)
            .iter()
            .map(|[it, _]| rom::keep_all(it.model.iter().copied().map(point))),
    );
    let bounds = |vertices: &[Point<Number>]| Polygon::new(vertices).ok().map(|it| it.bounds());
    let cases = || rings.iter().map(|&ring| (ring, bounds(ring)));

    let borrowed = cases()
        .map(|(ring, bounds)| ((Polygon::new(ring).unwrap(), [Aabb::default(); 16]), bounds));
    bench(
        "with-index-32",
        "edgesweep",
        borrowed,
        query!(|(ring, boxes)| Some(black_box(ring.with_index(boxes)).bounds())),
    );
    bench(
        "try-from-vertices-32",
        "edgesweep",
        cases(),
        query!(|ring| {
            let received = Ring::try_from_vertices(ring.iter().copied().map(Ok::<_, Error>));
            black_box(&received).as_ref().ok().and_then(|it| Some(it.as_polygon().ok()?.bounds()))
        }),
    );
    let full = rings.iter().map(|ring| (Ring::from_vertices(ring).unwrap(), ring.last().copied()));
    bench("pop-vertex-32", "edgesweep", full, query!(|ring| ring.pop_vertex()));
    let empty =
        cases().map(|(ring, bounds)| ((RegionBuf::<Number, 32, 2, 16>::new(), ring), bounds));
    bench(
        "push-ring-32",
        "edgesweep",
        empty,
        query!(|(buffer, ring)| {
            buffer
                .push_ring(ring.iter().copied())
                .and(buffer.as_region())
                .ok()
                .map(|it| it.bounds())
        }),
    );
}
