//! Owned, indexed and `static` outlines answer as borrowed ones do.

use edgesweep::{
    Collider, EdgeSweep, Error, Location, Outline, Point, Polygon, PolygonBuf, Polyline,
    PolylineBuf, Solid, Vector, Winding, point, polygon, polyline, vector,
};
use fixed::types::{I8F8, I16F16, I32F32};

use crate::edge_pairs::listed;
use crate::oracle::{Figure, Spot};
use crate::outlines::check_polygon;
use crate::relations::Relation;
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{scenes, scenes_on};
use crate::stage::Layout;

for_every_scalar!(
    an_index_changes_no_answer,
    filled_vertex_by_vertex,
    a_refusal_changes_nothing,
    borrowed_vertices_take_an_index
);

fn an_index_changes_no_answer<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &Layout::ALL, &[30, 200], 32) {
        let figures = [(); 2].map(|()| {
            let (count, roughness) = (scene.rng.usize(5..=128), scene.rng.f64());
            scene.star(count, roughness)
        });
        let stored = figures.each_ref().map(Figure::store::<S>);
        let fine = PolygonBuf::<S, 128, 64>::from_vertices(&stored[0].points).unwrap();
        let coarse = PolygonBuf::<S, 128, 5>::from_vertices(&stored[1].points).unwrap();
        let indexed = [fine.as_polygon().unwrap(), coarse.as_polygon().unwrap()];
        let plain = stored.each_ref().map(|it| Polygon::new(&it.points).unwrap());

        let others = [(); 6].map(|()| scene.figure());
        let points: Vec<Point<S>> = scene.spots(20).iter().map(Spot::point).collect();
        let offsets = [Vector::new(S::ZERO, S::ZERO), scene.offset().vector()];
        for (offset, (i, j)) in offsets.into_iter().flat_map(|v| [(v, (0, 1)), (v, (1, 0))]) {
            let answers = |a: Polygon<S>, b: Polygon<S>| {
                let a = a.translated(offset).ok()?;
                let shapes = others.each_ref().map(Figure::store::<S>);
                let shapes = shapes.iter().map(|stored| stored.shape()).chain([b.into(), a.into()]);
                let relations: Vec<_> = shapes.map(|b| Relation::of(a.into(), b)).collect();
                let probes = points.iter().copied().chain(b.vertices()).chain(a.vertices());
                let locations: Vec<_> = probes.map(|point| a.locate(point)).collect();
                let edges = listed(a.edge_intersections(&b));
                let swept = EdgeSweep::<S, 256>::new().intersections(&a, &b, None).unwrap().count();
                Some((relations, locations, edges, swept, a.self_intersection()))
            };
            let wanted = answers(plain[i], plain[j]);
            assert_eq!(answers(indexed[i], indexed[j]), wanted, "{figures:?} by {offset:?}");
            assert_eq!(answers(indexed[i], plain[j]), wanted, "{figures:?} by {offset:?}");
        }

        let path = PolylineBuf::<S, 128, 64>::from_vertices(&stored[0].points).unwrap();
        let paths = [path.as_polyline().unwrap(), Polyline::open(&stored[0].points).unwrap()];
        let [got, wanted] = paths.map(|path| {
            (Relation::of(path.into(), plain[1].into()), listed(path.edge_intersections(&plain[1])))
        });
        assert_eq!(got, wanted, "{figures:?}");
    }
}

/// After each vertex, the buffer lends what `Polygon::new` would make of the same vertices.
fn filled_vertex_by_vertex<S: Exact>() {
    let (mut ring, mut path) = (PolygonBuf::<S, 16, 8>::new(), PolylineBuf::<S, 16, 8>::new());
    for mut scene in scenes(S::FORMAT, 80) {
        let figure = if scene.rng.bool() { scene.polygon() } else { scene.tangled() };
        let points = figure.store::<S>().points;
        ring.clear();
        path.clear();
        for (i, &point) in points.iter().enumerate() {
            ring.push(point).unwrap();
            path.push(point).unwrap();
            let so_far = &points[..=i];
            assert_eq!(ring.as_polygon().err(), Polygon::new(so_far).err(), "{so_far:?}");
            assert_eq!(path.as_polyline().err(), Polyline::open(so_far).err(), "{so_far:?}");
            if let (Ok(owned), Ok(borrowed)) = (ring.as_polygon(), Polygon::new(so_far)) {
                check_polygon(owned, &Figure::Polygon(so_far.iter().map(|&p| p.into()).collect()));
                let probe = scene.spot().point();
                assert_eq!(owned.locate(probe), borrowed.locate(probe), "{probe:?} in {so_far:?}");
                assert!(owned.edges().all(|edge| owned.intersects(&edge)), "{so_far:?}");
            }
        }
        assert!(path.as_polyline().unwrap().vertices().eq(points.iter().copied()));

        let kept = &points[..scene.rng.usize(..points.len())];
        assert_eq!([ring.pop_vertex(), path.pop_vertex()], [points.last().copied(); 2]);
        ring.truncate_vertices(kept.len());
        path.truncate_vertices(kept.len());
        assert_eq!(ring.as_polygon().err(), Polygon::new(kept).err(), "{kept:?}");
        assert_eq!(
            path.as_polyline().map(|it| it.bounds()),
            Polyline::open(kept).map(|it| it.bounds())
        );
        if let Ok(owned) = ring.as_polygon() {
            check_polygon(owned, &Figure::Polygon(kept.iter().map(|&p| p.into()).collect()));
            assert!(owned.edges().all(|edge| owned.intersects(&edge)), "{kept:?}");
        }
    }
}

fn a_refusal_changes_nothing<S: Exact>() {
    let step = S::FORMAT.least_step();
    let at = |(x, y): (i32, i32)| (&Spot::new(x, y) * &step).point::<S>();
    let square = [(0, 0), (4, 0), (4, 4), (0, 4)].map(at);
    let mut buffer = PolygonBuf::<S, 4, 2>::new();
    assert!(matches!(buffer.as_polygon(), Err(Error::TooFewVertices { count: 0, .. })));
    buffer.set(square).unwrap();

    let pentagon = [(0, 0), (9, 0), (9, 9), (5, 12), (0, 9)].map(at);
    assert!(matches!(buffer.push(at((-1, 2))), Err(Error::TooManyVertices { limit: 4, .. })));
    assert!(matches!(buffer.set(pentagon), Err(Error::TooManyVertices { limit: 4, .. })));
    assert_eq!(buffer.set([(7, 7), (8, 8), (9, 9)].map(at)), Err(Error::Collinear));
    assert!(matches!(buffer.set([at((7, 7))]), Err(Error::TooFewVertices { count: 1, .. })));
    let unchanged = Figure::Polygon(square.map(Spot::from).to_vec());
    check_polygon(buffer.as_polygon().unwrap(), &unchanged);

    // The index must follow the vertices.
    buffer.set([(20, 20), (30, 20), (20, 30)].map(at)).unwrap();
    let locations = [(2, 2), (22, 22)].map(|spot| buffer.as_polygon().unwrap().locate(at(spot)));
    assert_eq!(locations, [Location::Outside, Location::Inside]);
}

fn borrowed_vertices_take_an_index<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &Layout::ALL, &[200], 24) {
        let (star, other) = (scene.star(60, 0.6), scene.polygon());
        let (star, other) = (star.store::<S>(), other.store::<S>());
        let plain = Polygon::new(&star.points).unwrap();
        let plain = plain.translated(scene.offset().vector()).unwrap_or(plain);
        let mut boxes = vec![edgesweep::Aabb::default(); scene.rng.usize(..70)];
        let [got, wanted] = [plain.with_index(&mut boxes), plain].map(|it| {
            (
                Relation::of(it.into(), other.shape()),
                listed(it.edge_intersections(&other.polygon())),
                it.self_intersection(),
            )
        });
        assert_eq!(got, wanted, "{plain:?}");
    }
}

#[test]
fn a_source_that_fails_or_changes_makes_no_shape() {
    let square = [(0, 0), (4, 0), (4, 4), (0, 4)].map(Point::<i32>::from);
    let received = |count| {
        square.into_iter().take(count).map(Ok).chain((count < 4).then_some(Err(Error::Empty)))
    };
    assert_eq!(PolygonBuf::<i32, 4, 2>::try_from_vertices(received(3)).err(), Some(Error::Empty));
    let mut fence = PolygonBuf::<i32, 4, 2>::try_from_vertices(received(4)).unwrap();
    assert!(fence.as_polygon().unwrap().vertices().eq(square));

    // Clones of these iterators share one source, as those of a UART do.
    for second_pass in [&[][..], &square[..3], &[(0, 0), (4, 0), (4, 4), (0, 5)].map(Point::from)] {
        let wire = std::cell::RefCell::new(
            square.iter().map(Some).chain([None]).chain(second_pass.iter().map(Some)),
        );
        fence.set(square).unwrap();
        assert_eq!(
            fence.set(std::iter::from_fn(|| wire.borrow_mut().next()?.copied())),
            Err(Error::SourceChanged)
        );
        assert!(matches!(fence.as_polygon(), Err(Error::TooFewVertices { count: 0, .. })));
    }
}

/// Const evaluation must find what the same code finds at run time.
macro_rules! statics_in {
    ($($name:ident: $scalar:ty),+) => {$(
        #[test]
        fn $name() {
            const COMB: [Point<$scalar>; 12] = [
                point!(0, 0), point!(0, 9), point!(2, 9), point!(2, 2), point!(4, 2), point!(4, 9),
                point!(6, 9), point!(6, 2), point!(8, 2), point!(8, 9), point!(10, 9), point!(10, 0),
            ];
            static PLAIN: Polygon<$scalar> = polygon!(COMB);
            static INDEXED: Polygon<$scalar> = polygon!(indexed: COMB);
            static TRIANGLE: Polygon<$scalar> = polygon![(-4, -3), (4, -3), (0, 5), (-4, -3)];
            static PATH: Polyline<$scalar> = polyline![(-1, 5), (11, 5), (11, -7)];

            let comb = Figure::Polygon(COMB.map(Spot::from).to_vec());
            let triangle = [(-4, -3), (4, -3), (0, 5)].map(|(x, y)| Spot::new(x, y));
            check_polygon(TRIANGLE, &Figure::Polygon(triangle.to_vec()));
            for polygon in [PLAIN, INDEXED] {
                check_polygon(polygon, &comb);
                assert_eq!(polygon.edge_intersections(&PATH).count(), 6);
                assert_eq!(polygon.locate(point!(3, 5)), Location::Outside);
                assert_eq!(polygon.locate(point!(5, 5)), Location::Inside);
            }
        }
    )+};
}

statics_in! {
    statics_in_i16: i16, statics_in_i32: i32, statics_in_i64: i64, statics_in_i8f8: I8F8,
    statics_in_i16f16: I16F16, statics_in_i32f32: I32F32, statics_in_f32: f32, statics_in_f64: f64
}

#[test]
fn literals_keep_every_bit() {
    const ENDS: Point<i64> = point!(-9_223_372_036_854_775_808, 9_007_199_254_740_993);
    assert_eq!(ENDS, Point::new(i64::MIN, (1 << 53) + 1));
    const TENTH: Vector<I16F16> = vector!(0.1, -2.5);
    assert_eq!(TENTH, Vector::new(I16F16::lit("0.1"), I16F16::lit("-2.5")));
    const FLOAT: Point<f32> = point!(0.1, -3);
    assert_eq!(FLOAT, Point::new(0.1, -3.0));

    // Rounded products would call this sliver collinear.
    static SLIVER: Polygon<f64> = polygon![(1.0, 0.0), (0.0, 2.0), (0.9, 0.2)];
    assert_eq!(SLIVER.winding(), Winding::Clockwise);
}
