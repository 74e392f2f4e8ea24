//! The everyday queries' scenes, and the library's shapes for them.

use board::rom;
use edgesweep::{Aabb, Capsule, Circle, Collider, Point, Polygon, Region, Segment};
use workloads::everyday::{self, Body, Family, Kind, Pair};

use crate::number::{Number, number, point, vector};
use crate::settings;

pub type Dot = Point<Number>;
pub type Disc = Circle<Number>;
pub type Pill = Capsule<Number>;
/// An octagon, as a region of one ring.
pub type Plot = Region<'static, Number>;
pub type Rect = Aabb<Number>;
pub type Octagon = Polygon<'static, Number>;

/// The pairs of a family, for the seed and the origin that were asked for.
pub fn pairs(family: Family) -> &'static [Pair] {
    rom::keep_all(everyday::pairs(family, settings::seed(), settings::origin()))
}

/// How many pixels a right answer may be off by: some steps of `I16F16` for the rounding of a unit
/// normal, and some ulps of the scene's coordinates where they are `f32`.
pub fn tolerance(is_f32: bool) -> f32 {
    let [x, y] = workloads::to_f32(settings::origin());
    let ulp = f32::EPSILON * (x.abs().max(y.abs()) + 400.0);
    0.001 + if is_f32 { 16.0 * ulp } else { 0.0 }
}

/// A shape that a body can take.
pub trait FromBody: Collider<Number> {
    const KIND: Kind;

    fn from_body(body: &Body) -> Self;
}

impl FromBody for Dot {
    const KIND: Kind = Kind::Point;

    fn from_body(body: &Body) -> Self {
        point(body.center)
    }
}

impl FromBody for Disc {
    const KIND: Kind = Kind::Circle;

    #[inline(never)]
    fn from_body(body: &Body) -> Self {
        Circle::new(point(body.center), number(body.radius)).unwrap()
    }
}

impl FromBody for Rect {
    const KIND: Kind = Kind::Box;

    #[inline(never)]
    fn from_body(body: &Body) -> Self {
        let [min, max] = body.corners().map(point);
        Aabb::new(min, max).unwrap()
    }
}

impl FromBody for Octagon {
    const KIND: Kind = Kind::Octagon;

    /// The vertices are in ROM, as a game's models are.
    #[inline(never)]
    fn from_body(body: &Body) -> Self {
        let model = Polygon::new(rom::keep(body.octagon.map(point))).unwrap();
        model.translated(vector(body.center)).unwrap()
    }
}

impl FromBody for Pill {
    const KIND: Kind = Kind::Capsule;

    #[inline(never)]
    fn from_body(body: &Body) -> Self {
        let ([start, end, ..], _, radius) = body.outline(Kind::Capsule);
        let spine = Segment::new(point(start), point(end)).translated(vector(body.center)).unwrap();
        Capsule::new(spine, number(radius)).unwrap()
    }
}

impl FromBody for Plot {
    const KIND: Kind = Kind::Octagon;

    #[inline(never)]
    fn from_body(body: &Body) -> Self {
        Region::new(rom::keep([Octagon::from_body(body)])).unwrap()
    }
}
