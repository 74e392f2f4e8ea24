//! Segment intersection by solving the two line equations.
//!
//! `a + t·ab = c + u·cd` gives `t = (ac × cd) / (ab × cd)` and `u = (ac × ab) / (ab × cd)`.
//! The fractions are checked against 0 and 1 undivided: a rounded point would miss.

use core::cmp::Ordering::{Equal, Greater, Less};

use super::Meeting;
use crate::kernel::delta::{Delta, cmp_crosses};
use crate::kernel::segment::Segment;
use crate::number::Raw;

pub(crate) fn meet_by_line_equation<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    if !(ab.bounds_meet(cd) && ab.is_finite() && cd.is_finite()) {
        return Meeting::Apart;
    }
    let (ac, ab, cd) = (&Delta::new(ab.start, cd.start), ab.delta(), cd.delta());
    let denominator_sign = ab.cross_sign(cd);
    if denominator_sign == Equal {
        let on_one_line = ac.cross_sign(ab) == Equal && ac.cross_sign(cd) == Equal;
        return if on_one_line { Meeting::Touch } else { Meeting::Apart };
    }

    let mut meeting = Meeting::Cross;
    for line in [cd, ab] {
        let mut to_zero = ac.cross_sign(line);
        let mut to_one = cmp_crosses([ac, line], [ab, cd]);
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
