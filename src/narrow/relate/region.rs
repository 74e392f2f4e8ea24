//! The yes-or-no queries where a shape has several rings.
//!
//! Which side of a region a place is on is the parity of the rings that enclose it, so no ring needs
//! to know whether it is a hole. Where rings touch, one alone no longer tells the side.

use super::interior::leaves_towards;
use super::locate::{Location, locate_in_chain};
use crate::kernel::{Aabb, Delta, Meeting, Point, Segment};
use crate::number::Raw;
use crate::shape::{Chain, Corner, Meetings, Near, Ring, Rings, Winding};

/// Each ring of the first shape, with each of the second that meets what `reach` makes of its bounds.
#[inline]
pub fn ring_pairs<'a, R: Raw>(
    [a, b]: [Rings<'a, R>; 2],
    reach: impl Fn(&Aabb<R>) -> Aabb<R>,
) -> impl Iterator<Item = [Ring<'a, R>; 2]> {
    let (mut owns, mut current) = (a.iter(), None);
    core::iter::from_fn(move || {
        loop {
            if let Some((own, others)) = &mut current
                && let Some(other) = Iterator::next(others)
            {
                return Some([*own, other]);
            }
            let own = owns.next()?;
            current = Some((own, b.near(reach(&own.chain.bounds))));
        }
    })
}

#[inline(never)]
pub fn locate_in_rings<R: Raw>(rings: Rings<'_, R>, point: Point<R>) -> Location {
    by_parity(rings.iter().map(|ring| locate_in_chain(&ring.chain, point)))
}

/// Where a direction leads from a point.
#[inline(never)]
pub fn side_of_rings<R: Raw>(
    rings: Rings<'_, R>,
    point: Point<R>,
    direction: &Delta<R>,
) -> Location {
    by_parity(rings.iter().map(|ring| side_of_chain(&ring.chain, point, direction)))
}

#[inline]
fn by_parity(locations: impl Iterator<Item = Location>) -> Location {
    let mut is_inside = false;
    for location in locations {
        if location == Location::Boundary {
            return location;
        }
        is_inside ^= location == Location::Inside;
    }
    if is_inside { Location::Inside } else { Location::Outside }
}

#[inline(never)]
fn side_of_chain<R: Raw>(chain: &Chain<'_, R>, point: Point<R>, direction: &Delta<R>) -> Location {
    match locate_in_chain(chain, point) {
        Location::Boundary => corner_at(chain, point)
            .map_or(Location::Boundary, |corner| Location::by_depth(corner.side_of(direction))),
        location => location,
    }
}

#[inline(never)]
fn corner_at<R: Raw>(chain: &Chain<'_, R>, point: Point<R>) -> Option<Corner<R>> {
    let edge = Near::new(chain, &Aabb::at(point)).find(|&edge| chain.edge(edge).contains(point))?;
    Some(chain.corner(edge, point))
}

/// A ring's chain, wound so that the shape's interior is on its inner side. That of a hole serves
/// every query that looks only at corners and edges, but it is not to be located in.
#[inline(never)]
pub fn oriented<'a, R: Raw>(rings: Rings<'a, R>, ring: &Ring<'a, R>) -> Chain<'a, R> {
    let chain = ring.chain;
    let Some((_, edge)) = chain.ring().find(|(_, edge)| !edge.is_point()) else { return chain };
    // Rings share no stretch, so just past a vertex this one is clear of all others.
    let others = rings
        .iter()
        .filter(|other| other.number != ring.number && other.chain.bounds.encloses(&chain.bounds));
    let side = by_parity(others.map(|other| side_of_chain(&other.chain, edge.start, edge.delta())));
    let winding = match (side, chain.winding) {
        (Location::Inside, Winding::Clockwise) => Winding::CounterClockwise,
        (Location::Inside, Winding::CounterClockwise) => Winding::Clockwise,
        (_, winding) => winding,
    };
    Chain { winding, ..chain }
}

/// The sectors of a region's interior around a point of its boundary. Each lies between the edge that
/// leaves on one ring, and the first that arrives on any.
pub fn sectors<R: Raw>(rings: Rings<'_, R>, point: Point<R>) -> impl Iterator<Item = Corner<R>> {
    let corners = rings.near(Aabb::at(point)).filter_map(move |ring| {
        corner_at(&ring.chain, point).and_then(|_| corner_at(&oriented(rings, &ring), point))
    });
    corners.clone().map(move |corner| {
        corners.clone().fold(corner, |sector, Corner { arriving, .. }| {
            let is_within = sector.side_of(&arriving.delta().reversed()).is_gt();
            if is_within { Corner { arriving, ..sector } } else { sector }
        })
    })
}

/// The vertex of another ring that touches a region's edge just where a line crosses it, if one does.
/// The line is through `point`.
#[inline(never)]
pub fn pinch<R: Raw>(
    rings: Rings<'_, R>,
    ring: usize,
    edge: &Segment<R>,
    point: Point<R>,
    direction: &Delta<R>,
) -> Option<Point<R>> {
    rings.near(edge.aabb()).filter(|other| other.number != ring).find_map(
        |Ring { chain, .. }| {
            Near::new(&chain, &edge.aabb()).map(|index| chain.vertex(index)).find(|&vertex| {
                edge.contains(vertex) && direction.cross_sign(&Delta::new(point, vertex)).is_eq()
            })
        },
    )
}

#[inline(never)]
pub fn rings_intersect<R: Raw>(shapes: [Rings<'_, R>; 2]) -> bool {
    ring_pairs(shapes, |bounds| *bounds)
        .any(|[a, b]| Meetings::new(&a.chain, &b.chain).next().is_some())
        || any_holds_a_ring(shapes)
}

/// Whether [`held_vertex`] finds one.
#[inline]
pub fn any_holds_a_ring<R: Raw>(shapes: [Rings<'_, R>; 2]) -> bool {
    held_vertex(shapes).is_some()
}

/// The first vertex of a ring that is inside the other shape. With no edges in contact, each ring is
/// wholly inside or wholly outside.
#[inline(never)]
pub fn held_vertex<R: Raw>([a, b]: [Rings<'_, R>; 2]) -> Option<Point<R>> {
    [[a, b], [b, a]].into_iter().find_map(|[inner, outer]| {
        let mut vertices = inner.near(outer.bounds()).map(|ring| ring.chain.vertex(0));
        vertices.find(|&vertex| locate_in_rings(outer, vertex) == Location::Inside)
    })
}

pub fn rings_overlap<R: Raw>([a, b]: [Rings<'_, R>; 2]) -> bool {
    let (solid, other) = if a.has_area() { (a, b) } else { (b, a) };
    solid.has_area() && reaches(other, solid, Location::Inside)
}

pub fn rings_cover<R: Raw>(outer: Rings<'_, R>, inner: Rings<'_, R>) -> bool {
    if !outer.bounds().encloses(&inner.bounds()) {
        return false;
    } else if outer.has_area() {
        return !reaches(inner, outer, Location::Outside);
    }
    let is_on = |vertex| locate_in_rings(outer, vertex) == Location::Boundary;
    inner.iter().all(|ring| ring.chain.points().all(is_on))
}

/// Whether any point of a shape is on the given side of a solid's boundary. If the shape's edges stay
/// off that side, its interior gets there only across the solid's boundary, or from a shared edge.
#[inline(never)]
fn reaches<R: Raw>(shape: Rings<'_, R>, solid: Rings<'_, R>, side: Location) -> bool {
    visits(shape, solid, side)
        || (shape.has_area()
            && (visits(solid, shape, Location::Inside) || share_an_edge([shape, solid], side)))
}

/// Whether any point of `outline`'s edges is on the given side of `solid`'s boundary.
#[inline(never)]
fn visits<R: Raw>(outline: Rings<'_, R>, solid: Rings<'_, R>, side: Location) -> bool {
    outline.iter().any(|Ring { chain, .. }| {
        let mut touches = false;
        for ring in solid.near(chain.bounds) {
            for (pair, meeting) in Meetings::new(&chain, &ring.chain) {
                let (edge, other) = (chain.edge(pair.a), ring.chain.edge(pair.b));
                touches = true;
                // At a pinch, the ring whose vertex is there decides.
                let visits = match meeting {
                    Meeting::Cross => {
                        pinch(solid, ring.number, &other, edge.start, edge.delta()).is_none()
                    }
                    _ => {
                        !(edge.is_point() || other.is_point())
                            && leaves_towards(&edge, &other, |point, way| {
                                side_of_rings(solid, point, way) == side
                            })
                    }
                };
                if visits {
                    return true;
                }
            }
        }
        !touches && locate_in_rings(solid, chain.vertex(0)) == side
    })
}

/// Whether two edges run along each other, with the first shape's interior on the given side of the
/// second's boundary.
fn share_an_edge<R: Raw>(shapes @ [a, b]: [Rings<'_, R>; 2], side: Location) -> bool {
    ring_pairs(shapes, |bounds| *bounds).any(|[own, other]| {
        let mut are_wound_alike = None;
        Meetings::new(&own.chain, &other.chain).any(|(pair, meeting)| {
            let (mine, theirs) = (own.chain.edge(pair.a), other.chain.edge(pair.b));
            if meeting == Meeting::Cross || mine.shared(&theirs).is_point() {
                return false;
            }
            let are_wound_alike = *are_wound_alike
                .get_or_insert_with(|| oriented(a, &own).winding == oriented(b, &other).winding);
            let run_alike = mine.delta().dot_sign(theirs.delta()).is_gt();
            (run_alike == are_wound_alike) == (side == Location::Inside)
        })
    })
}
