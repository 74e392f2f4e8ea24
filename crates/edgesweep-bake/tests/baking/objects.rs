//! Object layers.

use crate::*;

/// The value of an object with the id 7, at (100, 200).
fn object(attributes: &str, body: &str) -> Result<String, Error> {
    let object =
        format!(r#"<object id="7" name="it" x="100" y="200" {attributes}>{body}</object>"#);
    let tiles = shaped(r#"<object x="1" y="2" width="4" height="8"/>"#);
    Ok(item(&baker("i32").bake(map(&(tileset("", &tiles) + &things(&object))))?, "IT"))
}

#[test]
fn each_kind_of_shape() {
    let size = r#"width="30" height="10""#;
    assert_eq!(object(size, "").unwrap(), "aabb(100, 200, 130, 210)");
    let circle = object(r#"width="8" height="8""#, "<ellipse/>").unwrap();
    assert_eq!(circle, "ok(Circle::new(point(104, 204), number(4)))");
    let capsule = object(size, "<capsule/>").unwrap();
    assert_eq!(
        capsule,
        "ok(Capsule::new(Segment::new(point(105, 205), point(125, 205)), number(5)))"
    );
    let line = object("", r#"<polyline points="0,0 5,-5 9,0"/>"#).unwrap();
    assert!(outlines(&line) == [[100, 200, 105, 195, 109, 200]] && line.contains("to_polyline"));
    // Repeats are dropped, and a convex ring starts at a corner.
    let ring = object("", r#"<polygon points="4,0 8,0 8,0 0,8 0,0 4,0"/>"#).unwrap();
    assert!(
        outlines(&ring) == [[108, 200, 100, 208, 100, 200, 104, 200]]
            && ring.contains("to_polygon")
    );
}

#[test]
fn objects_turn_clockwise_about_their_position() {
    let turned = |degrees: &str| {
        object(&format!(r#"width="50" height="10" rotation="{degrees}""#), "").unwrap()
    };
    assert_eq!(turned("90"), "aabb(90, 200, 100, 250)");
    assert_eq!(turned("-180"), "aabb(50, 190, 100, 200)");
    // The angle of a 3-4-5 triangle.
    assert_eq!(outlines(&turned("36.8699")), [[100, 200, 140, 230, 134, 238, 94, 208]]);
    let circle = object(r#"width="10" height="10" rotation="36.8699""#, "<ellipse/>").unwrap();
    assert_eq!(circle, "ok(Circle::new(point(101, 207), number(5)))");
}

#[test]
fn an_ellipse_becomes_a_polygon_within_a_quarter_pixel() {
    let baked = baker("I16F16")
        .bake(map(&things(
            r#"<object id="3" name="pond" width="200" height="40"><ellipse/></object>"#,
        )))
        .unwrap();
    let ring = outlines(&item(&baked, "POND")).remove(0);
    let vertices: Vec<_> =
        ring.chunks(2).map(|it| [it[0], it[1]].map(|it| it as f64 / 65536.0)).collect();
    let note =
        format!("object 3 \"pond\": the ellipse became a polygon of {} vertices", vertices.len());
    assert!(baked.notes()[0].contains(&note));
    for [x, y] in &vertices {
        assert!((((x - 100.0) / 100.0).hypot((y - 20.0) / 20.0) - 1.0).abs() < 1e-5);
    }
    for step in 0..1000 {
        let (sin, cos) = (f64::from(step) * std::f64::consts::TAU / 1000.0).sin_cos();
        let [x, y] = [100.0 + 100.0 * cos, 20.0 + 20.0 * sin];
        let gap = |(&[ax, ay], &[bx, by]): (&[f64; 2], &[f64; 2])| {
            let (dx, dy) = (bx - ax, by - ay);
            let along = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            (ax + along * dx - x).hypot(ay + along * dy - y)
        };
        assert!(
            vertices.iter().zip(vertices.iter().cycle().skip(1)).map(gap).any(|gap| gap <= 0.25)
        );
    }
}

#[test]
fn a_tile_object_has_its_tiles_shapes_scaled_flipped_and_turned() {
    for (attributes, expected) in [
        (r#"gid="1" width="16" height="16""#, "aabb(101, 186, 105, 194)"),
        (r#"gid="1""#, "aabb(101, 186, 105, 194)"),
        (r#"gid="1" width="32" height="48""#, "aabb(102, 158, 110, 182)"),
        (r#"gid="2147483649" width="16" height="16""#, "aabb(111, 186, 115, 194)"),
        (r#"gid="1073741825" width="16" height="16""#, "aabb(101, 190, 105, 198)"),
        (r#"gid="1" width="16" height="16" rotation="90""#, "aabb(106, 201, 114, 205)"),
        (r#"gid="2" width="32" height="8""#, "aabb(100, 192, 132, 200)"),
    ] {
        assert_eq!(object(attributes, "").unwrap(), expected, "{attributes}");
    }
    let centred =
        tileset(r#"objectalignment="center""#, "") + &things(r#"<object name="it" gid="1"/>"#);
    assert_eq!(item(&bake(map(&centred)), "IT"), "aabb(-8, -8, 8, 8)");
    assert_refused(object(r#"gid="9""#, ""), &["object 7", "has no tile 8"]);
    assert_unbakeable(map(&things(r#"<object gid="1"/>"#)), &["line 2", "no tileset"]);
}

#[test]
fn templates_give_defaults() {
    let sensor = properties(&[("sensor", "true")]);
    file(
        "parts/coin.tx",
        format!(
            r#"<template><object name="coin" width="8" height="8">{sensor}<ellipse/></object></template>"#
        ),
    );
    file("parts/set.tsx", tileset("", "").replace(r#"firstgid="1""#, ""));
    file(
        "parts/block.tx",
        r#"<template><tileset firstgid="1" source="set.tsx"/><object name="block" gid="2" width="16" height="16"/></template>"#,
    );
    let objects = r#"<object id="1" template="parts/coin.tx" x="10"/>
        <object id="2" template="parts/coin.tx" name="big" width="20" height="20"/>
        <object id="3" template="parts/block.tx" y="16"/>"#;
    let baked = bake(map(&things(objects)));
    assert_eq!(item(&baked, "COIN"), "ok(Circle::new(point(14, 4), number(4)))");
    assert_eq!(item(&baked, "BIG"), "ok(Circle::new(point(10, 10), number(10)))");
    assert_eq!(item(&baked, "BLOCK"), "aabb(0, 0, 16, 16)");
    assert!(item(&baked, "OBJECTS").contains("(Shape::Circle(BIG), BIG_ID).into_sensor()"));

    file("loop.tx", r#"<template><object template="./loop.tx"/></template>"#);
    assert_unbakeable(map(&things(r#"<object template="loop.tx"/>"#)), &["loop.tx", "in a circle"]);
}

#[test]
fn points_in_any_layer_become_constants() {
    let points = r#"<objectgroup name="marks" offsetx="5"><object name="player-start" x="1" y="2"><point/></object>
        <object type="Enemy" x="3" y="4"/><object id="9"><point/></object></objectgroup>"#;
    let baked = bake(map(&(tileset("", "") + &row(&[1]) + points)));
    let constants = ["PLAYER_START", "ENEMY", "OBJECT_9"].map(|name| item(&baked, name));
    assert_eq!(constants, ["point(6, 2)", "point(8, 4)", "point(5, 0)"]);
    assert!(baked.to_c().unwrap().contains("es_point baked_map_player_start = {6, 2};"));
}

#[test]
fn properties_say_whether_and_how_an_object_blocks() {
    let calls = |layer: &[(&str, &str)], own: &[(&str, &str)]| {
        let (layer, own) = (properties(layer), properties(own));
        let body = format!(
            r#"<objectgroup name="things">{layer}<object id="7" name="it" width="1" height="1">{own}</object></objectgroup>"#
        );
        let objects = item(&baker("i32").bake(map(&body))?, "OBJECTS");
        Ok(objects.split_once("IT_ID)").unwrap().1.trim_end_matches(", ]").to_owned())
    };
    let solid = [("solid", "true")];
    assert_eq!(calls(&[], &solid).unwrap(), "");
    assert_eq!(calls(&[("sensor", "true")], &[]).unwrap(), ".into_sensor()");
    assert_eq!(calls(&[("sensor", "true")], &[("sensor", "false")]).unwrap(), "");
    assert_eq!(
        calls(&solid, &[("oneWay", " Left")]).unwrap(),
        ".one_way(point(-1, 0).to_vector())"
    );
    assert_eq!(calls(&solid, &[("layers", "0x80000001")]).unwrap(), ".on_layers(0x80000001)");
    assert_refused(calls(&solid, &[("solid", "false")]), &["nothing to bake"]);
    for (name, value) in [
        ("solid", "maybe"),
        ("sensor", ""),
        ("one_way", "north"),
        ("layers", "0"),
        ("layers", "water"),
    ] {
        assert_refused(
            calls(&solid, &[(name, value)]),
            &[r#"layer "things", object 7 "it""#, name, value],
        );
    }
}

#[test]
fn edges_that_meet_in_the_file_meet_once_baked() {
    let objects = r#"<object name="a" x="1000.1" width="5.3" height="1"/><object name="b" x="1005.4" width="1" height="1"/>"#;
    let baked = baker("f64").bake(map(&things(objects))).unwrap();
    assert_eq!(item(&baked, "A"), "aabb(1000.1, 0.0, 1005.4, 1.0)");
    assert_eq!(item(&baked, "B"), "aabb(1005.4, 0.0, 1006.4, 1.0)");
}

#[test]
fn what_cannot_be_baked_is_refused_by_name() {
    for (attributes, body, cause) in [
        ("", r#"<polygon points="0,0 9,9 9,0 0,9"/>"#, "crosses or runs along itself"),
        // Simple, until its notch is rounded onto the far side.
        ("", r#"<polygon points="0,0 10,0 10,9 5,0.3 0,9"/>"#, "itself once rounded to i32"),
        ("", r#"<polygon points="0,0 5,0.2 9,0"/>"#, "once rounded to i32"),
        ("", r#"<polyline points="0,0 0.2,0"/>"#, "once rounded to i32"),
        (r#"width="9" height="0.2""#, "", "has no area"),
        (r#"width="0.4" height="0.4""#, "<ellipse/>", "the radius is 0"),
        (r#"width="3e9" height="1""#, "", "3000000100.0 is out of the range of i32"),
        (r#"width="3e9" height="3e9""#, "<ellipse/>", "out of the range of i32"),
        (r#"width="1e9" height="1""#, "<ellipse/>", "over 4096 vertices"),
        (r#"width="NaN" height="1""#, "", "NaN is out of the range"),
        (r#"width="9" height="9""#, "<text>Hello</text>", "text cannot collide"),
    ] {
        assert_refused(
            object(attributes, body),
            &[r#"map.tmx: layer "things", object 7 "it": "#, cause],
        );
    }
}

#[test]
fn an_object_has_its_tiles_class_and_properties_unless_it_sets_its_own() {
    let (sensor, hollow) = (properties(&[("sensor", "true")]), properties(&[("solid", "false")]));
    let tiles = format!(r#"<tile id="0" type="Coin">{sensor}</tile><tile id="1">{hollow}</tile>"#);
    let objects = format!(
        r#"<objectgroup name="items"><object id="1" gid="1"/><object id="2" gid="1">{hollow}</object>
        <object id="3" gid="2"/><object id="4" gid="2">{SOLID}</object></objectgroup>"#
    );
    let baked = bake(map(&(tileset("", &tiles) + &objects)));
    let expected = "[ Obstacle::new(Shape::Aabb(COIN), COIN_ID).into_sensor(), \
                    Obstacle::new(Shape::Aabb(OBJECT_4), OBJECT_4_ID), ]";
    assert_eq!(item(&baked, "OBJECTS"), expected);
    assert_eq!(
        baked.notes(),
        [r#"skipped 2 of 4 objects in the layer "items" for not being solid"#]
    );
}
