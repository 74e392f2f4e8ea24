//! The float primitives.

use super::dyadic::Dyadic;
use super::raw::{Kind, Raw, is_finite};
use super::real::Real;

macro_rules! float {
    ($raw:ty, $kind:ident) => {
        impl Raw for $raw {
            const KIND: Kind = Kind::$kind;
            type Wide = Real;
            type Huge = Real;

            fn widen(self) -> Real {
                Dyadic::of(self).into()
            }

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

            #[inline(always)]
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

#[inline]
fn saturate<R: Raw>(value: R) -> Result<R, R> {
    match value {
        _ if is_finite(value) => Ok(value),
        _ if value > R::MAX => Err(R::MAX),
        _ if value < R::MIN => Err(R::MIN),
        nan => Err(nan),
    }
}
