//! Whether two shapes share a point.

use super::locate::{Location, locate_in_chain, locate_point};
use super::region::rings_intersect;
use super::round::{may_reach, reach, reach_rings};
use crate::kernel::{Aabb, Meeting, Segment, meet};
use crate::number::Raw;
use crate::shape::{Chain, Meetings, Proxy, Scratch};

#[inline(always)]
pub(crate) fn intersects<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>) -> bool {
    let [a, b] = a.simplest_first(b);
    if let Some(point) = a.as_point() {
        locate_point(b, point) != Location::Outside
    } else if let (Some(a), Some(b)) = (a.as_segment(), b.as_segment()) {
        meet(a, b) != Meeting::Apart
    } else if !(a.is_finite() && b.is_finite()) {
        false
    } else if a.either_is_region(b) {
        let scratch = (&mut Scratch::new(), &mut Scratch::new());
        a.bounds().meets(&b.bounds())
            && match (a.radii(b), [a.rings(scratch.0), b.rings(scratch.1)]) {
                (Some(radii), shapes) => reach_rings(shapes, &radii).is_ge(),
                (None, shapes) => rings_intersect(shapes),
            }
    } else if let Some(radii) = a.radii(b) {
        may_reach(a, b) && reach(a, b, &radii).is_ge()
    } else if !a.bounds().meets(&b.bounds()) {
        false
    } else if let (Some(_), Some(_)) = (a.as_box(), b.as_box()) {
        true
    } else if let (Some(segment), Some(aabb)) = (a.as_segment(), b.as_box()) {
        line_meets_box(segment, aabb)
    } else {
        chains_intersect(a.chain(&mut Scratch::new()), b.chain(&mut Scratch::new()))
    }
}

/// The line meets the box when it meets the diagonal that runs across it.
pub fn line_meets_box<R: Raw>(line: &Segment<R>, aabb: &Aabb<R>) -> bool {
    let [low_left, low_right, high_right, high_left] = aabb.corners();
    let rises = (line.start.x < line.end.x) == (line.start.y < line.end.y);
    let (a, b) = if rises { (low_right, high_left) } else { (low_left, high_right) };
    let side = line.side(a);
    side.is_eq() || side != line.side(b)
}

/// The bounds must meet.
#[inline(never)]
pub fn chains_intersect<R: Raw>(a: &Chain<'_, R>, b: &Chain<'_, R>) -> bool {
    Meetings::new(a, b).next_pair().is_some() || holds_untouched(a, b) || holds_untouched(b, a)
}

/// With no edges in contact, a shape is wholly inside or wholly outside.
#[inline(never)]
fn holds_untouched<R: Raw>(outer: &Chain<'_, R>, inner: &Chain<'_, R>) -> bool {
    outer.has_area()
        && outer.bounds.encloses(&inner.bounds)
        && locate_in_chain(outer, inner.vertex(0)) == Location::Inside
}
