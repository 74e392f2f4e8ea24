//! Every form of every macro, and values that are worked out at compile time.

use edgesweep::*;
use fixed::types::I16F16;

type S = I16F16;

const HALF: f64 = 0.5;
const POINTS: [Point<S>; 3] = [point!(0, 0), point!(8, 0,), point!(HALF * 16.0, 4 + 4)];
const STEP: [Vector<S>; 2] = [vector!(-HALF, 1), vector!(-0.5, 1,)];
const DOORS: [Aabb<S>; 2] = [aabb![(8, 8), (0, 0)], aabb![(0, 0), (8, 8),]];
const COINS: [Circle<S>; 2] = [circle![(4, 4), 4], circle![(4, 4), 4.0,]];

static POLYGONS: [Polygon<S>; 6] = [
    polygon![(0, 0), (8, 0), (8, 8)],
    polygon![(0, 0), (8, 0), (8, 8),],
    polygon![indexed: (0, 0), (8, 0), (8, 8)],
    polygon![indexed: (0, 0), (8, 0), (8, 8),],
    polygon!(POINTS),
    polygon!(indexed: POINTS),
];

static POLYLINES: [Polyline<S>; 6] = [
    polyline![(0, 0), (8, 0), (8, 8)],
    polyline![(0, 0), (8, 0), (8, 8),],
    polyline![indexed: (0, 0), (8, 0), (8, 8)],
    polyline![indexed: (0, 0), (8, 0), (8, 8),],
    polyline!(POINTS),
    polyline!(indexed: POINTS),
];

// A constant may borrow only what has no interior mutability.
const UP: Vector<S> = vector!(0, -1);
const TILES: &[Tile<S>] =
    &[Tile::EMPTY, Tile::SOLID.one_way(UP), Tile::shaped(Shape::Polygon(polygon!(POINTS)))];
const WALLS: &[Obstacle<S>] = &[Obstacle::new(Shape::Aabb(DOORS[0]), 7).one_way(UP)];
const RULES: &SlideRules<S> =
    &SlideRules::new().with_floors(UP, 1, 1).snapping(vector!(0, 2)).dropping_through();
const QUARTER_TURN: &Transform = &Transform::rotation(Angle::from_degrees(90));
const BODIES: &BroadPhase<S, 4> = &BroadPhase::new();
const SWEEP: EdgeSweep<S, 8> = EdgeSweep::new();

/// Nothing is dropped, or a constant could not leave `buffer` behind.
const WINDING: Winding = {
    let mut buffer = PolygonBuf::<S, 3>::new();
    assert!(buffer.push(POINTS[0]).is_ok() && buffer.push(POINTS[1]).is_ok());
    assert!(buffer.push(POINTS[2]).is_ok());
    match buffer.as_polygon() {
        Ok(polygon) => polygon.winding(),
        Err(_) => panic!("a triangle is a polygon"),
    }
};

const SIDE: Orientation = Segment::new(POINTS[0], POINTS[1]).orientation(POINTS[2]);

/// The macros that borrow nothing work where the scalar is a parameter.
fn generic<S: Scalar>() -> (Aabb<S>, Circle<S>, Point<S>) {
    (aabb![(0, 0), (4, 8)], circle![(0, 4), 4], point!(4, 0) + vector!(0, 4))
}

pub fn run() {
    assert_eq!((STEP[0], DOORS[0], COINS[0]), (STEP[1], DOORS[1], COINS[1]));
    assert!(POLYGONS.iter().all(|polygon| polygon.vertices().eq(POINTS)));
    assert!(POLYLINES.iter().all(|line| line.vertices().eq(POINTS) && !line.is_closed()));
    assert_eq!((WINDING, SIDE), (Winding::CounterClockwise, Orientation::Left));
    assert_eq!(QUARTER_TURN.apply(POINTS[1], Point::ZERO), Ok(point!(0, 8)));
    assert!(BODIES.is_empty() && TileGrid::new(&[2_u8], 1, DOORS[0], TILES).is_ok());
    assert!(COINS[0].move_and_slide(UP, WALLS, RULES).is_ok_and(|slide| slide.offset() == UP));

    let mut sweep = SWEEP;
    assert!(sweep.candidates(&POLYGONS[0], &POLYLINES[0], None).is_ok());
    let (door, coin, on_both) = generic::<i16>();
    assert_eq!([door.locate(on_both), coin.locate(on_both)], [Location::Boundary; 2]);
}
