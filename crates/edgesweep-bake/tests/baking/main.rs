//! Bakes small files through the public API, and reads the source that comes out.

mod command;
mod degrees;
mod frozen;
mod gis;
mod limits;
mod names;
mod objects;
mod tiles;

use std::fs;
use std::path::{Path, PathBuf};

use edgesweep_bake::{Baked, Baker, Error};

const SOLID: &str = r#"<properties><property name="solid" type="bool" value="true"/></properties>"#;

/// Writes a file in the running test's own folder.
fn file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let test = std::thread::current().name().unwrap().replace(':', "_");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test).join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/v1").join(name)
}

fn baker(scalar: &str) -> Baker {
    Baker::new(scalar).unwrap()
}

/// A map whose cells are 16 wide and high.
fn map(body: &str) -> PathBuf {
    map_with(r#"orientation="orthogonal" tilewidth="16" tileheight="16""#, body)
}

fn map_with(attributes: &str, body: &str) -> PathBuf {
    file(
        "map.tmx",
        format!("<map version=\"1.10\" width=\"1\" height=\"1\" {attributes}>\n{body}\n</map>"),
    )
}

/// Four tiles of that size, from the global id 1 on.
fn tileset(attributes: &str, body: &str) -> String {
    format!(
        r#"<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="4" columns="4" {attributes}>
        <image source="set.png" width="64" height="16"/>{body}</tileset>"#
    )
}

/// Tile 0, with these collision shapes.
fn shaped(objects: &str) -> String {
    format!(r#"<tile id="0"><objectgroup>{objects}</objectgroup></tile>"#)
}

/// A solid layer of one row, named "ground".
fn row(ids: &[u32]) -> String {
    let (width, ids) = (ids.len(), format!("{ids:?}").replace(['[', ']'], ""));
    format!(
        r#"<layer name="ground" width="{width}" height="1">{SOLID}<data encoding="csv">{ids}</data></layer>"#
    )
}

/// A solid layer, named "things".
fn things(objects: &str) -> String {
    format!(r#"<objectgroup name="things">{SOLID}{objects}</objectgroup>"#)
}

fn properties(all: &[(&str, &str)]) -> String {
    let all =
        all.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!("<properties>{}</properties>", all.collect::<String>())
}

/// In whole numbers, so that the source shows them as they are.
fn bake(path: PathBuf) -> Baked {
    baker("i32").bake(path).unwrap()
}

/// The value of a Rust item, with single spaces.
#[track_caller]
fn item(baked: &Baked, name: &str) -> String {
    let rust = baked.to_rust();
    let (_, rest) = rust.split_once(&format!(" {name}: ")).unwrap_or_else(|| panic!("{rust}"));
    let value = rest.split_once(" = ").unwrap().1.split_once(";\n").unwrap().0;
    value.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The numbers of each `&[…]` that follows a mark.
fn lists(text: &str, mark: &str) -> Vec<Vec<i64>> {
    let numbers = |rest: &str| {
        let list = rest.split_once("&[").unwrap().1.split_once(']').unwrap().0;
        list.split([',', ' ']).filter(|it| !it.is_empty()).map(|it| it.parse().unwrap()).collect()
    };
    text.split(mark).skip(1).map(numbers).collect()
}

/// The x and y of each vertex of each outline.
fn outlines(text: &str) -> Vec<Vec<i64>> {
    lists(text, "outline(")
}

/// The tile in each cell of a layer.
fn cells(baked: &Baked, name: &str) -> Vec<String> {
    let map = item(baked, name);
    let tiles = map.split_once("Plain, const { &[ ").unwrap().1.rsplit_once(", ] })").unwrap().0;
    let tiles = tiles.replace(", Tile::", "\nTile::").replace(", true", "\ntrue");
    let tiles: Vec<_> = tiles.replace("\ntrue)", ", true)").lines().map(String::from).collect();
    lists(&map, "tile_map!")[0].iter().map(|&entry| tiles[entry as usize].clone()).collect()
}

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Error>, words: &[&str]) {
    let message = outcome.err().expect("it was accepted").to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[track_caller]
fn assert_unbakeable(path: PathBuf, words: &[&str]) {
    assert_refused(baker("i32").bake(path), words);
}
