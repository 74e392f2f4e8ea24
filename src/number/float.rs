//! The float primitives, and their conversions to and from [`Real`].

use super::dyadic::Dyadic;
use super::raw::{Kind, Raw, is_finite};
use super::real::Real;
use super::wide::Number;

macro_rules! float {
    ($raw:ty, $kind:ident) => {
        impl Raw for $raw {
            const KIND: Kind = Kind::$kind;
            const UNIT: Self = 1.0;
            type Wide = Real;
            type Huge = Real;

            #[inline]
            fn widen(self) -> Real {
                const DIGITS: u32 = <$raw>::MANTISSA_DIGITS;
                let bits = self.abs().to_bits();
                match (bits >> (DIGITS - 1)) as i32 {
                    0 if bits == 0 => Real::ZERO,
                    0 => subnormal(self),
                    field => Real::normal(
                        self.is_sign_negative(),
                        u64::from(bits) << (64 - DIGITS) | 1 << 63,
                        field - <$raw>::MAX_EXP - 62,
                    ),
                }
            }

            #[inline(never)]
            fn narrow(wide: Real) -> Option<Self> {
                const DIGITS: u32 = <$raw>::MANTISSA_DIGITS;
                let (magnitude, binade) = (wide.magnitude(), wide.bits() - <$raw>::MIN_EXP);
                if !(0..<$raw>::MAX_EXP - <$raw>::MIN_EXP).contains(&binade) {
                    return if magnitude == 0 { Some(0.0) } else { Dyadic::from(wide).round() };
                }
                let digits = magnitude >> (64 - DIGITS);
                let rounds_up = magnitude << DIGITS | digits & 1 > 1 << 63;
                // The hidden bit, and a carry out of the rounding, spill into the exponent field.
                let bits = ((binade as u64) << (DIGITS - 1)) + digits + u64::from(rounds_up);
                let size = Self::from_bits(bits as _);
                Some(if wide.is_negative() { -size } else { size })
            }

            #[inline]
            fn shorten(huge: Real) -> Real {
                huge
            }

            #[inline]
            fn try_add(self, other: Self) -> Result<Self, Self> {
                saturate(self + other)
            }

            #[inline]
            fn try_sub(self, other: Self) -> Result<Self, Self> {
                saturate(self - other)
            }

            #[inline]
            fn try_mul(self, other: Self, _scale_bits: u32) -> Result<Self, Self> {
                saturate(self * other)
            }

            #[inline]
            fn halfway_to(self, other: Self) -> Self {
                self * 0.5 + other * 0.5
            }

            #[inline]
            fn shifted(self, offset: Self) -> Self {
                self + offset
            }

            // One step outward for the rounding in `shifted`. The rounding here keeps the order.
            #[inline]
            fn unshifted_low(self, offset: Self) -> Self {
                if offset == 0.0 { self } else { self.next_down() - offset }
            }

            #[inline]
            fn unshifted_high(self, offset: Self) -> Self {
                -(-self).unshifted_low(-offset)
            }
        }
    };
}

float!(f32, F32);
float!(f64, F64);

#[cold]
fn subnormal<R: Raw>(value: R) -> Real {
    Dyadic::of(value).into()
}

#[inline]
fn saturate<R: Raw>(value: R) -> Result<R, R> {
    match value {
        _ if is_finite(value) => Ok(value),
        _ if value > R::MAX => Err(R::MAX),
        _ if value < R::MIN => Err(R::MIN),
        nan => Err(nan),
    }
}
