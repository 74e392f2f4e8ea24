//! The sine and cosine of a binary angle, with no table and no float code.

use crate::arch::arm_state;

arm_state!(
    /// Both over 2³⁰, each within 2⁻²⁹ of the truth and exact at quarter turns. A turn is 2³².
    pub const fn sin_cos(angle: u32) -> (i32, i32) {
        /// π/2 over 2³¹.
        const QUARTER_TURN: u64 = 3_373_259_426;
        const EIGHTH: u32 = 1 << 29;
        // The nearest axis is at most an eighth of a turn away, where the series converge fast.
        let axis = angle.wrapping_add(EIGHTH) >> 30;
        let rest = angle.wrapping_sub(axis << 30) as i32;
        let size = if rest < 0 { -rest } else { rest } as u32;
        let radians = ((size as u64 * QUARTER_TURN) >> 29) as u32;
        let square = product(radians, radians);
        let sine = radians - product(radians, shortfall(square, const { inverse_factorials(3) }));
        let sine = ((sine + 2) >> 2) as i32;
        let sine = if rest < 0 { -sine } else { sine };
        let versine = shortfall(square, const { inverse_factorials(2) });
        let cosine = (1 << 30) - ((versine + 2) >> 2) as i32;
        match axis {
            0 => (sine, cosine),
            1 => (cosine, -sine),
            2 => (-sine, -cosine),
            _ => (-cosine, sine),
        }
    }
);

/// `a·x − b·x² + c·x³ − …`: by how much a Taylor series falls short of one. All are over 2³².
#[inline(always)]
const fn shortfall(x: u32, [a, b, c, d, e]: [u32; 5]) -> u32 {
    product(x, a - product(x, b - product(x, c - product(x, d - product(x, e)))))
}

/// `1/first!`, `1/(first + 2)!` and so on, over 2³².
const fn inverse_factorials(first: usize) -> [u32; 5] {
    let (mut terms, mut factorial, mut n) = ([0; 5], 1, 1);
    while n < first + 8 {
        n += 1;
        factorial *= n as u64;
        if n >= first && (n - first).is_multiple_of(2) {
            terms[(n - first) / 2] = (((1 << 32) + factorial / 2) / factorial) as u32;
        }
    }
    terms
}

#[inline(always)]
const fn product(a: u32, b: u32) -> u32 {
    ((a as u64 * b as u64) >> 32) as u32
}
