//! Bad input is refused when a shape is made.

use edgesweep::{Circle, Collider, Error, MAX_VERTICES, Outline, Point, Polygon, Polyline, Vector};

use crate::oracle::{Figure, Spot};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::scenes;

for_every_scalar!(too_few_vertices, only_flat_rings_are_collinear, circles_stay_in_range);

fn too_few_vertices<S: Exact>() {
    let [a, b] = [Point::new(S::MIN, S::ZERO), Point::new(S::ZERO, S::MAX)];
    let shortfall = |error| match error {
        Some(Error::TooFewVertices { count, needed, .. }) => (count, needed),
        other => panic!("{other:?}"),
    };
    assert_eq!(shortfall(Polygon::<S>::new(&[]).err()), (0, 3));
    assert_eq!(shortfall(Polygon::new(&[a, b]).err()), (2, 3));
    assert_eq!(shortfall(Polygon::new(&[a, b, a]).err()), (2, 3));
    assert_eq!(shortfall(Polyline::<S>::open(&[]).err()), (0, 2));
    assert_eq!(shortfall(Polyline::open(&[a]).err()), (1, 2));
    assert_eq!(Polyline::open(&[a, a]).unwrap().edges().len(), 1);
}

fn only_flat_rings_are_collinear<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 600) {
        // Along a row or a diagonal, which some layouts bend by a hair.
        let (cells, slope) = (scene.stage.cells(), scene.rng.usize(..2));
        let on_line = |_| {
            let i = scene.rng.usize(..=cells);
            scene.stage.at(i, i * slope)
        };
        let figure = Figure::Polygon((0..5).map(on_line).collect::<Vec<Spot>>());
        let error = figure.store::<S>().try_shape().err();
        assert_eq!(error, figure.is_flat().then_some(Error::Collinear), "{figure:?}");
    }
}

fn circles_stay_in_range<S: Exact>() {
    let origin = Point::new(S::ZERO, S::ZERO);
    let step = S::from_real(&S::FORMAT.step_at(&S::FORMAT.max()));
    let least = S::from_real(&S::FORMAT.least_step());
    assert_eq!(Circle::new(origin, -least).err(), Some(Error::NegativeRadius));
    assert_eq!(Circle::new(origin, -S::ZERO).unwrap().radius(), S::ZERO);
    for center in [Point::new(S::MAX, S::ZERO), Point::new(S::ZERO, S::MIN)] {
        assert_eq!(Circle::new(center, S::ZERO).unwrap().center(), center);
        assert_eq!(Circle::new(center, step).err(), Some(Error::OutOfRange));
    }
    let widest = Circle::new(origin, S::MAX).unwrap();
    assert_eq!(widest.translated(Vector::new(S::ZERO, step)).err(), Some(Error::OutOfRange));
}

#[test]
fn the_vertex_limit_is_exact() {
    let zigzag: Vec<_> = (0..=MAX_VERTICES as i32).map(|i| Point::new(i, i % 2)).collect();
    let most = Polygon::new(&zigzag[..MAX_VERTICES]).unwrap();
    assert_eq!(most.edge(MAX_VERTICES - 1).unwrap().end, zigzag[0]);
    for error in [Polygon::new(&zigzag).err(), Polyline::open(&zigzag).err()] {
        assert!(matches!(error, Some(Error::TooManyVertices { limit: MAX_VERTICES, .. })));
    }
}

/// A pass over these would stop at the NaN.
#[test]
fn too_many_vertices_are_refused_unread() {
    let lost = vec![Point::new(f32::NAN, 0.0); MAX_VERTICES + 1];
    assert!(matches!(Polyline::open(&lost), Err(Error::TooManyVertices { .. })));
}

#[test]
fn messages_name_the_cause_and_the_vertex() {
    let mut points = [(0.0, 0.0), (1.0, 1.0), (2.0, 2.0), (3.0, 3.0), (4.0, 4.0)].map(Point::from);
    let message = |points: &[Point<f32>]| {
        Box::<dyn std::error::Error>::from(Polygon::new(points).unwrap_err()).to_string()
    };
    assert!(message(&points).contains("collinear"));
    assert!(message(&points[..2]).contains('3'));
    points[4].y = f32::NAN;
    assert!(message(&points).contains("vertex 4"));
}
