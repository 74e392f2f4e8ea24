//! Division in 64 bits, where the compiler's own would take several times as long.

use super::cpu::HAS_LONG_MULTIPLY;
use super::multiply::multiply_u32;

/// `a · b / divisor` rounded down, and the remainder, for a positive divisor.
/// `None` unless the quotient and the divisor have a bit or two to spare.
#[inline(never)]
#[cfg_attr(iwram, allow(unsafe_code), unsafe(link_section = ".iwram"), instruction_set(arm::a32))]
pub fn short_mul_div(a: i32, b: i64, divisor: i64) -> Option<(i32, i64)> {
    let is_negative = (a < 0) != (b < 0);
    let (a, b, divisor) = (a.unsigned_abs(), b.unsigned_abs(), divisor as u64);
    let (quotient, rest) = if b == divisor {
        (a as u64, 0)
    } else {
        let low = multiply(a, b as u32);
        let high = (low >> 32) + if b >> 32 == 0 { 0 } else { multiply(a, (b >> 32) as u32) };
        match divisor {
            0 => return None,
            _ if high >> 32 == 0 => divide(high << 32 | low as u32 as u64, divisor),
            _ => divide_96(high, low as u32, divisor)?,
        }
    };
    if quotient >> 31 != 0 {
        return None;
    }
    Some(match (is_negative, quotient as i32, rest as i64) {
        (false, quotient, rest) => (quotient, rest),
        (true, quotient, 0) => (-quotient, 0),
        (true, quotient, rest) => (-quotient - 1, divisor as i64 - rest),
    })
}

#[inline(always)]
fn multiply(a: u32, b: u32) -> u64 {
    if HAS_LONG_MULTIPLY { a as u64 * b as u64 } else { multiply_u32(a, b) }
}

/// Divides `high · 2³² + low`, which is longer than 64 bits.
#[cfg_attr(iwram, inline(never))]
#[cfg_attr(not(iwram), inline(always))]
fn divide_96(high: u64, low: u32, divisor: u64) -> Option<(u64, u64)> {
    let last_64 = high << 32 | u64::from(low);
    if high >= divisor || divisor >> 62 != 0 {
        return None;
    }
    // The quotient is below 2³², so what is left of the divisor is at least 2³¹. The estimate is
    // then short by at most three, and what it leaves over fits 64 bits.
    let excess = 64 - (high >> 32).leading_zeros();
    let first_64 = high << (32 - excess) | u64::from(low) >> excess;
    let (mut quotient, _) = divide(first_64, (divisor >> excess) + 1);
    let mut rest = last_64.wrapping_sub(quotient.wrapping_mul(divisor));
    for _ in 0..3 {
        if rest >= divisor {
            (quotient, rest) = (quotient + 1, rest - divisor);
        }
    }
    Some((quotient, rest))
}

#[inline(always)]
pub fn divide(dividend: u64, divisor: u64) -> (u64, u64) {
    if cfg!(target_pointer_width = "64") {
        let quotient = dividend.checked_div(divisor).unwrap_or(0);
        (quotient, dividend - quotient * divisor)
    } else if cfg!(no_divider) {
        divide_by_bits(dividend, divisor)
    } else {
        divide_by_digits(dividend, divisor)
    }
}

/// With a 32-bit divider. Each round underestimates some fifteen bits of the quotient.
#[inline(always)]
fn divide_by_digits(mut rest: u64, divisor: u64) -> (u64, u64) {
    let dropped = 64 - (divisor >> 16).leading_zeros();
    let leading = (divisor >> dropped) as u32 + u32::from(dropped > 0);
    let mut quotient = 0;
    while rest >= divisor {
        let cut = 32 - ((rest >> 32) as u32).leading_zeros();
        let digit = ((rest >> cut) as u32).checked_div(leading).unwrap_or(0);
        let step = (u64::from(digit) << cut >> dropped).max(1);
        (quotient, rest) = (quotient + step, rest - step * divisor);
    }
    (quotient, rest)
}

/// With no divider. The cost follows the length of the quotient, which is often a bit or two.
#[cfg_attr(not(iwram), inline(always))]
#[cfg_attr(iwram, inline(never), instruction_set(arm::a32))]
#[cfg_attr(iwram, allow(unsafe_code), unsafe(link_section = ".iwram"))]
fn divide_by_bits(mut rest: u64, mut divisor: u64) -> (u64, u64) {
    let (mut quotient, mut bits) = (0, 0);
    while divisor <= rest >> 3 {
        (divisor, bits) = (divisor << 3, bits + 3);
    }
    while divisor <= rest >> 1 {
        (divisor, bits) = (divisor << 1, bits + 1);
    }
    while bits >= 0 {
        quotient *= 2;
        if rest >= divisor {
            (quotient, rest) = (quotient + 1, rest - divisor);
        }
        (divisor, bits) = (divisor >> 1, bits - 1);
    }
    (quotient, rest)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{divide_by_bits, divide_by_digits, short_mul_div};

    /// Of any length up to `bits`, and often the least or greatest of that length.
    fn any(rng: &mut Rng, bits: u32) -> u64 {
        let top = 1 << rng.u32(..bits);
        top + [0, top - 1, rng.u64(..top)][rng.usize(..3)]
    }

    #[test]
    fn each_core_divides_exactly() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..200_000 {
            let (dividend, divisor) = (any(&mut rng, 64), any(&mut rng, 64));
            let exact = (dividend / divisor, dividend % divisor);
            assert_eq!(divide_by_bits(dividend, divisor), exact);
            assert_eq!(divide_by_digits(dividend, divisor), exact);
        }
    }

    #[test]
    fn short_quotients_are_exact_at_every_length() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..400_000 {
            let [a, b, divisor] = [31, 63, 63].map(|bits| any(&mut rng, bits) as i64);
            let [a, b] = [a, b].map(|factor| if rng.bool() { factor } else { !factor });
            let (product, whole) = (i128::from(a) * i128::from(b), i128::from(divisor));
            let exact = (product.div_euclid(whole), product.rem_euclid(whole));
            match short_mul_div(a as i32, b, divisor) {
                Some((quotient, rest)) => assert_eq!((quotient.into(), rest.into()), exact),
                None => assert!(exact.0.abs() >= 1 << 31 || divisor >= 1 << 62, "{a} {b} {whole}"),
            }
        }
    }
}
