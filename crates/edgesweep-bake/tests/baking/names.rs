//! Users' names. `.ci/bake` also compiles the hostile ones, in both languages.

use quick_xml::events::Event;

use crate::*;

fn hostile() -> Baked {
    baker("i32").planar().bake(sample("../compiled/names.geojson")).unwrap()
}

#[test]
fn identifiers_are_distinct_and_users_own_come_first() {
    let baked = hostile();
    for (name, x) in [("DOOR", 0), ("DOOR_3", 1), ("DOOR_2", 2), ("DOOR_ID", 3)] {
        assert_eq!(outlines(&item(&baked, name)), [[x, 1, x, 2]], "{name}");
    }
    assert_eq!([item(&baked, "DOOR_ID_2"), item(&baked, "LEVEL")], ["1", "&OBJECTS"]);
    for (name, x) in [("LEVEL_2", 4), ("FN", 7), ("ITEM_1_UP", 15), ("TUR", 18), ("QI_DIAN", 19)] {
        assert_eq!(item(&baked, name), format!("point({x}, 0)"));
    }
}

#[test]
fn an_accent_may_be_a_letter_of_its_own() {
    let baked = bake(file("a.wkt", "Tu\u{308}r\tLINESTRING (0 0, 1 1)"));
    assert_eq!(item(&baked, "TUR_ID"), "1");
}

#[test]
fn names_stay_in_their_comments() {
    let layer = row(&[1]).replace(SOLID, "").replace("ground", r"sky&#10;#error note \");
    let noted = bake(map(&(tileset("", "") + &layer + &row(&[1]))));
    for baked in [hostile(), noted] {
        for source in [baked.to_rust(), baked.to_c().unwrap()] {
            assert!(source.lines().any(|line| line.starts_with("// ") && line.contains("#error")));
            for line in source.lines() {
                assert!(!line.contains(|it: char| it.is_control() || it == '\u{202E}'), "{line:?}");
                assert!(!line.ends_with('\\') && !line.ends_with("??/"), "{line}");
                assert!(line.starts_with("// ") || (line.is_ascii() && !line.contains("#error")));
            }
        }
    }
}

#[test]
fn names_stay_text_in_the_picture() {
    let svg = hostile().to_svg();
    let (mut reader, mut texts) = (quick_xml::Reader::from_str(&svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => assert_ne!(tag.name().as_ref(), b"script"),
            Event::Text(text) => texts.push(text.unescape().unwrap().into_owned()),
            Event::Eof => break,
            _ => {}
        }
    }
    assert!(
        ["</text><script>&amp;]]>", "起点"].iter().all(|name| texts.iter().any(|it| it == name))
    );
    assert!(!svg.contains(['\0', '\u{1B}', '\u{FFFF}']));
}

#[test]
fn two_files_of_one_name_do_not_hide_each_other() {
    let guard = |text: &str| {
        let header = bake(file("level.wkt", text)).to_c().unwrap();
        header.lines().find(|line| line.starts_with("#ifndef BAKED_LEVEL_")).unwrap().to_owned()
    };
    assert_ne!(guard("LINESTRING (0 0, 1 1)"), guard("LINESTRING (0 0, 2 2)"));
}
