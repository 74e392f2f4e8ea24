//! A row of captioned panels, as SVG. A panel is 160 by 110, with y going down.

use edgesweep::math::VectorMath;
use edgesweep::{Outline, Point, Segment, Shape, Vector};
use svg::node::element::path::Data;
use svg::node::element::{Circle, Group, Path, Polygon, Polyline, Rectangle, Text};
use svg::{Document, Node};

const WIDTH: usize = 160;
const HEIGHT: usize = 110;
const LINE: usize = 12;

#[derive(Clone, Copy)]
pub enum Ink {
    /// The shape that is asked.
    Own,
    Other,
    Answer,
    /// Where the answer puts the shape.
    Moved,
}

impl Ink {
    fn pen(self) -> Group {
        let (colour, opacity, dashes) = match self {
            Self::Own => ("#1f66b4", 0.2, "none"),
            Self::Other => ("#6b6b6b", 0.15, "none"),
            Self::Answer => ("#d0211c", 1.0, "none"),
            Self::Moved => ("#1f66b4", 0.0, "3 2"),
        };
        Group::new()
            .set("stroke", colour)
            .set("stroke-dasharray", dashes)
            .set("fill", colour)
            .set("fill-opacity", opacity)
    }
}

pub struct Panel {
    drawing: Group,
    lines: usize,
}

impl Panel {
    pub fn new() -> Self {
        Self { drawing: Group::new(), lines: 0 }
    }

    pub fn draw<'a>(mut self, ink: Ink, shape: impl Into<Shape<'a, i32>>) -> Self {
        let disc =
            |at: Point<i32>, r: i32| Circle::new().set("cx", at.x).set("cy", at.y).set("r", r);
        let ring = |points| Polygon::new().set("points", points);
        let path = |points| Polyline::new().set("fill", "none").set("points", points);
        let element: Box<dyn Node> = match shape.into() {
            Shape::Point(point) => disc(point, 2).into(),
            Shape::Circle(circle) => disc(circle.center(), circle.radius()).into(),
            Shape::Segment(segment) => path(list([segment.start, segment.end])).into(),
            Shape::Polyline(polyline) => path(list(polyline.vertices())).into(),
            Shape::Aabb(aabb) => ring(list(aabb.corners())).into(),
            Shape::Polygon(polygon) => ring(list(polygon.vertices())).into(),
            Shape::Capsule(capsule) => {
                let (Segment { start, end }, radius) = (capsule.segment(), capsule.radius());
                let side = Vector::new(start.y - end.y, end.x - start.x)
                    .with_length(radius)
                    .expect("it has a length");
                let arc = |to: Point<i32>| (radius, radius, 0, 0, 0, to.x, to.y);
                let [from, to] = [start + side, end + side].map(<(i32, i32)>::from);
                let outline = Data::new()
                    .move_to(from)
                    .line_to(to)
                    .elliptical_arc_to(arc(end - side))
                    .line_to(<(i32, i32)>::from(start - side));
                Path::new().set("d", outline.elliptical_arc_to(arc(start + side))).into()
            }
            Shape::Region(region) => {
                let add = |data: Data, ring: Vec<(i32, i32)>| {
                    ring[1..].iter().copied().fold(data.move_to(ring[0]), Data::line_to).close()
                };
                let outline =
                    region.rings().map(|ring| list(ring.vertices())).fold(Data::new(), add);
                Path::new().set("d", outline).set("fill-rule", "evenodd").into()
            }
            shape => panic!("there is no way to draw {shape:?}"),
        };
        self.drawing.append(ink.pen().add(element));
        self
    }

    pub fn caption(mut self, text: impl Into<String>) -> Self {
        self.lines += 1;
        let text = Text::new(text).set("x", WIDTH / 2).set("y", HEIGHT + self.lines * LINE);
        self.drawing.append(text);
        self
    }
}

fn list(points: impl IntoIterator<Item = Point<i32>>) -> Vec<(i32, i32)> {
    points.into_iter().map(Into::into).collect()
}

pub fn row(panels: Vec<Panel>) -> Document {
    let lines = panels.iter().map(|panel| panel.lines).max().unwrap_or(0);
    let (width, height) = (panels.len() * WIDTH, HEIGHT + (lines + 1) * LINE);
    let sheet = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width * 5 / 4)
        .set("font-family", "monospace")
        .set("font-size", 9)
        .set("text-anchor", "middle")
        .set("stroke-linejoin", "round")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
    panels.into_iter().enumerate().fold(sheet, |sheet, (i, panel)| {
        sheet.add(panel.drawing.set("transform", format!("translate({})", i * WIDTH)))
    })
}
