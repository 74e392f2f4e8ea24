//! `defmt::Format` for the types that hold scalars.
//!
//! A fixed-point number goes out as its raw bits and scale, as in `98304/2^16`. That costs the
//! device no arithmetic, and needs no newer `fixed` than embedded-graphics can resolve.

use defmt::{Format, Formatter, write};

use super::baked::OutlineV1;
use crate::levels::*;
use crate::measure::*;
use crate::movement::Impact;
use crate::number::{Kind, Raw, to_raw, view};
use crate::*;

pub(crate) struct Value<S>(pub S);

impl<S: Scalar> Format for Value<S> {
    fn format(&self, f: Formatter<'_>) {
        let raw = &to_raw(self.0);
        match S::AsRaw::KIND {
            Kind::I16 => write!(f, "{=i16}", *view::<_, i16>(raw)),
            Kind::I32 => write!(f, "{=i32}", *view::<_, i32>(raw)),
            Kind::I64 => write!(f, "{=i64}", *view::<_, i64>(raw)),
            Kind::F32 => write!(f, "{=f32}", *view::<_, f32>(raw)),
            Kind::F64 => write!(f, "{=f64}", *view::<_, f64>(raw)),
        }
        if S::SCALE_BITS > 0 {
            write!(f, "/2^{=u8}", S::SCALE_BITS as u8);
        }
    }
}

struct List<I>(I);

impl<I: Iterator<Item: Format> + Clone> Format for List<I> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "[");
        for (i, item) in self.0.clone().enumerate() {
            if i > 0 {
                write!(f, ", ");
            }
            write!(f, "{}", item);
        }
        write!(f, "]");
    }
}

/// Implements `Format` by one `write!` for each type.
macro_rules! formats {
    ($($(for [$($generics:tt)*])? |$this:ident: $Type:ty| ($($arguments:tt)*);)*) => {$(
        impl<S: Scalar, $($($generics)*)?> Format for $Type {
            fn format(&self, f: Formatter<'_>) {
                let $this = self;
                write!(f, $($arguments)*);
            }
        }
    )*};
}

formats! {
    |it: Point<S>| ("({}, {})", Value(it.x), Value(it.y));
    |it: Vector<S>| ("Vector({}, {})", Value(it.x), Value(it.y));
    |it: Segment<S>| ("Segment({}, {})", it.start, it.end);
    |it: Aabb<S>| ("Aabb({}, {})", it.min, it.max);
    |it: Circle<S>| ("Circle({}, {})", it.center, Value(it.radius));
    |it: Capsule<S>| ("Capsule({}, {})", it.segment, Value(it.radius));
    |it: Region<'_, S>| ("Region({})", List(it.rings()));
    for [const N: usize, const RINGS: usize, const BOXES: usize]
    |it: RegionBuf<S, N, RINGS, BOXES>| ("RegionBuf({})", it.as_region());
    |it: Separation<S>| ("Separation({}, {}, {})", it.closest, it.normal, it.edges);
    |it: BoundaryDistance<S>| ("{} from {} on edge {}", Value(it.distance), it.point, it.edge);
    |it: StretchEnd<'_, S>| ("StretchEnd({}, {}, edge: {})", it.time(), it.point(), it.edge());
    |it: Stretch<'_, S>| ("Stretch({}, {})", it.start, it.end);
    |it: Stretches<'_, S>| ("{}", List(it.clone()));
    |it: SelfIntersections<'_, S>| ("{}", List(it.clone()));
    |it: Polygon<'_, S>| ("Polygon({})", it.vertices());
    |it: Polyline<'_, S>| ("Polyline({}, closed: {=bool})", it.vertices(), it.is_closed());
    for [const N: usize, const BOXES: usize]
    |it: PolygonBuf<S, N, BOXES>| ("PolygonBuf({})", it.as_polygon());
    for [const N: usize, const BOXES: usize]
    |it: PolylineBuf<S, N, BOXES>| ("PolylineBuf({})", it.as_polyline());
    |it: Crossing<S>| ("Crossing({}, {})", it.segments[0], it.segments[1]);
    |it: EdgeIntersection<S>| ("edges {=usize} and {=usize}: {}", it.a, it.b, it.intersection);
    |it: ClosestPoints<S>| ("{} from {} to {}", Value(it.distance), it.on_self, it.on_other);
    |it: Contact<'_, S>| ("Contact({}, {})", it.push_out(), it.manifolds());
    |it: Manifold<S>| (
        "Manifold({}, depth: {}, {}, {}, {})",
        it.normal(), it.depth().map(Value), it.point(), it.second_point(), it.edges()
    );
    |it: Manifolds<'_, S>| ("{}", List(it.clone()));
    |it: Vertices<'_, S>| ("{}", List(it.clone()));
    |it: Edges<'_, S>| ("{}", List(it.clone()));
    |it: EdgeIntersections<'_, S>| ("{}", List(it.clone()));
    |it: SweepIntersections<'_, S>| ("{}", List(it.clone()));
    |it: Pairs<'_, S>| ("{}", List(it.clone()));
    |it: Nearby<'_, S>| ("{}", List(it.clone()));
    for [const N: usize] |it: BroadPhase<S, N>| ("BroadPhase({=usize} of {=usize})", it.len(), N);
    |it: Time<S>| ("Time({})", Value(it.convert::<fixed::types::I2F30>().unwrap_or_default()));
    |it: Hit<S>| (
        "Hit {{ time: {}, point: {}, normal: {}, edge: {}, stop: {} }}",
        it.time, it.point, it.normal, it.edge, it.stop
    );
    |it: Obstacle<'_, S>| (
        "Obstacle({}, id: {=u32}, one_way: {}, layers: {=u32:#x}, sensor: {=bool}, motion: {})",
        it.shape, it.id, it.one_way, it.layers, it.is_sensor, it.motion
    );
    |it: RayHit<S>| ("RayHit(id: {=u32}, {}, {}, {})", it.id, it.time, it.point(), it.normal());
    |it: Pierced<S>| ("Pierced(id: {=u32}, {}, {})", it.id, it.time, it.point());
    |it: ShapeHit<S>| (
        "ShapeHit(id: {=u32}, {}, {}, {}, stop: {})", it.id, it.time, it.point(), it.normal(), it.stop
    );
    |it: NearestSurface<S>| ("NearestSurface(id: {=u32}, {}, {})", it.id, it.closest, it.normal);
    |it: OutlineV1<'_, S>| ("OutlineV1({=usize} vertices)", it.vertices.len() / 2);
    |it: Probe<'_, S>| ("Probe({})", it.window());
    |it: Tile<'_, S>| (
        "Tile({}, one_way: {}, layers: {=u32:#x}, sensor: {=bool})",
        it.fill, it.one_way, it.layers, it.is_sensor
    );
    for [Entry, D, T] |it: TileMap<'_, S, Entry, D, T>| (
        "TileMap({=usize} by {=usize})", it.columns.cells, it.rows.cells
    );
    for [Entry: Format] |it: MapCell<'_, S, Entry>| (
        "MapCell({=usize}, {=usize}, id: {=u32}, {}, {})", it.column, it.row, it.id, it.bounds, it.entry
    );
    for [const N: usize, F, M] |it: Bodies<'_, S, N, F, M>| ("Bodies({})", it.boxes);
    for [Entry] |it: TileGrid<'_, S, Entry>| (
        "TileGrid({=usize} by {=usize})", it.0.columns.cells, it.0.rows.cells
    );
    |it: SlideRules<S>| (
        "SlideRules(floors: {}, snap: {}, drops_through: {=bool}, ride: {}, bounce: {}, step: {}, slip: {}, ceilings: {=bool}, wedges: {=bool})",
        it.choices.has_floors.then_some((it.lengths.up, it.choices.slope[0], it.choices.slope[1])),
        it.lengths.snap, it.choices.drops_through, it.choices.carrier.map(|id| (id, it.lengths.ride)),
        it.choices.bounce.map(|bounce| (bounce.restitution, bounce.friction)),
        it.lengths.step, Value(it.lengths.slip), it.choices.stops_at_ceilings, it.choices.stands_in_wedges
    );
    |it: Impact<S>| (
        "Impact({}, {}, speed: {}, crushing: {=bool})",
        it.hit(), it.point(), it.speed().map(Value), it.is_crushing()
    );
    for [Body: Format] |it: Slide<S, Body>| (
        "Slide({}, velocity: {}, hits: {}, pushed out: {=bool}, stuck: {=bool}, crushed: {=bool}, limit: {=bool})",
        it.body, it.velocity, it.hits(), it.was_pushed_out(), it.is_stuck(), it.is_crushed(), it.reached_limit()
    );
    for [const N: usize] |_it: EdgeSweep<S, N>| ("EdgeSweep(capacity: {=usize})", N);
    for [const N: usize] |_it: PersistentSweep<S, N>| ("PersistentSweep(capacity: {=usize})", N);
}

impl<T: Format, F> Format for Filtered<T, F> {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "Filtered({})", self.source);
    }
}

impl Format for Candidates<'_> {
    fn format(&self, f: Formatter<'_>) {
        List(self.clone()).format(f);
    }
}

impl<S: Scalar> Format for Intersection<S> {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Cross(crossing) => write!(f, "Cross({})", crossing),
            Self::Touch(point) => write!(f, "Touch({})", point),
            Self::Overlap(segment) => write!(f, "Overlap({})", segment),
        }
    }
}

impl<S: Scalar> Format for crate::level::tiles::Fill<'_, S> {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Nothing => write!(f, "empty"),
            Self::Cell => write!(f, "solid"),
            Self::Shape(shape) => shape.format(f),
            Self::Shapes(shapes) | Self::Flipped { shapes, .. } => shapes.format(f),
        }
    }
}

impl<S: Scalar> Format for Cast<S> {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Miss => write!(f, "Miss"),
            Self::Overlapping => write!(f, "Overlapping"),
            Self::Hit(hit) => hit.format(f),
        }
    }
}

impl<S: Scalar> Format for Shape<'_, S> {
    fn format(&self, f: Formatter<'_>) {
        match self {
            Self::Point(shape) => shape.format(f),
            Self::Segment(shape) => shape.format(f),
            Self::Aabb(shape) => shape.format(f),
            Self::Circle(shape) => shape.format(f),
            Self::Polyline(shape) => shape.format(f),
            Self::Polygon(shape) => shape.format(f),
            Self::Capsule(shape) => shape.format(f),
            Self::Region(shape) => shape.format(f),
        }
    }
}
