//! Whether two shapes share a point.

use super::circle::reach;
use super::locate::{Location, locate_in_chain, locate_point};
use crate::kernel::{Aabb, Meeting, Segment, meet};
use crate::number::Raw;
use crate::shape::{Chain, Form, Meetings};

#[inline(always)]
pub(crate) fn intersects<R: Raw>(a: Form<'_, R>, b: Form<'_, R>) -> bool {
    match (a, b) {
        (Form::Segment(a), Form::Segment(b)) => meet(a, b) != Meeting::Apart,
        (Form::Point(point), other) | (other, Form::Point(point)) => {
            locate_point(other, *point) != Location::Outside
        }
        (Form::Chain(a), Form::Chain(b)) => a.bounds.meets(&b.bounds) && chains_intersect(a, b),
        _ if !(a.is_finite() && b.is_finite() && a.bounds().meets(&b.bounds())) => false,
        (Form::Aabb(_), Form::Aabb(_)) => true,
        (Form::Segment(segment), Form::Aabb(aabb)) | (Form::Aabb(aabb), Form::Segment(segment)) => {
            line_meets_box(segment, aabb)
        }
        (Form::Circle(circle), other) | (other, Form::Circle(circle)) => {
            reach(circle, other).is_ge()
        }
        _ => chains_intersect(&a.chain(&mut None), &b.chain(&mut None)),
    }
}

/// The line meets the box when it meets the diagonal that runs across it.
fn line_meets_box<R: Raw>(line: &Segment<R>, aabb: &Aabb<R>) -> bool {
    let [low_left, low_right, high_right, high_left] = aabb.corners();
    let rises = (line.start.x < line.end.x) == (line.start.y < line.end.y);
    let (a, b) = if rises { (low_right, high_left) } else { (low_left, high_right) };
    let side = line.side(a);
    side.is_eq() || side != line.side(b)
}

/// The bounds must meet.
#[inline(never)]
fn chains_intersect<R: Raw>(a: &Chain<'_, R>, b: &Chain<'_, R>) -> bool {
    Meetings::new(a, b).next_pair().is_some() || holds_untouched(a, b) || holds_untouched(b, a)
}

/// With no edges in contact, a shape is wholly inside or wholly outside.
#[inline(never)]
fn holds_untouched<R: Raw>(outer: &Chain<'_, R>, inner: &Chain<'_, R>) -> bool {
    outer.has_area()
        && outer.bounds.encloses(&inner.bounds)
        && locate_in_chain(outer, inner.vertex(0)) == Location::Inside
}
