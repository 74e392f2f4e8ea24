//! `overlaps` and `covers`: the questions that tell the interior from the boundary.
//!
//! A connected outline can only get from one side of a ring to the other where the two meet. So
//! the directions in which it leaves those places tell every side that it visits, and no crossing
//! point is ever computed.

use super::circle::{circle_covers, covers_circle, reach};
use super::locate::{Location, locate_in_chain, locate_point};
use crate::kernel::{Aabb, Meeting, Point, Segment};
use crate::number::Raw;
use crate::shape::{Chain, Form, Meetings};

#[inline(always)]
pub(crate) fn overlaps<R: Raw>(a: Form<'_, R>, b: Form<'_, R>) -> bool {
    match (a, b) {
        (Form::Point(point), other) | (other, Form::Point(point)) => {
            locate_point(other, *point) == Location::Inside
        }
        _ if !(a.is_finite() && b.is_finite()) => false,
        (Form::Aabb(a), Form::Aabb(b)) => a.penetrates(b) && (a.has_area() || b.has_area()),
        (Form::Circle(circle), other) | (other, Form::Circle(circle)) => {
            circle.aabb().meets(&other.bounds()) && reach(circle, other).is_gt()
        }
        _ if !a.bounds().penetrates(&b.bounds()) => false,
        (Form::Aabb(aabb), Form::Segment(segment)) | (Form::Segment(segment), Form::Aabb(aabb)) => {
            aabb.has_area() && is_astride(aabb, segment)
        }
        _ => chains_overlap(&a.chain(&mut None), &b.chain(&mut None)),
    }
}

#[inline(always)]
pub(crate) fn covers<R: Raw>(outer: Form<'_, R>, inner: Form<'_, R>) -> bool {
    match (outer, inner) {
        _ if !(outer.is_finite() && inner.is_finite()) => false,
        (Form::Circle(circle), _) => circle_covers(circle, inner),
        // A float circle's bounds are rounded.
        (Form::Aabb(aabb), _) if !(R::IS_FLOAT && matches!(inner, Form::Circle(_))) => {
            aabb.encloses(&inner.bounds())
        }
        (_, Form::Circle(circle)) => covers_circle(&outer.chain(&mut None), circle),
        _ => chain_covers(&outer.chain(&mut None), &inner.chain(&mut None)),
    }
}

/// Whether a segment whose bounds reach into the box has corners of it on both sides.
fn is_astride<R: Raw>(Aabb { min, max }: &Aabb<R>, segment: &Segment<R>) -> bool {
    let Segment { start, end } = segment;
    let (left_x, right_x) = if start.y < end.y { (min.x, max.x) } else { (max.x, min.x) };
    let (left_y, right_y) = if start.x < end.x { (max.y, min.y) } else { (min.y, max.y) };
    (start.x == end.x || start.y == end.y)
        || (segment.side(Point::new(right_x, right_y)).is_lt()
            && segment.side(Point::new(left_x, left_y)).is_gt())
}

fn chains_overlap<R: Raw>(a: &Chain<'_, R>, b: &Chain<'_, R>) -> bool {
    let (solid, other) = if a.has_area() { (a, b) } else { (b, a) };
    // If its boundary stays out of the solid, the other overlaps only by holding all of it.
    solid.has_area()
        && (visits(other, solid, Location::Inside)
            || (other.has_area() && chain_covers(other, solid)))
}

fn chain_covers<R: Raw>(outer: &Chain<'_, R>, inner: &Chain<'_, R>) -> bool {
    if !outer.bounds.encloses(&inner.bounds) {
        false
    } else if outer.has_area() {
        !visits(inner, outer, Location::Outside)
    } else {
        // Collapsed, it is one segment.
        inner.points().all(|vertex| locate_in_chain(outer, vertex) == Location::Boundary)
    }
}

/// Whether any point of `outline`'s edges is on the given side of `solid`'s boundary.
fn visits<R: Raw>(outline: &Chain<'_, R>, solid: &Chain<'_, R>, side: Location) -> bool {
    let mut touches = false;
    for (pair, meeting) in Meetings::new(outline, solid) {
        if meeting == Meeting::Cross {
            return true;
        }
        touches = true;
        let edge = outline.edge(pair.a);
        let shared = edge.shared(&solid.edge(pair.b));
        for point in [shared.start, shared.end] {
            let corner = solid.corner(pair.b, point);
            let leads_there =
                |end| Location::by_depth(corner.side_of(&Segment::new(point, end))) == side;
            if leads_there(edge.start) || leads_there(edge.end) {
                return true;
            }
        }
    }
    !touches && locate_in_chain(solid, outline.vertex(0)) == side
}
