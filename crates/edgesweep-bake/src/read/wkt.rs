//! Well-known text: each shape starts a line, after an optional name and a tab, and may run on.

use wkt::Wkt;
use wkt::types::{Coord, Dimension, LineString};

use super::feature::Feature;
use crate::error::{Locate, Result, refuse};
use crate::limits::DEPTH;
use crate::scene::Point;

pub fn read(text: &str) -> Result<Vec<Feature>> {
    let text = text.replace("\r\n", "\n");
    let mut lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let mut features = Vec::new();
    while let Some((number, line)) = lines.find(|(_, line)| !line.is_empty()) {
        let (name, start) = match line.split_once('\t') {
            Some((name, rest)) if starts_with_word(rest) => (Some(unquoted(name).into()), rest),
            _ => (None, line),
        };
        let place = format!("line {number}");
        let shape = whole_shape(start, &mut lines.by_ref().map(|(_, line)| line)).at(&place)?;
        features.push(Feature { name, place: place.clone(), ..convert(&shape).at(place)? });
    }
    Ok(features)
}

fn starts_with_word(text: &str) -> bool {
    unquoted(text).starts_with(|letter: char| letter.is_ascii_alphabetic())
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches('"')
}

/// Joins lines until the parentheses close. `wkt` would ignore whatever follows that.
fn whole_shape<'a>(first: &'a str, more: &mut dyn Iterator<Item = &'a str>) -> Result<String> {
    let (mut shape, mut depth) = (String::new(), 0_usize);
    for line in [first].into_iter().chain(more).map(unquoted) {
        for (at, letter) in line.char_indices() {
            shape.push(if letter.is_whitespace() { ' ' } else { letter });
            match (letter, depth) {
                ('(', _) => {
                    depth += 1;
                    DEPTH.check(depth)?;
                }
                (')', 1) if at + 1 < line.len() => {
                    refuse!("{:?} follows the shape", excerpt(&line[at + 1..]))
                }
                (')', _) => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        if depth == 0 {
            return Ok(shape);
        }
        shape.push(' ');
    }
    refuse!("a parenthesis is never closed")
}

fn convert(text: &str) -> Result<Feature> {
    // PostGIS writes the coordinate system first.
    let (srid, text) = match text.split_once(';') {
        Some((srid, rest)) if srid.to_uppercase().starts_with("SRID=") => (&srid[5..], rest),
        _ => ("", text),
    };
    let Ok(shape) = text.parse::<Wkt>() else {
        refuse!(
            "{:?} is not WKT. A line is an optional name and a tab, then a shape such as \
             POINT (1.5 2), or POINT Z (1.5 2 0) with a height",
            excerpt(text)
        );
    };
    let mut feature = Feature { is_in_degrees: srid == "4326", ..Feature::default() };
    add(&shape, &mut feature);
    Ok(feature)
}

fn add(shape: &Wkt, feature: &mut Feature) {
    let point = |coord: &Coord| Point::new(coord.x, coord.y);
    let list = |line: &LineString| line.coords().iter().map(point).collect::<Vec<_>>();
    let rings = |polygon: &wkt::types::Polygon| polygon.rings().iter().map(list).collect();
    feature.has_heights |= shape.dimension() != Dimension::XY;
    match shape {
        Wkt::Point(one) => feature.points.extend(one.coord().map(point)),
        Wkt::MultiPoint(all) => {
            feature.points.extend(all.points().iter().filter_map(|one| one.coord().map(point)))
        }
        Wkt::LineString(line) => feature.lines.push(list(line)),
        Wkt::MultiLineString(all) => feature.lines.extend(all.line_strings().iter().map(list)),
        Wkt::Polygon(polygon) => feature.add_area(vec![rings(polygon)]),
        Wkt::MultiPolygon(all) => feature.add_area(all.polygons().iter().map(rings).collect()),
        Wkt::GeometryCollection(all) => all.geometries().iter().for_each(|it| add(it, feature)),
    }
}

fn excerpt(text: &str) -> String {
    text.trim_start().chars().take(40).collect()
}
