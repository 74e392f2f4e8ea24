//! GeoJSON: a collection of features, one feature, or a bare geometry.

use geojson::{GeoJson, GeometryValue, JsonValue, Position};

use super::TILED_JSON;
use super::feature::Feature;
use crate::error::{Locate, Result, refuse};
use crate::scene::Point;

pub fn read(text: &str) -> Result<Vec<Feature>> {
    let json = serde_json::from_str(text);
    // Tiled has long given its maps this ending too.
    if json.is_err() && text.contains(r#""tiledversion""#) {
        refuse!("{TILED_JSON}");
    }
    let features = match json.at("it is not GeoJSON")? {
        GeoJson::FeatureCollection(all) => all.features,
        GeoJson::Feature(feature) => vec![feature],
        GeoJson::Geometry(geometry) => vec![geometry.into()],
    };
    let read = |(number, feature)| {
        let place = format!("feature {number}");
        Ok(Feature { place: place.clone(), ..convert(feature).at(place)? })
    };
    (1..).zip(features).map(read).collect()
}

fn convert(source: geojson::Feature) -> Result<Feature> {
    // A GIS writes null in the columns that a feature leaves blank.
    let set = source.properties_iter().filter(|(_, value)| !value.is_null());
    let mut feature = Feature { is_in_degrees: true, ..Feature::default() };
    for (key, value) in set {
        if key.eq_ignore_ascii_case("name") && feature.name.is_none() {
            feature.name = Some(text_of(value));
        } else {
            feature.unread.push(key.clone());
        }
    }
    if let Some(geometry) = &source.geometry {
        add(&geometry.value, &mut feature)?;
    }
    Ok(feature)
}

fn text_of(value: &JsonValue) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn add(geometry: &GeometryValue, feature: &mut Feature) -> Result<()> {
    use std::slice::from_ref;

    let mut has_heights = false;
    let mut points = |positions: &[Position]| -> Result<Vec<Point>> {
        has_heights |= positions.iter().any(|position| position.len() > 2);
        positions.iter().map(point).collect()
    };
    let mut lists = |all: &[Vec<Position>]| -> Result<Vec<Vec<Point>>> {
        all.iter().map(|positions| points(positions)).collect()
    };
    match geometry {
        GeometryValue::Point { coordinates } => {
            feature.points.extend(points(from_ref(coordinates))?)
        }
        GeometryValue::MultiPoint { coordinates } => feature.points.extend(points(coordinates)?),
        GeometryValue::LineString { coordinates } => feature.lines.push(points(coordinates)?),
        GeometryValue::MultiLineString { coordinates } => feature.lines.extend(lists(coordinates)?),
        GeometryValue::Polygon { coordinates } => feature.add_area(vec![lists(coordinates)?]),
        GeometryValue::MultiPolygon { coordinates } => {
            feature.add_area(coordinates.iter().map(|rings| lists(rings)).collect::<Result<_>>()?)
        }
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().try_for_each(|part| add(&part.value, feature))?
        }
    }
    feature.has_heights |= has_heights;
    Ok(())
}

fn point(position: &Position) -> Result<Point> {
    match *position.as_slice() {
        [x, y, ..] => Ok(Point::new(x, y)),
        _ => refuse!("a position has fewer than two numbers"),
    }
}
