//! Exact square roots, and lengths that are a quotient by one. Each is estimated from below by the
//! inverse root, and raised until what is left over is the least.

use core::cmp::Ordering;

use super::estimate::{Estimate, inverse_root};
use super::raw::Raw;
use super::short::cmp_products;
use super::wide::Number;
use crate::arch::{FAVOURS_SPEED, multiply_u32, multiply_u64};

/// The square root, rounded down.
#[inline(never)]
pub fn root_u64(square: u64) -> u32 {
    if square == 0 {
        return 0;
    }
    let leading = Estimate::of(square);
    let odd = leading.exponent & 1;
    let top = leading.mantissa >> odd;
    // It is short by under 19 parts, and so by one at most while the root is below 2²⁷.
    let scaled_root = (multiply_u32(top, inverse_root(top)) >> 31) as u32;
    let mut root = scaled_root >> ((32 - leading.exponent - odd) >> 1);
    let mut rest = square - multiply_u32(root, root);
    while rest > 2 * u64::from(root) {
        (root, rest) = (root + 1, rest - 2 * u64::from(root) - 1);
    }
    root
}

/// The square root, rounded down.
#[inline(never)]
pub(super) fn root_u128(square: u128) -> u64 {
    let (high, low) = ((square >> 64) as u64, square as u64);
    if high == 0 {
        return root_u64(low).into();
    }
    let spare = high.leading_zeros() & !1;
    full_root(high << spare | low >> 1 >> (63 - spare), low << spare) >> (spare / 2)
}

/// The root of `high · 2⁶⁴ + low`, rounded down, for `high ≥ 2⁶²`.
///
/// Newton's step is `rest / (2·√square)`. One inverse root serves for both steps.
#[inline(always)]
pub(super) fn full_root(high: u64, low: u64) -> u64 {
    let square = u128::from(high) << 64 | u128::from(low);
    let inverse = inverse_root((high >> 32) as u32);
    // Short by under 2⁵, so the rest is below 2³⁸.
    let upper = (multiply_u32((high >> 32) as u32, inverse) >> 31) as u32;
    let rest = high - multiply_u32(upper, upper);
    // Short by under 2¹¹, so the rest is below 2⁷⁶.
    let root = (u64::from(upper) << 32) + (multiply_u32((rest >> 6) as u32, inverse) >> 26);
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
#[inline(always)]
pub fn root_up<R: Raw>(a: R::Wide, b: R::Wide) -> R::Wide {
    if R::IS_FLOAT {
        (a * b).sqrt()
    } else if b == Number::ONE {
        if a == Number::ZERO { a } else { (a - b).sqrt() + b }
    } else {
        root_of_product::<R>(&a, &b)
    }
}

#[inline(never)]
fn root_of_product<R: Raw>(a: &R::Wide, b: &R::Wide) -> R::Wide {
    if let (Some(a), Some(b)) = (a.to_i64(), b.to_i64()) {
        let below = multiply_u64(a as u64, b as u64).checked_sub(1);
        return Number::from_i64(below.map_or(0, |below| root_u128(below) as i64 + 1));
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
