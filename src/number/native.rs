//! Arithmetic in a float scalar's own precision, for estimates. Integers never come here.

use super::estimate::Estimate;
use super::layout::view;
use super::raw::{Kind, Raw};
use super::real::Real;
use super::wide::Number;

/// `1 / √value` for a normal float, within 2u. Halving the exponent gives a guess within 3.5%, and
/// each of Newton's steps then doubles its bits.
#[inline]
pub fn inverse_root<R: Raw>(value: R) -> R {
    let half = constant::<R>(0.5);
    let refined = |guess: R| guess + guess * (half - value * guess * guess * half);
    let magic = if is_single::<R>() { 0x5F37_5A86 } else { 0x5FE6_EB50_C7B5_37A9 };
    let root = refined(refined(refined(from_bits(magic - (to_bits(value) >> 1)))));
    if is_single::<R>() { root } else { refined(root) }
}

/// Each value times a fraction from 0 to 1, as a sum of two floats that is short by under 2⁻²⁶ of
/// itself. `None` if an underflow could spoil that.
#[inline]
pub fn split_shares(values: [f32; 2], numerator: Real, denominator: Real) -> Option<[[f32; 2]; 2]> {
    let leading = |value: Real| Estimate {
        mantissa: (value.magnitude() >> 32) as u32,
        exponent: value.bits() - 32,
    };
    let Estimate { mantissa, exponent } =
        leading(numerator).times(leading(denominator).reciprocal());
    if exponent < -80 || greater(values[0].abs(), values[1].abs()) < 1e-12 {
        return None;
    }
    // Two heads of 12 bits have an exact product.
    let unit = f32::from_bits(((exponent + 127) as u32) << 23);
    let (head, tail) = ((mantissa >> 20 << 20) as f32 * unit, (mantissa & 0xF_FFFF) as f32 * unit);
    let share = |value: f32| {
        let high = f32::from_bits(value.to_bits() >> 12 << 12);
        [high * head, (value - high) * head + value * tail]
    };
    Some([share(values[0]), share(values[1])])
}

/// The least float that is at least `a + b`, or infinity.
#[inline]
pub fn sum_up<R: Raw>(a: R, b: R) -> R {
    let sum = a + b;
    // Taking off the larger term is exact.
    if sum - a < b || sum - b < a {
        from_bits(if sum < R::ZERO { to_bits(sum) - 1 } else { to_bits(sum) + 1 })
    } else {
        sum
    }
}

/// The gap from a float that is not negative to the next.
#[inline]
pub fn ulp<R: Raw>(value: R) -> R {
    from_bits::<R>(to_bits(value) | 1) - from_bits(to_bits(value) & !1)
}

#[inline]
pub fn greater<R: Raw>(a: R, b: R) -> R {
    if a < b { b } else { a }
}

#[inline]
pub fn abs<R: Raw>(value: R) -> R {
    match R::KIND {
        Kind::F32 => *view(&view::<R, f32>(&value).abs()),
        _ => *view(&view::<R, f64>(&value).abs()),
    }
}

/// `u`, half an epsilon: the most that one rounding costs.
#[inline]
pub fn rounding<R: Raw>() -> R {
    if is_single::<R>() { *view(&(f32::EPSILON / 2.0)) } else { *view(&(f64::EPSILON / 2.0)) }
}

#[inline]
pub fn least_normal<R: Raw>() -> R {
    if is_single::<R>() { *view(&f32::MIN_POSITIVE) } else { *view(&f64::MIN_POSITIVE) }
}

#[inline]
pub fn constant<R: Raw>(value: f32) -> R {
    if is_single::<R>() { *view(&value) } else { *view(&f64::from(value)) }
}

#[inline]
fn to_bits<R: Raw>(value: R) -> u64 {
    if is_single::<R>() {
        view::<R, f32>(&value).to_bits().into()
    } else {
        view::<R, f64>(&value).to_bits()
    }
}

#[inline]
fn from_bits<R: Raw>(bits: u64) -> R {
    if is_single::<R>() {
        *view(&f32::from_bits(bits as u32))
    } else {
        *view(&f64::from_bits(bits))
    }
}

#[inline]
fn is_single<R: Raw>() -> bool {
    matches!(R::KIND, Kind::F32)
}
