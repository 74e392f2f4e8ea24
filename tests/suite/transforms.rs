//! Rotation, scaling and mirroring.

use std::f64::consts::TAU;

use edgesweep::{
    Angle, Collider, Error, Location, Outline, Point, Polygon, PolygonBuf, PolylineBuf, Solid,
    Transform, Winding, polygon,
};
use fastrand::Rng;
use fixed::types::I16F16;

use crate::oracle::{Figure, Format, Real, Spot, magnitude, power_of_two, real};
use crate::outlines::check_polygon;
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::scenes;
use crate::stage::any_value;

for_every_scalar!(images_are_rounded_once);

/// A transform, the matrix that it stands for, and how closely.
struct Map {
    transform: Transform,
    rows: [Spot; 2],
    /// The product of its steps' largest scales.
    scale: Real,
    has_angle: bool,
    /// It is made of quarter turns and mirrors.
    is_exact: bool,
}

impl Map {
    fn new(transform: Transform, [a, b, c, d]: [Real; 4]) -> Self {
        let rows = [Spot::new(a, b), Spot::new(c, d)];
        let scale = rows[0].reach().max(rows[1].reach());
        Self { transform, rows, scale, has_angle: false, is_exact: false }
    }

    fn step(rng: &mut Rng) -> Self {
        let exact = |transform, matrix: [i64; 4]| Self {
            is_exact: true,
            ..Self::new(transform, matrix.map(real))
        };
        match rng.u8(..9) {
            0 => exact(Transform::MIRROR_X, [-1, 0, 0, 1]),
            1 => exact(Transform::MIRROR_Y, [1, 0, 0, -1]),
            2 | 3 => {
                let quarters = rng.i32(-8..8);
                let (sin, cos) = [(0, 1), (1, 0), (0, -1), (-1, 0)][(quarters & 3) as usize];
                exact(
                    Transform::rotation(Angle::from_degrees(90 * quarters)),
                    [cos, -sin, sin, cos],
                )
            }
            4 | 5 => {
                let bits = rng.u32(..);
                let (sin, cos) = (f64::from(bits) / 2_f64.powi(32) * TAU).sin_cos();
                let matrix = [cos, -sin, sin, cos].map(Exact::to_real);
                let turn = Self::new(Transform::rotation(Angle::from_bits(bits)), matrix);
                Self { has_angle: true, ..turn }
            }
            6 => {
                Self::by_factors([(); 2].map(|()| I16F16::from_bits(rng.i32(-99_000..99_000))), rng)
            }
            7 => Self::by_factors(
                [(); 2].map(|()| i64::from_real(&any_value(i64::FORMAT, rng))),
                rng,
            ),
            _ => Self::by_factors(
                [(); 2].map(|()| f64::from_real(&any_value(f64::FORMAT, rng))),
                rng,
            ),
        }
    }

    fn by_factors<F: Exact>([a, b]: [F; 2], rng: &mut Rng) -> Self {
        let (x, y) = (a.to_real(), b.to_real());
        match rng.bool() {
            true => Self::new(Transform::scaling(a, b).unwrap(), [x, real(0), real(0), y]),
            false => Self::new(Transform::from_sin_cos(a, b).unwrap(), [y.clone(), -&x, x, y]),
        }
    }

    fn then(self, next: Self) -> Self {
        let [top, bottom] = &self.rows;
        Self {
            transform: self.transform.then(&next.transform),
            rows: next.rows.map(|row| &(top * &row.x) + &(bottom * &row.y)),
            scale: self.scale * next.scale,
            has_angle: self.has_angle || next.has_angle,
            is_exact: self.is_exact && next.is_exact,
        }
    }

    fn check(&self, format: Format, spot: &Spot, pivot: &Spot, got: Option<Spot>) {
        let arm = spot - pivot;
        let wanted = pivot + &Spot::new(self.rows[0].dot(&arm), self.rows[1].dot(&arm));
        let context = format!("{spot:?} about {pivot:?} by {:?} is not {got:?}", self.rows);
        if self.is_exact && !format.is_float() {
            return assert_eq!(got, format.round_spot(&wanted), "{context}");
        }
        let is_short = matches!(format, Format::Grid { bits: ..=32, .. });
        let precision = power_of_two(if is_short || self.has_angle { -27 } else { -58 });
        let slack = arm.reach() * &self.scale * precision;
        let Some(got) = got else {
            return assert!(wanted.reach() + slack > format.max(), "{context}");
        };
        for (got, wanted) in [(got.x, wanted.x), (got.y, wanted.y)] {
            let half_step = format.step_at(&got) * (power_of_two(-1) + power_of_two(-8));
            assert!(magnitude(&(got - wanted)) <= half_step + &slack, "{context}");
        }
    }
}

/// One image under a transform that `rng` picks.
pub fn check_image<S: Exact>(spot: &Spot, pivot: &Spot, rng: &mut Rng) {
    let map = Map::step(rng).then(Map::step(rng));
    let image = map.transform.apply(spot.point::<S>(), pivot.point());
    map.check(S::FORMAT, spot, pivot, image.ok().map(Spot::from));
}

pub fn images_are_rounded_once<S: Exact>() {
    let (mut ring, mut path) = (PolygonBuf::<S, 16, 8>::new(), PolylineBuf::<S, 17>::new());
    let (mut refused, mut collapsed) = (0, 0);
    for mut scene in scenes(S::FORMAT, 400) {
        check_image::<S>(&scene.spot(), &scene.spot(), &mut scene.rng);
        let mut map = Map::step(&mut scene.rng);
        if scene.rng.bool() {
            map = map.then(Map::step(&mut scene.rng));
        }
        let (figure, pivot) = (scene.polygon(), scene.spot().point::<S>());
        let stored = figure.store::<S>();
        let original = stored.polygon();
        let original = original.translated(scene.offset().vector()).unwrap_or(original);
        let images: Vec<_> = original.vertices().map(|v| map.transform.apply(v, pivot)).collect();
        for (vertex, image) in original.vertices().zip(&images) {
            map.check(S::FORMAT, &vertex.into(), &pivot.into(), image.ok().map(Spot::from));
        }

        let before = format!("{ring:?}");
        let outcome = ring.set_transformed(&original, &map.transform, pivot);
        assert_eq!(path.set_transformed(&original.outline(), &map.transform, pivot), outcome);
        let Ok(images) = images.into_iter().collect::<Result<Vec<_>, _>>() else {
            assert_eq!((outcome, format!("{ring:?}")), (Err(Error::OutOfRange), before));
            refused += 1;
            continue;
        };
        assert_eq!(outcome, Ok(()));
        let polygon = ring.as_polygon().unwrap();
        // The oracle drops one closing vertex, and the image must drop none.
        let closed = images.iter().chain(&images[..1]).map(|&image| image.into());
        check_polygon(polygon, &Figure::Polygon(closed.collect()));
        assert!(path.as_polyline().unwrap().edges().eq(polygon.edges()));
        assert!(images.iter().all(|&image| polygon.locate(image) == Location::Boundary));
        collapsed += usize::from(polygon.winding() == Winding::Collapsed);
    }
    assert!(refused >= 10 && collapsed >= 10, "{refused} refused, {collapsed} collapsed");
}

#[test]
fn sines_are_within_their_bound() {
    let mut rng = Rng::with_seed(1);
    let near_eighths =
        (0..8_u32).flat_map(|i| (-2..=2).map(move |by| (i << 29).wrapping_add_signed(by)));
    for bits in near_eighths.chain((0..200_000).map(|_| rng.u32(..))) {
        let turn = Transform::rotation(Angle::from_bits(bits));
        let got = turn.apply(Point::new(1.0, 0.0), Point::ZERO).unwrap();
        let (sin, cos) = (f64::from(bits) / 2_f64.powi(32) * TAU).sin_cos();
        assert!((got.x - cos).abs().max((got.y - sin).abs()) <= 2_f64.powi(-29), "{bits}");
    }
}

#[test]
fn angles_wrap() {
    for degrees in (-720..=720).chain([i32::MIN, i32::MAX]) {
        let turns = f64::from(degrees % 360) / 360.0;
        assert_eq!(Ok(Angle::from_degrees(degrees)), Angle::from_turns(turns), "{degrees}");
    }
    assert_eq!(Angle::from_turns(I16F16::lit("-7.5")), Ok(Angle::HALF_TURN));
    assert_eq!(Angle::from_turns(1e300), Ok(Angle::ZERO));
    assert_eq!(Angle::ZERO - Angle::QUARTER_TURN, Angle::from_bits(3 << 30));
}

#[test]
fn a_tie_goes_up_wherever_the_pivot_is() {
    let halve = Transform::scaling(0.5, 0.5).unwrap();
    assert_eq!(halve.apply(Point::new(1, -1), Point::ZERO), Ok(Point::new(1, 0)));
    assert_eq!(halve.apply(Point::new(-8_i64, -10), Point::new(-9, -9)), Ok(Point::new(-8, -9)));
}

#[test]
fn a_float_axis_that_is_not_mirrored_keeps_every_bit() {
    let image = Transform::MIRROR_X.apply(Point::new(1.0, 1e-30), Point::new(4.0, 1e30));
    assert_eq!(image, Ok(Point::new(7.0, 1e-30)));
}

#[test]
fn a_collapsed_image_collides_as_its_boundary() {
    let kite: Polygon<i16> = polygon![(0, 0), (10, 4), (20, 0), (10, -4)];
    let mut buffer = PolygonBuf::<i16, 4>::new();
    for (width, end) in [(1, 20), (0, 0)] {
        buffer.set_transformed(&kite, &Transform::scaling(width, 0).unwrap(), Point::ZERO).unwrap();
        let flat = buffer.as_polygon().unwrap();
        assert_eq!((flat.winding(), flat.edges().len()), (Winding::Collapsed, 4));
        assert_eq!((flat.area(), flat.centroid()), (Ok(0), Point::new(end / 2, 0)));
        assert!(flat.intersects(&Point::new(end, 0)) && !flat.intersects(&Point::new(end + 1, 0)));
        assert!(!flat.overlaps(&Point::new(end / 2, 0)));
    }
    buffer.clear();
    assert!(buffer.as_polygon().is_err());
}

#[test]
fn bad_input_is_refused() {
    let square: Polygon<f32> = polygon![(0, 0), (1, 0), (1, 1), (0, 1)];
    let same = Transform::IDENTITY;
    let too_many = PolygonBuf::<f32, 3>::new().set_transformed(&square, &same, Point::ZERO);
    assert!(matches!(too_many, Err(Error::TooManyVertices { limit: 3, .. })));
    let nowhere = Point::new(f32::NAN, 0.0);
    for error in [
        PolygonBuf::<f32, 4>::new().set_transformed(&square, &same, nowhere).err(),
        same.apply(nowhere, Point::ZERO).err(),
        Transform::scaling(1.0, f64::INFINITY).err(),
        Transform::from_sin_cos(f32::NAN, 1.0).err(),
        Angle::from_turns(f32::NAN).err(),
    ] {
        assert!(matches!(error, Some(Error::NotFinite { .. })), "{error:?}");
    }
}
