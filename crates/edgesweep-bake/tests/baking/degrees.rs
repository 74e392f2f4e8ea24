//! Longitude and latitude.

use fastrand::Rng;
use geographiclib_rs::{Geodesic, InverseGeodesic};

use crate::*;

fn path(places: &[[f64; 2]]) -> PathBuf {
    file("path.geojson", format!(r#"{{"type": "LineString", "coordinates": {places:?}}}"#))
}

/// The stated error, and the worst that any two of the places show, in millimetres a kilometre.
fn errors([longitude, latitude]: [f64; 2], places: &[[f64; 2]]) -> (f64, f64) {
    let baked = baker("I32F32").origin(longitude, latitude).bake(path(places)).unwrap();
    let stated =
        baked.notes()[0].split_once("at most ").unwrap().1.split_once(" mm in a kilometre");
    let numbers = outlines(&item(&baked, "PATH")).remove(0);
    let metres = numbers.chunks(2).map(|it| [it[0], it[1]].map(|raw| raw as f64 / 2_f64.powi(32)));
    let pairs: Vec<_> = places.iter().zip(metres).collect();
    let mut worst = 0_f64;
    for (count, (a, [x, y])) in pairs.iter().enumerate() {
        for (b, [u, v]) in &pairs[..count] {
            let real: f64 = Geodesic::wgs84().inverse(a[1], a[0], b[1], b[0]);
            worst = worst.max(((x - u).hypot(y - v) / real - 1.0).abs() * 1e6);
        }
    }
    (stated.unwrap().0.parse().unwrap(), worst)
}

#[test]
fn distances_are_within_the_stated_error() {
    let mut rng = Rng::with_seed(1);
    for origin in [[0.0, 0.0], [8.54, 47.39], [-70.6, -33.4], [179.999, 60.0], [15.6, 78.2]] {
        // The last is a strip along a parallel, where the scale is true and only the bow counts.
        for reach in [[0.001, 0.001], [0.1, 0.1], [2.0, 2.0], [3.0, 0.0]] {
            let mut place = |_| {
                let [east, north] = reach.map(|it| it * (2.0 * rng.f64() - 1.0));
                [(origin[0] + east + 180.0) % 360.0 - 180.0, origin[1] + north]
            };
            let (stated, worst) = errors(origin, &(0..24).map(&mut place).collect::<Vec<_>>());
            assert!(worst <= stated, "{origin:?} {reach:?}: {worst} is over {stated}");
            let is_loose = stated > 4.0 * worst + 1.0 && reach == [0.1, 0.1];
            assert!(!is_loose, "{origin:?}: {worst} is far under {stated}");
        }
    }
}

#[test]
fn the_manuals_table() {
    for (latitude, row) in [(0.0, [1.0, 3.0]), (45.0, [160.0, 1600.0]), (60.0, [280.0, 2800.0])] {
        for (kilometres, listed) in [1.0, 10.0].into_iter().zip(row) {
            let north = kilometres / 111.2;
            let east = north / f64::to_radians(latitude).cos();
            let (stated, _) =
                errors([0.0, latitude], &[[-east, latitude - north], [east, latitude + north]]);
            assert!((0.95 * listed..=listed).contains(&stated), "{latitude}: {stated}");
        }
    }
}

#[test]
fn degrees_are_never_taken_for_metres_or_the_reverse() {
    let zurich = || path(&[[8.54, 47.39], [8.55, 47.4]]);
    assert_unbakeable(zurich(), &["feature 1", "--origin 8.54,47.39", "--planar"]);
    assert_unbakeable(
        file("a.wkt", "SRID=4326;LINESTRING (1 2, 3 4)"),
        &["line 1", "--origin 1,2"],
    );
    assert_refused(baker("i32").origin(47.39, 8.54).bake(zurich()), &["Longitude comes first"]);
    assert_refused(baker("i32").origin(8.54, 147.0).bake(zurich()), &["latitude within ±89"]);
    assert_refused(baker("i32").origin(f64::NAN, 0.0).bake(zurich()), &["longitude within ±180"]);
    let grid = path(&[[155000.0, 463000.0], [155001.0, 463000.0]]);
    assert_unbakeable(grid.clone(), &["not a longitude", "--planar"]);
    assert_refused(baker("i32").origin(5.4, 52.2).bake(grid), &["not a longitude", "--planar"]);
}
