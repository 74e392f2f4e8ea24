//! Reads one WKT geometry into the vertices of its parts.

use edgesweep::Point;
use wkt::Wkt;
use wkt::types::{Coord, Dimension, LineString};

use crate::number::Number;

/// Each point, each line string, and the rings of each polygon or multi-polygon.
pub struct Geometry<S> {
    pub points: Vec<Point<S>>,
    pub lines: Vec<Vec<Point<S>>>,
    pub areas: Vec<Vec<Vec<Point<S>>>>,
}

impl<S: Number> Geometry<S> {
    pub fn read(text: &str) -> Result<Self, String> {
        // Text copied from a page often has no-break spaces.
        let text = &text.replace(char::is_whitespace, " ");
        let text = without_srid(text);
        let wkt: Wkt = text.parse().map_err(|cause| unreadable(text, cause))?;
        if wkt.dimension() != Dimension::XY {
            return Err(NOT_FLAT.into());
        }

        // `wkt` has checked the grammar, but its numbers are `f64`, and it ignores what follows the shape.
        // So take the digits from the text.
        let (shape, rest) = text.split_at(end_of_shape(text));
        let mut geometry = Self { points: Vec::new(), lines: Vec::new(), areas: Vec::new() };
        geometry.add(&wkt, &mut numbers(shape))?;
        if geometry.points.len() + geometry.lines.len() + geometry.areas.len() == 0 {
            return Err("the shape is empty".into());
        }
        if !rest.is_empty() {
            return Err(format!("{:?} follows the shape", excerpt(rest)));
        }
        Ok(geometry)
    }

    fn add(&mut self, wkt: &Wkt, numbers: &mut dyn Iterator<Item = &str>) -> Result<(), String> {
        match wkt {
            Wkt::Point(point) => self.points.extend(vertices(point.coord(), numbers)?),
            Wkt::MultiPoint(all) => self
                .points
                .extend(vertices(all.points().iter().filter_map(|it| it.coord()), numbers)?),
            Wkt::LineString(line) => self.lines.extend(lists([line], numbers)?),
            Wkt::MultiLineString(all) => self.lines.extend(lists(all.line_strings(), numbers)?),
            Wkt::Polygon(polygon) => self.areas.push(lists(polygon.rings(), numbers)?),
            Wkt::MultiPolygon(all) => {
                self.areas.push(lists(all.polygons().iter().flat_map(|it| it.rings()), numbers)?)
            }
            Wkt::GeometryCollection(all) => {
                all.geometries().iter().try_for_each(|part| self.add(part, numbers))?
            }
        }
        self.areas.retain(|rings| !rings.is_empty());
        Ok(())
    }
}

const NOT_FLAT: &str = "Z and M coordinates are not supported; export only x and y";

/// The vertices of each line string that has any.
fn lists<'a, S: Number>(
    lines: impl IntoIterator<Item = &'a LineString>,
    numbers: &mut dyn Iterator<Item = &str>,
) -> Result<Vec<Vec<Point<S>>>, String> {
    lines
        .into_iter()
        .filter(|line| !line.coords().is_empty())
        .map(|line| vertices(line.coords(), numbers))
        .collect()
}

fn vertices<'a, S: Number>(
    coords: impl IntoIterator<Item = &'a Coord>,
    numbers: &mut dyn Iterator<Item = &str>,
) -> Result<Vec<Point<S>>, String> {
    let mut next = || S::parse(numbers.next().unwrap_or_default());
    coords
        .into_iter()
        .map(|coord| match coord.z.or(coord.m) {
            Some(_) => Err(NOT_FLAT.into()),
            None => Ok(Point::new(next()?, next()?)),
        })
        .collect()
}

/// The words that `wkt` takes for numbers.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '(', ')', ','])
        .filter(|word| word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)))
}

/// Just after the parenthesis that closes the first.
fn end_of_shape(text: &str) -> usize {
    let mut depth = 0;
    let end = text.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ')' && depth == 0
    });
    end.map_or(text.len(), |end| end + 1)
}

/// PostGIS writes `SRID=4326;` first. Coordinates are taken as they are, whatever their system.
fn without_srid(text: &str) -> &str {
    match text.split_once(';') {
        Some((srid, wkt)) if srid.to_uppercase().starts_with("SRID=") => wkt.trim(),
        _ => text,
    }
}

fn unreadable(text: &str, cause: &str) -> String {
    let start = excerpt(text);
    if text.is_empty() {
        "there is no geometry".into()
    } else if text.len() > 16 && text.chars().all(|c| c.is_ascii_hexdigit()) {
        format!("{start:?} is hex WKB; export it as WKT, with ST_AsText in PostGIS")
    } else if text.split(['(', ')', ',']).any(|vertex| {
        vertex.split_whitespace().map(str::parse::<f64>).take_while(Result::is_ok).count() > 2
    }) {
        format!("a vertex of {start:?} has more than two numbers. {NOT_FLAT}")
    } else {
        format!(
            "cannot read {start:?} as WKT: {cause}. A line is an optional name and a tab, then a shape such as POINT (1.5 2). \
         CSV needs a header as its first line, with a column WKT or the one that --geometry names"
        )
    }
}

fn excerpt(text: &str) -> String {
    text.trim_start().chars().take(40).collect()
}
