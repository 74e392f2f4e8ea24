//! Longitude and latitude as metres east and north of an origin.
//!
//! Each is scaled by a constant, that of the WGS 84 ellipsoid at the origin. So an edge that is straight
//! in degrees, as GeoJSON's are, stays straight, and a device converts a fix with two multiplies.

use crate::error::{Result, refuse};
use crate::scene::Point;

const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;

/// Receivers count degrees in these parts.
const UNITS_PER_DEGREE: f64 = 1e7;
/// The most for which a factor fits 31 bits.
pub const FACTOR_BITS: u32 = 37;

/// In metres. Anything farther is more likely a swapped origin than a fence.
const MAX_REACH: f64 = 500_000.0;

#[derive(Debug)]
pub struct Projection {
    /// Longitude and latitude, in units.
    pub origin: [i64; 2],
    /// Metres in a unit of each, with [`FACTOR_BITS`] of fraction.
    pub factors: [i64; 2],
    /// The greatest share by which the scale is off at any point so far.
    scale_error: f64,
    /// How far east or west of the origin any has been, in radians.
    reach: f64,
}

#[cfg_attr(not(feature = "gis"), expect(dead_code))]
impl Projection {
    pub fn new([longitude, latitude]: [f64; 2]) -> Result<Self> {
        if !(longitude.abs() <= 180.0 && latitude.abs() <= 89.0) {
            refuse!("the origin must be a longitude within ±180, then a latitude within ±89");
        }
        let origin = [longitude, latitude].map(|it| (it * UNITS_PER_DEGREE).round() as i64);
        let factors = metres_per_degree(latitude).map(|metres| {
            (metres / UNITS_PER_DEGREE * (1_u64 << FACTOR_BITS) as f64).round() as i64
        });
        Ok(Self { origin, factors, scale_error: 0.0, reach: 0.0 })
    }

    pub fn project(&mut self, place @ Point { x: longitude, y: latitude }: Point) -> Result<Point> {
        check_degrees(place)?;
        let origin = self.origin.map(|units| units as f64 / UNITS_PER_DEGREE);
        let scale =
            self.factors.map(|it| it as f64 * UNITS_PER_DEGREE / (1_u64 << FACTOR_BITS) as f64);
        let east = longitude - origin[0];
        let east = east - 360.0 * (east / 360.0).round();
        let point = Point::new(east * scale[0], (latitude - origin[1]) * scale[1]);
        if point.x.hypot(point.y) > MAX_REACH {
            refuse!(
                "({longitude}, {latitude}) is over {} km from the origin. Longitude comes first in both",
                MAX_REACH / 1000.0
            );
        }
        for (used, real) in scale.into_iter().zip(metres_per_degree(latitude)) {
            self.scale_error = self.scale_error.max((used / real - 1.0).abs());
        }
        self.reach = self.reach.max(east.abs().to_radians());
        Ok(point)
    }

    pub fn note(&self) -> String {
        let [longitude, latitude] = self.origin.map(|units| units as f64 / UNITS_PER_DEGREE);
        // The shortest way between two points bows toward the pole, where the scale is off by more.
        let millimetres = ((self.scale_error + self.reach.powi(2) / 2.0) * 1e6).ceil();
        format!(
            "x is metres east of longitude {longitude}, and y metres north of latitude {latitude}. \
             Among the shapes, a distance is off by at most {millimetres} mm in a kilometre"
        )
    }
}

pub fn check_degrees(Point { x: longitude, y: latitude }: Point) -> Result<()> {
    if !(longitude.abs() <= 360.0 && latitude.abs() <= 90.0) {
        refuse!(
            "({longitude}, {latitude}) is not a longitude and a latitude: \
             --planar takes coordinates as they are"
        );
    }
    Ok(())
}

/// Along a parallel, and along a meridian.
fn metres_per_degree(latitude: f64) -> [f64; 2] {
    let (sine, cosine) = latitude.to_radians().sin_cos();
    let eccentricity_squared = FLATTENING * (2.0 - FLATTENING);
    let squash = 1.0 - eccentricity_squared * sine * sine;
    let across = EQUATORIAL_RADIUS / squash.sqrt();
    [across * cosine, across * (1.0 - eccentricity_squared) / squash].map(f64::to_radians)
}
