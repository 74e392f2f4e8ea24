//! Evenly spaced lines across one axis, and the cells between them.

use core::ops::Range;

use crate::number::{Dyadic, Number, Raw, from_steps, ordinal};

#[derive(Clone, Copy, Debug)]
pub(crate) struct GridLines<R> {
    first: R,
    last: R,
    spacing: R,
    /// Set if an integer spacing is two to this power, and the length fits 32 bits. The GBA and
    /// the Cortex-M0 have no divider.
    shift: Option<u8>,
    pub cells: usize,
}

impl<R: Raw> GridLines<R> {
    pub fn new(first: R, spacing: R, cells: usize) -> Option<Self> {
        let last = R::narrow(first.widen() + spacing.widen() * Number::from_i64(cells as i64))?;
        let steps = ordinal(spacing).unsigned_abs();
        let is_short = u32::try_from(ordinal(last).abs_diff(ordinal(first))).is_ok();
        let shift = (is_short && steps.is_power_of_two()).then_some(steps.trailing_zeros() as u8);
        Some(Self { first, last, spacing, shift, cells })
    }

    /// Where a line is. Neighbouring cells share it, so no rounding can part them.
    #[inline(always)]
    pub fn at(&self, line: usize) -> R {
        if R::IS_FLOAT {
            R::narrow(self.first.widen() + self.spacing.widen() * Number::from_i64(line as i64))
                .unwrap_or(self.last)
        } else {
            self.first.shifted(from_steps(ordinal(self.spacing).wrapping_mul(line as i64)))
        }
    }

    #[inline]
    pub fn cells_meeting(&self, low: R, high: R) -> Range<usize> {
        if !(low <= self.last && self.first <= high) {
            return 0..0;
        }
        let spare = usize::from(R::IS_FLOAT);
        let start =
            if low <= self.first { 0 } else { self.cells_before(low, 1).saturating_sub(2 * spare) };
        let end =
            if high >= self.last { self.cells } else { self.cells_before(high, 0) + 1 + spare };
        start..if R::IS_FLOAT { end.min(self.cells) } else { end }
    }

    /// How many whole cells fit between the first line and `short` grid steps before `value`.
    #[inline]
    fn cells_before(&self, value: R, short: u32) -> usize {
        if R::IS_FLOAT {
            let (cells, _) = (value.widen() - self.first.widen()).div_rem(self.spacing.widen());
            return Dyadic::from(cells.to_real()).integer(0) as usize;
        }
        match self.shift {
            Some(shift) => {
                let distance = (ordinal(value) as u32).wrapping_sub(ordinal(self.first) as u32);
                (distance - short).wrapping_shr(shift.into()) as usize
            }
            None => self.divide(ordinal(value).abs_diff(ordinal(self.first)) - u64::from(short)),
        }
    }

    #[inline(never)]
    fn divide(&self, distance: u64) -> usize {
        distance.checked_div(ordinal(self.spacing).unsigned_abs()).unwrap_or(0) as usize
    }
}
