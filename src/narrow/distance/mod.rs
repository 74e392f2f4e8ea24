//! How far apart two shapes are.
//!
//! Chains that do not intersect are nearest where a vertex of one faces an edge of the other. Any
//! radii come off that gap at the end.

mod near_edges;
mod separation;
mod signed;

use super::features::{
    Chains, FeaturePair, Nearest, first_meeting, meeting_point, nearest_of_convex,
    nearest_of_segments, nearest_on_convex,
};
use super::relate::{Location, held_vertex, locate_in_chain, ring_pairs};
use crate::error::Error;
use crate::kernel::{Point, Reach, Segment};
use crate::number::{Number, Raw, Scalar, from_raw};
use crate::shape::{Proxy, Rings, Scratch};

pub use separation::Separation;
pub use signed::BoundaryDistance;

pub(crate) use near_edges::{edges_meeting, edges_within};
pub(crate) use separation::{Gap, gap_between, separation};
pub(crate) use signed::signed_distance;

/// Where two shapes are nearest to each other. Made by
/// [`Collider::closest_points`](crate::Collider::closest_points).
///
/// Each point is the nearest representable one to the true point, so it may lie just off its
/// shape. Shapes that intersect give a point that they share, twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ClosestPoints<S> {
    /// For integers and fixed-point it is rounded up: the least value that
    /// [`within_distance`](crate::Collider::within_distance) accepts, and zero only for shapes
    /// that intersect. A float is within an ulp, plus 2⁻⁵⁶ of any radii.
    pub distance: S,
    /// The point of the shape that was asked.
    pub on_self: Point<S>,
    /// The point of the other shape.
    pub on_other: Point<S>,
}

impl<S: Scalar> ClosestPoints<S> {
    #[inline]
    pub(crate) fn from_raw(raw: ClosestPoints<S::AsRaw>) -> Self {
        let [on_self, on_other] = [raw.on_self, raw.on_other].map(Point::from_raw);
        Self { distance: from_raw(raw.distance), on_self, on_other }
    }
}

/// It is inlined, so that the types of the shapes decide what is linked.
#[inline(always)]
pub(crate) fn closest_points<R: Raw>(
    a: Proxy<'_, R>,
    b: Proxy<'_, R>,
) -> Result<ClosestPoints<R>, Error> {
    measure(a, b, &mut Nearest::within(Reach::UNLIMITED))
}

/// Leaves the nearest features in `nearest`, unless the chains intersect.
#[inline(always)]
fn measure<R: Raw>(
    a: Proxy<'_, R>,
    b: Proxy<'_, R>,
    nearest: &mut Nearest<R>,
) -> Result<ClosestPoints<R>, Error> {
    if !(a.is_finite() && b.is_finite()) {
        return Err(Error::NotFinite { vertex: 0 });
    }

    if let Some(point) = search(a, b, nearest) {
        return Ok(shared(point));
    }
    let pair = nearest.pair.as_ref().ok_or(Error::OutOfRange)?;
    if nearest.length == Number::ZERO {
        return Ok(shared(pair.vertex));
    }
    if a.radii(b).is_some() {
        let radii = [a, b].map(|shape| shape.radius().unwrap_or(R::ZERO));
        return match a.either_is_capsule(b) {
            true => between_rims::<R, true>(pair, nearest, radii),
            false => between_rims::<R, false>(pair, nearest, radii),
        };
    }
    let [on_self, on_other] = pair.ordered([pair.foot(), pair.vertex]);
    let distance = R::narrow(nearest.length).ok_or(Error::OutOfRange)?;
    Ok(ClosestPoints { distance, on_self, on_other })
}

/// Finds the chains' nearest features, or else gives a point that they share.
#[inline(always)]
fn search<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>, nearest: &mut Nearest<R>) -> Option<Point<R>> {
    if let (Some(first), Some(second)) = (a.bare_box(), b.bare_box()) {
        let [vertex, corner] = first.nearest_points(&second);
        let edge = Segment::new(corner, corner);
        nearest.offer(&FeaturePair::new(edge, 0, vertex, false));
        return None;
    }
    let scratch = (&mut Scratch::new(), &mut Scratch::new());
    if a.either_is_region(b) {
        return search_rings([a.rings(scratch.0), b.rings(scratch.1)], nearest);
    }
    let chains @ [first, second] = [a.chain(scratch.0), b.chain(scratch.1)];
    if let Some(center) = a.center().or(b.center()) {
        let edge_is_first = a.center().is_none();
        let outline = if edge_is_first { first } else { second };
        if outline.is_convex() && outline.boxes.is_empty() {
            let Some(pair) = nearest_on_convex(center, outline, edge_is_first) else {
                return Some(center);
            };
            nearest.offer(&pair);
        } else if locate_in_chain(outline, center) == Location::Outside {
            nearest.search_from(center, outline, edge_is_first);
        } else {
            return Some(center);
        }
    } else if a.is_convex() && b.is_convex() && (first.has_area() || second.has_area()) {
        let Some(pair) = nearest_of_convex(chains) else { return common_point(chains) };
        nearest.offer(&pair);
    } else if let Some(point) = common_point(chains) {
        return Some(point);
    } else if a.either_is_capsule(b) && first.edge_count() + second.edge_count() == 2 {
        nearest.offer(&nearest_of_segments(&first.edge(0), &second.edge(0), true)?);
    } else {
        nearest.search(chains);
    }
    None
}

/// [`search`] where a shape has several rings.
#[inline(never)]
fn search_rings<R: Raw>(
    shapes @ [a, b]: [Rings<'_, R>; 2],
    nearest: &mut Nearest<R>,
) -> Option<Point<R>> {
    if let Some(point) = common_point_of_rings(shapes) {
        return Some(point);
    }
    for own in a.iter() {
        for other in b.iter() {
            match (&own.chain.hollow(), &other.chain.hollow()) {
                (point, chain) if point.is_lone() => {
                    nearest.search_from(point.vertex(0), chain, false)
                }
                (chain, point) if point.is_lone() => {
                    nearest.search_from(point.vertex(0), chain, true)
                }
                (own, other) => nearest.search([own, other]),
            }
        }
    }
    None
}

#[inline]
fn shared<R: Raw>(point: Point<R>) -> ClosestPoints<R> {
    ClosestPoints { distance: R::ZERO, on_self: point, on_other: point }
}

/// Takes the radii off the gap between the chains. Only a capsule has a flat side on its rim.
#[inline(never)]
fn between_rims<R: Raw, const HAS_CAPSULE: bool>(
    pair: &FeaturePair<R>,
    Nearest { gap, length, .. }: &Nearest<R>,
    radii: [R; 2],
) -> Result<ClosestPoints<R>, Error> {
    let [of_edge, of_vertex] = pair.ordered(radii);
    let by_edge = match HAS_CAPSULE && of_edge != R::ZERO {
        true => pair.on_rim(of_edge),
        false => gap.on_rim(pair.foot(), of_edge.widen()),
    };
    let [on_self, on_other] =
        pair.ordered([by_edge, gap.turned().on_rim(pair.vertex, of_vertex.widen())]);
    let [own, other] = radii.map(R::widen);
    if length.cmp_results(own + other).is_le() {
        let [_, second] = pair.ordered([pair.foot(), pair.vertex]);
        return Ok(shared(if *length <= own { second } else { on_self }));
    }
    let distance = R::narrow(*length - (own + other)).ok_or(Error::OutOfRange)?;
    Ok(ClosestPoints { distance, on_self, on_other })
}

/// [`common_point`] where a shape has several rings.
#[inline(never)]
pub(super) fn common_point_of_rings<R: Raw>(shapes: [Rings<'_, R>; 2]) -> Option<Point<R>> {
    let on_both = ring_pairs(shapes, |bounds| *bounds).find_map(|[own, other]| {
        let chains = [&own.chain, &other.chain];
        Some(meeting_point(chains, first_meeting(chains)?))
    });
    on_both.or_else(|| held_vertex(shapes))
}

/// A point that two outlines share, rounded to nearest, if they intersect.
#[inline(never)]
pub(super) fn common_point<R: Raw>(chains @ [a, b]: Chains<'_, R>) -> Option<Point<R>> {
    match first_meeting(chains) {
        Some(pair) => Some(meeting_point(chains, pair)),
        None => [(b, a.vertex(0)), (a, b.vertex(0))].into_iter().find_map(|(outer, vertex)| {
            (locate_in_chain(outer, vertex) == Location::Inside).then_some(vertex)
        }),
    }
}
