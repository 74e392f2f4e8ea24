//! Division in 64 bits, where the compiler's own would take several times as long.

/// The quotient and the remainder, for a divisor that is not zero.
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

    use super::{divide_by_bits, divide_by_digits};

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
}
