//! Cross products of floats, multiplied out as integers so that their signs are exact.

use core::cmp::Ordering;

use super::delta::Delta;
use crate::arch::cross_i32;
use crate::number::{Dyadic, Kind, Raw, Real, view};

/// `u × v`. The sign is exact, and the value within 2⁻⁶¹ of itself. Zero if a float is not finite.
#[cold]
pub const fn exact_cross<R: Raw>(u: &Delta<R>, v: &Delta<R>) -> Real {
    sum(&mut expand(u, v))
}

/// As [`exact_cross`], for finite floats. In `f32` two coordinates that are within a factor of 64
/// have a difference of 31 bits. Both products are then exact, and only their difference rounds.
#[inline(never)]
pub fn float_cross<R: Raw>(u: &Delta<R>, v: &Delta<R>) -> Real {
    if matches!(R::KIND, Kind::F32)
        && let Some(cross) = short_cross(view(u), view(v))
    {
        return cross;
    }
    exact_cross(u, v)
}

#[inline]
fn short_cross(u: &Delta<f32>, v: &Delta<f32>) -> Option<Real> {
    let product = |(a, a_exponent): (i32, i32), (b, b_exponent): (i32, i32)| {
        Real::from(Dyadic { mantissa: cross_i32(a, 0, 0, b), exponent: a_exponent + b_exponent })
    };
    let left = product(difference(u.start.x, u.end.x)?, difference(v.start.y, v.end.y)?);
    let right = product(difference(u.start.y, u.end.y)?, difference(v.start.x, v.end.x)?);
    Some(left - right)
}

/// `to − from` as a mantissa and an exponent, if that is exact and neither is subnormal.
#[inline]
fn difference(from: f32, to: f32) -> Option<(i32, i32)> {
    let binade = |value: f32| value.to_bits() << 1 >> 24;
    let greater = binade(from).max(binade(to));
    let aligned = |value: f32| {
        let (digits, gap) = ((value.to_bits() << 8 | 1 << 31) >> 2, greater - binade(value));
        match binade(value) {
            0 => (value.to_bits() << 1 == 0).then_some(0),
            _ if gap > digits.trailing_zeros() => None,
            _ if value.is_sign_negative() => Some(-((digits >> gap) as i32)),
            _ => Some((digits >> gap) as i32),
        }
    };
    Some((aligned(to)? - aligned(from)?, greater as i32 - 156))
}

/// Orders two cross products exactly.
pub fn cmp_exact_crosses<R: Raw>([a, b]: [&Delta<R>; 2], [c, d]: [&Delta<R>; 2]) -> Ordering {
    sum([expand(a, b), expand(d, c)].as_flattened_mut()).sign()
}

/// The exact product of two floats. Its mantissa is below 2¹⁰⁶ in magnitude.
#[derive(Clone, Copy)]
struct Term {
    mantissa: i128,
    exponent: i32,
}

impl Term {
    const ZERO: Self = Self { mantissa: 0, exponent: i32::MIN };

    const fn new<R: Raw>(sign: i64, a: R, b: R) -> Self {
        let (a, b) = (Dyadic::of(a), Dyadic::of(b));
        Self {
            mantissa: (sign * a.mantissa) as i128 * b.mantissa as i128,
            exponent: a.exponent + b.exponent,
        }
    }
}

/// `u × v` multiplied out, since the differences themselves would round.
const fn expand<R: Raw>(u: &Delta<R>, v: &Delta<R>) -> [Term; 8] {
    let (a, b, c, d) = (&u.start, &u.end, &v.start, &v.end);
    if !(a.is_finite() && b.is_finite() && c.is_finite() && d.is_finite()) {
        return [Term::ZERO; 8];
    }
    [
        Term::new(1, b.x, d.y),
        Term::new(-1, b.x, c.y),
        Term::new(-1, a.x, d.y),
        Term::new(1, a.x, c.y),
        Term::new(-1, b.y, d.x),
        Term::new(1, b.y, c.x),
        Term::new(1, a.y, d.x),
        Term::new(-1, a.y, c.x),
    ]
}

/// Adds up to 16 terms in order of falling exponent.
///
/// The total is exact until it outgrows 2¹²⁴ units. What is left to add is then below 2¹¹⁰ units,
/// too little to cancel it, so dropping that remainder's low bits leaves the sign exact.
const fn sum(mut terms: &mut [Term]) -> Real {
    let mut total = Term::ZERO;
    while let [term, rest @ ..] = terms {
        let mut i = 0;
        while i < rest.len() {
            if rest[i].exponent > term.exponent {
                core::mem::swap(term, &mut rest[i]);
            }
            i += 1;
        }
        if total.mantissa == 0 {
            total = *term;
        } else {
            let gap = total.exponent.abs_diff(term.exponent);
            let room = total.mantissa.unsigned_abs().leading_zeros().saturating_sub(3);
            let raise = if gap < room { gap } else { room };
            total.mantissa = (total.mantissa << raise) + term.mantissa.unbounded_shr(gap - raise);
            total.exponent -= raise as i32;
        }
        terms = rest;
    }
    Real::new(total.mantissa, total.exponent)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Delta, exact_cross, short_cross};
    use crate::kernel::Point;
    use crate::number::Number;
    use crate::number::testing::Paths;

    #[test]
    fn both_paths_give_one_cross_product_in_f32() {
        let (mut rng, mut paths) = (Rng::with_seed(1), Paths::default());
        for _ in 0..100_000 {
            let (binade, spread) = (rng.u32(..245), rng.u32(1..10));
            let [a, b, c, d] = [(); 4].map(|()| {
                let mut value = || rng.u32(..) & 0x807F_FFFF | (binade + rng.u32(..spread)) << 23;
                Point::new(f32::from_bits(value()), f32::from_bits(value()))
            });
            let (u, v) =
                (Delta::new(a, b), if rng.bool() { Delta::new(c, d) } else { Delta::new(b, a) });
            let (short, long) = (short_cross(&u, &v), exact_cross(&u, &v));
            paths.count(short.is_some());
            assert!(
                short.is_none_or(|it| (it - long).abs().scaled(61) <= long.abs()),
                "{u:?} {v:?}"
            );
        }
        paths.assert_both_taken();
    }
}
