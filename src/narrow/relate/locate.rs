//! Where a point is, relative to a shape.

use core::cmp::Ordering;
use core::slice::Iter;

use super::region::locate_in_rings;
use super::round::reach;
use crate::arch::FAVOURS_SPEED;
use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::number::Raw;
use crate::shape::{Batch, Chain, Node, Proxy, Scratch};

/// Where a point is, relative to a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Location {
    /// In the interior.
    Inside,
    /// Exactly on the boundary.
    Boundary,
    /// Not in the shape.
    Outside,
}

impl Location {
    /// From how far in a point is, compared with the boundary.
    #[inline]
    pub(crate) fn by_depth(depth: Ordering) -> Self {
        match depth {
            Ordering::Greater => Self::Inside,
            Ordering::Equal => Self::Boundary,
            Ordering::Less => Self::Outside,
        }
    }
}

/// A shape with no interior is all boundary.
#[inline(always)]
pub(crate) fn locate_point<R: Raw>(shape: Proxy<'_, R>, point: Point<R>) -> Location {
    if !(shape.is_finite() && point.is_finite()) {
        return Location::Outside;
    }
    let on_boundary_if = |is_on| if is_on { Location::Boundary } else { Location::Outside };
    if let Some(radii) = shape.radii(Proxy::of(&point)) {
        Location::by_depth(reach(Proxy::of(&point), shape, &radii))
    } else if let Some(other) = shape.as_point() {
        on_boundary_if(other == point)
    } else if let Some(segment) = shape.as_segment() {
        on_boundary_if(segment.contains(point))
    } else if let Some(aabb) = shape.as_box() {
        let is_inside = aabb.penetrates(&Aabb::at(point));
        if is_inside { Location::Inside } else { on_boundary_if(aabb.contains(point)) }
    } else if let Some(rings) = shape.as_region() {
        locate_in_rings(rings, point)
    } else {
        locate_in_chain(shape.chain(&mut Scratch::new()), point)
    }
}

/// Counts the edges that a ray from the point toward +x crosses: the even-odd rule.
#[inline(always)]
pub(crate) fn locate_in_chain<R: Raw>(chain: &Chain<'_, R>, point: Point<R>) -> Location {
    if !chain.bounds.contains(point) {
        Location::Outside
    } else if !FAVOURS_SPEED {
        by_near_edges(chain, point)
    } else if chain.boxes.is_empty() {
        by_every_edge(chain, point)
    } else {
        by_index(chain, point)
    }
}

/// The smallest way: the other queries link the same search.
#[inline(never)]
fn by_near_edges<R: Raw>(chain: &Chain<'_, R>, point: Point<R>) -> Location {
    let mut ray = Parity { origin: point, offset: Vector::ZERO, is_inside: false };
    let reach = Aabb { min: point, max: Point::new(chain.bounds.max.x, point.y) };
    let mut near = Batch::<R, 1>::starting_at(0);
    loop {
        near.gather(chain, &reach);
        match near.edges() {
            [] => return ray.location(chain),
            [edge, ..] if ray.pass(edge.segment.start, edge.segment.end) => {
                return Location::Boundary;
            }
            _ => {}
        }
    }
}

#[inline(never)]
fn by_every_edge<R: Raw>(chain: &Chain<'_, R>, point: Point<R>) -> Location {
    let ([first, ..], [.., last]) = (chain.vertices, chain.vertices) else {
        return Location::Outside;
    };
    let mut ray = Parity::new(chain, point);
    let (mut start, mut ends) = (if chain.is_closed { last } else { first }, chain.vertices.iter());
    loop {
        // Outlines stay on one side for many vertices on end, each of which costs one comparison.
        let end = match ray.level(start) {
            y if y < ray.origin.y => {
                skip(&mut start, &mut ends, |end| ray.level(end) < ray.origin.y)
            }
            y if y > ray.origin.y => {
                skip(&mut start, &mut ends, |end| ray.level(end) > ray.origin.y)
            }
            _ => ends.next(),
        };
        match end {
            None => return ray.location(chain),
            Some(end) if ray.pass(*start, *end) => return Location::Boundary,
            Some(end) => start = end,
        }
    }
}

/// The first item that is not `passed`. The one before it is left in `last`.
#[inline(always)]
fn skip<'a, T>(
    last: &mut &'a T,
    items: &mut Iter<'a, T>,
    passed: impl Fn(&T) -> bool,
) -> Option<&'a T> {
    loop {
        match items.next()? {
            item if passed(item) => *last = item,
            item => return Some(item),
        }
    }
}

/// Opens only the boxes that hold the point. The edges in a box further along the ray cross it an
/// odd number of times exactly if their two ends are on opposite sides of it.
#[inline(never)]
fn by_index<R: Raw>(chain: &Chain<'_, R>, point: Point<R>) -> Location {
    let mut ray = Parity::new(chain, point);
    let mut node = Node::first(chain.boxes, 1);
    while let Some(Aabb { min, max }) = node.bounds(chain.boxes) {
        let Point { x, y } = ray.origin;
        if ray.level(min) <= y && y <= ray.level(max) && x <= max.x.shifted(ray.offset.x) {
            let edges = node.edges(chain);
            if x < min.x.shifted(ray.offset.x) {
                let is_above = |vertex| ray.level(&chain.stored(vertex)) > y;
                ray.is_inside ^= is_above(edges.start) != is_above(edges.end);
            } else if node.descend() {
                continue;
            } else {
                let mut start = chain.stored(edges.start);
                for end in edges.map(|edge| chain.stored(edge + 1)) {
                    let (from, to) = (ray.level(&start), ray.level(&end));
                    let is_level = if from < y { to >= y } else { from == y || to <= y };
                    if is_level && ray.pass(start, end) {
                        return Location::Boundary;
                    }
                    start = end;
                }
            }
        }
        node.pass_over();
    }
    ray.location(chain)
}

/// A ray toward +x, and the parity of the edges that it has crossed.
struct Parity<R> {
    origin: Point<R>,
    /// What takes a stored vertex to the origin's frame.
    offset: Vector<R>,
    is_inside: bool,
}

impl<R: Raw> Parity<R> {
    /// The point is within the bounds. An integer one moves to the vertices, exactly, so that they
    /// need not move.
    #[inline(always)]
    fn new(chain: &Chain<'_, R>, point: Point<R>) -> Self {
        let (origin, offset) = point.unshifted(chain.offset);
        Self { origin, offset, is_inside: false }
    }

    #[inline(always)]
    fn level(&self, stored: &Point<R>) -> R {
        stored.y.shifted(self.offset.y)
    }

    /// Counts the edge between two stored vertices if the ray crosses it. Returns whether the
    /// origin is on it.
    #[inline(always)]
    fn pass(&mut self, start: Point<R>, end: Point<R>) -> bool {
        let (start, end, origin) =
            (start.shifted(self.offset), end.shifted(self.offset), self.origin);
        // A vertex on the ray counts as below it, so a pair of edges through it counts once.
        let (starts_above, ends_above) = (start.y > origin.y, end.y > origin.y);
        let is_ahead = if start.x > origin.x && end.x > origin.x {
            true
        } else if start.x < origin.x && end.x < origin.x {
            false
        } else {
            let edge = Segment::new(start, end);
            match edge.side(origin) {
                Ordering::Equal => return edge.aabb().contains(origin),
                side => side.is_gt() == ends_above,
            }
        };
        self.is_inside ^= starts_above != ends_above && is_ahead;
        false
    }

    #[inline(always)]
    fn location(&self, chain: &Chain<'_, R>) -> Location {
        if self.is_inside && chain.has_area() { Location::Inside } else { Location::Outside }
    }
}
