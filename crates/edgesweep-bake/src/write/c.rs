//! A header for C99 and C++17, on the macros of `edgesweep.h`.

use edgesweep::Winding;

use super::names::{Names, identifier};
use super::{entry_bits, heading, put, rows};
use crate::Baked;
use crate::error::{Result, refuse};
use crate::projection::{FACTOR_BITS, Projection};
use crate::scalar::Scalar;
use crate::scene::{Figure, Fill, Grid, Outline, Point, Traits};

/// C must have each array before whatever points to it, so a method writes those and returns the rest.
struct Writer<'a> {
    scalar: &'a Scalar,
    prefix: String,
    text: String,
    arrays: usize,
}

pub fn write(baked @ Baked { scene, baker, files }: &Baked) -> Result<String> {
    let scalar = &baker.scalar;
    if scalar.primitive() != "i32" {
        refuse!(
            "C has only 32-bit integers and fixed-point, such as I24F8, and not {}",
            scalar.name
        );
    }
    let stem = files[0].file_stem().unwrap_or_default().to_string_lossy();
    let capitals = identifier(&format!("baked {stem}"));
    let (prefix, names) = (capitals.to_lowercase(), Names::of(scene));
    if let Some(grid) = scene.grids.iter().find(|it| it.columns.max(it.rows()) > 0xFFFF) {
        refuse!("layer {:?}: C takes at most 65535 columns and rows", grid.name);
    }
    let mut writer = Writer { scalar, prefix: prefix.clone(), text: String::new(), arrays: 0 };
    for (marker, name) in scene.markers.iter().zip(&names.markers) {
        let (name, at) = (name.to_lowercase(), writer.pair(marker.at));
        put!(
            writer.text,
            "\n// {:?}\nstatic const es_point {prefix}_{name} = {{{at}}};",
            marker.name
        );
    }
    let mut obstacles = Vec::new();
    for (object, (id, names)) in scene.objects.iter().zip(&names.objects) {
        put!(writer.text, "\n// {:?}\n#define {capitals}_{id} {}u", object.name, object.id);
        for ((figure, traits), name) in object.parts.iter().zip(names) {
            let (name, shape) = (name.to_lowercase(), writer.figure(figure));
            put!(writer.text, "static const es_shape {prefix}_{name} = {shape};");
            obstacles
                .push(format!("ES_OBSTACLE({shape}, {capitals}_{id}, {})", arguments(traits, "")));
        }
    }
    let maps = scene.grids.iter().map(|grid| writer.grid(grid, entry_bits(scene))).collect();
    let maps = writer.array("es_tile_map", maps, 1);
    for (place, (grid, name)) in scene.grids.iter().zip(&names.grids).enumerate() {
        let name = name.to_lowercase();
        put!(writer.text, "\n// {:?}", grid.name);
        put!(writer.text, "static const es_tile_map *const {prefix}_{name} = &{maps}[{place}];");
    }
    put!(writer.text, "\n// All that collides.");
    let maps = format!("{maps}, {}", scene.grids.len());
    let obstacles = writer.list("es_obstacle", obstacles, 1);
    put!(writer.text, "static const es_level {prefix}_level = ES_LEVEL({maps}, {obstacles});");
    if let Some(projection) = &scene.projection {
        put!(writer.text, "\n{}", from_degrees(projection, scalar, &prefix));
    }
    Ok(heading(baked) + &guarded(&writer.text, &capitals))
}

/// The guard has a hash, or else one of two files with the same name would be left out silently.
fn guarded(body: &str, name: &str) -> String {
    let hash = body.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(33) ^ u32::from(byte));
    format!(
        r#"
#ifndef {name}_{hash:08X}
#define {name}_{hash:08X}

#include "edgesweep.h"

ES_BAKED_FORMAT(1);

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#endif
{body}
#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

#endif
"#
    )
}

impl Writer<'_> {
    fn number(&self, value: f64) -> String {
        self.scalar.literal(value).replace("-2147483648", "INT32_MIN")
    }

    fn pair(&self, Point { x, y }: Point) -> String {
        format!("{}, {}", self.number(x), self.number(y))
    }

    /// Writes an array, and returns its name.
    fn array(&mut self, kind: &str, items: Vec<String>, per_row: usize) -> String {
        if items.is_empty() {
            return "NULL".into();
        }
        self.arrays += 1;
        let name = format!("{}_{}", self.prefix, self.arrays);
        put!(
            self.text,
            "static const {kind} {name}[] = {{\n{}}};",
            rows(items.into_iter(), per_row)
        );
        name
    }

    /// Likewise, with its length.
    fn list(&mut self, kind: &str, items: Vec<String>, per_row: usize) -> String {
        let count = items.len();
        format!("{}, {count}", self.array(kind, items, per_row))
    }

    fn grid(&mut self, grid: &Grid, entry_bits: u32) -> String {
        put!(self.text, "\n// The tiles and the cells of {:?}", grid.name);
        let mut tiles = Vec::new();
        for tile in &grid.tiles {
            let shapes = tile.figures().iter().map(|figure| self.figure(figure)).collect();
            let fill = if tile.fill == Fill::Cell { "ES_SOLID" } else { "" };
            let (shapes, traits) =
                (self.list("es_shape", shapes, 1), arguments(&tile.traits, fill));
            tiles.push(format!("ES_TILE({shapes}, {traits})"));
        }
        let tiles = self.list("es_tile", tiles, 1);
        let entries = grid.entries.iter().map(u16::to_string).collect();
        let entries = self.array(&format!("uint{entry_bits}_t"), entries, grid.columns);
        let [min, max] = grid.reach();
        let [origin, cell, min, max] = [grid.origin, grid.cell, min, max].map(|it| self.pair(it));
        let (columns, rows, id) = (grid.columns, grid.rows(), grid.first_id);
        format!(
            "ES_TILE_MAP({entries}, {columns}, {rows}, {origin}, {cell}, {tiles}, {min}, {max}, {id}u, 0)"
        )
    }

    fn figure(&mut self, figure: &Figure) -> String {
        match *figure {
            Figure::Box(min, max) => format!("ES_AABB({}, {})", self.pair(min), self.pair(max)),
            Figure::Circle(center, radius) => {
                format!("ES_CIRCLE({}, {})", self.pair(center), self.number(radius))
            }
            Figure::Capsule(start, end, radius) => {
                let (start, end) = (self.pair(start), self.pair(end));
                format!("ES_CAPSULE({start}, {end}, {})", self.number(radius))
            }
            Figure::Polyline(ref line) | Figure::Polygon(ref line) => {
                let kind = if line.winding == Winding::Collapsed { "POLYLINE" } else { "POLYGON" };
                let outline = self.outline(line);
                format!("ES_{kind}({})", self.array("es_outline", vec![outline], 1))
            }
            Figure::Region(ref rings) => {
                let rings = rings.iter().map(|ring| self.outline(ring)).collect();
                format!("ES_REGION({})", self.list("es_outline", rings, 1))
            }
        }
    }

    fn outline(&mut self, outline: &Outline) -> String {
        let braced = |point: Point| format!("{{{}}}", self.pair(point));
        let vertices = outline.vertices.iter().map(|&vertex| braced(vertex)).collect();
        let boxes = outline
            .boxes
            .iter()
            .map(|it| format!("{{{}, {}}}", braced(it.min()), braced(it.max())));
        let boxes = boxes.collect();
        let (vertices, boxes) =
            (self.list("es_point", vertices, 6), self.list("es_aabb", boxes, 3));
        let arrays = format!("{vertices}, {boxes}");
        let bounds =
            format!("{}, {}", self.pair(outline.bounds.min()), self.pair(outline.bounds.max()));
        let [is_clockwise, is_convex] =
            [outline.winding == Winding::Clockwise, outline.is_convex].map(u8::from);
        match outline.winding {
            Winding::Collapsed => format!("ES_BAKED_POLYLINE({arrays}, {bounds})"),
            _ => format!("ES_BAKED_POLYGON({arrays}, {is_clockwise}, {is_convex}, {bounds})"),
        }
    }
}

/// The one-way side, the layers and the flags.
fn arguments(traits: &Traits, flag: &str) -> String {
    let [x, y] = traits.one_way.unwrap_or_default();
    let flags = match (flag, traits.is_sensor) {
        ("", false) => "0".into(),
        ("", true) => "ES_SENSOR".into(),
        (_, false) => flag.into(),
        (_, true) => format!("{flag} | ES_SENSOR"),
    };
    format!("{x}, {y}, {:#x}u, {flags}", traits.layers)
}

fn from_degrees(projection: &Projection, scalar: &Scalar, prefix: &str) -> String {
    let ([longitude, latitude], [east, north]) = (projection.origin, projection.factors);
    let shift = FACTOR_BITS - scalar.fraction_bits;
    let half = 1_i64 << (shift - 1);
    format!(
        "// Where a longitude and a latitude are, each in degrees times 10^7. False if that is out of range.
static inline bool {prefix}_from_degrees(int32_t longitude, int32_t latitude, es_point *point) {{
    int64_t east = (int64_t)longitude - ({longitude}), north = (int64_t)latitude - ({latitude});
    int64_t turn = east > 1800000000 ? -3600000000 : east < -1800000000 ? 3600000000 : 0;
    int64_t x = ((east + turn) * {east} + {half}) >> {shift}, y = (north * {north} + {half}) >> {shift};
    if (x < INT32_MIN || x > INT32_MAX || y < INT32_MIN || y > INT32_MAX) return false;
    point->x = (int32_t)x;
    point->y = (int32_t)y;
    return true;
}}"
    )
}
