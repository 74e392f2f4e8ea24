//! The type that coordinates are baked as.
//!
//! A rounded value is kept as an `f64`, which holds it exactly. So one copy of the library's exact
//! tests serves every scalar.

use crate::error::{Result, refuse};

#[derive(Clone, Debug)]
pub struct Scalar {
    /// As the user wrote it.
    pub name: String,
    pub kind: Kind,
    pub bits: u32,
    pub fraction_bits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Integer,
    Fixed,
    /// agb's `Num`, with the path of its module.
    Agb(&'static str),
    Float,
}

impl Scalar {
    pub fn parse(name: &str) -> Result<Self> {
        let name = name.replace(' ', "");
        match layout(&name) {
            Some((kind, bits @ (16 | 32 | 64), fraction_bits)) if fraction_bits < bits => {
                Ok(Self { name, kind, bits, fraction_bits })
            }
            _ => refuse!(
                "{name:?} is not a scalar: choose i16, i32, i64, f32, f64, a fixed-point type of 16, 32 \
                 or 64 bits such as I24F8, or one of agb's such as agb::fixnum::Num<i32,8>"
            ),
        }
    }

    /// The nearest value that it holds. A tie goes up, so that moved shapes keep their size.
    pub fn round(&self, value: f64) -> Result<f64> {
        let rounded = match self.kind {
            Kind::Float if self.bits == 32 => f64::from(value as f32),
            Kind::Float => value,
            _ => {
                let steps = value / self.step();
                (steps.floor() + f64::from(steps - steps.floor() >= 0.5)) * self.step()
            }
        };
        self.check(if rounded.is_finite() { rounded } else { value })?;
        // Adding zero takes the sign off a negative one.
        Ok(rounded + 0.0)
    }

    pub fn check(&self, value: f64) -> Result<()> {
        let (name, limit) = (&self.name, self.limit());
        if !(-limit..limit).contains(&value) {
            refuse!("{value:?} is out of the range of {name}, from -{limit:?} to under {limit:?}");
        }
        Ok(())
    }

    /// A whole number past 2⁵³ may have lost digits as it was read.
    fn limit(&self) -> f64 {
        match self.kind {
            Kind::Float if self.bits == 32 => f32::MAX.into(),
            Kind::Float => f64::MAX,
            _ => (1_u64 << (self.bits - 1 - self.fraction_bits).min(53)) as f64,
        }
    }

    fn step(&self) -> f64 {
        1.0 / (1_u64 << self.fraction_bits) as f64
    }

    /// The primitive that stores it.
    pub fn primitive(&self) -> String {
        format!("{}{}", if self.kind == Kind::Float { 'f' } else { 'i' }, self.bits)
    }

    /// A rounded value, as a literal of that primitive.
    pub fn literal(&self, value: f64) -> String {
        match self.kind {
            Kind::Float if self.bits == 32 => format!("{:?}", value as f32),
            Kind::Float => format!("{value:?}"),
            _ => ((value / self.step()) as i64).to_string(),
        }
    }
}

/// The kind, the bits, and those of them that are a fraction.
fn layout(name: &str) -> Option<(Kind, u32, u32)> {
    for module in ["agb::fixnum", "agb_fixnum"] {
        if let Some(rest) = name.strip_prefix(&format!("{module}::Num<i")) {
            let (bits, fraction) = rest.strip_suffix('>')?.split_once(',')?;
            let bits = bits.parse().ok().filter(|&bits| bits < 64)?;
            return Some((Kind::Agb(module), bits, fraction.parse().ok()?));
        }
    }
    match name {
        "i16" | "i32" | "i64" => Some((Kind::Integer, name[1..].parse().ok()?, 0)),
        "f32" | "f64" => Some((Kind::Float, name[1..].parse().ok()?, 0)),
        _ => {
            let (whole, fraction) = name.strip_prefix('I')?.split_once('F')?;
            let (whole, fraction): (u8, u8) = (whole.parse().ok()?, fraction.parse().ok()?);
            Some((Kind::Fixed, u32::from(whole) + u32::from(fraction), fraction.into()))
        }
    }
}
