//! Tile layers, and which layers are baked.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::*;

const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// It has no symmetry.
const WEDGE: &str = r#"<object id="1" x="1" y="2"><polygon points="0,0 8,0 0,3"/></object>"#;

fn encoded(attributes: &str, data: &str) -> PathBuf {
    let layer = format!(
        r#"<layer name="ground" width="3" height="1">{SOLID}<data {attributes}>{data}</data></layer>"#
    );
    map(&(tileset("", "") + &layer))
}

#[test]
fn a_tile_with_no_shapes_fills_its_cell() {
    let baked = bake(map(&(tileset("", "") + &row(&[1, 0, 4 | ACROSS]))));
    assert_eq!(cells(&baked, "GROUND"), ["true", "false", "true"]);
    assert!(
        item(&baked, "GROUND")
            .starts_with("tile_map!(blocks: &[ 1, 0, 1, ], 3, aabb(0, 0, 16, 16)")
    );
    assert_eq!((item(&baked, "LEVEL"), baked.notes()), ("&GROUND".into(), &[][..]));
}

#[test]
fn a_tile_may_have_several_shapes_that_overhang() {
    let shapes = r#"<object x="7" y="4" width="2" height="20"/><object x="3" y="-5" width="10" height="10"><ellipse/></object>"#;
    let baked = bake(map(&(tileset("", &shaped(shapes)) + &row(&[1, 2]))));
    let both = "Tile::from_shapes(const { &[Shape::Aabb(aabb(7, 4, 9, 24)), Shape::Circle(ok(Circle::new(point(8, 0), number(5))))] })";
    assert_eq!(cells(&baked, "GROUND"), [both, "Tile::SOLID"]);
    assert!(baked.to_c().unwrap().contains(", 3, 0, -5, 16, 24, 0u, 0)"), "the reach");
}

#[test]
fn all_eight_flips() {
    let flips = [0, ACROSS, DOWN, ACROSS | DOWN];
    let ids: Vec<_> =
        [0, DIAGONAL].into_iter().flat_map(|it| flips.map(|flip| 1 | it | flip)).collect();
    let baked = bake(map(&(tileset("", &shaped(WEDGE)) + &row(&ids))));
    let expected = [
        [1, 2, 9, 2, 1, 5],
        [15, 2, 7, 2, 15, 5],
        [1, 14, 9, 14, 1, 11],
        [15, 14, 7, 14, 15, 11],
        [2, 1, 2, 9, 5, 1],
        // A quarter turn clockwise, and one the other way.
        [14, 1, 14, 9, 11, 1],
        [2, 15, 2, 7, 5, 15],
        [14, 15, 14, 7, 11, 15],
    ];
    assert_eq!(outlines(&cells(&baked, "GROUND").concat()), expected);
}

#[test]
fn a_tile_of_another_size_stands_on_the_bottom_left_corner() {
    let wedges = |attributes: &str, body: &str| {
        let tall = tileset(attributes, &(shaped(WEDGE) + body))
            .replace(r#"tileheight="16""#, r#"tileheight="32""#);
        outlines(&cells(&bake(map(&(tall + &row(&[1, 1 | DIAGONAL])))), "GROUND").concat())
    };
    assert_eq!(wedges("", ""), [[1, -14, 9, -14, 1, -11], [2, 1, 2, 9, 5, 1]]);
    assert_eq!(wedges("", r#"<tileoffset x="100" y="10"/>"#)[0], [101, -4, 109, -4, 101, -1]);
    assert_eq!(wedges(r#"tilerendersize="grid""#, "")[0], [1, 1, 9, 1, 1, 3]);
    let fitted = wedges(r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#, "");
    assert_eq!(fitted[0], [5, 1, 9, 1, 5, 3]);
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let bytes = [2, 0, 1 | DOWN].map(u32::to_le_bytes).concat();
    let (mut zlib, mut gzip) =
        (ZlibEncoder::new(Vec::new(), <_>::default()), GzEncoder::new(Vec::new(), <_>::default()));
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    for (attributes, bytes) in [
        ("", bytes),
        (r#"compression="zlib""#, zlib.finish().unwrap()),
        (r#"compression="gzip""#, gzip.finish().unwrap()),
    ] {
        let text = format!("\r\n   {}\r\n  ", BASE64_STANDARD.encode(bytes));
        let baked = bake(encoded(&format!(r#"encoding="base64" {attributes}"#), &text));
        assert_eq!(cells(&baked, "GROUND"), ["true", "false", "true"]);
    }
}

#[test]
fn cells_that_cannot_be_read_are_refused() {
    let csv = r#"encoding="csv""#;
    for (attributes, data, cause) in [
        (csv, "1,1", "fewer cells than the 3"),
        (csv, "", "fewer cells than the 3"),
        (csv, "1,1,1,1", "more cells than the 3"),
        (csv, "1,x,1", "entry 2"),
        (csv, "1,1,5", r#"cell (2, 0): the tileset "set" has no tile 4"#),
        (r#"encoding="base64""#, "!", "not Base64"),
        (r#"encoding="base64" compression="zlib""#, "AAAAAAAA", "damaged"),
        (r#"encoding="base64" compression="zstd""#, "AAAA", "Tile Layer Format"),
        ("", r#"<tile gid="1"/>"#, "Tile Layer Format"),
    ] {
        assert_unbakeable(encoded(attributes, data), &[r#"layer "ground""#, cause]);
    }
    let late = tileset("", "").replace(r#"firstgid="1""#, r#"firstgid="9""#);
    assert_unbakeable(map(&(late + &row(&[9, 3]))), &["ground", "no tileset has the global id 3"]);
    assert_unbakeable(map(&row(&[1])), &["ground", "no tileset has the global id 1"]);
}

#[test]
fn an_infinite_map_is_cut_to_its_chunks() {
    let chunks = r#"<chunk x="-2" y="-1" width="2" height="1">1,0</chunk><chunk x="3" y="0" width="1" height="1">1</chunk>"#;
    let layer = format!(
        r#"<layer name="ground" width="9" height="9">{SOLID}<data encoding="csv">{chunks}</data></layer>"#
    );
    let attributes = r#"orientation="orthogonal" tilewidth="16" tileheight="8" infinite="1""#;
    let baked = bake(map_with(attributes, &(tileset("", "") + &layer)));
    assert!(item(&baked, "GROUND").contains("32, aabb(-256, -128, -240, -120)"));
    let filled = (0..).zip(cells(&baked, "GROUND")).filter(|(_, tile)| tile == "true");
    let places: Vec<_> = filled.map(|(index, _)| (index % 32 - 16, index / 32 - 16)).collect();
    assert_eq!(places, [(-2, -1), (3, 0)]);
}

#[test]
fn external_tilesets_are_found_beside_the_file_that_names_them() {
    file("sets/wedge.tsx", tileset("", &shaped(WEDGE)).replace(r#"firstgid="1""#, ""));
    let second = r#"<tileset firstgid="5" source="sets/wedge.tsx"/>"#;
    let baked = bake(map(&(tileset("", "") + second + &row(&[1, 5]))));
    let cells = cells(&baked, "GROUND");
    assert_eq!((&*cells[0], outlines(&cells[1])), ("Tile::SOLID", vec![vec![1, 2, 9, 2, 1, 5]]));

    assert_unbakeable(map(&second.replace("wedge", "lost")), &["map.tmx", "lost.tsx"]);
    file("sets/wedge.tsx", r#"{"type": "tileset"}"#);
    assert_unbakeable(map(second), &["wedge.tsx", "not XML"]);
}

#[test]
fn an_unset_colour_or_a_missing_picture_does_not_matter() {
    let unset = r#"<properties><property name="tint" type="color" value=""/></properties>"#;
    let sheet = tileset("", "").replace(r#"<image source="set.png" width="64" height="16"/>"#, "");
    for tileset in [tileset("", unset), sheet] {
        assert_eq!(cells(&bake(map(&(tileset + &row(&[1])))), "GROUND"), ["true"]);
    }
}

#[test]
fn groups_add_their_offsets_and_lend_their_properties() {
    let inner = row(&[1])
        .replace(SOLID, "")
        .replace("<layer", r#"<layer offsetx="1" offsety="2" visible="0""#);
    let own = properties(&[("solid", "true"), ("layers", "0b110")]);
    let body = format!(
        r#"<group name="a" offsetx="10">{own}<group name="b" offsety="-30">{inner}</group></group>"#
    );
    let baked = bake(map(&(tileset("", "") + &body)));
    assert!(item(&baked, "GROUND").contains("aabb(11, -28, 27, -12)"));
    assert_eq!(cells(&baked, "GROUND"), ["Tile::SOLID.on_layers(0x6)"]);
}

#[test]
fn a_tiles_properties_override_its_layers_and_turn_with_it() {
    let tile =
        |id: u32, all: &[(&str, &str)]| format!(r#"<tile id="{id}">{}</tile>"#, properties(all));
    let tiles = tile(0, &[("One-Way", "true")])
        + &tile(1, &[("sensor", "true"), ("layers", "8")])
        + &tile(2, &[("solid", "false")]);
    let layer = row(&[1, 1 | DOWN, 1 | DIAGONAL | ACROSS, 2, 3])
        .replace(SOLID, &properties(&[("solid", "1"), ("layers", "3")]));
    let baked = bake(map(&(tileset("", &tiles) + &layer)));
    let one_way =
        |side: &str| format!("Tile::SOLID.one_way(point({side}).to_vector()).on_layers(0x3)");
    let [up, down, right] = ["0, -1", "0, 1", "1, 0"].map(one_way);
    let expected = [&up, &down, &right, "Tile::SOLID.on_layers(0x8).into_sensor()", "Tile::EMPTY"];
    assert_eq!(cells(&baked, "GROUND"), expected);
    assert_eq!(baked.notes(), [r#"skipped tile 2 of "set", which is not solid"#]);
}

#[test]
fn one_tiles_shapes_must_block_alike() {
    let sensor =
        format!(r#"<object width="4" height="4">{}</object>"#, properties(&[("sensor", "true")]));
    let body = tileset("", &shaped(&(sensor + WEDGE))) + &row(&[1]);
    assert_unbakeable(map(&body), &[r#"cell (0, 0): tile 0 of "set": its shapes differ"#]);
}

#[test]
fn entries_widen_past_256_different_tiles() {
    let tile = |id| {
        format!(
            r#"<tile id="{id}"><objectgroup><object width="{}" height="1"/></objectgroup></tile>"#,
            id + 1
        )
    };
    for (count, bits) in [(255, 8), (256, 16)] {
        let ids: Vec<_> = (1..=count).collect();
        let baked =
            bake(map(&(tileset("", &(0..count).map(tile).collect::<String>()) + &row(&ids))));
        assert_eq!(
            cells(&baked, "GROUND").pop().unwrap(),
            format!("Tile::shaped(Shape::Aabb(aabb(0, 0, {count}, 1)))")
        );
        assert!(baked.to_rust().contains(&format!("Number, u{bits}>")));
        assert!(baked.to_c().unwrap().contains(&format!("uint{bits}_t")));
    }
}

#[test]
fn cells_ids_follow_the_objects() {
    let layers = row(&[1, 1])
        + &row(&[1]).replace("ground", "roof")
        + &things(r#"<object id="7" width="1" height="1"/>"#);
    let baked = bake(map(&(tileset("", "") + &layers)));
    assert!(item(&baked, "GROUND").ends_with("with_first_id(8)"));
    assert!(item(&baked, "ROOF").ends_with("with_first_id(11)"), "10 is the outside of the first");
    assert_eq!(item(&baked, "LEVEL"), "([&GROUND, &ROOF], &OBJECTS)");
}

#[test]
fn skipped_layers_are_listed_and_baking_nothing_is_an_error() {
    let plain = |name: &str| row(&[1]).replace(SOLID, "").replace("ground", name);
    let rest = r#"<imagelayer name="sun"/><objectgroup name="notes"><object width="1" height="1"/><object name="start"><point/></object></objectgroup>"#;
    let path = map(&(tileset("", "") + &plain("sky") + &plain("walls") + rest));
    assert_unbakeable(
        path.clone(),
        &["nothing to bake", "--layer", r#"["sky", "walls", "sun", "notes"]"#],
    );
    assert_refused(
        baker("i32").solid_layer("Walls").bake(&path),
        &[r#"no layer "Walls""#, r#""walls""#],
    );

    let baked = baker("i32").solid_layer("walls").bake(&path).unwrap();
    let skipped = [
        r#"skipped the layer "sky", which is not solid"#,
        r#"skipped the layer "sun", which is a picture"#,
        r#"skipped 1 of 2 objects in the layer "notes" for not being solid"#,
    ];
    assert_eq!(baked.notes(), skipped);
    assert!(skipped.iter().all(|note| baked.to_rust().contains(note)));
    assert_eq!(item(&baked, "LEVEL"), "&WALLS");
    assert_unbakeable(map(&(tileset("", "") + &row(&[0, 0]))), &["nothing to bake"]);
}

#[test]
fn maps_and_layers_with_no_plain_place_are_refused() {
    let body = tileset("", "") + &row(&[1]);
    for orientation in ["isometric", "staggered", "hexagonal"] {
        let attributes = format!(r#"orientation="{orientation}" tilewidth="16" tileheight="16""#);
        assert_unbakeable(map_with(&attributes, &body), &["map.tmx", orientation, "orthogonal"]);
    }
    assert_unbakeable(
        map(&body.replace("<layer", r#"<layer parallaxx="0.5""#)),
        &["ground", "parallax"],
    );
    assert_refused(
        baker("I8F8").bake(map(&(tileset("", "") + &row(&[1; 8])))),
        &["ground", "128.0 is out of the range of I8F8"],
    );
    assert_refused(baker("i32").origin(0.0, 0.0).bake(map(&body)), &["--origin is for"]);
}

#[test]
fn a_malformed_file_is_refused_with_its_line() {
    let bad = "\n\n<object><polygon points=\"0,0 1\"/></object>\n\n";
    assert_unbakeable(map(&things(bad)), &["map.tmx: line 4", "points"]);
    assert_unbakeable(map(&tileset("", &shaped(bad))), &["map.tmx: line 5", "malformed"]);
    assert_unbakeable(map("\n<layer></group>"), &["line 3", "not XML"]);
    assert_unbakeable(file("map.tmx", "<map>\n<group>"), &["line 2", "ends too soon"]);
    assert_unbakeable(file("map.tmx", b"<map>\n\xE9</map>"), &["line 2 is not UTF-8"]);
    file("bad.tx", format!("<template>{bad}</template>"));
    assert_unbakeable(map(&things(r#"<object template="bad.tx"/>"#)), &["bad.tx\": line 3"]);
}

#[test]
fn a_tileset_lends_its_properties_to_its_tiles() {
    let shared = properties(&[("solid", "false"), ("layers", "4")]);
    let wall = format!(r#"<tile id="1">{}</tile>"#, properties(&[("solid", "true")]));
    let baked = bake(map(&(tileset("", &(shared + &wall)) + &row(&[1, 2]))));
    assert_eq!(cells(&baked, "GROUND"), ["Tile::EMPTY", "Tile::SOLID.on_layers(0x4)"]);
}

#[test]
fn a_map_in_json_is_refused_as_such() {
    for name in ["map.tmj", "map.json"] {
        let path = file(name, r#"{"tiledversion": "1.10.2", "type": "map"}"#);
        assert_unbakeable(path, &[name, "save the map as .tmx"]);
    }
}
