use std::fs;

use super::*;

const SCALARS: [&str; 7] = ["i16", "i32", "i64", "I24F8", "I16F16", "f32", "f64"];
const SQUARE: &str = "square\tPOLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))\n";

#[derive(Debug)]
struct Output {
    pairs: String,
    log: String,
    svg: String,
}

/// Runs the command on a file that holds `scene`, or on the bundled scene.
fn collide(scene: Option<&[u8]>, scalar: &str) -> Result<Output, String> {
    with_flags(scene, &["--scalar", scalar])
}

fn with_flags(scene: Option<&[u8]>, flags: &[&str]) -> Result<Output, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let (input, picture) = (path("scene.wkt"), path("scene.svg"));
    let mut words = [&["collide", "--svg", &picture], flags].concat();
    if let Some(scene) = scene {
        fs::write(&input, scene).unwrap();
        words.push(&input);
    }
    let flags = command().try_get_matches_from(words).map_err(|error| error.to_string())?;
    let (mut pairs, mut log) = (Vec::new(), Vec::new());
    run(&flags, &mut pairs, &mut log).map_err(|error| error.to_string())?;
    let [pairs, log] = [pairs, log].map(|bytes| String::from_utf8(bytes).unwrap());
    Ok(Output { pairs, log, svg: fs::read_to_string(picture).unwrap() })
}

fn on_text(scene: &str, scalar: &str) -> Output {
    collide(Some(scene.as_bytes()), scalar).unwrap()
}

#[test]
fn the_bundled_scene_is_the_same_in_every_scalar() {
    let pairs = [
        "ground\tcrate\ttouch\t3",
        "ground\twheel\ttouch\t2",
        "ground\tlaser\toverlap\t1",
        "ground\tspark\ttouch\t0",
        "wheel\tlaser\toverlap\t2",
        "rock\tship\toverlap\t2",
        "rock\tgem\toverlap\t0",
    ];
    for scalar in SCALARS {
        let output = collide(None, scalar).unwrap();
        assert_eq!(output.pairs.lines().collect::<Vec<_>>(), pairs, "{scalar}");
        // Five crossings, and the key to them.
        assert_eq!(output.svg.matches("#d7191c").count(), 6, "{scalar}");
    }
}

#[test]
fn a_pushed_out_shape_stays_in_the_picture() {
    let svg = on_text(&format!("{SQUARE}lid\tPOLYGON ((0 3, 4 3, 4 5, 0 5))"), "i32").svg;
    // The lid goes up to y = 6, which is the top of 900 pixels.
    assert!(svg.contains("M40,340 L640,340 L640,40 L40,40 z"), "{svg}");
    // Its normal points up the page, from the middle of the contact.
    assert!(svg.contains("M340,490 L340,465.5"), "{svg}");
}

#[test]
fn an_i64_keeps_its_last_bit() {
    let scene = "a\tPOINT (9007199254740993 0)\nb\tPOINT (9007199254740992 0)\n\
                 c\tPOINT (9007199254740993.0 0)";
    let output = on_text(scene, "i64");
    assert_eq!(output.pairs, "a\tc\ttouch\t0\n");
    assert!(output.svg.contains(r#"cx="940""#), "a is drawn apart from b");
    assert_eq!(on_text(scene, "f64").pairs.lines().count(), 3);
}

#[test]
fn fractions_round_to_the_scalar() {
    let scene = format!("{SQUARE}near\tPOINT (4.001 1)");
    assert_eq!(on_text(&scene, "I24F8").pairs, "square\tnear\ttouch\t0\n");
    assert_eq!(on_text(&scene, "I16F16").pairs, "");
}

#[test]
fn files_as_people_save_them() {
    let clean = format!("{SQUARE}Åland\tLINESTRING (-10 1, 10 1)\n");
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let untidy = "\u{feff}square \t polygon( (0 0,4 0 , 4 4,0 4) ) \r\n\r\n \t\r\n\
                  Åland\t\tLineString(-1E1 +1.0,10. 0.1e+1)\t";
    for scalar in SCALARS {
        for scene in [
            clean.clone().into_bytes(),
            clean.replace('\n', "\r").into(),
            clean.replace(' ', "\u{a0}").into(),
            clean
                .lines()
                .flat_map(|line| {
                    ["\"", &line.replace('\t', "\"\t\""), "\"\n"].concat().into_bytes()
                })
                .collect(),
            untidy.into(),
            Vec::clone(&utf16),
        ] {
            let output = collide(Some(&scene), scalar).unwrap();
            assert_eq!(output.pairs, "square\tÅland\toverlap\t2\n", "{scalar}");
        }
    }
}

#[test]
fn holes_and_several_parts() {
    let scene = "yard\tPOLYGON ((0 0, 9 0, 9 9, 0 9), (2 2, 7 2, 7 7, 2 7))\n\
                 sheds\tMULTIPOLYGON (((2 3, 4 3, 4 5)), EMPTY, ((20 0, 29 0, 29 9)))\n\
                 wells\tMULTIPOINT (6 6, (28 1))\n\
                 paths\tMULTILINESTRING ((5 3, 6 3), (15 0, 15 9))\n\
                 kit\tGEOMETRYCOLLECTION (POINT (15 4), POLYGON ((8 8, 12 8, 12 12)))";
    for scalar in SCALARS {
        let pairs = [
            "yard\tsheds\ttouch\t2",
            "yard\tkit\toverlap\t3",
            "sheds\twells\toverlap\t0",
            "paths\tkit\ttouch\t0",
        ];
        assert_eq!(on_text(scene, scalar).pairs.lines().collect::<Vec<_>>(), pairs, "{scalar}");
    }
    let log = on_text("pond\tPOLYGON ((0 0, 9 0, 9 9), (5 1, 12 1, 8 3))", "i32").log;
    assert!(log.contains("edges 1 and 0 of pond meet, on rings 0 and 1"), "{log}");
}

#[test]
fn tables_as_gis_programs_write_them() {
    let (square, line) = ("POLYGON ((0 0,4 0,4 4,0 4,0 0))", "LINESTRING (-10 1,10 1)");
    for scene in [
        format!("WKT,fid,Name,\r\n\"{square}\",1,a,\r\n\"{line}\",2,\"b, c\",\r\n"),
        format!("wkt_geom\tname\n{square}\ta\n\n{line}\tb, c\n"),
        format!("name;note;geom\na;\"two\nlines\";\"SRID=4326;{square}\"\n;;\nb, c;;{line}"),
        format!("a\tSRID=28992;{square}\nb, c\tsrid=28992; {line}"),
    ] {
        assert_eq!(on_text(&scene, "i32").pairs, "a\tb, c\toverlap\t2\n", "{scene}");
    }
    assert_eq!(
        on_text("WKT\nPOINT (1 1)\n\nPOINT (1 1)", "i32").pairs,
        "line 2\tline 4\ttouch\t0\n"
    );
    assert_eq!(on_text("geom\tPOINT (1 1)\nb\tPOINT (1 1)", "i32").pairs, "geom\tb\ttouch\t0\n");

    let run =
        |scene: &str, flags: &[&str]| with_flags(Some(scene.as_bytes()), flags).map(|it| it.pairs);
    let scene = "id,naam,vorm\n1,a,POINT (1 1)\n2,b,POINT (1 1)";
    assert_eq!(run(scene, &["--geometry", "vorm", "--name", "naam"]).unwrap(), "a\tb\ttouch\t0\n");
    for (scene, flags, cause) in [
        (scene, &[][..], "--geometry"),
        (scene, &["--geometry", "shape"], "no column \"shape\""),
        (scene, &["--geometry", "vorm", "--name", "nom"], "no column \"nom\""),
        ("id,WKT\n1,LINESTRING (0 0, 1 1)", &[], "line 2: this has more fields"),
        ("id,WKT\n1,", &[], "line 2: there is no geometry"),
        ("id,WKT\n", &[], "no shapes"),
    ] {
        let error = run(scene, flags).unwrap_err();
        assert!(error.contains(cause), "{scene}: {error}");
    }
}

#[test]
fn a_shape_with_no_name_goes_by_its_line() {
    let output = on_text("LINESTRING (0 0, 2 2)\n\n\tLINESTRING (0 2, 2 0)", "i16");
    assert_eq!(output.pairs, "line 1\tline 3\ttouch\t1\n");
}

#[test]
fn markup_in_a_name_stays_text() {
    let output = on_text(&format!("{SQUARE}<b>R&D</b>\tPOINT (1 1)"), "i32");
    assert_eq!(output.pairs, "square\t<b>R&D</b>\toverlap\t0\n");
    assert!(output.svg.contains("&lt;b&gt;R&amp;D&lt;/b&gt;") && !output.svg.contains("<b>"));
}

#[test]
fn a_tangled_ring_gets_a_warning() {
    let output = on_text("bow\tPOLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))\nknot\tPOINT (2 2)", "i32");
    assert!(output.log.contains("edges 0 and 2 of bow"), "{}", output.log);
    assert!(output.pairs.starts_with("bow\tknot\t"));
}

#[test]
fn scenes_of_no_size_or_every_size_are_drawn() {
    for scene in ["POINT (1 1)", "LINESTRING (-1.7e308 0, 1.7e308 1e-300)"] {
        let svg = on_text(scene, "f64").svg;
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
    }
}

#[test]
fn a_bad_line_gives_its_number_and_the_cause() {
    for (line, scalar, cause) in [
        ("POINT (32768 0)", "i16", "32768 is outside the range of i16"),
        ("POINT (0 9223372036854775808)", "i64", "outside the range of i64"),
        ("POINT (0 1e30)", "i64", "outside the range of i64"),
        ("POINT (40000 0)", "I16F16", "outside the range of I16F16"),
        ("POINT (1e39 0)", "f32", "outside the range of f32"),
        ("POINT (-nan 0)", "f64", "-nan is outside the range"),
        ("POINT (1.5 0)", "i32", "1.5 has a fraction"),
        ("POINT (1,5 2,5)", "f64", "as WKT"),
        ("name POINT (1 2)", "f64", "as WKT"),
        ("POLYGON ((0 0, 1 0, 1 1)", "f64", "as WKT"),
        ("POINT (1 2) POINT (3 4)", "f64", "\"POINT (3 4)\" follows the shape"),
        ("POLYGON ((0 0, 1 0, 1 1)))", "f64", "\")\" follows the shape"),
        ("POINT Z (1 2 3)", "f64", "Z and M"),
        ("POINT EMPTY", "f64", "empty"),
        ("POINT EMPTY (1 2)", "f64", "empty"),
        ("POINT(1 2 3)", "f64", "more than two numbers"),
        ("GEOMETRYCOLLECTION (POINT Z (1 2 3))", "f64", "Z and M"),
        ("POLYGON(EMPTY)", "f64", "empty"),
        ("MULTIPOLYGON EMPTY", "f64", "empty"),
        ("POINT (1e-20 0)", "i32", "1e-20 has a fraction"),
        ("POINT (1.00000000000000000000001 0)", "i64", "has a fraction"),
        ("0101000000000000000000F03F0000000000000040", "f64", "hex WKB"),
        ("POLYGON ((0 0, 9 0, 0 9), (1 1, 2 2, 3 3))", "f64", "collinear"),
        ("POLYGON ((0 0, 1 1, 2 2, 0 0))", "i32", "collinear"),
        ("LINESTRING (0 0)", "i32", "vertices"),
        ("bell\u{7}\tPOINT (1 2)", "f64", "control character"),
    ] {
        let error = collide(Some(format!("{SQUARE}\n{line}").as_bytes()), scalar).unwrap_err();
        let is_clear = error.strip_prefix("line 3: ").is_some_and(|rest| rest.contains(cause));
        assert!(is_clear, "{line}: {error}");
    }
    let latin1 = collide(Some(b"\xc5land\tPOINT (1 2)"), "f64").unwrap_err();
    assert!(latin1.starts_with("line 1: this is not UTF-8"), "{latin1}");
    assert!(collide(Some(b" \n"), "f64").unwrap_err().contains("no shapes"));
    assert!(collide(None, "u8").unwrap_err().contains("I16F16"));
}
