//! One line of a case file, and its shapes in a given scalar.

use std::fmt::Display;
use std::str::FromStr;

use edgesweep::{Point, Polygon, Polyline, Region, Scalar, Segment, Shape};
use fixed::types::extra::{LeEqU16, LeEqU32, LeEqU64};
use fixed::{FixedI16, FixedI32, FixedI64};
use wkt::types::Coord;
use wkt::{Wkt, WktNum};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub struct Case<'a> {
    pub scalar: &'a str,
    pub query: &'a str,
    pub expected: &'a str,
    /// WKT: shape A, shape B and, for a cast, the motion.
    pub shapes: Vec<&'a str>,
}

impl<'a> Case<'a> {
    pub fn parse(line: &'a str) -> Outcome<Self> {
        match line.split('\t').collect::<Vec<_>>()[..] {
            [_id, scalar, query, expected, ref shapes @ ..] if matches!(shapes.len(), 2 | 3) => {
                Ok(Self { scalar, query, expected, shapes: shapes.to_vec() })
            }
            _ => Err("a case has 6 or 7 fields".into()),
        }
    }
}

/// A scalar, and how case files write it.
pub trait Written: Scalar {
    /// The raw bits of an integer or fixed-point number, or the float itself.
    type Bits: WktNum + FromStr + Default + Display;

    fn from_raw(raw: Self::Bits) -> Option<Self>;

    fn to_raw(self) -> Self::Bits;

    /// The raw value, for comparing within a tolerance.
    fn to_double(self) -> f64 {
        num_traits::ToPrimitive::to_f64(&self.to_raw()).unwrap()
    }

    /// `None` for a scalar whose answers are exact.
    fn ulp(self) -> Option<f64> {
        None
    }
}

macro_rules! written_as_bits {
    ($($int:ty, $fixed:ident, $fits:ident;)+) => {$(
        impl Written for $int {
            type Bits = i64;
            fn from_raw(raw: i64) -> Option<Self> {
                Self::try_from(raw).ok()
            }
            fn to_raw(self) -> i64 {
                self.into()
            }
        }

        impl<Frac: $fits> Written for $fixed<Frac> {
            type Bits = i64;
            fn from_raw(raw: i64) -> Option<Self> {
                <$int>::from_raw(raw).map(Self::from_bits)
            }
            fn to_raw(self) -> i64 {
                self.to_bits().into()
            }
        }
    )+};
}

written_as_bits! {
    i16, FixedI16, LeEqU16;
    i32, FixedI32, LeEqU32;
    i64, FixedI64, LeEqU64;
}

macro_rules! written_as_float {
    ($($float:ty),+) => {$(
        impl Written for $float {
            type Bits = Self;
            fn from_raw(raw: Self) -> Option<Self> {
                Some(raw)
            }
            fn to_raw(self) -> Self {
                self
            }
            fn ulp(self) -> Option<f64> {
                let size = self.abs().min(Self::MAX.next_down());
                Some((size.next_up() - size).into())
            }
        }
    )+};
}

written_as_float!(f32, f64);

pub fn parse_number<S: Written>(text: &str) -> Outcome<S> {
    let number = text.parse().ok().and_then(S::from_raw);
    Ok(number.ok_or_else(|| format!("`{text}` does not fit the scalar"))?)
}

/// The vertices that a shape borrows.
pub struct Vertices<S> {
    /// A point or a line string is one list.
    rings: Vec<Vec<Point<S>>>,
    is_polygon: bool,
}

impl<S: Written> Vertices<S> {
    pub fn parse(text: &str) -> Outcome<Self> {
        let wkt = Wkt::<S::Bits>::from_str(text)?;
        let rings: Vec<_> = match &wkt {
            Wkt::Point(point) => vec![point.coord().map_or(&[][..], std::slice::from_ref)],
            Wkt::LineString(line) => vec![line.coords()],
            Wkt::Polygon(polygon) => polygon.rings().iter().map(|ring| ring.coords()).collect(),
            Wkt::MultiPolygon(parts) => parts
                .polygons()
                .iter()
                .flat_map(|part| part.rings())
                .map(|ring| ring.coords())
                .collect(),
            _ => return Err("not a point, a line string, a polygon or a multi-polygon".into()),
        };
        let point =
            |coord: &Coord<S::Bits>| Some(Point::new(S::from_raw(coord.x)?, S::from_raw(coord.y)?));
        let rings =
            rings.iter().map(|ring| ring.iter().map(point).collect()).collect::<Option<_>>();
        let is_polygon = matches!(wkt, Wkt::Polygon(_) | Wkt::MultiPolygon(_));
        Ok(Self { rings: rings.ok_or("a coordinate does not fit the scalar")?, is_polygon })
    }

    /// The shape, which borrows from these vertices and from `rings`.
    pub fn shape<'a>(&'a self, rings: &'a mut Vec<Polygon<'a, S>>) -> Outcome<Shape<'a, S>> {
        if self.rings.len() == 1 {
            return self.simple();
        }
        *rings = self.rings.iter().map(|ring| Polygon::new(ring)).collect::<Result<_, _>>()?;
        Ok(Region::new(rings)?.into())
    }

    fn simple(&self) -> Outcome<Shape<'_, S>> {
        Ok(match *self.points()? {
            _ if self.is_polygon => Polygon::new(self.points()?)?.into(),
            [point] => point.into(),
            [start, end] => Segment::new(start, end).into(),
            _ => self.outline()?.into(),
        })
    }

    fn points(&self) -> Outcome<&[Point<S>]> {
        match &self.rings[..] {
            [points] => Ok(points),
            _ => Err("the shape must have one ring".into()),
        }
    }

    pub fn point(&self) -> Outcome<Point<S>> {
        match self.simple()? {
            Shape::Point(point) => Ok(point),
            _ => Err("the shape must be a point".into()),
        }
    }

    pub fn segment(&self) -> Outcome<Segment<S>> {
        match self.simple()? {
            Shape::Segment(segment) => Ok(segment),
            _ => Err("the shape must be a segment".into()),
        }
    }

    pub fn outline(&self) -> Outcome<Polyline<'_, S>> {
        match self.is_polygon {
            true => Ok(Polygon::new(self.points()?)?.outline()),
            false => Ok(Polyline::open(self.points()?)?),
        }
    }
}
