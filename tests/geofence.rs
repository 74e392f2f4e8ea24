//! The geofence example's map, against geodesics on the WGS 84 ellipsoid.

#[path = "../examples/geofence/src/map.rs"]
mod map;

use geographiclib_rs::{DirectGeodesic, Geodesic};
use map::{DEGREE, MAX_LATITUDE, Map, Position, REACH};

fn travel(from: Position, bearing: f64, centimetres: f64) -> Position {
    let degree = f64::from(DEGREE);
    let [north, east] = [from.latitude, from.longitude].map(|angle| f64::from(angle) / degree);
    let (north, east) = Geodesic::wgs84().direct(north, east, bearing, centimetres / 100.0);
    let [latitude, longitude] = [north, east].map(|angle: f64| (angle * degree).round() as i32);
    Position { latitude, longitude }
}

#[test]
fn a_margin_is_the_same_in_every_direction() {
    let compass = || (0..8).map(|step| f64::from(step) * 45.0);
    for latitude in (-MAX_LATITUDE..=MAX_LATITUDE).step_by(10 * DEGREE as usize) {
        let tolerance = if latitude.abs() <= 60 * DEGREE { 0.003 } else { 0.01 };
        for longitude in [-180 * DEGREE, 0, 180 * DEGREE - 1] {
            let origin = Position { latitude, longitude };
            let map = Map::around(origin).unwrap();
            for outward in compass() {
                // To a side or a corner of the square that the map covers.
                let stretch = if outward % 90.0 == 0.0 { 1.0 } else { 2_f64.sqrt() };
                let start = travel(origin, outward, f64::from(REACH) * stretch);
                for (bearing, margin) in compass().flat_map(|it| [(it, 1_000.0), (it, 50_000.0)]) {
                    let step = map.place(travel(start, bearing, margin)) - map.place(start);
                    let error = f64::from(step.x).hypot(step.y.into()) - margin;
                    assert!(error.abs() <= margin * tolerance + 2.0, "{start:?}: {error} cm");
                }
            }
        }
    }
}

#[test]
fn the_far_side_of_the_earth_does_not_wrap() {
    let place = |origin, latitude, longitude| {
        let map = Map::around(Position { latitude: origin, longitude: 0 }).unwrap();
        map.place(Position { latitude, longitude })
    };
    assert!(place(0, 0, 180 * DEGREE - 1).x > 2_000_000_000);
    assert!(place(MAX_LATITUDE, -90 * DEGREE, 0).y < -1_800_000_000);
}

#[test]
fn there_is_no_map_near_a_pole_or_off_the_earth() {
    for (latitude, longitude) in [(MAX_LATITUDE + 1, 0), (i32::MIN, 0), (0, 180 * DEGREE + 1)] {
        assert!(Map::around(Position { latitude, longitude }).is_none());
    }
}
