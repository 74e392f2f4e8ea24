//! Segment intersection by solving the two line equations.
//!
//! `a + t·ab = c + u·cd` gives `t = (ac × cd) / (ab × cd)` and `u = (ac × ab) / (ab × cd)`.
//! The fractions are checked against 0 and 1 undivided: a rounded point would miss.

use core::cmp::Ordering::{Equal, Greater, Less};

use super::{COARSE_BITS, Meeting, Vectors};
use crate::arch::FAVOURS_SPEED;
use crate::kernel::delta::Delta;
use crate::kernel::segment::Segment;
use crate::number::Raw;

#[inline]
pub(crate) fn meet_by_line_equation<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    if ab.bounds_meet(cd) { solve(ab, cd) } else { Meeting::Apart }
}

#[inline(never)]
fn solve<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    if FAVOURS_SPEED
        && !R::IS_FLOAT
        && let Some(meeting) = Vectors::coarse(ab, cd).solve_within(6 << COARSE_BITS)
    {
        return meeting;
    }
    solve_exactly(ab, cd)
}

/// A numerator less the denominator is itself a cross product: `bc × cd`, or `ad × ab`.
#[inline(always)]
fn solve_exactly<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    let ac = Delta::new(ab.start, cd.start);
    let denominator_sign = ab.delta().cross_sign(cd.delta());
    if denominator_sign == Equal {
        let is_on = |line: &Segment<R>| ac.cross_sign(line.delta()) == Equal;
        return if is_on(ab) && is_on(cd) { Meeting::touch(ab, cd) } else { Meeting::Apart };
    }

    let mut meeting = Meeting::Cross;
    for (line, excess) in [(cd, Delta::new(ab.end, cd.start)), (ab, Delta::new(ab.start, cd.end))] {
        let (mut to_zero, mut to_one) =
            (ac.cross_sign(line.delta()), excess.cross_sign(line.delta()));
        if denominator_sign == Less {
            (to_zero, to_one) = (to_zero.reverse(), to_one.reverse());
        }
        match (to_zero, to_one) {
            (Less, _) | (_, Greater) => return Meeting::Apart,
            (Greater, Less) => {}
            _ => meeting = Meeting::Touch,
        }
    }
    meeting
}

impl Vectors {
    /// Decides unless an area is within `error` of zero.
    ///
    /// Let `reach` bound the components of `ab` and `cd`, and each difference of two ends be off by
    /// less than one. No two ends are more than 2·reach apart on an axis. So each area is below 2³⁰,
    /// and has two products that are each off by less than the sum of their factors: 6·reach in all.
    #[inline(always)]
    pub(super) fn solve_within(self, error: i32) -> Option<Meeting> {
        let Vectors { ab, cd, ac } = self;
        let cross = |[ux, uy]: [i32; 2], [vx, vy]: [i32; 2]| ux * vy - uy * vx;
        // With `ab × cd` made positive, the segments meet if the other two lie between it and zero.
        let whole = cross(ab, cd);
        let ac = if whole < 0 { [-ac[0], -ac[1]] } else { ac };
        let (whole, along_ab, along_cd) = (whole.abs(), cross(ac, cd), cross(ac, ab));
        let widest = (whole + 2 * error) as u32;
        let is_clear = |along| error < along && along < whole - error;
        if (along_ab + error) as u32 > widest || (along_cd + error) as u32 > widest {
            Some(Meeting::Apart)
        } else if is_clear(along_ab) && is_clear(along_cd) {
            Some(Meeting::Cross)
        } else {
            None
        }
    }
}
