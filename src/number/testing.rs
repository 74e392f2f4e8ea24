//! What the tests of the arithmetic share: awkward numbers, and big integers to check against.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use fastrand::Rng;

use super::wide::Number;

/// A positive number of any length up to `bits`, and often the least or greatest of that length.
pub fn any(rng: &mut Rng, bits: usize) -> IBig {
    let bits = rng.usize(1..=bits);
    of_length(rng, bits)
}

pub fn of_length(rng: &mut Rng, bits: usize) -> IBig {
    let top = IBig::ONE << (bits - 1);
    let noise = (0..7).fold(IBig::ZERO, |noise, _| noise << 64 | IBig::from(rng.u64(..)));
    match rng.u8(..6) {
        0 => top,
        1 => 2 * top - 1,
        _ => noise % &top + top,
    }
}

/// [`any`], of either sign, and now and then zero.
pub fn signed(rng: &mut Rng, bits: usize) -> IBig {
    any(rng, bits) * if rng.u8(..32) == 0 { 0 } else { [-1, 1][rng.usize(..2)] }
}

pub fn length(value: &IBig) -> usize {
    value.unsigned_abs().bit_len()
}

pub fn wide<N: Number>(value: &IBig) -> N {
    match i64::try_from(value) {
        Ok(short) => N::from_i64(short),
        Err(_) => wide::<N>(&(value >> 32)).scaled(32) + wide(&(value & IBig::from(u32::MAX))),
    }
}

pub fn exact<N: Number>(value: N) -> IBig {
    match value.to_i64() {
        Some(short) => short.into(),
        None => (exact(value.scaled(-32)) << 32) + exact(value - value.scaled(-32).scaled(32)),
    }
}

/// How often a short path left the answer to the long one, and how often it did not.
#[derive(Debug, Default)]
pub struct Paths([u32; 2]);

impl Paths {
    pub fn count(&mut self, is_short: bool) {
        self.0[usize::from(is_short)] += 1;
    }

    #[track_caller]
    pub fn assert_both_taken(&self) {
        assert!(self.0.iter().all(|&count| count > 200), "{self:?}");
    }
}
