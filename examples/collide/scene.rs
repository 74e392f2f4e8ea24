//! Turns the rows of a file into bodies. Each step owns what the next borrows.

use edgesweep::{Error, Polygon, Polyline, Region, RingCrossing, Shape};

use crate::geometry::Geometry;
use crate::number::Number;
use crate::table::Row;
use crate::{Outcome, at_line};

pub struct Entry<'a, S> {
    row: &'a Row,
    geometry: Geometry<S>,
}

/// An entry whose rings have been checked.
pub struct Rings<'a, S: Number> {
    entry: &'a Entry<'a, S>,
    areas: Vec<Vec<Polygon<'a, S>>>,
}

pub struct Body<'a, S: Number> {
    pub name: &'a str,
    /// Regions, polylines and points. A polygon or a multi-polygon is one region.
    pub parts: Vec<Shape<'a, S>>,
}

impl<'a, S: Number> Entry<'a, S> {
    pub fn read(row: &'a Row) -> Outcome<Self> {
        Ok(Self {
            row,
            geometry: Geometry::read(&row.wkt).map_err(|cause| at_line(row.line, cause))?,
        })
    }

    pub fn rings(&'a self) -> Outcome<Rings<'a, S>> {
        let polygons =
            |rings: &'a Vec<Vec<_>>| rings.iter().map(|ring| Polygon::new(ring)).collect();
        let areas = self.geometry.areas.iter().map(polygons).collect::<Result<_, Error>>();
        Ok(Rings { entry: self, areas: areas.map_err(|cause| at_line(self.row.line, cause))? })
    }
}

impl<'a, S: Number> Rings<'a, S> {
    pub fn body(&'a self) -> Outcome<Body<'a, S>> {
        let Entry { row, geometry } = self.entry;
        let areas = self.areas.iter().map(|rings| Region::new(rings).map(Shape::from));
        let lines = geometry.lines.iter().map(|line| Polyline::open(line).map(Shape::from));
        let points = geometry.points.iter().map(|&point| Ok(point.into()));
        let parts = areas.chain(lines).chain(points).collect::<Result<_, Error>>();
        Ok(Body { name: &row.name, parts: parts.map_err(|cause| at_line(row.line, cause))? })
    }
}

impl<S: Number> Body<'_, S> {
    /// Two edges by which a ring meets itself, or crosses or runs along another.
    pub fn tangle(&self) -> Option<RingCrossing> {
        self.parts.iter().find_map(|part| match part {
            Shape::Region(region) => region.ring_crossing(),
            _ => None,
        })
    }
}

/// A part's lines. A point has none.
pub fn outlines<'a, S: Number>(part: &Shape<'a, S>) -> Vec<Polyline<'a, S>> {
    match part {
        Shape::Polyline(polyline) => vec![*polyline],
        Shape::Region(region) => region.rings().map(|ring| ring.outline()).collect(),
        _ => Vec::new(),
    }
}
