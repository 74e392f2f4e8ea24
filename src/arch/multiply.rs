//! The long multiply, which the Cortex-M0, Thumb on the GBA and the smallest RISC-V lack.

use core::cmp::Ordering;

use super::cpu::{HAS_LONG_MULTIPLY, IS_THUMB1};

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
#[inline(always)]
pub const fn multiply_u32(a: u32, b: u32) -> u64 {
    if IS_THUMB1 { multiply_by_unsigned_halves(a, b) } else { a as u64 * b as u64 }
}

/// The compiler would recognise four unsigned products, and call its routine after all.
#[inline(always)]
const fn multiply_by_unsigned_halves(a: u32, b: u32) -> u64 {
    // Read as signed, a factor with its top bit set is short by 2³².
    let (signed_a, signed_b) = (a as i32, b as i32);
    let missing = (b & (signed_a >> 31) as u32).wrapping_add(a & (signed_b >> 31) as u32);
    (multiply_by_halves(signed_a, signed_b) as u64).wrapping_add((missing as u64) << 32)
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

/// `u × v`, for code that is in ARM state if it is in IWRAM.
#[inline(always)]
pub fn short_cross([ux, uy]: [i32; 2], [vx, vy]: [i32; 2]) -> i64 {
    if HAS_LONG_MULTIPLY {
        ux as i64 * vy as i64 - uy as i64 * vx as i64
    } else {
        cross_i32(ux, uy, vx, vy)
    }
}

/// Orders `a · b` against `c · d`.
#[inline(never)]
#[cfg_attr(switches_state, instruction_set(arm::a32))]
pub fn cmp_long_products(&[a, b, c, d]: &[u64; 4]) -> Ordering {
    match (a as u128 * b as u128, c as u128 * d as u128) {
        (left, right) if left < right => Ordering::Less,
        (left, right) if left > right => Ordering::Greater,
        _ => Ordering::Equal,
    }
}

#[cfg(test)]
mod tests {
    use super::{multiply_by_halves, multiply_by_unsigned_halves};

    #[test]
    fn halves_multiply_exactly_around_every_carry() {
        let halves = [0, 1, 2, 0x1234, 0x7FFE, 0x7FFF, 0x8000, 0x8001, 0xFFFE, 0xFFFF_u32];
        let values = || halves.iter().flat_map(|high| halves.map(|low| (high << 16 | low) as i32));
        for (a, b) in values().flat_map(|a| values().map(move |b| (a, b))) {
            assert_eq!(multiply_by_halves(a, b), i64::from(a) * i64::from(b), "{a} × {b}");
            let (a, b) = (a as u32, b as u32);
            assert_eq!(multiply_by_unsigned_halves(a, b), u64::from(a) * u64::from(b));
        }
    }
}
