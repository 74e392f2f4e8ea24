//! NaN, infinities and negative zero.

use edgesweep::{
    Aabb, Circle, Collider, EdgeSweep, Error, Location, Outline, Point, Polygon, PolygonBuf,
    Polyline, Segment, Shape, Solid, Vector, Winding,
};

use crate::relations::Relation;
use crate::scalars::Exact;
use crate::scenes::scenes_on;
use crate::segments::METHODS;
use crate::stage::Layout;

fn not_finite<S: From<f32>>() -> [S; 4] {
    [f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY].map(S::from)
}

fn at<S: Exact + From<f32>>(x: f32, y: f32) -> Point<S> {
    Point::new(x.into(), y.into())
}

fn constructors_refuse<S: Exact + From<f32>>() {
    let good = [at::<S>(0.0, 0.0), at(4.0, 0.0), at(4.0, 4.0), at(0.0, 4.0)];
    let square = Polygon::new(&good).unwrap();
    let blames = |error: Option<Error>, wanted: usize| {
        assert!(matches!(error, Some(Error::NotFinite { vertex, .. }) if vertex == wanted));
    };
    for bad in not_finite::<S>() {
        for (i, point) in (0..4).flat_map(|i| [(i, (bad, S::ZERO)), (i, (S::ZERO, bad))]) {
            let mut points = good;
            points[i] = point.into();
            blames(Polygon::new(&points).err(), i);
            blames(Polyline::open(&points).err(), i);
            blames(Polyline::closed(&points).err(), i);
            let mut buffer = PolygonBuf::<S, 16, 8>::from_vertices(&good).unwrap();
            blames(buffer.set(points).err(), i);
            blames(buffer.push(points[i]).err(), 4);
            assert_eq!(buffer.as_polygon().unwrap().bounds(), square.bounds());
        }
        let (point, vector) = (Point::new(S::ZERO, bad), Vector::new(bad, S::ZERO));
        blames(Point::try_new(bad, S::ZERO).err(), 0);
        blames(Vector::try_new(S::ZERO, bad).err(), 0);
        blames(Segment::try_new(good[0], point).err(), 1);
        blames(Aabb::new(point, good[2]).err(), 0);
        blames(Circle::new(point, S::ZERO).err(), 0);
        assert!(Circle::new(good[0], bad).is_err());
        assert!(square.translated(vector).is_err() && good[0].translated(vector).is_err());
        assert!(point.convert::<i32>().is_err() && point.convert::<f64>().is_err());
        assert!(EdgeSweep::<S, 256>::new().candidates(&square, &square, vector).is_err());
    }
}

fn nan_meets_nothing<S: Exact + From<f32>>() {
    for mut scene in scenes_on(S::FORMAT, &[Layout::Roomy], &[2, 4], 300) {
        let (figure, line, wall) = (scene.figure(), scene.line(), scene.line().segment::<S>());
        let mut ends = [&line.0.x, &line.0.y, &line.1.x, &line.1.y].map(S::from_real);
        let spoiled = scene.rng.usize(..4);
        ends[spoiled] = not_finite()[scene.rng.usize(..2)];
        let points = [Point::new(ends[0], ends[1]), Point::new(ends[2], ends[3])];
        let (segment, point) = (Segment::new(points[0], points[1]), points[spoiled / 2]);

        let stored = figure.store::<S>();
        for shape in [Shape::from(segment), point.into()] {
            let got = Relation::of(stored.shape(), shape);
            let answers = [got.intersects, got.overlaps, got.covers.map(Option::unwrap_or_default)];
            assert_eq!(answers, [[false; 2]; 3], "{shape:?} and {figure:?}");
        }
        if let Shape::Polygon(polygon) = stored.shape() {
            assert_eq!(polygon.locate(point), Location::Outside);
        }
        for (a, b) in [(segment, wall), (wall, segment), (segment, segment)] {
            assert!(!a.intersects(&b) && !a.crosses(&b), "{a:?} {b:?}");
            assert!(METHODS.iter().all(|&by| a.intersection_by(&b, by).is_none()), "{a:?} {b:?}");
        }
    }
}

fn negative_zero_is_zero<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &[Layout::Tiny, Layout::Roomy], &[2, 3], 500) {
        let figures = [scene.figure(), scene.figure()];
        let mut stored = figures.each_ref().map(|figure| figure.store::<S>());
        let wanted = Relation::of(stored[0].shape(), stored[1].shape());
        let points = stored.iter_mut().flat_map(|stored| &mut stored.points);
        for value in points.flat_map(|point| [&mut point.x, &mut point.y]) {
            if *value == S::ZERO && scene.rng.bool() {
                *value = -S::ZERO;
            }
        }
        let (a, b) = (stored[0].shape(), stored[1].shape());
        assert_eq!(Relation::of(a, b), wanted, "{a:?} and {b:?}");
    }
}

#[test]
fn constructors_refuse_what_is_not_finite() {
    constructors_refuse::<f32>();
    constructors_refuse::<f64>();
}

#[test]
fn a_nan_meets_nothing() {
    nan_meets_nothing::<f32>();
    nan_meets_nothing::<f64>();
}

#[test]
fn the_sign_of_zero_changes_no_answer() {
    negative_zero_is_zero::<f32>();
    negative_zero_is_zero::<f64>();
}

/// A move is O(1) while its rounding is too small to matter. These offsets grow past that point.
fn moves_keep_their_measurements<S: Exact + From<f32>>() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut changed = 0;
    for _ in 0..3_000 {
        let mut coordinate = || rng.i8(-4..=4) as f32 + rng.f32() * 0.5_f32.powi(rng.i32(0..20));
        let vertices: [Point<S>; 6] = core::array::from_fn(|_| at(coordinate(), coordinate()));
        let Ok(model) = Polygon::new(&vertices[rng.usize(..4)..]) else { continue };
        for power in 0..56 {
            let mut reach = || (rng.f32() - 0.5) * 2.0_f32.powi(power);
            let moved = model.translated(at::<S>(reach(), reach()).to_vector()).unwrap();
            let sums: Vec<_> = moved.vertices().chain(moved.vertices().take(1)).collect();
            let measures = |it: Polygon<S>| (it.winding(), it.is_convex(), it.bounds());
            match Polygon::new(&sums) {
                Ok(fresh) => assert_eq!(measures(moved), measures(fresh), "{model:?} to {moved:?}"),
                Err(_) => assert_eq!(moved.winding(), Winding::Collapsed, "{model:?} to {moved:?}"),
            }
            changed += usize::from(moved.winding() != model.winding());
        }
    }
    assert!(changed > 1_000, "only {changed} moves changed a winding");
}

#[test]
fn a_move_keeps_the_winding_and_convexity_true() {
    moves_keep_their_measurements::<f32>();
    moves_keep_their_measurements::<f64>();
}

#[test]
fn a_polygon_that_a_move_collapsed_is_whole_after_the_move_back() {
    let corners = [(0.0, 0.0), (8.0, 0.0), (0.0, 8.0)].map(Point::<f32>::from);
    let far = Polygon::new(&corners).unwrap().translated(Vector::new(1e9, 1e9)).unwrap();
    assert_eq!(far.winding(), Winding::Collapsed);
    let back = far.translated(Vector::new(-1e9, -1e9)).unwrap();
    assert_eq!(back.locate(Point::new(2.0, 2.0)), Location::Inside);
}
