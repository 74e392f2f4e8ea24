//! Evenly spaced lines across one axis, and the cells between them.

use core::ops::Range;

use crate::arch::{FAVOURS_SPEED, inline_for_speed};
use crate::number::{
    Dyadic, Kind, Number, Raw, convert, difference, from_steps, is_less, ordinal, sum, view,
};

/// More than any map has across, and few enough that sums of several fit an `isize`.
const MOST_CELLS: usize = usize::MAX / 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct GridLines<R> {
    /// Set if an integer spacing is two to this power, and the extent fits 32 bits. The GBA and
    /// the Cortex-M0 have no divider.
    shift: Option<u8>,
    first: R,
    pub(super) spacing: R,
    /// Nothing that the cells hold is outside these two.
    extent: [R; 2],
    pub cells: usize,
    /// How many cells before its own, and how many after, one cell's contents may reach into.
    pub(super) overhang: [isize; 2],
}

impl<R: Raw> GridLines<R> {
    /// The contents of a cell that starts at zero are between `low` and `high`, which take in that
    /// cell. `None` if any would be out of range.
    pub const fn new(first: R, spacing: R, cells: usize, [low, high]: [R; 2]) -> Option<Self> {
        let (Some(last), Some(before), Some(after)) =
            (line(first, spacing, cells), difference(R::ZERO, low), difference(high, spacing))
        else {
            return None;
        };
        let (Some(least), Some(mut most)) = (sum(first, low), sum(last, after)) else {
            return None;
        };
        if cells > MOST_CELLS {
            return None;
        } else if R::IS_FLOAT {
            // The last line may have been rounded otherwise than `at` does.
            most = if let Some(beyond) = sum(most, spacing) { beyond } else { R::MAX };
        }
        let steps = ordinal(spacing).unsigned_abs();
        let is_short = !R::IS_FLOAT && ordinal(most).abs_diff(ordinal(least)) >> 32 == 0;
        let shift = match is_short && steps.is_power_of_two() {
            true => Some(steps.trailing_zeros() as u8),
            false => None,
        };
        let overhang = [cells_over(before, spacing), cells_over(after, spacing)];
        Some(Self { shift, first, spacing, extent: [least, most], cells, overhang })
    }

    /// Where a line is. Neighbouring cells share it, so no rounding can part them.
    #[inline(always)]
    pub fn at(&self, line: usize) -> R {
        if R::IS_FLOAT {
            R::narrow(self.first.widen() + self.spacing.widen() * Number::from_i64(line as i64))
                .unwrap_or(R::MAX)
        } else {
            self.first.shifted(from_steps(ordinal(self.spacing).wrapping_mul(line as i64)))
        }
    }

    /// The cell that holds a value. A line belongs to the cell after it.
    #[inline]
    pub fn cell_at(&self, value: R) -> Option<usize> {
        usize::try_from(self.cell(value, false)).ok().filter(|&cell| cell < self.cells)
    }

    #[inline(always)]
    pub fn has_overhang(&self) -> bool {
        self.overhang[0] | self.overhang[1] != 0
    }

    /// Whether anything that the cells hold may be between two values.
    #[inline(always)]
    pub(super) fn reaches(&self, low: R, high: R) -> bool {
        low <= self.extent[1] && self.extent[0] <= high
    }

    /// The cells whose contents may be between two values.
    #[inline(always)]
    pub fn cells_meeting(&self, low: R, high: R) -> Range<usize> {
        if FAVOURS_SPEED
            && let Some(shift) = self.shift
            && self.first < low
            && high < self.extent[1]
            && !self.has_overhang()
        {
            let distance = |value| (ordinal(value) as u32).wrapping_sub(ordinal(self.first) as u32);
            let cell = |distance: u32| distance.wrapping_shr(shift.into()) as usize;
            return cell(distance(low) - 1)..cell(distance(high)) + 1;
        }
        self.any_cells_meeting(low, high)
    }

    #[inline(never)]
    fn any_cells_meeting(&self, low: R, high: R) -> Range<usize> {
        if !self.reaches(low, high) {
            return 0..0;
        }
        let [before, after] = self.overhang;
        let (start, end) = (self.cell(low, true) - after, self.cell(high, false) + before + 1);
        start.max(0) as usize..self.cells.min(end as usize)
    }

    inline_for_speed!(
        /// The cell of a value: −1 is all before the first line, and `cells` all after the last. Of two
        /// that share it, `takes_earlier` chooses.
        pub(super) fn cell(&self, value: R, takes_earlier: bool) -> isize {
            if value <= self.first {
                return -isize::from(takes_earlier || value < self.first);
            }
            let cell = match self.shift {
                Some(shift) if size_of::<R>() <= 4 || value <= self.extent[1] => {
                    let distance = (ordinal(value) as u32).wrapping_sub(ordinal(self.first) as u32);
                    (distance - u32::from(takes_earlier)).wrapping_shr(shift.into()) as usize
                }
                _ if value > self.extent[1] => self.cells,
                _ => self.divide(value, takes_earlier),
            };
            cell.min(self.cells) as isize
        }
    );

    #[inline(never)]
    fn divide(&self, value: R, takes_earlier: bool) -> usize {
        if !R::IS_FLOAT {
            let distance = ordinal(value).abs_diff(ordinal(self.first)) - u64::from(takes_earlier);
            return quotient(distance, self.spacing);
        }
        // The value is in one of the two cells beside the nearest line.
        let (cells, _) = (value.widen() - self.first.widen()).div_rem(self.spacing.widen());
        let line = Dyadic::from(cells.to_real()).integer(0).min(self.cells as i128) as usize;
        let is_before = value < self.at(line) || (takes_earlier && value == self.at(line));
        line.saturating_sub(is_before.into())
    }

    /// The most cells that lie under `low..=high` wherever it is moved, unless both ends are on lines.
    #[inline(always)]
    pub(super) fn cells_under(&self, low: R, high: R) -> isize {
        let all = self.cells as isize + 1;
        match (difference(high, low), self.shift) {
            _ if low == high => 1,
            (Some(length), Some(shift)) => {
                all.min(((ordinal(length) as u32 - 1) >> (shift & 31)) as isize + 1) + 1
            }
            (Some(length), None) => all.min(cells_over(length, self.spacing)) + 1,
            (None, _) => all + 1,
        }
    }
}

impl GridLines<i32> {
    /// [`new`](Self::new) for cells with no overhang, or `None` unless the spacing is a power of two.
    /// It is for C's maps, which are checked again by each query.
    #[inline(always)]
    pub fn by_shift(first: i32, spacing: i32, cells: usize) -> Option<Self> {
        let shift = u32::try_from(spacing).ok().filter(|it| it.is_power_of_two())?.trailing_zeros();
        (cells <= MOST_CELLS && cells <= (i32::MAX.abs_diff(first) >> shift) as usize).then(|| {
            let extent = [first, first.wrapping_add((cells << shift) as i32)];
            Self { shift: Some(shift as u8), first, spacing, extent, cells, overhang: [0; 2] }
        })
    }
}

/// The line after so many cells, if it is in range.
const fn line<R: Raw>(first: R, spacing: R, cells: usize) -> Option<R> {
    if R::IS_FLOAT {
        // Halves keep the sum finite wherever the line is.
        let half = as_f64(first) / 2.0 + as_f64(spacing) / 2.0 * cells as f64;
        return convert(half + half);
    }
    let room = ordinal(R::MAX).abs_diff(ordinal(first));
    match ordinal(spacing).unsigned_abs().checked_mul(cells as u64) {
        Some(length) if length <= room => {
            Some(from_steps(ordinal(first).wrapping_add_unsigned(length)))
        }
        _ => None,
    }
}

/// How many cells it takes to cover a length. Floats get two more, for the rounding of the lines.
const fn cells_over<R: Raw>(length: R, spacing: R) -> isize {
    let cells = if !is_less(R::ZERO, length) {
        return 0;
    } else if R::IS_FLOAT {
        ((as_f64(length) / as_f64(spacing)) as usize).saturating_add(2)
    } else {
        quotient(ordinal(length) as u64 - 1, spacing)
    };
    if cells < MOST_CELLS { cells as isize + 1 } else { MOST_CELLS as isize }
}

#[inline(always)]
const fn quotient<R: Raw>(distance: u64, spacing: R) -> usize {
    let quotient = match size_of::<R>() {
        ..=4 if ordinal(spacing) as u32 != 0 => (distance as u32 / ordinal(spacing) as u32) as u64,
        5.. if ordinal(spacing) != 0 => distance / ordinal(spacing) as u64,
        _ => 0,
    };
    if quotient < usize::MAX as u64 { quotient as usize } else { usize::MAX }
}

const fn as_f64<R: Raw>(float: R) -> f64 {
    match R::KIND {
        Kind::F32 => *view::<R, f32>(&float) as f64,
        Kind::F64 => *view(&float),
        Kind::I16 | Kind::I32 | Kind::I64 => 0.0,
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::GridLines;

    #[test]
    fn lines_made_by_a_shift_are_the_same() {
        for first in [i32::MIN, -9, 0, i32::MAX - 64, i32::MAX - 63, i32::MAX] {
            for spacing in [1, 16, 1 << 16, 1 << 30] {
                for cells in [0, 1, 3, 4, 5, 65_535] {
                    let quick = GridLines::by_shift(first, spacing, cells);
                    let general = GridLines::new(first, spacing, cells, [0, spacing]);
                    assert_eq!(std::format!("{quick:?}"), std::format!("{general:?}"));
                }
            }
        }
    }
}
