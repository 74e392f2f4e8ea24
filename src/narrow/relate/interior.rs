//! `overlaps` and `covers`: the questions that tell the interior from the boundary.
//!
//! A connected outline can only get from one side of a ring to the other where the two meet. So
//! the directions in which it leaves those places tell every side that it visits, and no crossing
//! point is ever computed.

use super::locate::{Location, locate_in_chain, locate_point};
use super::region::{locate_in_rings, rings_cover, rings_overlap};
use super::round::{may_reach, reach, reach_boundaries, reach_boundary, reach_edges, reach_rings};
use crate::kernel::{
    Aabb, Delta, Meeting, Point, Radius, Segment, Vector, cmp_distance, cmp_distance_to_segment,
};
use crate::number::Raw;
use crate::shape::{Chain, Meetings, Proxy, Rings, Scratch};

#[inline(always)]
pub(crate) fn overlaps<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>) -> bool {
    let [a, b] = a.simplest_first(b);
    if let Some(point) = a.as_point() {
        locate_point(b, point) == Location::Inside
    } else if !(a.is_finite() && b.is_finite()) {
        false
    } else if a.either_is_region(b) {
        let scratch = (&mut Scratch::new(), &mut Scratch::new());
        let shapes = [a.rings(scratch.0), b.rings(scratch.1)];
        a.bounds().meets(&b.bounds()) && rounded_rings_overlap(shapes, a.radii(b))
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

/// Only a program with round shapes links their half.
#[inline(always)]
pub fn rounded_rings_overlap<R: Raw>(shapes: [Rings<'_, R>; 2], radii: Option<Radius<R>>) -> bool {
    match radii {
        Some(radii) => reach_rings(shapes, &radii).is_gt(),
        None => rings_overlap(shapes),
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
    let (hull, core) = (outer.rings(scratch.0), inner.rings(scratch.1));
    if let Some(radius) = outer.radius() {
        let room = &Radius::sum(radius, -margin);
        return match (outer.spine(), outer.center()) {
            (Some(spine), _) => {
                margin <= radius && core.all(|it| cmp_distance_to_segment(it, spine, room).is_le())
            }
            (None, center) => {
                center.is_some_and(|center| core.all(|it| cmp_distance(center, it, room).is_le()))
            }
        };
    }
    match (hull, core, outer.radii(inner)) {
        (Rings::One(hull), Rings::One(core), None) => chain_covers(hull, core),
        (Rings::One(hull), Rings::One(core), Some(radii)) => {
            let reach = || match inner.spine() {
                Some(spine) => reach_boundary(spine, &radii, hull),
                None => reach_edges(core.vertex(0), &inner.bounds(), &radii, hull),
            };
            locate_in_chain(hull, core.vertex(0)) != Location::Outside && reach().is_le()
        }
        (.., None) => rings_cover(hull, core),
        (.., Some(radii)) => {
            locate_in_rings(hull, core.vertex(0)) != Location::Outside
                && reach_boundaries([core, hull], &radii).is_le()
        }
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
        let corner_leads_there = |point, way: &Delta<R>| {
            Location::by_depth(solid.corner(pair.b, point).side_of(way)) == side
        };
        if leaves_towards(&edge, &other, corner_leads_there) {
            return true;
        }
    }
    !touches && locate_in_chain(solid, outline.vertex(0)) == side
}

/// Whether `test` holds for any way in which an edge leads on from where it touches another.
#[inline(always)]
pub(super) fn leaves_towards<R: Raw>(
    edge: &Segment<R>,
    other: &Segment<R>,
    test: impl Fn(Point<R>, &Delta<R>) -> bool,
) -> bool {
    let Segment { start, end } = edge.shared(other);
    [(start, edge.start), (start, edge.end), (end, edge.start), (end, edge.end)]
        .iter()
        .take(if start == end { 2 } else { 4 })
        .any(|&(point, onward)| point != onward && test(point, &Delta::new(point, onward)))
}
