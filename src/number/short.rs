//! Integer coordinates that are so close together that 32 bits hold their differences.

use core::cmp::Ordering;

use super::estimate::leading_magnitudes;
use super::layout::view;
use super::raw::{Kind, Raw, ordinal};
use crate::arch::{FAVOURS_SPEED, IS_THUMB1, cross_i32, multiply_u64};

/// Whether the scalar is an integer, and two distances like `high − low` add up to one that fits
/// both it and an `i32`.
#[inline(always)]
pub fn is_short<R: Raw>(low: R, high: R) -> bool {
    let bits = if size_of::<R>() < 4 { 14 } else { 30 };
    !R::IS_FLOAT && ordinal(high.unshifted_low(low)) >> bits == 0
}

/// `to − from`, which is known to fit.
#[inline(always)]
pub fn steps<R: Raw>(from: R, to: R) -> i32 {
    ordinal(to.unshifted_low(from)) as i32
}

/// How far apart two integers are, if that fits.
#[inline(always)]
pub fn span<R: Raw>(a: R, b: R) -> Option<u32> {
    match size_of::<R>() {
        ..=4 => Some((ordinal(a) as i32).abs_diff(ordinal(b) as i32)),
        _ => ordinal(a).abs_diff(ordinal(b)).try_into().ok(),
    }
}

/// The integer scalar with the low bits of `steps`.
#[inline(always)]
pub const fn from_steps<R: Raw>(steps: i64) -> R {
    match R::KIND {
        Kind::I16 => *view(&(steps as i16)),
        Kind::I32 => *view(&(steps as i32)),
        Kind::I64 => *view(&steps),
        Kind::F32 | Kind::F64 => R::ZERO,
    }
}

/// Orders `a · b` against `c · d`, of which none is negative.
#[inline(always)]
pub fn cmp_products(a: i64, b: i64, c: i64, d: i64) -> Ordering {
    if (a | b | c | d) >> 31 == 0 {
        cross_i32(a as i32, c as i32, d as i32, b as i32).cmp(&0)
    } else if !(IS_THUMB1 && FAVOURS_SPEED) {
        multiply_u64(a as u64, b as u64).cmp(&multiply_u64(c as u64, d as u64))
    } else {
        cmp_long_products(&[a as u64, b as u64, c as u64, d as u64])
    }
}

/// Where a whole product is dear, sixteen bits of each factor most often settle it.
#[inline(never)]
pub(super) fn cmp_long_products(&[a, b, c, d]: &[u64; 4]) -> Ordering {
    let [short_a, short_c] = leading_magnitudes(a as i64, c as i64);
    let [short_b, short_d] = leading_magnitudes(b as i64, d as i64);
    // Each is short by under 2¹⁷.
    let (left, right) = ((short_a >> 16) * (short_b >> 16), (short_c >> 16) * (short_d >> 16));
    if left.abs_diff(right) >> 17 != 0 {
        left.cmp(&right)
    } else {
        multiply_u64(a, b).cmp(&multiply_u64(c, d))
    }
}
