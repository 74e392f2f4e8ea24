//! The integer primitives, which also serve every fixed-point type.

use super::big::Big;
use super::int96::Int96;
use super::raw::{Kind, Raw};
use super::wide::Number;

macro_rules! integer {
    ($raw:ty, $kind:ident, $double:ty, $wide:ty, $huge:ty, $shorten:expr) => {
        impl Raw for $raw {
            const KIND: Kind = Kind::$kind;
            const UNIT: Self = 1;
            type Wide = $wide;
            type Huge = $huge;

            #[inline(always)]
            fn widen(self) -> $wide {
                Number::from_i64(self.into())
            }

            #[inline(always)]
            fn narrow(wide: $wide) -> Option<Self> {
                Self::try_from(wide.to_i64()?).ok()
            }

            #[inline]
            fn shorten(huge: $huge) -> $wide {
                $shorten(huge)
            }

            #[inline]
            fn try_add(self, other: Self) -> Result<Self, Self> {
                self.checked_add(other).ok_or(self.saturating_add(other))
            }

            #[inline]
            fn try_sub(self, other: Self) -> Result<Self, Self> {
                self.checked_sub(other).ok_or(self.saturating_sub(other))
            }

            #[inline]
            fn try_mul(self, other: Self, scale_bits: u32) -> Result<Self, Self> {
                let product = (<$double>::from(self) * <$double>::from(other)) >> scale_bits;
                Self::try_from(product).map_err(|_| if product < 0 { Self::MIN } else { Self::MAX })
            }

            #[inline]
            fn halfway_to(self, other: Self) -> Self {
                (self & other) + ((self ^ other) >> 1)
            }

            #[inline(always)]
            fn shifted(self, offset: Self) -> Self {
                self.wrapping_add(offset)
            }

            #[inline(always)]
            fn unshifted_low(self, offset: Self) -> Self {
                self.wrapping_sub(offset)
            }

            #[inline(always)]
            fn unshifted_high(self, offset: Self) -> Self {
                self.wrapping_sub(offset)
            }
        }
    };
}

// With `n`-bit coordinates, `Wide` needs 2n + 22 bits with its sign, and `Huge` 6n + 24.
integer!(i16, I16, i32, i64, i128, i64::from_i128);
integer!(i32, I32, i64, Int96, Big<7>, Int96::from);
integer!(i64, I64, i128, Big<5>, Big<13>, Big::from);
