//! Each item that is new in this release, with its signature.

use core::cell::Cell;
use core::fmt::Debug;
use core::hash::Hash;
use core::panic::{RefUnwindSafe, UnwindSafe};

use edgesweep::baked::*;
use edgesweep::levels::*;
use edgesweep::math::Fraction;
use edgesweep::movement::*;
use edgesweep::*;

pub const fn any<T>() -> T {
    unimplemented!()
}

type Visitor<S> = fn(&Obstacle<'_, S>);
type Test = fn(u32) -> bool;

fn obstacles<'a, S: Scalar + 'a>() {
    has!(Obstacle<'a, S> {
        pub layers: u32;
        pub is_sensor: bool;
        pub motion: Vector<S>;
        const fn on_layers(Obstacle<'a, S>, u32) -> Obstacle<'a, S>;
        const fn into_sensor(Obstacle<'a, S>) -> Obstacle<'a, S>;
        const fn moving(Obstacle<'a, S>, Vector<S>) -> Obstacle<'a, S>;
    });
    has!(Tile<'a, S> {
        const fn from_shapes(&'a [Shape<'a, S>]) -> Tile<'a, S>;
        const fn on_layers(Tile<'a, S>, u32) -> Tile<'a, S>;
        const fn into_sensor(Tile<'a, S>) -> Tile<'a, S>;
    });
    has!(Probe<'a, S> {
        fn window(&Probe<'a, S>) -> Option<Aabb<S>>;
    });
}
implements!(['a, S: Scalar] Probe<'a, S>: Copy + Debug);
implements!([S: Scalar, T: Obstacles<S>] Option<T>: Obstacles<S>);

fn errors(error: Error) -> Option<usize> {
    let _ = [Error::NotSolid, Error::CorruptOutline];
    if let Error::TileNotFlipped { tile, .. } = error { Some(tile) } else { None }
}

fn queries<S: Scalar, L: Obstacles<S> + ?Sized>(level: &L, shape: &impl Collider<S>) {
    has!(L {
        fn visit_along(&L, Probe<S>, &mut dyn FnMut(&Obstacle<S>));
        fn cast_ray(&L, Point<S>, Vector<S>) -> Result<Outcome<RayHit<S>>, Error>;
        fn has_line_of_sight(&L, Point<S>, Point<S>) -> Result<bool, Error>;
    });
    let _: Result<Option<Pierced<S>>, Error> =
        level.pierce(any::<Point<S>>(), any::<Vector<S>>()).map(|all| all.clone().next());
    let _: Result<Outcome<ShapeHit<S>>, Error> = level.cast_shape(shape, any::<Vector<S>>());
    let _: bool = level.has_overlap(shape);
    let () = level.each_overlap(shape, any::<Visitor<S>>());
    let _: Result<Outcome<NearestSurface<S>>, Error> = level.nearest_surface(shape, any::<S>());
    let _: Result<(), Error> = level.each_sensor(shape, any::<&[Vector<S>]>(), any::<Visitor<S>>());
    let _: Masked<&L> = level.masked(any::<u32>());
    let _: Filtered<&L, Test> = level.filtered(any::<Test>());
    let _: Tagged<&L> = level.tagged(any::<Tag>());
}

fn answers<S: Scalar, T>(outcome: Outcome<T>) {
    match outcome {
        Outcome::Miss => {}
        Outcome::Overlapping { id } => drop::<Outcome<T>>(Outcome::Overlapping { id: id + 0_u32 }),
        Outcome::Hit(hit) => drop::<Option<T>>(Outcome::Hit(hit).hit()),
    }
    has!(RayHit<S> {
        pub id: u32;
        pub time: Time<S>;
        fn point(&RayHit<S>) -> Point<S>;
        fn normal(&RayHit<S>) -> Direction;
    });
    has!(Pierced<S> {
        pub id: u32;
        pub time: Time<S>;
        fn point(&Pierced<S>) -> Point<S>;
    });
    has!(ShapeHit<S> {
        pub id: u32;
        pub time: Time<S>;
        pub stop: Vector<S>;
        fn point(&ShapeHit<S>) -> Point<S>;
        fn normal(&ShapeHit<S>) -> Direction;
    });
    has!(NearestSurface<S> {
        pub id: u32;
        pub closest: ClosestPoints<S>;
        pub normal: Option<Direction>;
    });
}
inherits!([] Outcome<T>: Clone, Copy, Debug, PartialEq, Eq);
inherits!([] NearestSurface<T>: Clone, Copy, Debug, PartialEq, Eq);
implements!([S: Scalar] (RayHit<S>, Pierced<S>, ShapeHit<S>): Copy + Debug);

type ShapeOf<S> = fn(Handle) -> Option<Circle<S>>;
type Crowd<'a, S> = Bodies<'a, S, 8, ShapeOf<S>>;

fn sources<'a, S: Scalar + 'a>(shapes: &'a [Shape<'a, S>], motion: Vector<S>) -> impl Obstacles<S> {
    has!(Tag {
        const fn new(u8) -> Tag;
        const fn tag(Tag, u32) -> u32;
        const fn untag(Tag, u32) -> Option<u32>;
    });
    has!(Crowd<'a, S> {
        const fn new(&'a BroadPhase<S, 8>, ShapeOf<S>) -> Crowd<'a, S>;
    });
    let Shapes(shapes) = Shapes(shapes);
    (Shapes(shapes), any::<Crowd<'a, S>>().moving(move |_: Handle| motion))
}
implements!([] Tag: Copy + Debug + Eq + Hash);
implements!(['a, S: Scalar] Crowd<'a, S>: Copy + Debug + Obstacles<S>);
implements!(['a, S: Scalar] Shapes<'a, Aabb<S>>: Copy + Debug + Obstacles<S>);
implements!(['a, S: Scalar] Shapes<'a, Polygon<'a, S>>: Obstacles<S>);
implements!([S: Scalar, T: Obstacles<S>] (Masked<T>, Tagged<T>, Filtered<T, Test>): Obstacles<S>);
inherits!([] (Masked<T>, Tagged<T>, Filtered<T, Test>): Clone, Copy, Debug);

type Shaped<'a, S> = TileMap<'a, S, u8>;
type Blocks<'a, S> = TileMap<'a, S, u32, Tiled, bool>;

fn maps<'a, S: Scalar + 'a>() {
    has!(Shaped<'a, S> {
        const fn new(&'a [u8], usize, Aabb<S>, Plain, &'a [Tile<'a, S>]) -> Result<Shaped<'a, S>, Error>;
        const fn with_first_id(Shaped<'a, S>, u32) -> Shaped<'a, S>;
        const fn with_solid_outside(Shaped<'a, S>) -> Shaped<'a, S>;
        const fn with_entries(Shaped<'a, S>, &'a [u8]) -> Result<Shaped<'a, S>, Error>;
        fn cell(&Shaped<'a, S>, usize, usize) -> Option<MapCell<'a, S, u8>>;
        fn cell_at(&Shaped<'a, S>, Point<S>) -> Option<MapCell<'a, S, u8>>;
        fn cell_of(&Shaped<'a, S>, u32) -> Option<MapCell<'a, S, u8>>;
    });
    has!(Blocks<'a, S> {
        const fn from_blocks(&'a [u32], usize, Aabb<S>, Tiled, &'a [bool]) -> Result<Blocks<'a, S>, Error>;
        fn cell_of(&Blocks<'a, S>, u32) -> Option<MapCell<'a, S, u32>>;
    });
    has!(MapCell<'a, S, u8> {
        pub column: usize;
        pub row: usize;
        pub index: usize;
        pub id: u32;
        pub bounds: Aabb<S>;
        pub entry: &'a u8;
    });
}
implements!(['a, S: Scalar] (Shaped<'a, S>, Blocks<'a, S>): Copy + Debug + Obstacles<S>);
implements!(['a, S: Scalar] TileMap<'a, S, Cell<u8>, Own>: Copy + Obstacles<S>);
implements!(['a, S: Scalar] MapCell<'a, S, u8>: Copy + Debug + PartialEq);

/// Only `decode` is required.
#[derive(Clone, Copy)]
struct Own;

impl Decoder<Cell<u8>> for Own {
    fn decode(&self, entry: &Cell<u8>) -> (usize, Flip) {
        (entry.get().into(), Flip::NONE)
    }
}

impl Decoder<i8> for Own {
    const FLIPS: Flip = Flip { x: true, y: false, diagonal: false };

    fn decode(&self, entry: &i8) -> (usize, Flip) {
        (entry.unsigned_abs().into(), Flip { x: *entry < 0, ..Flip::default() })
    }
}
implements!([] Flip: Copy + Debug + Default + Eq + Hash);
implements!([] Plain: Copy + Debug + Decoder<u8> + Decoder<u16>);
implements!([] Gba: Copy + Debug + Decoder<u16>);
implements!([] Tiled: Copy + Debug + Decoder<u32>);

fn slides<S: Scalar, Body: Solid<S>>(body: Body, shape: Shape<S>, level: &dyn Obstacles<S>) {
    has!(SlideRules<S> {
        const fn stepping(SlideRules<S>, Vector<S>) -> SlideRules<S>;
        const fn slipping(SlideRules<S>, S) -> SlideRules<S>;
        const fn stopping_at_ceilings(SlideRules<S>) -> SlideRules<S>;
        const fn standing_in_wedges(SlideRules<S>) -> SlideRules<S>;
        const fn bouncing(SlideRules<S>, Fraction, Fraction) -> SlideRules<S>;
    });
    has!(Slide<S, Body> {
        fn wall(&Slide<S, Body>) -> Option<SurfaceHit>;
        fn ceiling(&Slide<S, Body>) -> Option<SurfaceHit>;
        fn is_crushed(&Slide<S, Body>) -> bool;
    });
    has!(Impact<S> {
        fn hit(&Impact<S>) -> SurfaceHit;
        fn point(&Impact<S>) -> Point<S>;
        fn speed(&Impact<S>) -> Result<S, Error>;
        fn is_crushing(&Impact<S>) -> bool;
    });
    let (motion, rules, visitor) = any::<(Vector<S>, &SlideRules<S>, fn(Impact<S>))>();
    let _: Result<Slide<S, Body>, Error> = body.move_and_slide_with(motion, level, rules, visitor);
    let _: [Result<Slide<S, Shape<S>>, Error>; 2] = [
        SlideShape::move_and_slide(&shape, motion, level, rules),
        SlideShape::move_and_slide_with(&shape, motion, level, rules, visitor),
    ];
}
implements!([S: Scalar, Body] Slide<S, Body>: Sides);
implements!([S: Scalar] Impact<S>: Copy + Debug);

fn baked<'a, S: Scalar + 'a>(polygon: Polygon<'a, S>) -> Result<(), Error> {
    has!(OutlineV1<'a, S> {
        const fn to_polygon(&OutlineV1<'a, S>) -> Result<Polygon<'a, S>, Error>;
        const fn to_polyline(&OutlineV1<'a, S>) -> Result<Polyline<'a, S>, Error>;
    });
    let _: OutlineV1<'a, i32> = OutlineV1 {
        vertices: any::<&'a [i32]>(),
        boxes: any::<&'a [i32]>(),
        bounds: any::<[i32; 4]>(),
        winding: any::<Winding>(),
        is_convex: any::<bool>(),
    };
    verify(polygon)
}
implements!(['a, S: Scalar] OutlineV1<'a, S>: Copy + Debug);

type Generic<'a, S> = (
    (Outcome<RayHit<S>>, Pierced<S>, ShapeHit<S>, NearestSurface<S>, Impact<S>, OutlineV1<'a, S>),
    (Masked<Shaped<'a, S>>, Tagged<Blocks<'a, S>>, Filtered<Crowd<'a, S>, Test>),
    (Shapes<'a, Aabb<S>>, MapCell<'a, S, u8>),
);
type All<'a> = (Generic<'a, i16>, Generic<'a, f64>, Tag, Flip, Plain, Gba, Tiled);

implements!(['a] All<'a>: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
#[cfg(feature = "defmt")]
implements!(['a] (All<'a>, Probe<'a, i32>): defmt::Format);
