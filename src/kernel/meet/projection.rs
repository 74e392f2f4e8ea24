//! Segment intersection by projection.
//!
//! On its own normal a segment projects to one value. The other segment is clear of it when
//! both of its ends project above that value, or both below. Measured from the segment's start,
//! that value is zero.

use core::cmp::Ordering;

use super::{COARSE_BITS, Meeting, Sides, Vectors};
use crate::arch::FAVOURS_SPEED;
use crate::kernel::delta::Delta;
use crate::kernel::segment::Segment;
use crate::number::Raw;

struct Projection;

impl Sides for Projection {
    #[inline(always)]
    fn sides<R: Raw>(line: &Segment<R>, other: &Segment<R>) -> (Ordering, Ordering) {
        let normal = line.delta().left();
        let side = |point| Delta::new(line.start, point).dot_sign(&normal);
        (side(other.start), side(other.end))
    }
}

#[inline]
pub(crate) fn meet_by_projection<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    if ab.bounds_meet(cd) { project(ab, cd) } else { Meeting::Apart }
}

#[inline(never)]
fn project<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    if FAVOURS_SPEED
        && !R::IS_FLOAT
        && let Some(meeting) = Vectors::coarse(ab, cd).project_within(6 << COARSE_BITS)
    {
        return meeting;
    }
    project_exactly(ab, cd)
}

#[inline(never)]
fn project_exactly<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    Meeting::by_sides::<R, Projection>(ab, cd)
}

impl Vectors {
    /// Decides unless an end projects to within `error` of zero. The bounds are those of
    /// [`solve_within`](Self::solve_within).
    #[inline(always)]
    fn project_within(self, error: i32) -> Option<Meeting> {
        let Vectors { ab, cd, ac } = self;
        // The interval that a segment covers on the normal of a line through the origin.
        let shadow = |[x, y]: [i32; 2], start: [i32; 2], along: [i32; 2]| {
            let onto_normal = |point: [i32; 2]| -y * point[0] + x * point[1];
            let (from, length) = (onto_normal(start), onto_normal(along));
            if length < 0 { (from + length, from) } else { (from, from + length) }
        };
        let is_clear = |(low, high): (i32, i32)| low > error || high < -error;
        let straddles = |(low, high): (i32, i32)| low < -error && high > error;
        let first = shadow(ab, ac, cd);
        if is_clear(first) {
            return Some(Meeting::Apart);
        }
        match shadow(cd, [-ac[0], -ac[1]], ab) {
            second if is_clear(second) => Some(Meeting::Apart),
            second => (straddles(first) && straddles(second)).then_some(Meeting::Cross),
        }
    }
}
