//! `overlaps` and `covers`: the questions that tell the interior from the boundary.
//!
//! A connected outline can only get from one side of a ring to the other where the two meet. So
//! the directions in which it leaves those places tell every side that it visits, and no crossing
//! point is ever computed.

use super::locate::{Location, locate_in_chain, locate_point};
use super::round::{may_reach, reach, reach_edges};
use crate::kernel::{Aabb, Delta, Meeting, Point, Radius, Segment, Vector, cmp_distance};
use crate::number::Raw;
use crate::shape::{Chain, Meetings, Proxy, Scratch};

#[inline(always)]
pub(crate) fn overlaps<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>) -> bool {
    let [a, b] = a.simplest_first(b);
    if let Some(point) = a.as_point() {
        locate_point(b, point) == Location::Inside
    } else if !(a.is_finite() && b.is_finite()) {
        false
    } else if let Some(radii) = a.radii(b) {
        may_reach(a, b) && reach(a, b, &radii).is_gt()
    } else if !a.bounds().penetrates(&b.bounds()) {
        false
    } else if let (Some(a), Some(b)) = (a.as_box(), b.as_box()) {
        a.has_area() || b.has_area()
    } else if let (Some(segment), Some(aabb)) = (a.as_segment(), b.as_box()) {
        aabb.has_area() && is_astride(aabb, segment)
    } else {
        chains_overlap(a.chain(&mut Scratch::new()), b.chain(&mut Scratch::new()))
    }
}

#[inline(always)]
pub(crate) fn covers<R: Raw>(outer: Proxy<'_, R>, inner: Proxy<'_, R>) -> bool {
    if !(outer.is_finite() && inner.is_finite()) {
        return false;
    }
    let margin = inner.radius().unwrap_or(R::ZERO);
    if let Some(aabb) = outer.as_box()
        && Vector::new(margin, margin).shifts_exactly()
    {
        return aabb.encloses(&inner.bounds());
    }
    let scratch = (&mut Scratch::new(), &mut Scratch::new());
    let (hull, core) = (outer.chain(scratch.0), inner.chain(scratch.1));
    if let Some(radius) = outer.radius() {
        let room = Radius::sum(radius, -margin);
        core.points().all(|vertex| cmp_distance(hull.vertex(0), vertex, &room).is_le())
    } else if let Some(radii) = outer.radii(inner) {
        locate_in_chain(hull, core.vertex(0)) != Location::Outside
            && reach_edges(core.vertex(0), &inner.bounds(), &radii, hull).is_le()
    } else {
        chain_covers(hull, core)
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

pub fn chains_overlap<R: Raw>(a: &Chain<'_, R>, b: &Chain<'_, R>) -> bool {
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
    let mut meetings = Meetings::new(outline, solid);
    while let Some((pair, meeting)) = meetings.next() {
        if meeting == Meeting::Cross {
            return true;
        }
        touches = true;
        let (edge, other) = (outline.edge(pair.a), solid.edge(pair.b));
        // An edge with no length leads nowhere, and one that has a length shares its point.
        if edge.is_point() {
            meetings.skip_edge();
            continue;
        } else if other.is_point() {
            continue;
        }
        let shared = edge.shared(&other);
        for point in [shared.start, shared.end] {
            let corner = solid.corner(pair.b, point);
            let leads_there =
                |end| Location::by_depth(corner.side_of(&Delta::new(point, end))) == side;
            if leads_there(edge.start) || leads_there(edge.end) {
                return true;
            }
        }
    }
    !touches && locate_in_chain(solid, outline.vertex(0)) == side
}
