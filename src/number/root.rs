//! Exact square roots, and lengths that are a quotient by one. Each is estimated from below by the
//! inverse root, and raised until what is left over is the least.

use core::cmp::Ordering;

use super::estimate::{Estimate, inverse_root, leading_bits};
use super::raw::Raw;
use super::short::cmp_products;
use super::wide::Number;
use crate::arch::{FAVOURS_SPEED, inline_for_speed, multiply_u32, multiply_u64};

/// The square root rounded down, and whether that is exact.
#[inline(never)]
pub fn root_u128(square: u128) -> (u64, bool) {
    let words = ((square >> 64) as u64, square as u64);
    let (high, low, mut shift) =
        if words.0 == 0 { (words.1, 0, 32) } else { (words.0, words.1, 0) };
    if high == 0 {
        return (0, true);
    }
    let (_, exponent) = leading_bits([high]);
    let spare = (32 - exponent) as u32 & !1;
    let top = high << spare | low >> 1 >> (63 - spare);
    shift += spare / 2;
    if shift < ROUGH_BITS {
        let root = full_root(top, low << spare) >> shift;
        return (root, multiply_u64(root, root) == square);
    }
    // It is short by one at most, so the rest fits 64 bits.
    let root = rough_root(top).0 >> shift;
    let (high_part, low_part) = ((root >> 32) as u32, root as u32);
    let cross_term = u64::from(high_part.wrapping_mul(low_part)) << 33;
    let rest = words.1.wrapping_sub(multiply_u32(low_part, low_part)).wrapping_sub(cross_term);
    if rest > 2 * root { (root + 1, rest == 2 * root + 1) } else { (root, rest == 0) }
}

/// A rough root is short by under two to this power.
const ROUGH_BITS: u32 = 11;

inline_for_speed!(
    /// About `√(high · 2⁶⁴)` for `high ≥ 2⁶²`, and the inverse root that led there. Newton's step is
    /// `rest / (2·√square)`.
    fn rough_root(high: u64) -> (u64, u32) {
        let inverse = inverse_root((high >> 32) as u32);
        // Short by under 2⁵, so the rest is below 2³⁸.
        let upper = (multiply_u32((high >> 32) as u32, inverse) >> 31) as u32;
        let rest = high - multiply_u32(upper, upper);
        ((u64::from(upper) << 32) + (multiply_u32((rest >> 6) as u32, inverse) >> 26), inverse)
    }
);

/// The root of `high · 2⁶⁴ + low`, rounded down, for `high ≥ 2⁶²`.
#[inline(never)]
pub(super) fn full_root(high: u64, low: u64) -> u64 {
    let (square, (root, inverse)) = (u128::from(high) << 64 | u128::from(low), rough_root(high));
    // Below 2⁷⁶.
    let rest = square - multiply_u64(root, root);
    // In units of 2⁻¹⁶, and short by under three. Only a step just below a whole one is in doubt.
    let step = (multiply_u32((rest >> 48) as u32, inverse) >> 32) as u32;
    let root = root + u64::from(step >> 16);
    let is_short =
        step as u16 >= u16::MAX - 1 && square - multiply_u64(root, root) > 2 * u128::from(root);
    root + u64::from(is_short)
}

/// `√(square / norm)` rounded down, and whether that is exact, for integers of any width and a
/// positive `norm`. Each round finds 25 bits.
#[inline(never)]
pub fn root_of_quotient<N: Number>(square: &N, norm: &N) -> (N, bool) {
    let (mut root, mut rest) = (N::ZERO, *square);
    // The root is `square / √(square · norm)`, and Newton's step is half as much of the rest.
    let inverse = |value| Estimate::of_wide(value).inverse_root();
    let mut slope = inverse(square).times(inverse(norm));
    let half = slope.exponent - 1;
    while rest >= (root + root + N::ONE) * *norm && *norm > N::ZERO {
        root = root + Estimate::of_wide(&rest).times(slope).at_least_one();
        rest = *square - root * root * *norm;
        slope.exponent = half;
    }
    (root, rest == N::ZERO)
}

/// The square root of `a · b`, of which neither is negative. An integer one is rounded up.
#[inline(never)]
pub fn root_up<R: Raw>(a: &R::Wide, b: &R::Wide) -> R::Wide {
    if R::IS_FLOAT {
        return (*a * *b).sqrt();
    } else if let (Some(a), Some(b)) = (a.to_i64(), b.to_i64()) {
        let (root, is_exact) = root_u128(multiply_u64(a as u64, b as u64));
        return Number::from_i64(root as i64 + i64::from(!is_exact));
    }
    let (root, is_exact) = root_of_quotient(&(R::Huge::from(*a) * (*b).into()), &Number::ONE);
    R::shorten(root) + Number::from_i64((!is_exact).into())
}

/// `dot / √norm`, for a positive `norm`. An integer one is rounded up.
#[inline(never)]
pub fn over_root<R: Raw>(dot: R::Wide, norm: R::Wide) -> R::Wide {
    if R::IS_FLOAT {
        return dot.div_rem(norm.sqrt()).0;
    }
    if let (Some(dot), Some(norm)) = (dot.to_i64(), norm.to_i64())
        && let Some((whole, is_exact)) = short_over_root(dot.unsigned_abs(), norm as u64)
    {
        let whole = i64::from(whole);
        return Number::from_i64(if dot < 0 { -whole } else { whole + i64::from(!is_exact) });
    }
    long_over_root::<R>(&dot, &norm)
}

#[cold]
#[inline(never)]
fn long_over_root<R: Raw>(dot: &R::Wide, norm: &R::Wide) -> R::Wide {
    let (whole, is_exact) = root_of_quotient(&R::Huge::from(*dot).squared(), &(*norm).into());
    let whole = R::shorten(whole);
    if dot.is_negative() { -whole } else { whole + Number::from_i64((!is_exact).into()) }
}

/// `dot / √norm` rounded down, and whether that is exact, if an estimate can tell.
#[inline(always)]
pub(super) fn short_over_root(dot: u64, norm: u64) -> Option<(u32, bool)> {
    if dot == 0 {
        return Some((0, true));
    }
    // The true value lies strictly between these two.
    let least = Estimate::of(dot).times(Estimate::of(norm).inverse_root());
    let most = Estimate { mantissa: least.mantissa.checked_add(20)?, ..least };
    let (whole, next) = (least.floor()?, most.floor()?);
    if whole == next {
        return Some((whole, false));
    }
    if !FAVOURS_SPEED || next - whole > 1 {
        return None;
    }
    // A level or upright edge always comes here, since its root is a whole number.
    let order = cmp_products(dot as i64, dot as i64, multiply_u32(next, next) as i64, norm as i64);
    Some((if order.is_lt() { whole } else { next }, order.is_eq()))
}

/// Orders two values of `|dot| / √norm`, each given as `[dot, norm]`. Exact for integers.
#[inline(always)]
pub fn cmp_over_roots<R: Raw>([a, a_norm]: [R::Wide; 2], [b, b_norm]: [R::Wide; 2]) -> Ordering {
    let dots = Number::leading_pair(&a, &b);
    let norms = Number::leading_pair(&a_norm, &b_norm);
    by_leading_bits(dots, norms).unwrap_or_else(|| by_squares::<R>(&a, &b, &a_norm, &b_norm))
}

#[inline(never)]
fn by_squares<R: Raw>(a: &R::Wide, b: &R::Wide, a_norm: &R::Wide, b_norm: &R::Wide) -> Ordering {
    if a_norm == b_norm {
        return a.abs().cmp(&b.abs());
    }
    let product = |dot: &R::Wide, norm: &R::Wide| R::Huge::from(*dot).squared() * (*norm).into();
    product(a, b_norm).cmp(&product(b, a_norm))
}

/// Each product is short by under five.
#[inline(always)]
pub(super) fn by_leading_bits([a, b]: [u32; 2], [a_norm, b_norm]: [u32; 2]) -> Option<Ordering> {
    let high = |a, b| (multiply_u32(a, b) >> 32) as u32;
    let (left, right) = (high(high(a, a), b_norm), high(high(b, b), a_norm));
    (left.abs_diff(right) > 5).then(|| left.cmp(&right))
}
