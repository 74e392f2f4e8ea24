//! The nearest vector of a given length along an axis.
//!
//! A part `x · length / √(x² + y²)` is never halfway between two scalars: if it is rational, its
//! denominator is odd. So an estimate that is clear of the halfway points gives the exact answer.

use crate::arch::{inline_for_speed, multiply_u32};
use crate::number::{Estimate, Number, Raw, inverse_root, leading_bits, root_of_quotient};

/// The nearest vector of the given length along an axis that is not zero. A negative length turns
/// it round. With `n`-bit scalars the axis may have `2n + 8` bits, and the length `n + 2`.
#[inline(always)]
pub(crate) fn stretched<R: Raw>([x, y]: [R::Wide; 2], length: R::Wide) -> [R::Wide; 2] {
    if let (Some(x), Some(y), Some(length)) = (x.to_i64(), y.to_i64(), length.to_i64())
        && let Ok(length) = i32::try_from(length)
        && let Some([x, y]) = short_stretched([x, y], length)
    {
        return [Number::from_i64(x.into()), Number::from_i64(y.into())];
    }
    long_stretched::<R>(&[x, y], &length)
}

/// [`stretched`] by an estimate, unless that is in doubt.
#[inline(never)]
pub(super) fn short_stretched([x, y]: [i64; 2], length: i32) -> Option<[i32; 2]> {
    if x == 0 || y == 0 {
        let along = |part: i64| (part.signum() as i32).checked_mul(length);
        return Some([along(x)?, along(y)?]);
    }
    let Unit { parts: [across, up], inverse, .. } = Unit::new([x, y]);
    let signed = |size: i32, part: i64| if (part < 0) == (length < 0) { size } else { -size };
    let share = |part| nearest_share(part, inverse, length.unsigned_abs());
    Some([signed(share(across)?, x), signed(share(up)?, y)])
}

inline_for_speed!(
    fn nearest_share(part: u32, inverse: u32, length: u32) -> Option<i32> {
        // Over 2³¹. The inverse root and this product lose under 8, and cutting the axis short
        // gains under 1 or loses under 2.
        let cosine = (multiply_u32(part, inverse) >> 32) as u32;
        let least = multiply_u32(cosine, length) + (1 << 30) - u64::from(length.min(1 << 27));
        let to_next = !least as u32 & u32::MAX >> 1;
        (length < 1 << 27 && to_next >= 11 * length).then_some((least >> 31) as i32)
    }
);

/// The whole of `2 · |part| · length / |axis|` is the root of a quotient of `6n + 22` bits.
#[inline(never)]
pub(super) fn long_stretched<R: Raw>(axis: &[R::Wide; 2], length: &R::Wide) -> [R::Wide; 2] {
    let [x, y] = *axis;
    if R::IS_FLOAT {
        return float_stretched([x, y], *length);
    }
    let norm = R::Huge::from(x).squared() + R::Huge::from(y).squared();
    let mut parts = *axis;
    for part in &mut parts {
        let doubled = R::Huge::from(*part) * (*length + *length).into();
        let (halves, _) = root_of_quotient(&doubled.squared(), &norm);
        let size = R::shorten((halves + Number::ONE).scaled(-1));
        *part = if doubled.is_negative() { -size } else { size };
    }
    parts
}

/// Within 2⁻⁵⁹, and exact along the x axis or the y axis.
#[inline(always)]
fn float_stretched<N: Number>([x, y]: [N; 2], length: N) -> [N; 2] {
    if x == N::ZERO || y == N::ZERO {
        let along = |part: N| N::from_i64(part.sign() as i64) * length;
        return [along(x), along(y)];
    }
    let (factor, _) = length.div_rem((x.squared() + y.squared()).sqrt());
    [x * factor, y * factor]
}

/// [`stretched`] to the nearest `f32`s by an estimate, unless that is in doubt or not normal.
#[inline(always)]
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

/// An axis cut short to 31 bits, and the inverse of its length.
struct Unit {
    /// The magnitudes, scaled so that a product with `inverse` is a cosine over 2⁶³.
    parts: [u32; 2],
    inverse: u32,
    /// `inverse · 2^exponent` is one over the length of the whole axis.
    exponent: i32,
}

impl Unit {
    #[inline(always)]
    fn new([x, y]: [i64; 2]) -> Self {
        let ([x, y], power) = leading_bits([x.unsigned_abs(), y.unsigned_abs()]);
        let (x, y) = (x >> 1, y >> 1);
        // From 2⁶⁰ to 2⁶³. Doubling a short axis brings it to 2⁶², as the inverse root needs.
        let norm = multiply_u32(x, x) + multiply_u32(y, y);
        let (top, lift) = if norm >> 62 == 0 { (norm >> 30, 1) } else { (norm >> 32, 0) };
        let inverse = inverse_root(top as u32);
        Self { parts: [x << lift, y << lift], inverse, exponent: lift - 64 - power }
    }
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;
    use dashu_int::ops::{SquareRoot, UnsignedAbs};
    use fastrand::Rng;

    use super::{long_stretched, short_stretched, stretched, stretched_f32};
    use crate::number::testing::{Paths, any, exact, signed, wide};
    use crate::number::{Number, Raw};

    fn check_integers<R: Raw>(bits: usize) {
        let (mut rng, mut paths) = (Rng::with_seed(1), Paths::default());
        for _ in 0..20_000 {
            let (mut x, y) = (any(&mut rng, 2 * bits + 8), signed(&mut rng, 2 * bits + 8));
            let length = signed(&mut rng, bits + 2);
            // Half of the axes are aimed so that a part is next to a halfway point.
            let halves = (any(&mut rng, bits) * 2_u8 + 1_u8).pow(2);
            if rng.bool() && 2 * &halves < 4 * length.pow(2) {
                let square: IBig = y.pow(2) * &halves / (4 * length.pow(2) - halves);
                x = IBig::from(square.unsigned_abs().sqrt()) + 1;
            }
            let nearest = [&x, &y].map(|part| {
                let square: IBig = 4 * (part * &length).pow(2) / (x.pow(2) + y.pow(2));
                (IBig::from(square.unsigned_abs().sqrt()) + 1) / 2 * (part * &length).signum()
            });
            let [x, y, length] = [&x, &y, &length].map(wide::<R::Wide>);
            assert_eq!(stretched::<R>([x, y], length).map(exact), nearest);
            assert_eq!(long_stretched::<R>(&[x, y], &length).map(exact), nearest);
            if let (Some(x), Some(y), Some(length @ -99_999_999..99_999_999)) =
                (x.to_i64(), y.to_i64(), length.to_i64())
            {
                paths.count(short_stretched([x, y], length as i32).is_some());
            }
        }
        paths.assert_both_taken();
    }

    #[test]
    fn integer_vectors_are_the_nearest_on_both_paths() {
        check_integers::<i16>(16);
        check_integers::<i32>(32);
        check_integers::<i64>(64);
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
                let long = long_stretched::<f32>(&[x, y].map(Number::from_i64), &length.widen());
                assert_eq!(estimate.map(Some), long.map(f32::narrow), "{x} {y} {length}");
            }
        }
        paths.assert_both_taken();
    }
}
