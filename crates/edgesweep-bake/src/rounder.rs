//! Rounding shapes to the scalar, and checking and indexing what comes of that.

use edgesweep::baked::OutlineV1;
use edgesweep::{
    Aabb, Collider, Location, Polygon, Polyline, Region, RingCrossing, Solid, Winding,
};

use crate::error::{Locate, Result, refuse};
use crate::limits::VERTICES;
use crate::scalar::Scalar;
use crate::scene::{Figure, Numbers, Outline, Point};

/// An index pays from about this many vertices.
const INDEXED_FROM: usize = 24;

pub struct Rounder<'a> {
    pub scalar: &'a Scalar,
    /// The most that any number has been changed by.
    pub worst_error: f64,
    vertices: usize,
}

/// One ring of an area.
pub struct Ring {
    pub vertices: Vec<Point>,
    pub is_hole: bool,
}

impl<'a> Rounder<'a> {
    pub fn new(scalar: &'a Scalar) -> Self {
        Self { scalar, worst_error: 0.0, vertices: 0 }
    }

    pub fn number(&mut self, value: f64) -> Result<f64> {
        let rounded = self.scalar.round(value)?;
        self.worst_error = self.worst_error.max((rounded - value).abs());
        Ok(rounded)
    }

    pub fn point(&mut self, Point { x, y }: Point) -> Result<Point> {
        Ok(Point::new(self.number(x)?, self.number(y)?))
    }

    pub fn polyline(&mut self, vertices: &[Point]) -> Result<Figure> {
        let vertices = self.distinct(vertices)?;
        let mut boxes = room_for_index(&vertices);
        let line = Polyline::open(&vertices).at(self.once_rounded())?;
        let bounds = line.with_index(&mut boxes).bounds();
        let (winding, is_convex) = (Winding::Collapsed, false);
        Ok(Figure::Polyline(Outline { vertices, boxes, bounds, winding, is_convex }))
    }

    pub fn once_rounded(&self) -> String {
        format!("once rounded to {}", self.scalar.name)
    }

    /// The rings, if they neither cross nor lie on the wrong side of each other.
    pub fn rings(&mut self, rings: &[Ring]) -> Result<Vec<Outline>> {
        let name = |ring: usize| match rings.len() {
            1 => "the ring".into(),
            _ => format!("ring {}", ring + 1),
        };
        let mut outlines = Vec::new();
        for (number, ring) in rings.iter().enumerate() {
            outlines.push(self.ring(&ring.vertices).at(name(number))?);
        }
        let numbers: Vec<_> = outlines.iter().map(Outline::numbers).collect();
        let polygons = outlines.iter().zip(&numbers).map(as_polygon).collect::<Result<Vec<_>>>()?;
        let crossing = Region::new(&polygons).at("the area")?.ring_crossing();
        if let Some(RingCrossing { rings: [first, second], edges: [edge, _], .. }) = crossing {
            let other = if first == second { "itself".into() } else { name(second) };
            let (ring, Point { x, y }) = (name(first), outlines[first].vertices[edge]);
            let when = self.once_rounded();
            refuse!("{ring} crosses or runs along {other} {when}, on its edge from ({x}, {y})");
        }
        // The library tells holes by the even-odd rule, which must agree with the file.
        for (number, ring) in rings.iter().enumerate() {
            match (ring.is_hole, is_in_odd_count(&outlines[number], number, &polygons)) {
                (true, false) => refuse!("{} is a hole in no part", name(number)),
                (false, true) => refuse!("{} lies inside another part", name(number)),
                _ => {}
            }
        }
        Ok(outlines)
    }

    fn ring(&mut self, vertices: &[Point]) -> Result<Outline> {
        let mut vertices = self.distinct(vertices)?;
        if vertices.len() > 1 && vertices.first() == vertices.last() {
            vertices.pop();
        }
        let polygon = Polygon::new(&vertices).at(self.once_rounded())?;
        let (bounds, winding, is_convex) =
            (polygon.bounds(), polygon.winding(), polygon.is_convex());
        // The format has a convex ring start at a corner.
        if is_convex {
            let count = vertices.len();
            let turns = |at: usize| {
                Polygon::new(&[count - 1, 0, 1].map(|step| vertices[(at + step) % count])).is_ok()
            };
            let corner = (0..count).position(turns).unwrap_or(0);
            vertices.rotate_left(corner);
        }
        let mut boxes = room_for_index(&vertices);
        _ = Polygon::new(&vertices).at(self.once_rounded())?.with_index(&mut boxes);
        Ok(Outline { vertices, boxes, bounds, winding, is_convex })
    }

    /// The rounded vertices, less any that repeats the one before.
    fn distinct(&mut self, vertices: &[Point]) -> Result<Vec<Point>> {
        self.vertices += vertices.len();
        VERTICES.check(self.vertices)?;
        let mut rounded = vertices.iter().map(|&it| self.point(it)).collect::<Result<Vec<_>>>()?;
        rounded.dedup();
        Ok(rounded)
    }
}

fn room_for_index(vertices: &[Point]) -> Vec<Aabb<f64>> {
    let count = if vertices.len() < INDEXED_FROM { 0 } else { 2 * ((vertices.len() + 2) / 4) - 1 };
    vec![Aabb::default(); count]
}

fn as_polygon<'a>((outline, numbers): (&Outline, &'a Numbers)) -> Result<Polygon<'a, f64>> {
    let (&Outline { winding, is_convex, .. }, Numbers { vertices, boxes, bounds }) =
        (outline, numbers);
    OutlineV1 { vertices, boxes, bounds: *bounds, winding, is_convex }.to_polygon().at("the ring")
}

/// Whether an odd number of the other polygons are around a ring, which crosses none of them.
fn is_in_odd_count(ring: &Outline, own: usize, polygons: &[Polygon<'_, f64>]) -> bool {
    // Rings may touch at vertices, even at all of them, so the middle of an edge is the last resort.
    let (first, second) = (ring.vertices[0], ring.vertices[1]);
    let middle = Point::new(first.x.midpoint(second.x), first.y.midpoint(second.y));
    let is_around = |&(number, polygon): &(usize, &Polygon<'_, f64>)| {
        let mut places = ring.vertices.iter().chain([&middle]).map(|&it| polygon.locate(it));
        number != own && places.find(|&place| place != Location::Boundary) == Some(Location::Inside)
    };
    polygons.iter().enumerate().filter(is_around).count() % 2 == 1
}
