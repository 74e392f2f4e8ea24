//! Segment intersection by projection.
//!
//! On its own normal a segment projects to one value. The other segment is clear of it when
//! both of its ends project above that value, or both below. Measured from the segment's start,
//! that value is zero.

use core::cmp::Ordering;

use super::{Meeting, Sides};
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
    Meeting::by_sides::<R, Projection>(ab, cd)
}
