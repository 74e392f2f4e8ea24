//! Square roots, and lengths that are a quotient by one.

use core::cmp::Ordering;

use super::quotient::{mul_div, product_fits, rounded_up};
use super::raw::Raw;
use super::wide::Number;
use crate::arch::{divide, multiply_u32, short_mul_div};

/// The square root, rounded down. `isqrt` can panic, as far as the linker knows.
///
/// This is Zimmermann's method. With one of a square's top two bits set, the root of its upper
/// half and one division give the whole root, or one more.
#[inline(never)]
pub(super) fn root(square: u128) -> u64 {
    let (high, low) = ((square >> 64) as u64, square as u64);
    if high == 0 {
        return short_root(low).into();
    }
    let spare = high.leading_zeros() / 2;
    let square = square << (2 * spare);
    let (high, low) = ((square >> 64) as u64, square as u64);
    let upper = short_root(high);
    let (lower, _) = divide((high - multiply_u32(upper, upper)) << 31 | low >> 33, upper.into());
    let root = u64::from(upper) << 32 | lower.min(u32::MAX.into());
    (root - u64::from(u128::from(root).pow(2) > square)) >> spare
}

/// [`root`], with no division wider than 32 bits.
#[inline(never)]
fn short_root(square: u64) -> u32 {
    if square == 0 {
        return 0;
    }
    let spare = square.leading_zeros() / 2;
    let square = square << (2 * spare);
    let (high, low) = ((square >> 32) as u32, square as u32);
    let doubled = |upper: u32, bits: u32, high: u32, next: u32| {
        let lower = ((high - upper * upper) << (bits - 1) | next >> (33 - bits)).checked_div(upper);
        upper << bits | lower.unwrap_or(0).min((1 << bits) - 1)
    };
    let mut upper = if high >> 28 < 9 { 2 } else { 3 };
    for bits in [2, 4, 8] {
        upper = doubled(upper, bits, high >> (32 - 2 * bits), high << (2 * bits));
        upper -= u32::from(upper * upper > high >> (32 - 4 * bits));
    }
    let root = doubled(upper, 16, high, low);
    (root - u32::from(multiply_u32(root, root) > square)) >> spare
}

/// The square root of `a · b`. An integer one is rounded up.
pub fn root_up<R: Raw>(a: R::Wide, b: R::Wide) -> R::Wide {
    fn root<N: Number>(square: N, is_float: bool) -> N {
        let root = square.sqrt();
        if is_float { root } else { rounded_up((root, square - root.squared())) }
    }
    if product_fits(a, b) {
        root(a * b, R::IS_FLOAT)
    } else {
        R::shorten(root(R::Huge::from(a) * b.into(), R::IS_FLOAT))
    }
}

/// `dot / √norm`, for a positive `norm`. An integer one is rounded up.
pub fn over_root<R: Raw>(dot: R::Wide, norm: R::Wide) -> R::Wide {
    if let (Some(dot), Some(norm)) = (dot.to_i64(), norm.to_i64())
        && let Some(length) = short_over_root(dot, norm)
    {
        return Number::from_i64(length);
    }
    let square = mul_div::<R>(dot, dot, norm);
    match dot.sign() {
        Ordering::Less => -square.0.sqrt(),
        _ => root_up::<R>(rounded_up(square), Number::ONE),
    }
}

/// [`over_root`] from 31 bits of the root, unless it is too near a whole number to tell.
fn short_over_root(dot: i64, norm: i64) -> Option<i64> {
    let power = norm.leading_zeros().checked_sub(2)? / 2;
    let root = short_root((norm as u64) << (2 * power));
    let (whole, rest) = short_mul_div(1 << power, dot.checked_abs()?, root.into())?;
    // The true root is below `root + 1`, and dividing by that takes `whole` off the rest.
    let whole = i64::from(whole);
    (rest > whole).then_some(if dot < 0 { -whole } else { whole + 1 })
}

/// Orders two values of `|dot| / √norm`, each given as `[dot, norm]`. Exact for integers.
#[inline]
pub fn cmp_over_roots<R: Raw>([a, a_norm]: [R::Wide; 2], [b, b_norm]: [R::Wide; 2]) -> Ordering {
    if let (Some(a), Some(b)) = (a.to_i64(), b.to_i64())
        && let (Some(a_norm), Some(b_norm)) = (a_norm.to_i64(), b_norm.to_i64())
        && let Some(order) = by_leading_bits(a, b, a_norm, b_norm)
    {
        return order;
    }
    by_squares::<R>(a.abs(), b.abs(), a_norm, b_norm)
}

#[inline(never)]
fn by_squares<R: Raw>(a: R::Wide, b: R::Wide, a_norm: R::Wide, b_norm: R::Wide) -> Ordering {
    if a_norm == b_norm {
        return a.cmp(&b);
    }
    let product = |dot: R::Wide, norm: R::Wide| R::Huge::from(dot).squared() * norm.into();
    product(a, b_norm).cmp(&product(b, a_norm))
}

/// Sixteen bits of each factor bracket the products, which most often settles it.
#[inline(never)]
fn by_leading_bits(a: i64, b: i64, a_norm: i64, b_norm: i64) -> Option<Ordering> {
    // Gives each value's bounds, which are below 2¹⁶.
    let leading = |a: i64, b: i64| {
        let (a, b) = (a.unsigned_abs(), b.unsigned_abs());
        let dropped = 64 - ((a | b) >> 15).leading_zeros();
        let (a, b, doubt) = ((a >> dropped) as u32, (b >> dropped) as u32, u32::from(dropped > 0));
        ([a, a + doubt], [b, b + doubt])
    };
    let ((a, b), (a_norm, b_norm)) = (leading(a, b), leading(a_norm, b_norm));
    let product = |dot: u32, norm: u32| multiply_u32(dot * dot, norm);
    if product(a[1], b_norm[1]) < product(b[0], a_norm[0]) {
        Some(Ordering::Less)
    } else {
        (product(a[0], b_norm[0]) > product(b[1], a_norm[1])).then_some(Ordering::Greater)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{cmp_over_roots, over_root, root};

    #[test]
    fn roots_are_exact_around_squares_of_every_length() {
        let mut rng = Rng::with_seed(1);
        let powers = (0..64).flat_map(|bits| [1 << bits, u64::MAX >> bits]);
        let any = (0..100_000).map(|_| rng.u64(..) >> rng.u32(..64));
        for side in (0..2_000).chain(powers).chain(any).map(u128::from) {
            for square in [0, 1, side, 2 * side].map(|more| side * side + more) {
                assert_eq!(u128::from(root(square)), square.isqrt(), "{square}");
            }
        }
    }

    /// Half of the dots are as near to a whole length, or to a tie, as integers come.
    #[test]
    fn quotients_by_roots_are_exact_near_whole_numbers_and_ties() {
        let mut rng = Rng::with_seed(2);
        let mut any = |bits: u32| (rng.i128(0..1 << bits) >> rng.u32(..bits)).max(1);
        for case in 0..100_000 {
            let (length, norm, other_norm) = (any(20), any(42), any(42));
            let near = |norm: i128| (length * length * norm).isqrt() + case % 3 - 1;
            let (dot, other) = (if case % 2 == 0 { near(norm) } else { any(41) }, near(other_norm));
            let (square, got) = (dot * dot, over_root::<i32>(dot, norm));
            assert!(got * got * norm >= square && (got == 0 || (got - 1).pow(2) * norm < square));
            assert_eq!(over_root::<i32>(-dot, norm), -(square / norm).isqrt());
            let order = cmp_over_roots::<i32>([-dot, norm], [other, other_norm]);
            assert_eq!(order, (square * other_norm).cmp(&(other * other * norm)));
        }
    }
}
