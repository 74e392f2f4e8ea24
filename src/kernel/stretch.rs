//! The nearest vector of a given length along an axis.
//!
//! A part `x · length / √(x² + y²)` is never halfway between two scalars: if it is rational, its
//! denominator is odd. So an estimate that is clear of the halfway points gives the exact answer.

use crate::arch::{inline_for_speed, leading_zeros, multiply_u32, multiply_u64};
use crate::number::{Estimate, Number, Raw, inverse_root, leading_bits, root_of_quotient};

/// The nearest vector of the given length along an axis that is not zero. With `n`-bit scalars,
/// the length is below 2ⁿ and not negative, and each part of the axis is below 2ⁿ in magnitude.
#[inline]
pub(super) fn stretched<R: Raw>([x, y]: [R::Wide; 2], length: R::Wide) -> [R::Wide; 2] {
    if let (Some(x), Some(y), Some(length)) = (x.to_i64(), y.to_i64(), length.to_i64())
        && (size_of::<R>() <= 4 || (is_short([x, y]) && length >> 32 == 0))
    {
        return short_stretched([x, y], length as u32).map(Number::from_i64);
    }
    match size_of::<R>() {
        _ if R::IS_FLOAT => float_stretched([x, y], length),
        8 => long_stretched::<R>(&[x, y], &length),
        _ => [x, y],
    }
}

/// Whether both magnitudes fit 32 bits.
#[inline]
pub(super) fn is_short([x, y]: [i64; 2]) -> bool {
    (x.unsigned_abs() | y.unsigned_abs()) >> 32 == 0
}

/// [`stretched`] for an axis that [`is_short`].
#[inline]
pub(super) fn short_stretched([x, y]: [i64; 2], length: u32) -> [i64; 2] {
    let (across, up) = nearest_sizes(x.unsigned_abs() as u32, y.unsigned_abs() as u32, length);
    [with_sign(across, x), with_sign(up, y)]
}

#[inline]
fn with_sign(size: u32, like: i64) -> i64 {
    if like < 0 { -i64::from(size) } else { size.into() }
}

#[inline(never)]
pub(super) fn nearest_sizes(width: u32, height: u32, length: u32) -> (u32, u32) {
    if height == 0 {
        return (length, 0);
    } else if width == 0 {
        return (0, length);
    }
    let shift = leading_zeros(width | height);
    let Unit { parts, inverse, .. } = Unit::of_leading([width << shift, height << shift], 0);
    let (across, is_across_sure) = nearest_share(parts[0], inverse, length);
    let (up, is_up_sure) = nearest_share(parts[1], inverse, length);
    if is_across_sure && is_up_sure {
        return (across, up);
    }
    (settle(across, width, height, length), settle(up, height, width, length))
}

/// [`stretched`] by an estimate, for an axis of any length, unless that is in doubt.
#[inline(never)]
pub(super) fn estimated(&[x, y]: &[i64; 2], length: u32) -> Option<[i64; 2]> {
    let Unit { parts: [across, up], inverse, .. } = Unit::new([x, y]);
    let share = |size: u32, part: i64| {
        let (size, is_sure) = nearest_share(size, inverse, length);
        is_sure.then(|| with_sign(size, part))
    };
    Some([share(across, x)?, share(up, y)?])
}

inline_for_speed!(
    /// At most the nearest integer to a part of the length, and whether it is surely that.
    fn nearest_share(part: u32, inverse: u32, length: u32) -> (u32, bool) {
        // Over 2³¹. The inverse root and this product lose under 8, and cutting the axis short
        // gains under 1 or loses under 2.
        let cosine = (multiply_u32(part, inverse) >> 32) as u32;
        let least = multiply_u32(cosine.saturating_sub(1), length) + (1 << 30);
        let to_next = !least as u32 >> 4 & u32::MAX >> 5;
        ((least >> 31) as u32, to_next >= length)
    }
);

/// Raises `least` to the nearest integer, in at most 22 steps.
///
/// The part is past `k + ½` if `(k² + k)·other² + (part² + other²)/4 < (length² − k² − k)·part²`.
/// Both sides are below 2¹²⁸.
#[cold]
#[inline(never)]
fn settle(least: u32, part: u32, other: u32, length: u32) -> u32 {
    let (part, other) = (multiply_u32(part, part), multiply_u32(other, other));
    // A square leaves at most 1 over a multiple of 4, so no carry is lost.
    let quarter = (part >> 2) + (other >> 2);
    let falls_short = |&k: &u32| {
        let halfway = multiply_u32(k, k + 1);
        multiply_u64(halfway, other) + u128::from(quarter)
            >= multiply_u64(multiply_u32(length, length) - halfway, part)
    };
    (least..length).find(falls_short).unwrap_or(length)
}

/// The whole of `2 · |part| · length / |axis|` is the root of a quotient of `4n + 2` bits.
#[inline(never)]
fn long_stretched<R: Raw>(axis @ &[x, y]: &[R::Wide; 2], length: &R::Wide) -> [R::Wide; 2] {
    let norm = R::Huge::from(x.squared() + y.squared());
    axis.map(|part| {
        let doubled = R::Huge::from(part * (*length + *length));
        let (halves, _) = root_of_quotient(&doubled.squared(), &norm);
        let size = R::shorten((halves + Number::ONE).scaled(-1));
        if doubled.is_negative() { -size } else { size }
    })
}

/// Within 2⁻⁵⁹, and exact along the x axis or the y axis.
#[inline(never)]
pub(super) fn float_stretched<N: Number>([x, y]: [N; 2], length: N) -> [N; 2] {
    if x == N::ZERO || y == N::ZERO {
        let along = |part: N| N::from_i64(part.sign() as i64) * length;
        return [along(x), along(y)];
    }
    let (factor, _) = length.div_rem((x.squared() + y.squared()).sqrt());
    [x * factor, y * factor]
}

/// [`stretched`] to the nearest `f32`s by an estimate, unless that is in doubt or not normal.
#[inline]
pub(super) fn stretched_f32([x, y]: [i64; 2], length: f32) -> Option<[f32; 2]> {
    let bits = length.to_bits();
    let binade = (bits >> 23 & 0xFF) as i32;
    // No part but zero is under 2⁻⁶³ of the length.
    if !(66..254).contains(&binade) {
        return None;
    }
    let Unit { inverse, exponent, .. } = Unit::new([x, y]);
    let length = Estimate { mantissa: bits << 8 | 1 << 31, exponent: binade - 158 };
    let factor = length.times(Estimate { mantissa: inverse, exponent });
    let nearest = |part: i64| {
        if part == 0 {
            return Some(0.0);
        }
        let size = Estimate::of(part.unsigned_abs());
        let product = Estimate::of(multiply_u32(size.mantissa, factor.mantissa));
        // Cutting the axis short gains under 6 parts, and all else loses under 21.
        if product.mantissa.wrapping_sub(0x80 - 22) & 0xFF <= 22 + 6 {
            return None;
        }
        let digits = ((product.mantissa >> 7) + 1) >> 1;
        let binade = product.exponent + size.exponent + factor.exponent + 157;
        let sign = ((part >> 32) as u32 ^ bits) & 1 << 31;
        Some(f32::from_bits(sign | (((binade as u32) << 23) + digits)))
    };
    Some([nearest(x)?, nearest(y)?])
}

/// An axis cut short to 31 or 32 bits, and the inverse of its length.
struct Unit {
    /// The magnitudes, scaled so that a product with `inverse` is a cosine over 2⁶³.
    parts: [u32; 2],
    inverse: u32,
    /// `inverse · 2^exponent` is one over the length of the whole axis.
    exponent: i32,
}

impl Unit {
    #[inline]
    fn new([x, y]: [i64; 2]) -> Self {
        let (leading, power) = leading_bits([x.unsigned_abs(), y.unsigned_abs()]);
        Self::of_leading(leading, power)
    }

    /// From the magnitudes over `2^power`, of which the greater has 32 bits.
    #[inline]
    fn of_leading([x, y]: [u32; 2], power: i32) -> Self {
        // From 2⁶² to 2⁶⁵. Halving a long axis brings that below 2⁶⁴, as the inverse root needs.
        let (norm, is_long) = multiply_u32(x, x).overflowing_add(multiply_u32(y, y));
        let (top, halvings) = ((norm >> 32) as u32, u32::from(is_long));
        let inverse = inverse_root(if is_long { top >> 2 | 1 << 30 } else { top });
        Self {
            parts: [x >> halvings, y >> halvings],
            inverse,
            exponent: -63 - halvings as i32 - power,
        }
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;
    use dashu_int::ops::{SquareRoot, UnsignedAbs};
    use fastrand::Rng;

    use super::{estimated, float_stretched, long_stretched, stretched, stretched_f32};
    use crate::number::testing::{Paths, any, exact, signed, wide};
    use crate::number::{Number, Raw, Real};

    fn check_integers<R: Raw>(bits: usize, paths: &mut Paths) {
        let mut rng = Rng::with_seed(1);
        for _ in 0..20_000 {
            let (mut x, y, length) =
                (any(&mut rng, bits), signed(&mut rng, bits), any(&mut rng, bits));
            // Half of the axes are aimed so that a part is next to a halfway point.
            let halves = (any(&mut rng, bits) * 2_u8 + 1_u8).pow(2);
            if rng.bool() && 2 * &halves < 4 * length.pow(2) {
                let square: IBig = y.pow(2) * &halves / (4 * length.pow(2) - halves);
                x = IBig::from(square.unsigned_abs().sqrt()).max(IBig::ONE);
            }
            let nearest = [&x, &y].map(|part| {
                let square: IBig = 4 * (part * &length).pow(2) / (x.pow(2) + y.pow(2));
                (IBig::from(square.unsigned_abs().sqrt()) + 1) / 2 * part.signum()
            });
            let [x, y, length] = [&x, &y, &length].map(wide::<R::Wide>);
            assert_eq!(stretched::<R>([x, y], length).map(exact), nearest);
            assert_eq!(long_stretched::<R>(&[x, y], &length).map(exact), nearest);
            if let (Some(x), Some(y), Some(length @ ..0xFFFF_FFFF)) =
                (x.to_i64(), y.to_i64(), length.to_i64())
            {
                let estimate = estimated(&[x, y], length as u32);
                assert!(estimate.is_none_or(|parts| parts.map(IBig::from) == nearest));
                paths.count(estimate.is_some());
            }
        }
    }

    #[test]
    fn integer_vectors_are_the_nearest_on_both_paths() {
        let mut paths = Paths::default();
        check_integers::<i16>(16, &mut paths);
        check_integers::<i32>(32, &mut paths);
        check_integers::<i64>(64, &mut paths);
        paths.assert_both_taken();
    }

    #[test]
    fn the_estimate_in_f32_agrees_with_the_long_path() {
        let (mut rng, mut paths) = (Rng::with_seed(2), Paths::default());
        for _ in 0..300_000 {
            let x = (rng.i64(..) >> rng.u32(1..64)) | 1;
            let y =
                if rng.bool() { rng.i64(-x.abs()..x.abs()) } else { rng.i64(..) >> rng.u32(1..64) };
            let length = if rng.bool() { 1.0 } else { f32::from_bits(rng.u32(..)) };
            let estimate = stretched_f32([x, y], length);
            paths.count(estimate.is_some());
            if let Some(estimate) = estimate {
                let long = float_stretched([x, y].map(Real::from_i64), length.widen());
                assert_eq!(estimate.map(Some), long.map(f32::narrow), "{x} {y} {length}");
            }
        }
        paths.assert_both_taken();
    }
}
