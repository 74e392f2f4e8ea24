//! WKT and GeoJSON on a plane, and rounding.

use crate::*;

const SQUARE: &str = "(0 0, 90 0, 90 90, 0 90, 0 0)";

fn wkt(text: &str) -> PathBuf {
    file("land.wkt", text)
}

fn geojson(text: &str) -> Result<Baked, Error> {
    baker("i32").planar().bake(file("land.geojson", text))
}

#[test]
fn holes_islands_and_parts_make_one_region() {
    let rings = [
        [0, 0, 90, 0, 90, 90, 0, 90],
        [10, 10, 60, 10, 60, 60, 10, 60],
        [20, 20, 30, 20, 30, 30, 20, 30],
        [90, 90, 99, 90, 99, 99, 90, 99],
    ];
    let closed =
        rings.map(|ring| ring.chunks(2).cycle().take(5).map(<[_]>::to_vec).collect::<Vec<_>>());
    let [border, hole, island, corner] = closed;
    let json = format!("{:?}", [vec![border, hole], vec![island], vec![corner]]);
    let from_json =
        geojson(&format!(r#"{{"type": "MultiPolygon", "coordinates": {json}}}"#)).unwrap();
    let from_text = bake(wkt(&format!(
        "MULTIPOLYGON (({SQUARE}, (10 10, 60 10, 60 60, 10 60, 10 10)),
            ((20 20, 30 20, 30 30, 20 30, 20 20)), ((90 90, 99 90, 99 99, 90 99, 90 90)))"
    )));
    for baked in [from_json, from_text] {
        let land = item(&baked, "LAND");
        assert!(land.starts_with("ok(Region::new(") && outlines(&land) == rings, "{land}");
    }
}

#[test]
fn lines_points_and_collections() {
    let text = format!(
        "\u{FEFF}gate\tPOINT Z (1 2 3)\r\n\r\n\"two paths\"\tmultilinestring ((0 0, 1 1), (5 5, 6 6))\r\n\
         SRID=28992;GEOMETRYCOLLECTION (POLYGON ({SQUARE}), MULTIPOINT (7 8, 9 10))\r\n"
    );
    let baked = bake(wkt(&text));
    let points = ["GATE", "LAND", "LAND_2"].map(|name| item(&baked, name));
    assert_eq!(points, ["point(1, 2)", "point(7, 8)", "point(9, 10)"]);
    assert_eq!(outlines(&item(&baked, "TWO_PATHS_PART_2")), [[5, 5, 6, 6]]);
    assert_eq!([item(&baked, "TWO_PATHS_ID"), item(&baked, "LAND_3_ID")], ["2", "3"]);
    assert_eq!(baked.notes(), ["skipped the heights: only x and y are baked"]);
}

#[test]
fn a_feature_takes_only_its_name_from_its_properties() {
    let feature = r#"{"type": "Feature", "properties": {"NAME": 66, "oneway": "yes", "radius": 30, "blank": null}, "geometry":
        {"type": "GeometryCollection", "geometries": [{"type": "LineString", "coordinates": [[0, 0, 5], [1, 1, 5]]}]}}"#;
    let baked =
        geojson(&format!(r#"{{"type": "FeatureCollection", "features": [{feature}]}}"#)).unwrap();
    assert_eq!(item(&baked, "OBJECTS"), "[ Obstacle::new(Shape::Polyline(ITEM_66), ITEM_66_ID), ]");
    let unread = r#"skipped the properties ["oneway", "radius"]: only the name is read"#;
    assert_eq!(baked.notes(), ["skipped the heights: only x and y are baked", unread]);
}

#[test]
fn numbers_round_to_nearest_and_ties_go_up() {
    for (scalar, expected) in [
        ("i16", "point(-1, 3)"),
        ("I24F8", "point(-384, 691)"),
        ("agb::fixnum::Num<i32, 4>", "point(-24, 43)"),
        ("I32F32", "point(-6442450944, 11596411699)"),
        ("f32", "point(-1.5, 2.7)"),
    ] {
        let baked =
            baker(scalar).bake(wkt(&format!("it\tPOINT (-1.5 2.7)\nPOLYGON ({SQUARE})"))).unwrap();
        assert_eq!(item(&baked, "IT"), expected);
        assert!(baked.notes()[0].starts_with("rounding to "));
    }
    let baked = baker("I24F8").bake(wkt("LINESTRING (0 0, 1 2.7)")).unwrap();
    assert_eq!(baked.notes(), ["rounding to I24F8 changed no number by more than 0.00079"]);
}

#[test]
fn the_whole_range_is_accepted_and_no_more() {
    let line =
        |scalar: &str, x: &str| baker(scalar).bake(wkt(&format!("\nLINESTRING (0 0, {x} 0)")));
    assert!(line("i32", "-2147483648").unwrap().to_c().unwrap().contains("{INT32_MIN, 0}"));
    assert_eq!(outlines(&item(&line("I8F8", "127.997").unwrap(), "LAND")), [[0, 0, 32767, 0]]);
    for (scalar, x) in [
        ("i32", "2147483648"),
        ("I8F8", "127.999"),
        ("i16", "-32769"),
        ("f32", "1e39"),
        ("f64", "1e999"),
        ("i64", "9007199254740993"),
    ] {
        assert_refused(line(scalar, x), &["land.wkt: line 2", "out of the range of", scalar]);
    }
}

#[test]
fn rings_that_do_not_make_an_area_are_refused() {
    for (text, cause) in [
        (
            format!("POLYGON ({SQUARE}, (80 10, 99 10, 80 20, 80 10))"),
            "ring 1 crosses or runs along ring 2",
        ),
        (
            format!("POLYGON ({SQUARE}, (0.3 10, 9 10, 0.3 20, 0.3 10))"),
            "ring 2 once rounded to i32",
        ),
        (format!("POLYGON ({SQUARE}, (5 5, 5.2 5, 5 5.2, 5 5))"), "ring 2: once rounded"),
        (format!("POLYGON ({SQUARE}, (95 0, 99 0, 95 9, 95 0))"), "ring 2 is a hole in no part"),
        (
            format!("MULTIPOLYGON (({SQUARE}), ((1 1, 9 1, 1 9, 1 1)))"),
            "ring 2 lies inside another part",
        ),
        ("POLYGON EMPTY".into(), "no geometry"),
    ] {
        assert_unbakeable(
            wkt(&format!("POINT (0 0)\nfield\t{text}")),
            &[r#"line 2 "field": "#, cause],
        );
    }
}

#[test]
fn text_that_is_not_understood_is_refused_with_its_place() {
    for (text, cause) in [
        ("POINT (1 2) POINT (3 4)", r#""POINT (3 4)" follows the shape"#),
        ("POLYGON ((0 0, 1 0, 0 1)", "never closed"),
        ("POINT (1 2 3)", "POINT Z"),
        ("name\twkt", "is not WKT"),
    ] {
        assert_unbakeable(wkt(&format!("\n\n{text}")), &["line 3", cause]);
    }
    assert_unbakeable(wkt("POINT (1 2)"), &["nothing to bake"]);
    assert_unbakeable(file("land.kml", ""), &["land.kml", ".tmx", ".geojson", ".wkt"]);
    assert_refused(baker("i32").solid_layer("a").bake(wkt("")), &["--layer is for"]);
    assert_refused(geojson("{\n\"type\": \"Point\",\n}"), &["not GeoJSON", "line 3"]);
    assert_refused(
        geojson(r#"{"type": "Feature", "properties": {"name": "x"}, "geometry": null}"#),
        &[r#"feature 1 "x": it has no geometry"#],
    );
    assert_refused(
        geojson(r#"{"type": "FeatureCollection", "features": []}"#),
        &["nothing to bake"],
    );
}

#[test]
fn scalars_that_the_library_or_c_lacks_are_refused() {
    for name in ["u32", "i8", "I24F9", "I0F32", "U24F8", "agb::fixnum::Num<i64,8>", "i32; evil"] {
        assert_refused(Baker::new(name), &[name.split(' ').next().unwrap(), "not a scalar"]);
    }
    for name in ["i16", "I32F32", "f32"] {
        assert_refused(
            baker(name).bake(wkt("LINESTRING (0 0, 1 1)")).unwrap().to_c(),
            &["32-bit", name],
        );
    }
}
