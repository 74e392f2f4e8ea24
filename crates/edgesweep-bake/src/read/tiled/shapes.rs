//! Turning the shapes that Tiled draws into the library's.

use std::f64::consts::{PI, TAU};

use tiled::ObjectShape;

use super::Reader;
use super::placement::{Placement, written};
use crate::error::{Result, refuse};
use crate::rounder::Ring;
use crate::scene::{Figure, Point, around};

/// In pixels: how far inside an ellipse its polygon may lie.
const ELLIPSE_ERROR: f64 = 0.25;

/// Older versions of Tiled drew a point as a rectangle with no size.
pub fn is_point(shape: &ObjectShape) -> bool {
    matches!(shape, ObjectShape::Point(..) | ObjectShape::Rect { width: 0.0, height: 0.0 })
}

impl Reader<'_, '_> {
    /// `place` names the shape in a note.
    pub fn figure(&mut self, shape: &ObjectShape, at: Placement, place: &str) -> Result<Figure> {
        let size = |width: &f32, height: &f32| Point::new(written(*width), written(*height));
        let placed = |points: &[(f32, f32)]| -> Vec<Point> {
            points.iter().map(|&(x, y)| at.place(written(x), written(y))).collect()
        };
        match shape {
            ObjectShape::Rect { width, height } => self.rectangle(size(width, height), at),
            ObjectShape::Ellipse { width, height } => self.ellipse(size(width, height), at, place),
            ObjectShape::Capsule { width, height } => self.capsule(size(width, height), at),
            ObjectShape::Polyline { points } => self.rounder.polyline(&placed(points)),
            ObjectShape::Polygon { points } => self.polygon(placed(points)),
            ObjectShape::Point(..) | ObjectShape::Text { .. } => {
                refuse!("text cannot collide: give it the property solid=false")
            }
        }
    }

    pub fn rectangle(&mut self, Point { x, y }: Point, at: Placement) -> Result<Figure> {
        let corners = [(0.0, 0.0), (x, 0.0), (x, y), (0.0, y)].map(|(x, y)| at.place(x, y));
        if !at.keeps_axes() {
            return self.polygon(corners.into());
        }
        let [min, max] = around([self.rounder.point(corners[0])?, self.rounder.point(corners[2])?]);
        if x != 0.0 && y != 0.0 && (min.x == max.x || min.y == max.y) {
            refuse!("{}, the rectangle has no area", self.rounder.once_rounded());
        }
        Ok(Figure::Box(min, max))
    }

    fn polygon(&mut self, vertices: Vec<Point>) -> Result<Figure> {
        Ok(Figure::Polygon(self.rounder.rings(&[Ring { vertices, is_hole: false }])?.remove(0)))
    }

    fn ellipse(&mut self, size: Point, at: Placement, place: &str) -> Result<Figure> {
        let (across, down) = (size.x / 2.0, size.y / 2.0);
        if let Some(radius) = at.radius(across, down) {
            let center = self.rounder.point(at.place(across, down))?;
            return self
                .in_range(Figure::Circle(center, self.rounder.scalar.round(radius)?), radius);
        }
        // A chord of a unit circle is `1 − cos(π / count)` inside it, and no axis is longer than this.
        let longest =
            [[across, 0.0], [0.0, down]].map(|axis| at.turn(axis)).map(|[x, y]| x.hypot(y));
        let longest = longest[0].hypot(longest[1]);
        let needed = PI / (1.0 - (ELLIPSE_ERROR / longest).min(1.0)).acos();
        if !(..=4096.0).contains(&needed) {
            refuse!("the ellipse would need over 4096 vertices");
        }
        let count = (needed.ceil() as usize).next_multiple_of(4).max(8);
        let vertex = |step: usize| {
            let (sine, cosine) = (TAU * step as f64 / count as f64).sin_cos();
            at.place(across * (1.0 + cosine), down * (1.0 + sine))
        };
        self.note(format!(
            "{place}: the ellipse became a polygon of {count} vertices, at most {ELLIPSE_ERROR} inside it"
        ));
        self.polygon((0..count).map(vertex).collect())
    }

    fn capsule(&mut self, Point { x, y }: Point, at: Placement) -> Result<Figure> {
        let half = x.min(y) / 2.0;
        let Some(radius) = at.radius(half, half) else {
            refuse!("a capsule cannot be stretched more one way than the other");
        };
        let start = self.rounder.point(at.place(half, half))?;
        let end = self.rounder.point(at.place(x - half, y - half))?;
        self.in_range(Figure::Capsule(start, end, self.rounder.scalar.round(radius)?), radius)
    }

    fn in_range(&mut self, figure: Figure, radius: f64) -> Result<Figure> {
        if self.rounder.number(radius)? == 0.0 {
            refuse!("{}, the radius is 0", self.rounder.once_rounded());
        }
        self.check_range(figure.bounds())?;
        Ok(figure)
    }

    pub fn check_range(&self, [min, max]: [Point; 2]) -> Result<()> {
        [min.x, min.y, max.x, max.y].into_iter().try_for_each(|it| self.rounder.scalar.check(it))
    }
}
