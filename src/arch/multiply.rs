//! The long multiply and the count of leading zeros, which the Cortex-M0, Thumb on the GBA and the
//! smallest RISC-V lack.

use super::cpu::IS_THUMB1;

/// `ux·vy − uy·vx`, which always fits. The GBA switches to ARM state for its long multiply.
#[cfg_attr(not(any(no_long_multiply, switches_state)), inline(always))]
#[cfg_attr(any(no_long_multiply, switches_state), inline(never))]
#[cfg_attr(switches_state, instruction_set(arm::a32))]
#[cfg_attr(iwram, allow(unsafe_code), unsafe(link_section = ".iwram"))]
pub const fn cross_i32(ux: i32, uy: i32, vx: i32, vy: i32) -> i64 {
    if cfg!(no_long_multiply) {
        multiply_by_halves(ux, vy) - multiply_by_halves(uy, vx)
    } else {
        ux as i64 * vy as i64 - uy as i64 * vx as i64
    }
}

/// The whole product, with no call to a 64 × 64-bit routine.
#[cfg_attr(all(no_long_multiply, small), inline(never))]
#[cfg_attr(not(all(no_long_multiply, small)), inline(always))]
pub const fn multiply_u32(a: u32, b: u32) -> u64 {
    if IS_THUMB1 { multiply_by_unsigned_halves(a, b) } else { a as u64 * b as u64 }
}

/// The product modulo 2⁶⁴.
#[inline(always)]
pub const fn multiply_low(a: u64, b: u32) -> u64 {
    let high = ((a >> 32) as u32).wrapping_mul(b);
    multiply_u32(a as u32, b).wrapping_add((high as u64) << 32)
}

/// The whole product, with no call to a 128 × 128-bit routine.
#[cfg_attr(not(any(no_long_multiply, switches_state)), inline(always))]
#[cfg_attr(any(no_long_multiply, switches_state), inline(never))]
pub const fn multiply_u64(a: u64, b: u64) -> u128 {
    if IS_THUMB1 { multiply_by_words(a, b) } else { a as u128 * b as u128 }
}

#[inline(always)]
const fn multiply_by_words(a: u64, b: u64) -> u128 {
    let (a_high, a_low, b_high, b_low) = ((a >> 32) as u32, a as u32, (b >> 32) as u32, b as u32);
    let low = multiply_u32(a_low, b_low);
    let first = multiply_u32(a_high, b_low) + (low >> 32);
    let second = multiply_u32(a_low, b_high) + first as u32 as u64;
    let high = multiply_u32(a_high, b_high) + (first >> 32) + (second >> 32);
    (high as u128) << 64 | (second << 32 | low as u32 as u64) as u128
}

/// The product modulo 2⁹⁶ of two's complement integers, the least significant limb first.
#[cfg_attr(not(any(no_long_multiply, switches_state, small)), inline(always))]
#[cfg_attr(any(no_long_multiply, switches_state, small), inline(never))]
pub fn multiply_96(&[a0, a1, a2]: &[u32; 3], &[b0, b1, b2]: &[u32; 3]) -> [u32; 3] {
    // Most factors are short, and then a limb of zeros or of ones needs no long multiply.
    let by_upper_limb = |low: u32, upper: u32| match upper {
        0 if IS_THUMB1 => 0,
        u32::MAX if IS_THUMB1 => (u64::from(low) << 32) - u64::from(low),
        _ => multiply_u32(low, upper),
    };
    let low = multiply_u32(a0, b0);
    let middle = (by_upper_limb(a0, b1) + (low >> 32)).wrapping_add(by_upper_limb(b0, a1));
    let high =
        a0.wrapping_mul(b2).wrapping_add(a1.wrapping_mul(b1)).wrapping_add(a2.wrapping_mul(b0));
    [low as u32, middle as u32, high.wrapping_add((middle >> 32) as u32)]
}

/// The leading zeros of a value that is not zero.
#[cfg_attr(all(no_long_multiply, small), inline(never))]
#[cfg_attr(not(all(no_long_multiply, small)), inline(always))]
pub const fn leading_zeros(value: u32) -> u32 {
    if IS_THUMB1 { leading_zeros_by_halving(value) } else { value.leading_zeros() }
}

#[inline(always)]
const fn leading_zeros_by_halving(mut value: u32) -> u32 {
    let mut zeros = 28;
    if value >> 16 != 0 {
        (value, zeros) = (value >> 16, zeros - 16);
    }
    if value >> 8 != 0 {
        (value, zeros) = (value >> 8, zeros - 8);
    }
    if value >> 4 != 0 {
        (value, zeros) = (value >> 4, zeros - 4);
    }
    // Two bits for each value of the last four: how many zeros lead it.
    zeros + (0x55AC >> (2 * value) & 3)
}

/// The compiler would recognise the usual order of the carries, and call its routine after all.
#[inline(always)]
const fn multiply_by_unsigned_halves(a: u32, b: u32) -> u64 {
    let (a_high, a_low, b_high, b_low) = (a >> 16, a & 0xFFFF, b >> 16, b & 0xFFFF);
    let outer = ((a_high * b_high) as u64) << 32 | (a_low * b_low) as u64;
    outer + (((a_high * b_low) as u64) << 16) + (((a_low * b_high) as u64) << 16)
}

/// Four 16-bit products, where the compiler would call a 64 × 64-bit routine.
#[inline(always)]
const fn multiply_by_halves(a: i32, b: i32) -> i64 {
    let (a_high, a_low, b_high, b_low) = (a >> 16, a & 0xFFFF, b >> 16, b & 0xFFFF);
    // A signed half times an unsigned one leaves room in an `i32` for a 16-bit carry.
    let low = a_low as u32 * b_low as u32;
    let first = a_high * b_low + (low >> 16) as i32;
    let second = a_low * b_high + (first & 0xFFFF);
    let high = a_high * b_high + (first >> 16) + (second >> 16);
    (high as i64) << 32 | a.wrapping_mul(b) as u32 as i64
}

#[cfg(test)]
mod tests {
    use super::{
        leading_zeros_by_halving, multiply_by_halves, multiply_by_unsigned_halves,
        multiply_by_words,
    };

    #[test]
    fn halves_multiply_exactly_around_every_carry() {
        let halves = [0, 1, 2, 0x1234, 0x7FFE, 0x7FFF, 0x8000, 0x8001, 0xFFFE, 0xFFFF_u32];
        let values = || halves.iter().flat_map(|high| halves.map(|low| (high << 16 | low) as i32));
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            assert_eq!(multiply_by_halves(a, b), i64::from(a) * i64::from(b), "{a} × {b}");
            let (a, b) = (a as u32, b as u32);
            assert_eq!(multiply_by_unsigned_halves(a, b), u64::from(a) * u64::from(b));
            let [a, b] =
                [(a, b), (b, !a)].map(|(high, low)| u64::from(high) << 32 | u64::from(low));
            assert_eq!(multiply_by_words(a, b), u128::from(a) * u128::from(b));
        }
    }

    #[test]
    fn halving_counts_the_leading_zeros() {
        for value in (1..256_u32).flat_map(|leading| (0..25).map(move |shift| leading << shift)) {
            assert_eq!(leading_zeros_by_halving(value), value.leading_zeros());
        }
    }
}
