//! A flat map in centimetres around one position, made without floats.
//!
//! A degree of longitude shrinks towards the poles, so a margin in degrees would be narrower to the
//! east than to the north. The map scales each axis by the WGS 84 length of a degree at its origin.
//! That length drifts by tan(latitude) × distance / 6,400 km, so within [`REACH`] of the origin a
//! distance is right to 0.3% up to latitude 60°, and to 1% up to [`MAX_LATITUDE`], give or take 2 cm
//! of rounding.

use edgesweep::{Angle, Point, Transform};

pub const DEGREE: i32 = 10_000_000;
/// How far the map holds to the north, south, east and west: 10 km.
pub const REACH: u32 = 1_000_000;
pub const MAX_LATITUDE: i32 = 80 * DEGREE;

const TURN: i64 = 360 * DEGREE as i64;

/// Degrees × 10⁷, as MAVLink and u-blox receivers give them.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub latitude: i32,
    pub longitude: i32,
}

impl Position {
    /// A damaged message may hold anything.
    pub fn is_on_earth(self) -> bool {
        (-90 * DEGREE..=90 * DEGREE).contains(&self.latitude)
            && (-180 * DEGREE..=180 * DEGREE).contains(&self.longitude)
    }
}

pub struct Map {
    origin: Position,
    /// Centimetres in a degree of longitude.
    east_scale: i32,
    /// Centimetres in a degree of latitude.
    north_scale: i32,
}

impl Map {
    /// `None` if the origin is off the earth or too near a pole.
    pub fn around(origin: Position) -> Option<Self> {
        if !origin.is_on_earth() || origin.latitude.abs() > MAX_LATITUDE {
            return None;
        }
        let latitude = ((i64::from(origin.latitude) << 32) / TURN) as u32;
        // amplitude × cos(n × latitude)
        let term = |amplitude: i32, n: u32| {
            let turn = Transform::rotation(Angle::from_bits(latitude.wrapping_mul(n)));
            Some(turn.apply(Point::new(amplitude, 0), Point::ZERO).ok()?.x)
        };
        Some(Self {
            origin,
            east_scale: term(11_141_284, 1)? - term(9_350, 3)? + term(12, 5)?,
            north_scale: 11_113_295 - term(55_982, 2)? + term(117, 4)?,
        })
    }

    /// Centimetres east and north of the origin, for any position on earth: half the equator
    /// fits an `i32`. One beyond [`REACH`] is placed roughly, but still beyond it.
    pub fn place(&self, position: Position) -> Point<i32> {
        let north = i64::from(position.latitude) - i64::from(self.origin.latitude);
        let east = i64::from(position.longitude) - i64::from(self.origin.longitude);
        // The short way round, so that a fence may straddle 180°.
        let east = (east + TURN / 2).rem_euclid(TURN) - TURN / 2;
        Point::new(centimetres(east, self.east_scale), centimetres(north, self.north_scale))
    }
}

fn centimetres(angle: i64, scale: i32) -> i32 {
    let degree = i64::from(DEGREE);
    (angle * i64::from(scale) + degree / 2).div_euclid(degree) as i32
}
