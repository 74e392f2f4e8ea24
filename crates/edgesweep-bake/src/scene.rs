//! What has been baked: rounded, checked and indexed, but not yet in any language.

use edgesweep::{Aabb, Winding};

use crate::projection::Projection;

pub type Point = edgesweep::Point<f64>;

#[derive(Debug, Default)]
pub struct Scene {
    pub grids: Vec<Grid>,
    pub objects: Vec<Object>,
    pub markers: Vec<Marker>,
    pub projection: Option<Projection>,
    pub is_y_down: bool,
    /// What was skipped or approximated. Users' names in them are quoted and escaped.
    pub notes: Vec<String>,
}

/// A tile layer.
#[derive(Debug)]
pub struct Grid {
    pub name: String,
    pub origin: Point,
    pub cell: Point,
    pub columns: usize,
    /// Places among the tiles, of which the first is empty.
    pub entries: Vec<u16>,
    pub tiles: Vec<Tile>,
    pub first_id: u32,
}

#[derive(Debug, PartialEq)]
pub struct Tile {
    pub fill: Fill,
    pub traits: Traits,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(not(feature = "tiled"), expect(dead_code))]
pub enum Fill {
    Nothing,
    Cell,
    Figures(Vec<Figure>),
}

#[derive(Debug)]
pub struct Object {
    pub name: String,
    pub id: u32,
    /// At least one.
    pub parts: Vec<(Figure, Traits)>,
}

/// A named place, which does not collide.
#[derive(Debug)]
pub struct Marker {
    pub name: String,
    pub at: Point,
}

/// How an obstacle blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    /// One step along an axis.
    pub one_way: Option<[i8; 2]>,
    pub layers: u32,
    pub is_sensor: bool,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(not(all(feature = "gis", feature = "tiled")), expect(dead_code))]
pub enum Figure {
    Box(Point, Point),
    Circle(Point, f64),
    Capsule(Point, Point, f64),
    Polyline(Outline),
    Polygon(Outline),
    Region(Vec<Outline>),
}

/// A ring, or with no winding an open path.
#[derive(Debug, PartialEq)]
pub struct Outline {
    pub vertices: Vec<Point>,
    pub boxes: Vec<Aabb<f64>>,
    pub bounds: Aabb<f64>,
    pub winding: Winding,
    pub is_convex: bool,
}

/// An outline's lists, as [`OutlineV1`](edgesweep::baked::OutlineV1) takes them.
pub struct Numbers {
    pub vertices: Vec<f64>,
    pub boxes: Vec<f64>,
    pub bounds: [f64; 4],
}

impl Outline {
    pub fn numbers(&self) -> Numbers {
        let sides = |it: &Aabb<f64>| [it.min().x, it.min().y, it.max().x, it.max().y];
        Numbers {
            vertices: self.vertices.iter().flat_map(|vertex| [vertex.x, vertex.y]).collect(),
            boxes: self.boxes.iter().flat_map(sides).collect(),
            bounds: sides(&self.bounds),
        }
    }
}

impl Traits {
    pub const PLAIN: Self = Self { one_way: None, layers: 1, is_sensor: false };
}

impl Figure {
    /// The least and the greatest corner of the box around it.
    pub fn bounds(&self) -> [Point; 2] {
        let corners = |outline: &Outline| [outline.bounds.min(), outline.bounds.max()];
        let ([min, max], radius) = match self {
            Self::Box(min, max) => ([*min, *max], 0.0),
            Self::Circle(center, radius) => ([*center; 2], *radius),
            Self::Capsule(start, end, radius) => (around([*start, *end]), *radius),
            Self::Polyline(outline) | Self::Polygon(outline) => (corners(outline), 0.0),
            Self::Region(rings) => (around(rings.iter().flat_map(corners)), 0.0),
        };
        [Point::new(min.x - radius, min.y - radius), Point::new(max.x + radius, max.y + radius)]
    }
}

impl Tile {
    pub fn figures(&self) -> &[Figure] {
        match &self.fill {
            Fill::Nothing | Fill::Cell => &[],
            Fill::Figures(figures) => figures,
        }
    }
}

impl Grid {
    pub fn rows(&self) -> usize {
        self.entries.len() / self.columns
    }

    /// The least corner of a cell.
    pub fn corner(&self, column: usize, row: usize) -> Point {
        let Self { origin, cell, .. } = self;
        Point::new(origin.x + cell.x * column as f64, origin.y + cell.y * row as f64)
    }

    /// The box around a cell at the origin, and all that any tile puts in it.
    pub fn reach(&self) -> [Point; 2] {
        let figures = self.tiles.iter().flat_map(Tile::figures);
        around(figures.flat_map(Figure::bounds).chain([Point::ZERO, self.cell]))
    }

    /// The box around all that any tile could put in any cell.
    pub fn bounds(&self) -> [Point; 2] {
        let ([min, max], last) = (self.reach(), self.corner(self.columns - 1, self.rows() - 1));
        [self.origin + min.to_vector(), last + max.to_vector()]
    }
}

/// The least and the greatest corner of the box around some points.
pub fn around(points: impl IntoIterator<Item = Point>) -> [Point; 2] {
    let nothing = [f64::INFINITY, f64::NEG_INFINITY].map(|end| Point::new(end, end));
    points.into_iter().fold(nothing, |[min, max], Point { x, y }| {
        [Point::new(min.x.min(x), min.y.min(y)), Point::new(max.x.max(x), max.y.max(y))]
    })
}
