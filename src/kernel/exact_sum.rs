//! Cross products of floats, multiplied out as integers so that their signs are exact.

use core::cmp::Ordering;

use super::delta::Delta;
use crate::number::{Dyadic, Raw, Real};

/// `u × v`. The sign is exact, and the value within 2⁻⁶¹ of itself. Zero if a float is not finite.
#[cold]
pub const fn exact_cross<R: Raw>(u: &Delta<R>, v: &Delta<R>) -> Real {
    sum(&mut expand(u, v))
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
