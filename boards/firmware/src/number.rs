//! The scalar that a firmware is built for, and its conversions from and to the workloads' bits.

use edgesweep::{Point, Vector};
use workloads::{PIXEL, Raw};

#[cfg(feature = "f32")]
pub type Number = f32;
#[cfg(not(feature = "f32"))]
pub type Number = fixed::types::I16F16;

pub const ONE: Number = number(PIXEL);

pub const fn number(raw: i32) -> Number {
    #[cfg(feature = "f32")]
    return raw as f32 / PIXEL as f32;
    #[cfg(not(feature = "f32"))]
    return Number::from_bits(raw);
}

pub const fn bits(number: Number) -> i32 {
    #[cfg(feature = "f32")]
    return (number * PIXEL as f32) as i32;
    #[cfg(not(feature = "f32"))]
    return number.to_bits();
}

pub const fn point([x, y]: Raw) -> Point<Number> {
    Point::new(number(x), number(y))
}

pub const fn vector([x, y]: Raw) -> Vector<Number> {
    Vector::new(number(x), number(y))
}

/// The bits of a point or a vector.
pub fn raw(pair: impl Into<[Number; 2]>) -> Raw {
    pair.into().map(bits)
}
