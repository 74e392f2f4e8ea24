use super::keep;
use core::hint::black_box;
use edgesweep::baked::{OutlineV1, verify};
use edgesweep::{
    Aabb, EdgeSet, EdgeSweep, Error, Outline, PersistentSweep, Point, Polygon, PolygonBuf,
    Polyline, PolylineBuf, Region, Scalar, Segment, Shape, Vector,
};

pub fn link<S: Scalar + 'static>() {
    keep(|vertices: &[Point<S>]| {
        (Polygon::new(vertices), Polyline::open(vertices), Polyline::closed(vertices))
    });
    keep(|polygon: Polygon<S>| (polygon.winding(), polygon.is_convex(), polygon.outline()));
    keep(|baked: OutlineV1<S>| (baked.to_polygon(), baked.to_polyline()));
    keep(|shape: Shape<S>| verify(shape));
    pair::<S, Polygon<S>, Polyline<S>>();
    pair::<S, Polyline<S>, Polygon<S>>();
    pair::<S, Region<S>, Region<S>>();
    sweeps::<S, [Segment<S>]>();
    sweeps::<S, Region<S>>();
    keep(|(ring, boxes): (Polygon<'static, S>, &'static mut [Aabb<S>])| ring.with_index(boxes));
    keep(|(line, boxes): (Polyline<'static, S>, &'static mut [Aabb<S>])| line.with_index(boxes));
    keep(|all: &[Result<Point<S>, Error>]| {
        PolygonBuf::<S, 16, 8>::try_from_vertices(all.iter().copied())
    });
    keep(|(owned, count): (&mut PolygonBuf<S, 16, 8>, usize)| {
        (owned.pop_vertex(), owned.truncate_vertices(count))
    });

    keep(|vertices: &[Point<S>]| PolygonBuf::<S, 16, 8>::from_vertices(vertices));
    keep(|vertices: &[Point<S>]| PolylineBuf::<S, 16>::from_vertices(vertices));
    keep(|(owned, point): (&mut PolygonBuf<S, 16, 8>, Point<S>)| owned.push(point));
    keep(|(owned, point): (&mut PolylineBuf<S, 16>, Point<S>)| owned.push(point));
    keep(|(owned, all): (&mut PolygonBuf<S, 16, 8>, &[Point<S>])| owned.set(all.iter().copied()));
    keep(|(owned, all): (&mut PolylineBuf<S, 16>, &[Point<S>])| owned.set(all.iter().copied()));
    keep(|(a, b): (&PolygonBuf<S, 16, 8>, &PolylineBuf<S, 16>)| (a.as_polygon(), b.as_polyline()));
}

fn pair<S: Scalar, A: Outline<S>, B: Outline<S>>() {
    keep(|(a, i): (A, usize)| {
        (drain(a.vertices()), drain(a.edges()), a.edge(i), a.self_intersection())
    });
    keep(|(a, b): (A, B)| drain(a.edge_intersections(&b)));
    keep(|(sweep, a, b, direction): (&mut EdgeSweep<S, 32>, A, B, Option<Vector<S>>)| {
        let candidates = sweep.candidates(&a, &b, direction).map(drain);
        (candidates, sweep.intersections(&a, &b, direction).map(drain))
    });
}

fn sweeps<S: Scalar, T: EdgeSet<S> + ?Sized>() {
    keep(|(sweep, set, direction): (&mut EdgeSweep<S, 32>, &T, Option<Vector<S>>)| {
        (
            sweep.self_intersections(set, direction).map(drain),
            sweep.intersections(set, set, direction).map(drain),
        )
    });
    keep(|(sweep, a, b): (&mut PersistentSweep<S, 32>, &T, &T)| {
        (sweep.self_intersections(a).map(drain), sweep.intersections(a, b).map(drain))
    });
}

pub fn drain(items: impl Iterator) -> usize {
    items.map(black_box).fold(0, |count, _| count + 1)
}
