//! A picture of what was baked, after rounding.

use super::put;
use crate::scene::{Figure, Fill, Outline, Point, Scene, Traits, around};

/// In the picture's pixels: the longer side of the scene, and the room around it.
const SIZE: f64 = 1600.0;
const MARGIN: f64 = 40.0;

const STYLE: &str = "<style>
path, rect, circle { fill: currentColor; fill-opacity: 0.4; fill-rule: evenodd; stroke: currentColor }
text { font: 14px sans-serif; fill: currentColor }
.paper { fill: white; fill-opacity: 1; stroke: none } .line { fill: none } .frame { fill: none; color: #bbb }
.solid { color: #345 } .one-way { color: #d70 } .sensor { color: #1a4 } .layered { color: #83d } .point { color: #d12 }
</style>";

const LEGEND: [(&str, &str); 5] = [
    ("solid", "solid"),
    ("one-way", "one-way"),
    ("sensor", "sensor"),
    ("layered", "other layers"),
    ("point", "point"),
];

/// Takes the scene's lengths to the picture's, so that lines and letters have one size at any scale.
struct View {
    /// What is drawn at the top left.
    corner: Point,
    scale: Point,
}

pub fn write(scene: &Scene) -> String {
    let figures = scene.objects.iter().flat_map(|object| &object.parts);
    let [min, max] = around(
        (figures.flat_map(|(figure, _)| figure.bounds()))
            .chain(scene.grids.iter().flat_map(|grid| grid.bounds()))
            .chain(scene.markers.iter().map(|marker| marker.at)),
    );
    let scale = SIZE / (max.x - min.x).max(max.y - min.y);
    let view = match scene.is_y_down {
        true => View { corner: min, scale: Point::new(scale, scale) },
        false => View { corner: Point::new(min.x, max.y), scale: Point::new(scale, -scale) },
    };
    let width = ((max.x - min.x) * scale + 2.0 * MARGIN).max(640.0).ceil();
    let height = ((max.y - min.y) * scale + 2.0 * MARGIN).ceil();

    let mut text = String::new();
    put!(text, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">"#);
    put!(text, r#"{STYLE}<rect class="paper" width="{width}" height="{height}"/>"#);
    for (x, (class, label)) in (40..).step_by(120).zip(LEGEND) {
        put!(text, r#"<text class="{class}" x="{x}" y="16">■ {label}</text>"#);
    }
    let (extent, y) =
        (format!("x {} to {}, y {} to {}", min.x, max.x, min.y, max.y), height - 12.0);
    put!(text, r#"<text class="solid" x="40" y="{y}">{extent}</text>"#);

    for grid in &scene.grids {
        let frame = Figure::Box(grid.origin, grid.corner(grid.columns, grid.rows()));
        put!(text, "<g><title>{}</title>", escaped(&grid.name));
        put!(text, "{}", view.figure(&frame, Point::ZERO).replacen(' ', r#" class="frame" "#, 1));
        let cell = [Figure::Box(Point::ZERO, grid.cell)];
        for (index, &entry) in grid.entries.iter().enumerate() {
            let tile = &grid.tiles[usize::from(entry)];
            for figure in if tile.fill == Fill::Cell { &cell } else { tile.figures() } {
                let corner = grid.corner(index % grid.columns, index / grid.columns);
                put!(text, "{}", view.obstacle(figure, &tile.traits, corner));
            }
        }
        put!(text, "</g>");
    }
    for object in &scene.objects {
        for (figure, traits) in &object.parts {
            put!(text, "{}", view.obstacle(figure, traits, Point::ZERO));
        }
        let (figure, traits) = &object.parts[0];
        put!(text, "{}", label(&object.name, class(traits), view.top(figure), width));
    }
    for marker in &scene.markers {
        let Point { x, y } = view.place(marker.at, Point::ZERO);
        put!(text, r#"<circle class="point" cx="{x:.2}" cy="{y:.2}" r="4"/>"#);
        put!(text, "{}", label(&marker.name, "point", Point::new(x, y), width));
    }
    text + "</svg>\n"
}

impl View {
    fn place(&self, point: Point, offset: Point) -> Point {
        let Self { corner, scale } = self;
        Point::new(
            MARGIN + (point.x + offset.x - corner.x) * scale.x,
            MARGIN + (point.y + offset.y - corner.y) * scale.y,
        )
    }

    /// Where its highest point is drawn.
    fn top(&self, figure: &Figure) -> Point {
        let [min, max] = figure.bounds();
        let middles = [min.y, max.y].map(|y| Point::new(min.x.midpoint(max.x), y));
        let points = match figure {
            Figure::Polyline(outline) | Figure::Polygon(outline) => &outline.vertices[..],
            Figure::Region(rings) => &rings[0].vertices,
            _ => &middles,
        };
        let placed = points.iter().map(|&point| self.place(point, Point::ZERO));
        placed.min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default()
    }

    /// A one-way obstacle has a tick that points to the side from which it blocks.
    fn obstacle(&self, figure: &Figure, traits: &Traits, offset: Point) -> String {
        let tick = traits.one_way.map_or(String::new(), |[across, along]| {
            let [a, b] = figure.bounds().map(|corner| self.place(corner, offset));
            let (dx, dy) = (f64::from(across), f64::from(along) * self.scale.y.signum());
            let x = a.x.midpoint(b.x) + dx * (b.x - a.x).abs() / 2.0;
            let y = a.y.midpoint(b.y) + dy * (b.y - a.y).abs() / 2.0;
            format!(r#"<path d="M{x:.2} {y:.2}l{} {}"/>"#, 6.0 * dx, 6.0 * dy)
        });
        format!(r#"<g class="{}">{}{tick}</g>"#, class(traits), self.figure(figure, offset))
    }

    fn figure(&self, figure: &Figure, offset: Point) -> String {
        let pair = |&point: &Point| {
            let Point { x, y } = self.place(point, offset);
            format!("{x:.2} {y:.2}")
        };
        let path = |points: &[Point]| {
            format!("M{}", points.iter().map(pair).collect::<Vec<_>>().join("L"))
        };
        let ring = |ring: &Outline| path(&ring.vertices) + "Z";
        let steps = match *figure {
            Figure::Box(min, max) => {
                path(&[min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]) + "Z"
            }
            Figure::Circle(center, radius) => {
                let (Point { x, y }, radius) = (self.place(center, offset), radius * self.scale.x);
                return format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}"/>"#);
            }
            Figure::Capsule(start, end, radius) => {
                let (ends, width) = (path(&[start, end]), 2.0 * radius * self.scale.x);
                return format!(
                    r#"<path d="{ends}" stroke-width="{width:.2}" stroke-linecap="round" stroke-opacity="0.5"/>"#
                );
            }
            Figure::Polyline(ref line) => {
                return format!(r#"<path class="line" d="{}"/>"#, path(&line.vertices));
            }
            Figure::Polygon(ref outline) => ring(outline),
            Figure::Region(ref rings) => rings.iter().map(ring).collect(),
        };
        format!(r#"<path d="{steps}"/>"#)
    }
}

fn class(traits: &Traits) -> &'static str {
    match traits {
        Traits { is_sensor: true, .. } => "sensor",
        Traits { one_way: Some(_), .. } => "one-way",
        Traits { layers: 1, .. } => "solid",
        Traits { .. } => "layered",
    }
}

/// Just above a point, and running toward the middle of the picture so that it is not cut off.
fn label(name: &str, class: &str, Point { x, y }: Point, width: f64) -> String {
    let (anchor, y) = (if x < width / 2.0 { "start" } else { "end" }, y - 6.0);
    let name = escaped(name);
    format!(r#"<text class="{class}" x="{x:.2}" y="{y:.2}" text-anchor="{anchor}">{name}</text>"#)
}

/// XML cannot hold control characters even as references.
fn escaped(name: &str) -> String {
    let name =
        name.replace(|it: char| it.is_control() || matches!(it, '\u{FFFE}' | '\u{FFFF}'), " ");
    name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
