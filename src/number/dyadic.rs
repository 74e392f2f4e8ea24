//! Every finite scalar is an integer times a power of two: the common ground for conversions.

use super::layout::view;
use super::raw::{Kind, Raw, is_finite, ordinal};
use super::scalar::{Scalar, from_raw, to_raw};

/// `mantissa · 2^exponent`.
#[derive(Clone, Copy, Debug)]
pub struct Dyadic {
    pub mantissa: i64,
    pub exponent: i32,
}

/// The nearest `T`, or `None` if the value is out of its range or not finite.
#[inline]
pub const fn convert<S: Scalar, T: Scalar>(value: S) -> Option<T> {
    if is_finite(to_raw(value)) { Dyadic::of(value).round() } else { None }
}

/// A float's stored fraction bits, and the exponent of its smallest subnormal.
const fn float_format<R: Raw>() -> (u32, i32) {
    if matches!(R::KIND, Kind::F32) { (23, -149) } else { (52, -1074) }
}

impl Dyadic {
    #[inline]
    pub const fn of<S: Scalar>(value: S) -> Self {
        let ordinal = ordinal(to_raw(value));
        if !S::AsRaw::IS_FLOAT {
            return Self { mantissa: ordinal, exponent: -(S::SCALE_BITS as i32) };
        }
        let (fraction_bits, least_exponent) = float_format::<S::AsRaw>();
        // Leaving one unit of the exponent field in place supplies a normal number's hidden bit.
        let binade = (ordinal.unsigned_abs() >> fraction_bits).saturating_sub(1) as i64;
        Self {
            mantissa: ordinal.signum() * (ordinal.abs() - (binade << fraction_bits)),
            exponent: least_exponent + binade as i32,
        }
    }

    /// The nearest scalar, if there is one. A tie goes toward +∞, or for floats to even.
    #[inline]
    pub const fn round<S: Scalar>(self) -> Option<S> {
        let (bits, least, greatest) = if S::AsRaw::IS_FLOAT {
            (self.float_ordinal::<S::AsRaw>(), -ordinal(S::AsRaw::MAX), ordinal(S::AsRaw::MAX))
        } else {
            (self.integer(S::SCALE_BITS), ordinal(S::AsRaw::MIN), ordinal(S::AsRaw::MAX))
        };
        if bits < least as i128 || bits > greatest as i128 {
            return None;
        }
        Some(from_raw(match S::AsRaw::KIND {
            Kind::I16 => *view(&(bits as i16)),
            Kind::I32 => *view(&(bits as i32)),
            Kind::I64 => *view(&(bits as i64)),
            Kind::F32 => {
                *view(&f32::from_bits(bits.unsigned_abs() as u32 | ((bits < 0) as u32) << 31))
            }
            Kind::F64 => {
                *view(&f64::from_bits(bits.unsigned_abs() as u64 | ((bits < 0) as u64) << 63))
            }
        }))
    }

    /// The integer nearest to the value times `2^scale_bits`. Exact up to 2⁶⁴, and large beyond.
    #[inline]
    pub const fn integer(self, scale_bits: u32) -> i128 {
        let shift = self.exponent + scale_bits as i32;
        if shift >= 0 {
            (self.mantissa as i128) << if shift < 64 { shift } else { 64 }
        } else {
            let halves = self.mantissa.unbounded_shr(shift.unsigned_abs() - 1);
            ((halves >> 1) + (halves & 1)) as i128
        }
    }

    const fn float_ordinal<R: Raw>(self) -> i128 {
        let (fraction_bits, least_exponent) = float_format::<R>();
        let magnitude = self.mantissa.unsigned_abs() as u128;
        let Some(top_bit) = magnitude.checked_ilog2() else { return 0 };
        let ulp = self.exponent + top_bit as i32 - fraction_bits as i32;
        let ulp = if ulp > least_exponent { ulp } else { least_exponent };
        let digits = match ulp - self.exponent {
            excess @ ..=0 => magnitude << -excess,
            excess @ 1..=64 => {
                let is_odd = magnitude >> excess & 1;
                (magnitude + (1 << (excess - 1)) - 1 + is_odd) >> excess
            }
            _ => 0,
        };
        // The hidden bit, and a carry out of the rounding, spill into the exponent field.
        let bits = (((ulp - least_exponent) as i128) << fraction_bits) + digits as i128;
        if self.mantissa < 0 { -bits } else { bits }
    }
}
