//! Rust source, on the library's public API alone.

use super::names::Names;
use super::{entry_bits, heading, put, rows};
use crate::Baked;
use crate::projection::{FACTOR_BITS, Projection};
use crate::scalar::{Kind, Scalar};
use crate::scene::{Figure, Fill, Grid, Numbers, Outline, Point, Tile, Traits};

/// An included file can have no inner attributes, so its items are in a module that has these.
const OPENING: &str = "
#[rustfmt::skip]
#[allow(warnings, unused_imports, unreachable_pub, clippy::all, clippy::pedantic, clippy::restriction)]
pub use self::format_1::*;

#[rustfmt::skip]
#[allow(warnings, unused, missing_docs, rust_2018_idioms, unreachable_pub, long_running_const_eval)]
#[allow(clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
mod format_1 {
use ::edgesweep::baked::OutlineV1;
use ::edgesweep::levels::{Plain, TileMap};
use ::edgesweep::{Aabb, Capsule, Circle, Error, Obstacle, Point, Polygon, Polyline, Region};
use ::edgesweep::{Segment, Shape, Tile, Winding, tile_map};
";

const HELPERS: &str = r#"const fn point(x: Raw, y: Raw) -> Point<Number> { Point { x: number(x), y: number(y) } }
const fn aabb(x0: Raw, y0: Raw, x1: Raw, y1: Raw) -> Aabb<Number> { ok(Aabb::new(point(x0, y0), point(x1, y1))) }
const fn ok<T: Copy>(made: Result<T, Error>) -> T {
    match made { Ok(made) => made, Err(_) => panic!("edgesweep refused a baked shape") }
}
const fn outline(vertices: &'static [Raw], boxes: &'static [Raw], bounds: [Raw; 4], winding: Winding, is_convex: bool) -> OutlineV1<'static, Number> {
    OutlineV1 { vertices, boxes, bounds, winding, is_convex }
}"#;

struct Writer<'a> {
    scalar: &'a Scalar,
}

pub fn write(baked @ Baked { scene, baker, .. }: &Baked) -> String {
    let scalar = &baker.scalar;
    let (mut text, names) = (heading(baked) + OPENING, Names::of(scene));
    let writer = Writer { scalar };
    let Scalar { name, bits, fraction_bits, .. } = scalar;
    let (path, from_raw) = match scalar.kind {
        Kind::Integer | Kind::Float => (name.clone(), "raw"),
        Kind::Fixed => (
            format!("::fixed::types::I{}F{fraction_bits}", bits - fraction_bits),
            "Number::from_bits(raw)",
        ),
        Kind::Agb(module) => {
            (format!("::{module}::Num<i{bits}, {fraction_bits}>"), "Number::from_raw(raw)")
        }
    };
    put!(text, "\npub type Number = {path};\n");

    let is_block = |tile: &Tile| tile.figures().is_empty() && tile.traits == Traits::PLAIN;
    let are_blocks = scene.grids.iter().flat_map(|grid| &grid.tiles).all(is_block);
    let blocks = if are_blocks { ", Plain, bool" } else { "" };
    let map = format!("TileMap<'static, Number, u{}{blocks}>", entry_bits(scene));
    let parts = scene.objects.iter().map(|object| object.parts.len()).sum();
    let list = format!("[Obstacle<'static, Number>; {parts}]");
    // A lone map keeps its own quick ray.
    let (maps, layers) = match &names.grids[..] {
        [only] => (format!("&{map}"), format!("&{only}")),
        all => (format!("[&{map}; {}]", all.len()), format!("[&{}]", all.join(", &"))),
    };
    put!(text, "// All that collides.");
    match (scene.grids.len(), parts) {
        (0, _) => put!(text, "pub static LEVEL: &{list} = &OBJECTS;"),
        (_, 0) => put!(text, "pub static LEVEL: {maps} = {layers};"),
        _ => put!(text, "pub static LEVEL: ({maps}, &{list}) = ({layers}, &OBJECTS);"),
    }

    for (marker, name) in scene.markers.iter().zip(&names.markers) {
        put!(text, "\n// {:?}", marker.name);
        put!(text, "pub const {name}: Point<Number> = point({});", writer.pair(marker.at));
    }
    let mut obstacles = String::new();
    for (object, (id, names)) in scene.objects.iter().zip(&names.objects) {
        put!(text, "\n// {:?}\npub const {id}: u32 = {};", object.name, object.id);
        for ((figure, traits), name) in object.parts.iter().zip(names) {
            let (kind, value) = writer.figure(figure);
            put!(text, "pub static {name}: {kind}<Number> = {value};");
            let traits = writer.traits(traits);
            put!(obstacles, "    Obstacle::new(Shape::{kind}({name}), {id}){traits},");
        }
    }
    if parts > 0 {
        put!(text, "\npub static OBJECTS: {list} = [\n{obstacles}];");
    }
    for (grid, name) in scene.grids.iter().zip(&names.grids) {
        put!(text, "\n// {:?}", grid.name);
        put!(text, "pub static {name}: {map} = {};", writer.grid(grid, are_blocks));
    }
    if let Some(projection) = &scene.projection {
        put!(text, "\n{}", from_degrees(projection, scalar));
    }

    put!(text, "\ntype Raw = {};", scalar.primitive());
    put!(text, "const fn number(raw: Raw) -> Number {{ {from_raw} }}");
    put!(text, "{HELPERS}\n}}");
    text
}

impl Writer<'_> {
    fn pair(&self, Point { x, y }: Point) -> String {
        format!("{}, {}", self.scalar.literal(x), self.scalar.literal(y))
    }

    fn corners(&self, min: Point, max: Point) -> String {
        format!("{}, {}", self.pair(min), self.pair(max))
    }

    /// The calls that give a plain tile or obstacle these traits.
    fn traits(&self, traits: &Traits) -> String {
        let mut calls = String::new();
        if let Some([x, y]) = traits.one_way {
            let dot = if self.scalar.kind == Kind::Float { ".0" } else { "" };
            calls += &format!(".one_way(point({x}{dot}, {y}{dot}).to_vector())");
        }
        if traits.layers != Traits::PLAIN.layers {
            calls += &format!(".on_layers({:#x})", traits.layers);
        }
        calls + if traits.is_sensor { ".into_sensor()" } else { "" }
    }

    fn grid(&self, grid: &Grid, are_blocks: bool) -> String {
        let tiles = grid.tiles.iter().map(|tile| match are_blocks {
            true => (tile.fill == Fill::Cell).to_string(),
            false => self.tile(tile),
        });
        let (tiles, blocks) = (rows(tiles, 1), if are_blocks { "blocks: " } else { "" });
        let entries = rows(grid.entries.iter().map(u16::to_string), grid.columns);
        let (cell, columns) = (self.corners(grid.origin, grid.corner(1, 1)), grid.columns);
        format!(
            "tile_map!({blocks}&[\n{entries}], {columns}, aabb({cell}), Plain, const {{ &[\n{tiles}] }}).with_first_id({})",
            grid.first_id
        )
    }

    fn tile(&self, tile: &Tile) -> String {
        let shapes = tile.figures().iter().map(|figure| {
            let (kind, value) = self.figure(figure);
            format!("Shape::{kind}({value})")
        });
        let fill = match (&tile.fill, &shapes.collect::<Vec<_>>()[..]) {
            (Fill::Nothing, _) => "Tile::EMPTY".into(),
            (Fill::Cell, _) => "Tile::SOLID".into(),
            (_, [shape]) => format!("Tile::shaped({shape})"),
            (_, shapes) => format!("Tile::from_shapes(const {{ &[{}] }})", shapes.join(", ")),
        };
        fill + &self.traits(&tile.traits)
    }

    /// Its type's name, and its value.
    fn figure(&self, figure: &Figure) -> (&'static str, String) {
        match *figure {
            Figure::Box(min, max) => ("Aabb", format!("aabb({})", self.corners(min, max))),
            Figure::Circle(center, radius) => {
                let (center, radius) = (self.pair(center), self.scalar.literal(radius));
                ("Circle", format!("ok(Circle::new(point({center}), number({radius})))"))
            }
            Figure::Capsule(start, end, radius) => {
                let ends = format!("point({}), point({})", self.pair(start), self.pair(end));
                let radius = self.scalar.literal(radius);
                ("Capsule", format!("ok(Capsule::new(Segment::new({ends}), number({radius})))"))
            }
            Figure::Polyline(ref line) => {
                ("Polyline", self.outline(line, "Polyline::open", "polyline"))
            }
            Figure::Polygon(ref ring) => ("Polygon", self.polygon(ring)),
            Figure::Region(ref rings) => {
                let rings = rows(rings.iter().map(|ring| self.polygon(ring)), 1);
                ("Region", format!("ok(Region::new(const {{ &[\n{rings}] }}))"))
            }
        }
    }

    fn polygon(&self, ring: &Outline) -> String {
        self.outline(ring, "Polygon::new", "polygon")
    }

    fn outline(&self, outline: &Outline, checked: &str, kind: &str) -> String {
        // A baked float outline is measured again whenever it moves, as a tile's does in each query.
        if self.scalar.kind == Kind::Float && outline.boxes.is_empty() {
            let points = outline.vertices.iter().map(|&it| format!("point({})", self.pair(it)));
            return format!("ok({checked}(const {{ &{} }}))", list(points, 4));
        }
        let Numbers { vertices, boxes, bounds } = outline.numbers();
        let [vertices, boxes, bounds] = [&vertices[..], &boxes, &bounds]
            .map(|numbers| list(numbers.iter().map(|&it| self.scalar.literal(it)), 12));
        let Outline { winding, is_convex, .. } = outline;
        format!(
            "ok(outline(&{vertices}, &{boxes}, {bounds}, Winding::{winding:?}, {is_convex}).to_{kind}())"
        )
    }
}

/// An array, on one line if it fits a row.
fn list(items: impl ExactSizeIterator<Item = String>, per_row: usize) -> String {
    match items.len() <= per_row {
        true => format!("[{}]", items.collect::<Vec<_>>().join(", ")),
        false => format!("[\n{}]", rows(items, per_row)),
    }
}

fn from_degrees(projection: &Projection, scalar: &Scalar) -> String {
    let ([longitude, latitude], [east, north]) = (projection.origin, projection.factors);
    let shift = FACTOR_BITS - scalar.fraction_bits;
    let metres = match scalar.kind {
        Kind::Float => format!("Some(scaled as Raw / (1_i64 << {shift}) as Raw)"),
        _ => format!("Raw::try_from((scaled + (1 << {})) >> {shift}).ok()", shift - 1),
    };
    format!(
        "// Where a longitude and a latitude are, each in degrees times 10^7. `None` if that is out of range.
pub fn from_degrees(longitude: i32, latitude: i32) -> Option<Point<Number>> {{
    let metres = |scaled: i64| {metres};
    let (east, north) = (i64::from(longitude) - ({longitude}), i64::from(latitude) - ({latitude}));
    let turn = if east > 1_800_000_000 {{ -3_600_000_000 }} else if east < -1_800_000_000 {{ 3_600_000_000 }} else {{ 0 }};
    Some(point(metres((east + turn) * {east})?, metres(north * {north})?))
}}"
    )
}
