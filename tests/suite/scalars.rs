//! Exact passage between the library's types and the oracle's.

use edgesweep::{
    Aabb, Capsule, Circle, Error, Point, Polygon, PolygonBuf, Polyline, Region, RegionBuf, Scalar,
    Segment, Shape, Vector,
};
use fixed::types::{I8F8, I16F16, I32F32};

use crate::oracle::{Figure, Format, Line, Real, Spot, power_of_two};

/// Makes a module of tests, one for each scalar, from each generic function named.
macro_rules! for_every_scalar {
    ($($check:ident),+ $(,)?) => {$(
        mod $check {
            use fixed::types::{I8F8, I16F16, I32F32};
            $crate::scalars::for_every_scalar!(@tests $check:
                i16 i16, i32 i32, i64 i64, i8f8 I8F8, i16f16 I16F16, i32f32 I32F32, f32 f32, f64 f64);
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

/// Evaluates `$body` with the solid that a `Shape` holds. `None` for any other.
macro_rules! with_solid {
    ($shape:expr, |$solid:ident| $body:expr) => {
        match $shape {
            edgesweep::Shape::Aabb($solid) => Some($body),
            edgesweep::Shape::Circle($solid) => Some($body),
            edgesweep::Shape::Capsule($solid) => Some($body),
            edgesweep::Shape::Polygon($solid) => Some($body),
            edgesweep::Shape::Region($solid) => Some($body),
            _ => None,
        }
    };
}
pub(crate) use with_solid;

/// A scalar whose values the oracle can read and write.
pub trait Exact: Scalar + 'static {
    const FORMAT: Format;

    fn to_real(self) -> Real;

    /// Panics unless the scalar holds `value` exactly.
    fn from_real(value: &Real) -> Self;
}

macro_rules! exact_on_grid {
    ($($scalar:ty: $raw:ty, $frac:literal;)+) => {$(
        impl Exact for $scalar {
            const FORMAT: Format = Format::Grid { bits: <$raw>::BITS as i32, frac: $frac };

            fn to_real(self) -> Real {
                Real::from(<$raw>::from_le_bytes(self.to_le_bytes())) / power_of_two($frac)
            }

            fn from_real(value: &Real) -> Self {
                let steps = value * power_of_two($frac);
                assert!(steps.is_int(), "{value} is off the grid");
                Self::from_le_bytes(<$raw>::try_from(steps.floor()).unwrap().to_le_bytes())
            }
        }
    )+};
}

exact_on_grid! {
    i16: i16, 0;
    i32: i32, 0;
    i64: i64, 0;
    I8F8: i16, 8;
    I16F16: i32, 16;
    I32F32: i64, 32;
    fixed::types::I0F32: i32, 32;
}

macro_rules! exact_float {
    ($($float:ty: $nearest:ident;)+) => {$(
        impl Exact for $float {
            const FORMAT: Format =
                Format::Float { digits: Self::MANTISSA_DIGITS as i32, max_exp: Self::MAX_EXP };

            fn to_real(self) -> Real {
                Real::try_from(self).unwrap()
            }

            fn from_real(value: &Real) -> Self {
                let float = value.$nearest().value();
                assert!(float.to_real() == *value, "{value} is not a float");
                float
            }
        }
    )+};
}

exact_float! {
    f32: to_f32;
    f64: to_f64;
}

impl Spot {
    pub fn point<S: Exact>(&self) -> Point<S> {
        Point::new(S::from_real(&self.x), S::from_real(&self.y))
    }

    pub fn vector<S: Exact>(&self) -> Vector<S> {
        Vector::new(S::from_real(&self.x), S::from_real(&self.y))
    }
}

impl<S: Exact> From<Point<S>> for Spot {
    fn from(point: Point<S>) -> Self {
        Self::new(point.x.to_real(), point.y.to_real())
    }
}

impl<S: Exact> From<Vector<S>> for Spot {
    fn from(vector: Vector<S>) -> Self {
        Self::new(vector.x.to_real(), vector.y.to_real())
    }
}

impl Line {
    pub fn segment<S: Exact>(&self) -> Segment<S> {
        Segment::new(self.0.point(), self.1.point())
    }
}

impl<S: Exact> From<Segment<S>> for Line {
    fn from(segment: Segment<S>) -> Self {
        Self(segment.start.into(), segment.end.into())
    }
}

/// A figure's coordinates in one scalar: what the library's shapes borrow.
pub struct Stored<'a, S: Scalar> {
    figure: &'a Figure,
    pub points: Vec<Point<S>>,
    /// A polygon with an odd number of vertices has an index, so that every check meets both kinds.
    indexed: Option<Box<PolygonBuf<S, 64, 32>>>,
    rings: Option<Box<RegionBuf<S, 96, 6, 48>>>,
}

impl Figure {
    pub fn store<S: Exact>(&self) -> Stored<'_, S> {
        let mut points = Vec::new();
        self.map(|spot| {
            points.push(spot.point());
            spot.clone()
        });
        let has_index = matches!(self, Self::Polygon(_)) && points.len() % 2 == 1;
        let indexed = has_index.then(|| PolygonBuf::from_vertices(&points).ok()).flatten();
        let rings = self.is_region().then(|| {
            let mut buffer = Box::<RegionBuf<S, 96, 6, 48>>::default();
            self.rings().iter().for_each(|ring| buffer.push_ring(ring.store().points).unwrap());
            buffer
        });
        Stored { figure: self, points, indexed: indexed.map(Box::new), rings }
    }
}

impl<S: Exact> Stored<'_, S> {
    pub fn try_shape(&self) -> Result<Shape<'_, S>, Error> {
        let points = self.points.as_slice();
        Ok(match self.figure {
            Figure::Point(_) => points[0].into(),
            Figure::Segment(..) => Segment::new(points[0], points[1]).into(),
            Figure::Aabb(..) => Aabb::new(points[0], points[1])?.into(),
            Figure::Circle(_, radius) => Circle::new(points[0], S::from_real(radius))?.into(),
            Figure::Capsule(.., radius) => {
                Capsule::new(Segment::new(points[0], points[1]), S::from_real(radius))?.into()
            }
            Figure::Region(_) => self.region().into(),
            Figure::Path(_) => Polyline::open(points)?.into(),
            Figure::Loop(_) => Polyline::closed(points)?.into(),
            Figure::Polygon(_) => match &self.indexed {
                Some(buffer) => buffer.as_polygon()?.into(),
                None => Polygon::new(points)?.into(),
            },
        })
    }

    pub fn shape(&self) -> Shape<'_, S> {
        self.try_shape().unwrap_or_else(|error| panic!("{error}: {:?}", self.figure))
    }

    /// The figure must be a region.
    pub fn region(&self) -> Region<'_, S> {
        self.rings.as_ref().unwrap().as_region().unwrap()
    }

    /// The figure must be a polygon.
    pub fn polygon(&self) -> Polygon<'_, S> {
        match self.shape() {
            Shape::Polygon(polygon) => polygon,
            _ => panic!("not a polygon: {:?}", self.figure),
        }
    }

    /// The figure must be a polyline, or a polygon, which gives its outline.
    pub fn polyline(&self) -> Polyline<'_, S> {
        match self.shape() {
            Shape::Polyline(polyline) => polyline,
            _ => self.polygon().outline(),
        }
    }
}
