//! Segment intersection by projection.
//!
//! On its own normal a segment projects to one value. The other segment is clear of it when
//! both of its ends project above that value, or both below.

use core::cmp::Ordering;

use super::{Meeting, Sides};
use crate::kernel::delta::cmp_crosses;
use crate::kernel::point::Point;
use crate::kernel::segment::Segment;
use crate::number::Raw;

struct Projection;

impl Sides for Projection {
    #[inline(always)]
    fn sides<R: Raw>(line: &Segment<R>, other: &Segment<R>) -> (Ordering, Ordering) {
        // The dot product with a line's normal is the cross product with the line.
        let projection = |point: Point<R>| point.to_vector().delta();
        let side = |point| {
            cmp_crosses([line.delta(), &projection(point)], [line.delta(), &projection(line.start)])
        };
        (side(other.start), side(other.end))
    }
}

pub(crate) fn meet_by_projection<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    // An exact comparison drops a product that is not finite, and would judge by the other.
    if ab.bounds_meet(cd) && ab.is_finite() && cd.is_finite() {
        Meeting::by_sides::<R, Projection>(ab, cd)
    } else {
        Meeting::Apart
    }
}
