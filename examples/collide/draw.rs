//! Draws a scene and its collisions as SVG.

use edgesweep::{
    Aabb, Collider, Contact, Intersection, Outline, Point, Polygon, Region, Shape, Solid, Vector,
};
use svg::node::element::path::Data;
use svg::node::element::{Circle, Group, Path, Rectangle, Text, Title};
use svg::{Document, Node};

use crate::collisions::{Collision, Overlap};
use crate::number::Number;
use crate::scene::{Body, outlines};

/// The scene's longer side and the margin around it, in pixels.
const SIZE: f64 = 900.0;
const MARGIN: f64 = 40.0;
/// With more bodies than this, names become tooltips only, and marks shrink.
const CROWD: usize = 40;

const COLLIDING: &str = "#2166ac";
const CLEAR: &str = "#808080";
const CROSSING: &str = "#d7191c";
const TOUCH: &str = "#e69500";
const NORMAL: &str = "#1a9641";
const PUSH_OUT: &str = "#9433b5";

pub fn picture<S: Number>(bodies: &[Body<S>], collisions: &[Collision<S>]) -> Document {
    let view = View::around(bodies, collisions);
    let (width, height) = ((view.width + 2.0 * MARGIN).max(780.0), view.height + 3.0 * MARGIN);
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "sans-serif")
        .set("font-size", 13)
        .set("stroke-linejoin", "round")
        .set("stroke-linecap", "round")
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
    for body in bodies {
        let collides = collisions.iter().flat_map(|it| it.bodies).any(|it| std::ptr::eq(it, body));
        document.append(view.body(body, if collides { COLLIDING } else { CLEAR }));
    }
    for collision in collisions {
        for Overlap { part, contact, pushed } in &collision.overlaps {
            if let Some(pushed) = pushed {
                document.append(view.push_out(*part, *pushed, contact));
            }
            document.append(view.normals(contact));
        }
        document.append(view.collision(collision));
    }
    if bodies.len() <= CROWD {
        bodies.iter().for_each(|body| document.append(view.label(body)));
    }
    document.add(legend(height - MARGIN / 2.0))
}

fn legend(y: f64) -> Group {
    let keys = [
        ("collides", COLLIDING),
        ("clear", CLEAR),
        ("edges cross", CROSSING),
        ("edges touch", TOUCH),
        ("normal", NORMAL),
        ("pushed out", PUSH_OUT),
    ];
    (0..).zip(keys).fold(Group::new(), |group, (i, (words, colour))| {
        let x = MARGIN + 120.0 * f64::from(i);
        let text = Text::new(words).set("x", x + 10.0).set("y", y + 4.0);
        group.add(dot((x, y), 5.0, colour)).add(text)
    })
}

fn dot((x, y): (f64, f64), radius: f64, colour: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", colour)
}

/// Maps the scene to pixels, with y going up.
struct View<S> {
    origin: Point<S>,
    /// Half of the scene's longer side, in its own units.
    half_extent: f64,
    width: f64,
    height: f64,
    /// The radius of a mark.
    mark: f64,
}

impl<S: Number> View<S> {
    fn around(bodies: &[Body<S>], collisions: &[Collision<S>]) -> Self {
        let shapes = bodies.iter().flat_map(|body| &body.parts).map(Shape::bounds);
        let pushed = collisions
            .iter()
            .flat_map(|it| &it.overlaps)
            .filter_map(|it| Some(it.pushed?.bounds()));
        let corners = shapes.chain(pushed).flat_map(|bounds| bounds.corners());
        let extreme = |beats: fn(&S, &S) -> bool| {
            let pick = |a, b| if beats(&a, &b) { a } else { b };
            let best = corners.clone().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)));
            best.unwrap_or(Point::new(S::ZERO, S::ZERO))
        };
        let origin = extreme(S::lt);
        let [across, up] = half_offset(origin, extreme(S::gt));
        let half_extent = across.max(up).max(f64::MIN_POSITIVE);
        let [width, height] = [across, up].map(|side| (side / half_extent * SIZE).round());
        let mark = if bodies.len() <= CROWD { 3.5 } else { 0.9 };
        Self { origin, half_extent, width, height, mark }
    }

    fn pixel(&self, point: Point<S>) -> (f64, f64) {
        let [x, y] = half_offset(self.origin, point).map(|half| half / self.half_extent * SIZE);
        let tidy = |pixels: f64| (pixels * 100.0).round() / 100.0;
        (tidy(MARGIN + x), tidy(MARGIN + self.height - y))
    }

    fn path(&self, data: Data, points: impl IntoIterator<Item = Point<S>>) -> Data {
        let mut pixels = points.into_iter().map(|point| self.pixel(point));
        let data = pixels.next().into_iter().fold(data, Data::move_to);
        pixels.fold(data, Data::line_to)
    }

    fn outline(&self, part: &Shape<S>) -> Data {
        outlines(part).iter().fold(Data::new(), |data, line| {
            let data = self.path(data, line.vertices());
            if line.is_closed() { data.close() } else { data }
        })
    }

    fn body(&self, body: &Body<S>, colour: &str) -> Group {
        body.parts.iter().fold(Group::new().add(Title::new(body.name)), |group, part| {
            let stroked = Path::new()
                .set("d", self.outline(part))
                .set("stroke", colour)
                .set("stroke-width", self.mark / 2.5);
            match part {
                Shape::Region(_) => group.add(
                    stroked
                        .set("fill", colour)
                        .set("fill-opacity", 0.15)
                        .set("fill-rule", "evenodd"),
                ),
                Shape::Polyline(_) => group.add(stroked.set("fill", "none")),
                point => group.add(dot(self.pixel(point.bounds().min()), self.mark, colour)),
            }
        })
    }

    fn collision(&self, collision: &Collision<S>) -> Group {
        let mark = |point, colour| dot(self.pixel(point), self.mark, colour);
        collision.meetings.iter().fold(Group::new(), |group, meeting| match *meeting {
            Intersection::Cross(crossing) => group.add(mark(crossing.point(), CROSSING)),
            Intersection::Touch(point) => group.add(mark(point, TOUCH)),
            Intersection::Overlap(part) => group.add(
                Path::new()
                    .set("d", self.path(Data::new(), [part.start, part.end]))
                    .set("stroke", TOUCH)
                    .set("stroke-width", self.mark),
            ),
        })
    }

    /// An arrow from the middle of each manifold.
    fn normals(&self, contact: &Contact<S>) -> Group {
        contact.manifolds().fold(Group::new(), |group, manifold| {
            let ends = [manifold.point(), manifold.second_point().unwrap_or(manifold.point())];
            let [(x0, y0), (x1, y1)] = ends.map(|end| self.pixel(end));
            let (x, y) = ((x0 + x1) / 2.0, (y0 + y1) / 2.0);
            let normal = manifold.normal().with_length(7.0 * self.mark);
            group.add(self.arrow((x, y), (x + normal.x, y - normal.y), NORMAL))
        })
    }

    /// The pushed outline, and an arrow to it from the vertex that is nearest to the contact.
    fn push_out(&self, before: Shape<S>, shape: Shape<S>, contact: &Contact<S>) -> Group {
        let manifold = contact.manifolds().next().expect("a contact has a manifold");
        let (x, y) = self.pixel(manifold.point());
        let away = |[from, _]: &[(f64, f64); 2]| (from.0 - x).hypot(from.1 - y);
        let moves = vertices(before).into_iter().zip(vertices(shape));
        let [from, to] = moves
            .map(|(from, to)| [self.pixel(from), self.pixel(to)])
            .min_by(|a, b| away(a).total_cmp(&away(b)))
            .expect("a shape has a vertex");
        let ghost = Path::new()
            .set("d", self.outline(&shape))
            .set("fill", "none")
            .set("stroke", PUSH_OUT)
            .set("stroke-width", self.mark / 3.5)
            .set("stroke-dasharray", self.mark);
        Group::new().add(ghost).add(self.arrow(from, to, PUSH_OUT))
    }

    fn arrow(&self, from: (f64, f64), to @ (x, y): (f64, f64), colour: &str) -> Path {
        let back = (from.1 - y).atan2(from.0 - x);
        let [left, right] = [back - 0.45, back + 0.45]
            .map(|angle| (x + 2.0 * self.mark * angle.cos(), y + 2.0 * self.mark * angle.sin()));
        Path::new()
            .set(
                "d",
                Data::new().move_to(from).line_to(to).move_to(left).line_to(to).line_to(right),
            )
            .set("fill", "none")
            .set("stroke", colour)
            .set("stroke-width", self.mark / 2.0)
    }

    /// Inside a region that has room for it, or else just above the shape's highest vertex.
    fn label(&self, body: &Body<S>) -> Text {
        let in_pixels = |points: Vec<Point<S>>| -> Vec<Point<f64>> {
            points.into_iter().map(|point| self.pixel(point).into()).collect()
        };
        let lines = outlines(&body.parts[0]).into_iter().filter(|line| line.is_closed());
        let rings: Vec<_> = lines.map(|ring| in_pixels(ring.vertices().collect())).collect();
        let rings: Vec<_> = rings.iter().filter_map(|ring| Polygon::new(ring).ok()).collect();
        let inside = Region::new(&rings).ok().and_then(|region| room_for(body.name, region));
        let pixels = in_pixels(vertices(body.parts[0]));
        let top = pixels.iter().fold(pixels[0], |a, &b| if b.y < a.y { b } else { a });
        let (x, y) = inside.map_or((top.x, top.y - 9.0), |middle| (middle.x, middle.y + 4.0));
        Text::new(body.name).set("x", x).set("y", y).set("text-anchor", "middle")
    }
}

fn vertices<S: Number>(shape: Shape<S>) -> Vec<Point<S>> {
    match shape {
        Shape::Region(region) => region.vertices().collect(),
        Shape::Polyline(line) => line.vertices().collect(),
        point => vec![point.bounds().min()],
    }
}

/// Tries places on a grid, from the middle of the region outward.
fn room_for(name: &str, region: Region<f64>) -> Option<Point<f64>> {
    let (corner, size) = (region.bounds().min(), region.bounds().max() - region.bounds().min());
    let half_text = Vector::new(4.0 * name.chars().count() as f64, 8.0);
    let tenths = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];
    let places = tenths.iter().flat_map(|x| tenths.map(|y| Vector::new(size.x * x, size.y * y)));
    places.map(|offset| corner + offset).find(|&middle| {
        Aabb::new(middle - half_text, middle + half_text).is_ok_and(|text| region.covers(&text))
    })
}

/// Half of `to - from`, which even the widest `f64` scene cannot overflow. Subtracting first,
/// where the scalar can, keeps the detail of a small scene far out in `i64`.
fn half_offset<S: Number>(from: Point<S>, to: Point<S>) -> [f64; 2] {
    let half = |xy: [S; 2]| {
        let point = Point::from(xy).convert::<f64>().expect("f64 spans every scalar's range");
        [point.x / 2.0, point.y / 2.0]
    };
    match from.checked_vector_to(to) {
        Some(offset) => half(offset.into()),
        None => [0, 1].map(|axis| half(to.into())[axis] - half(from.into())[axis]),
    }
}
