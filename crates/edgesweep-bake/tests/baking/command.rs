//! The command.

use std::process::Command;

use crate::*;

/// Whether it succeeded, and its two outputs.
fn run(path: &Path, options: &str) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_edgesweep-bake"));
    let output = command
        .current_dir(path.parent().unwrap())
        .arg(path)
        .args(options.split(' '))
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.success(), out, err)
}

#[test]
fn it_prints_source_and_lists_what_it_skipped() {
    let plain = |name: &str| row(&[1]).replace(SOLID, "").replace("ground", name);
    let path = map(&(tileset("", "") + &plain("a") + &plain("b") + &plain("c")));
    let baked = baker("I24F8").solid_layer("a").solid_layer("c").bake(&path).unwrap();
    let note = "note: skipped the layer \"b\", which is not solid\n";
    for (options, source) in [
        ("--to rust", baked.to_rust()),
        ("--to=c", baked.to_c().unwrap()),
        ("--svg map.svg", String::new()),
    ] {
        let options = format!("--scalar I24F8 --layer a --layer c {options}");
        assert_eq!(run(&path, &options), (true, source, note.into()));
    }
    assert_eq!(fs::read_to_string(path.with_extension("svg")).unwrap(), baked.to_svg());
}

#[test]
fn an_origin_may_be_west_and_south() {
    let path = file("a.WKT", "LINESTRING (-70.6 -33.4, -70.6 -33.399)");
    let (_, source, _) = run(&path, "--scalar i32 --to rust --origin -70.6,-33.4");
    assert!(source.contains("&[0, 0, 0, 111]"), "{source}");
}

#[test]
fn a_failure_prints_no_source() {
    let path = file("a.wkt", "LINESTRING (0 0, 1 1)");
    for (options, cause) in [
        ("--to c", "--scalar is missing"),
        ("--scalar i32", "--to rust or --to c"),
        ("--scalar i32 --to go", "--to rust or --to c"),
        ("--scalar f32 --to c", "32-bit"),
        ("--scalar i32 --to c --origin 8.5", "a longitude and a latitude"),
        ("--scalar i32 --to c --origin 0,0 --planar", "not both"),
        ("--scalar i32 --to c --svg no/such.svg", "no/such.svg"),
        ("--scalar i32 --to c other.wkt", "other.wkt"),
    ] {
        let (succeeded, source, message) = run(&path, options);
        assert!(!succeeded && source.is_empty() && message.contains(cause), "{options}: {message}");
    }
}

#[test]
fn the_picture_shows_each_shape_where_it_is() {
    // 100 wide, so 16 of the picture's pixels to a unit, within a margin of 40. y grows up.
    let svg = bake(file("a.wkt", "POLYGON ((0 0, 100 0, 0 50, 0 0))\nPOINT (10 20)")).to_svg();
    assert!(svg.contains("M40.00 840.00L1640.00 840.00L40.00 40.00Z"), "{svg}");
    assert!(svg.contains(r#"cx="200.00" cy="520.00""#), "{svg}");
    let svg = bake(file("a.wkt", "wire\tLINESTRING (0 0, 100 50)")).to_svg();
    assert!(svg.contains(r#"x="1640.00" y="34.00" text-anchor="end">wire<"#), "{svg}");
    let svg = bake(sample("yard.tmx")).to_svg();
    let count = |class: &str| svg.matches(&format!("<g class=\"{class}\">")).count();
    assert_eq!(["solid", "one-way", "sensor", "layered"].map(count), [23, 4, 2, 1]);
}
