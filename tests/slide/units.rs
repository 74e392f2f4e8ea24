//! Scenes are laid out in pixels, and each scalar holds a pixel in its own way.

use edgesweep::movement::Sides;
use edgesweep::{
    Aabb, Capsule, Cast, Circle, Collider, Obstacles, Point, Polygon, Polyline, Scalar, Segment,
    Shape, Slide, SlideRules, Solid, Vector,
};
use fixed::types::{I16F16, I24F8};

/// Makes a module of tests, one for each scalar, from each generic function named.
macro_rules! for_every_scalar {
    ($($check:ident),+ $(,)?) => {$(
        mod $check {
            use fixed::types::{I16F16, I24F8};
            $crate::units::for_every_scalar!(@tests $check:
                i16 i16, i32 i32, i64 i64, i24f8 I24F8, i16f16 I16F16, f32 f32, f64 f64);
        }
    )+};
    (@tests $check:ident: $($name:ident $scalar:ty),+) => {$(
        #[test]
        fn $name() {
            super::$check::<$scalar>();
        }
    )+};
}
pub(crate) use for_every_scalar;

/// The seeds of so many generated scenes, or of `EDGESWEEP_ROUNDS` times as many.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("EDGESWEEP_ROUNDS").map_or(1, |it| it.parse().expect("a number"))
}

pub trait Unit: Scalar + 'static {
    const PIXEL: f64;
    /// In pixels. For floats, two ulps of a coordinate below 1,024.
    const STEP: f64;
    const IS_FLOAT: bool;
}

macro_rules! units {
    ($($scalar:ty: $pixel:expr, $step:expr, $is_float:expr;)+) => {$(
        impl Unit for $scalar {
            const PIXEL: f64 = $pixel;
            const STEP: f64 = $step;
            const IS_FLOAT: bool = $is_float;
        }
    )+};
}

units! {
    i16: 16.0, 1.0 / 16.0, false;
    i32: 1.0, 1.0, false;
    i64: (1_u64 << 40) as f64, 1.0 / (1_u64 << 40) as f64, false;
    I24F8: 1.0, 1.0 / 256.0, false;
    I16F16: 1.0, 1.0 / 65_536.0, false;
    f32: 1.0, 1024.0 * f32::EPSILON as f64, true;
    f64: 1.0, 1024.0 * f64::EPSILON, true;
}

pub fn at<S: Unit>(x: f64, y: f64) -> Point<S> {
    Point::new(x * S::PIXEL, y * S::PIXEL).convert().unwrap()
}

pub fn by<S: Unit>(x: f64, y: f64) -> Vector<S> {
    at(x, y).to_vector()
}

pub fn pixels<S: Unit>(vector: Vector<S>) -> (f64, f64) {
    let Vector { x, y } = vector.convert::<f64>().unwrap();
    (x / S::PIXEL, y / S::PIXEL)
}

pub fn block<S: Unit>(left: f64, bottom: f64, right: f64, top: f64) -> Aabb<S> {
    Aabb::new(at(left, bottom), at(right, top)).unwrap()
}

pub fn vertices<S: Unit>(pixels: &[(f64, f64)]) -> &'static [Point<S>] {
    pixels.iter().map(|&(x, y)| at(x, y)).collect::<Vec<_>>().leak()
}

pub fn polygon<S: Unit>(pixels: &[(f64, f64)]) -> Shape<'static, S> {
    Polygon::new(vertices(pixels)).unwrap().into()
}

/// y is up, and floors climb up to 45°.
pub fn walking<S: Unit>() -> SlideRules<S> {
    SlideRules::new().with_floors(by(0.0, 1.0), 1, 1)
}

pub fn capsule<S: Unit>(start: (f64, f64), end: (f64, f64)) -> Shape<'static, S> {
    let core = Segment::new(at(start.0, start.1), at(end.0, end.1));
    Capsule::new(core, at(4.0, 0.0).x).unwrap().into()
}

/// A box, a ball, a capsule, a diamond that stands on its tip, and a concave arch: each 8 pixels
/// wide, and standing on the origin.
pub fn bodies<S: Unit>() -> [Shape<'static, S>; 5] {
    [
        block(-4.0, 0.0, 4.0, 16.0).into(),
        Circle::new(at(0.0, 4.0), at(4.0, 0.0).x).unwrap().into(),
        capsule((0.0, 4.0), (0.0, 12.0)),
        polygon(&[(0.0, 0.0), (4.0, 6.0), (0.0, 12.0), (-4.0, 6.0)]),
        polygon(&[(-4.0, 0.0), (0.0, 3.0), (4.0, 0.0), (4.0, 8.0), (-4.0, 8.0)]),
    ]
}

/// Moves any solid, and checks each leg and the end against every solid obstacle.
#[inline(never)]
pub fn step<S: Unit>(
    body: &mut Shape<'static, S>,
    motion: Vector<S>,
    level: &dyn Obstacles<S>,
    rules: &SlideRules<S>,
) -> Step<S> {
    let start = *body;
    let step = unchecked_step(body, motion, level, rules);
    let scene = format_args!("{start:?} by {motion:?} with {rules:?}: {step:?}");
    assert!(!step.was_pushed_out && !step.is_stuck, "{scene}");
    let (end, crossed) = walk(start, &step.legs, level);
    assert!(crossed.is_empty() && is_clear(body, level), "{scene} crosses {crossed:?}");
    assert_eq!(end.bounds(), body.bounds(), "{scene}");
    step
}

/// Takes a body along the legs. Gives where it ends, and the ids of the solid obstacles that it
/// overlaps on the way.
///
/// It holds the only cast of these tests, since each cast of any shape at any other is slow to compile.
#[inline(never)]
pub fn walk<'a, S: Scalar>(
    mut body: Shape<'a, S>,
    legs: &[Vector<S>],
    level: &dyn Obstacles<S>,
) -> (Shape<'a, S>, Vec<u32>) {
    let mut ids = Vec::new();
    for &leg in legs {
        let end = body.translated(leg).unwrap();
        let corners = [body.bounds().corners(), end.bounds().corners()];
        level.visit(&Polyline::open(corners.as_flattened()).unwrap().bounds(), &mut |it| {
            if it.one_way.is_none() && body.first_overlap(leg, &it.shape) != Ok(Cast::Miss) {
                ids.push(it.id);
            }
        });
        body = end;
    }
    (body, ids)
}

#[inline(never)]
pub fn is_clear<S: Unit>(body: &Shape<'_, S>, level: &dyn Obstacles<S>) -> bool {
    let mut is_clear = true;
    level.visit(&body.bounds(), &mut |obstacle| {
        is_clear &= obstacle.one_way.is_some() || !body.overlaps(&obstacle.shape);
    });
    is_clear
}

/// A `Slide`, whatever its body's type.
#[derive(Debug, PartialEq)]
pub struct Step<S> {
    pub offset: Vector<S>,
    pub velocity: Vector<S>,
    pub legs: Vec<Vector<S>>,
    pub hits: Vec<edgesweep::SurfaceHit>,
    pub floor: Option<u32>,
    /// The floor, the wall and the ceiling.
    pub last_hits: [Option<edgesweep::SurfaceHit>; 3],
    pub was_pushed_out: bool,
    pub is_stuck: bool,
    pub is_crushed: bool,
    pub reached_limit: bool,
}

/// Puts the body where the slide left it, and gives the rest.
pub fn unpack<'a, S: Unit, B: Into<Shape<'a, S>>>(
    slide: Slide<S, B>,
    body: &mut Shape<'a, S>,
) -> Step<S> {
    let step = Step {
        offset: slide.offset(),
        velocity: slide.velocity,
        legs: slide.legs().to_vec(),
        hits: slide.hits().to_vec(),
        floor: slide.floor().map(|floor| floor.id),
        last_hits: [slide.floor(), slide.wall(), slide.ceiling()],
        was_pushed_out: slide.was_pushed_out(),
        is_stuck: slide.is_stuck(),
        is_crushed: slide.is_crushed(),
        reached_limit: slide.reached_limit(),
    };
    *body = slide.body.into();
    step
}

#[inline(never)]
pub fn unchecked_step<S: Unit>(
    body: &mut Shape<'_, S>,
    motion: Vector<S>,
    level: &dyn Obstacles<S>,
    rules: &SlideRules<S>,
) -> Step<S> {
    match *body {
        Shape::Aabb(solid) => unpack(solid.move_and_slide(motion, level, rules).unwrap(), body),
        Shape::Circle(solid) => unpack(solid.move_and_slide(motion, level, rules).unwrap(), body),
        Shape::Polygon(solid) => unpack(solid.move_and_slide(motion, level, rules).unwrap(), body),
        Shape::Capsule(solid) => unpack(solid.move_and_slide(motion, level, rules).unwrap(), body),
        Shape::Region(solid) => unpack(solid.move_and_slide(motion, level, rules).unwrap(), body),
        other => panic!("not a solid: {other:?}"),
    }
}

pub fn placed<S: Unit>(body: Shape<'static, S>, x: f64, y: f64) -> Shape<'static, S> {
    body.translated(by(x, y)).unwrap()
}

/// The middle of the bottom of the body's bounds, in pixels.
pub fn feet<S: Unit>(body: &Shape<'_, S>) -> (f64, f64) {
    let (x, y) = pixels(body.bounds().min().to_vector());
    (x + 4.0, y)
}
