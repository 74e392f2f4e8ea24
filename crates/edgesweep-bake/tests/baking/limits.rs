//! Input past each of the manual's limits.

use crate::*;

#[test]
fn bytes() {
    let path = file("big.wkt", "");
    fs::File::options().write(true).open(&path).unwrap().set_len((32 << 20) + 1).unwrap();
    assert_unbakeable(path, &["big.wkt", "limit of 33554432 bytes"]);
    assert_unbakeable(map(r#"<tileset firstgid="1" source="big.wkt"/>"#), &["big.wkt", "bytes"]);
}

#[test]
fn stated_sizes_are_refused_before_anything_is_unpacked() {
    let huge =
        row(&[1]).replace(r#"width="1" height="1""#, r#"width="4000000000" height="4000000000""#);
    assert_unbakeable(map(&(tileset("", "") + &huge)), &["ground", "limit of 4194304 cells"]);
    let huge = tileset("", "").replace(r#"tilecount="4""#, r#"tilecount="4000000000""#);
    assert_unbakeable(map(&huge), &["line 2", "limit of 262144 tiles"]);
    for (x, cause) in [("2000000", "4194304 cells"), ("2147483647", "from the origin")] {
        let chunk = |x: &str| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
        let layer = row(&[1]).replace(">1<", &format!(">{}{}<", chunk("0"), chunk(x)));
        let attributes = r#"orientation="orthogonal" tilewidth="1" tileheight="1" infinite="1""#;
        assert_unbakeable(map_with(attributes, &(tileset("", "") + &layer)), &["ground", cause]);
    }
}

#[test]
fn shapes_and_vertices() {
    let cause = ["limit of 16384 shapes"];
    assert_unbakeable(file("many.wkt", "POINT(0 0)\n".repeat(16385)), &cause);
    assert_unbakeable(map(&things(&"<object/>".repeat(16385))), &cause);
    let polygon = format!(r#"<object><polygon points="{}0,0"/></object>"#, "0,0 ".repeat(1 << 20));
    assert_unbakeable(map(&things(&polygon)), &["line 2", "limit of 1048576 vertices"]);
}

#[test]
fn nesting() {
    let cause = ["limit of 64 levels"];
    assert_unbakeable(map(&"<group>".repeat(100_000)), &cause);
    assert_unbakeable(file("deep.wkt", "GEOMETRYCOLLECTION(".repeat(100_000)), &cause);
    let deep = r#"{"type": "GeometryCollection", "geometries": ["#.repeat(100_000);
    assert_unbakeable(file("deep.geojson", deep), &["recursion limit"]);
}

#[test]
fn columns_in_c() {
    let wide = bake(map(&(tileset("", "") + &row(&[1; 65536]))));
    assert_refused(wide.to_c(), &["ground", "65535 columns"]);
}
