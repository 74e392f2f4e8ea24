//! How far apart two shapes are.
//!
//! Chains that do not intersect are nearest where a vertex of one faces an edge of the other. Any
//! radii come off that gap at the end.

use super::features::{
    Chains, FeaturePair, Nearest, first_meeting, meeting_point, nearest_of_convex,
    nearest_on_convex,
};
use super::relate::{Location, locate_in_chain};
use crate::error::Error;
use crate::kernel::{HalfPlane, Point, Reach, Segment};
use crate::number::{Number, Raw, Scalar, from_raw};
use crate::shape::{Proxy, Scratch};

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
    if !(a.is_finite() && b.is_finite()) {
        return Err(Error::NotFinite { vertex: 0 });
    }
    let nearest = &mut Nearest::within(Reach::UNLIMITED);
    if let Some(point) = search(a, b, nearest) {
        return Ok(shared(point));
    }
    let pair = nearest.pair.as_ref().ok_or(Error::OutOfRange)?;
    if nearest.length == Number::ZERO {
        return Ok(shared(pair.vertex));
    }
    let [on_self, on_other] = pair.ordered([pair.foot(), pair.vertex]);
    if a.radii(b).is_some() {
        let radii = [a, b].map(|shape| shape.radius().unwrap_or(R::ZERO));
        return between_rims(
            [on_self, on_other],
            &pair.towards_first(nearest.gap),
            nearest.length,
            radii,
        );
    }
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
    let chains @ [first, second] = [a.chain(scratch.0), b.chain(scratch.1)];
    if let Some(center) = a.center().or(b.center()) {
        let edge_is_first = a.center().is_none();
        let outline = if edge_is_first { first } else { second };
        if outline.is_convex && outline.boxes.is_empty() {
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
    } else {
        nearest.search(chains);
    }
    None
}

#[inline]
fn shared<R: Raw>(point: Point<R>) -> ClosestPoints<R> {
    ClosestPoints { distance: R::ZERO, on_self: point, on_other: point }
}

/// From the nearest points of the chains. `gap` leads from the second to the first.
#[inline(never)]
fn between_rims<R: Raw>(
    [first, second]: [Point<R>; 2],
    gap: &HalfPlane<R>,
    length: R::Wide,
    radii: [R; 2],
) -> Result<ClosestPoints<R>, Error> {
    let [own, other] = radii.map(R::widen);
    let on_self = gap.turned().on_rim(first, own);
    if length.cmp_results(own + other).is_le() {
        return Ok(shared(if length <= own { second } else { on_self }));
    }
    let distance = R::narrow(length - (own + other)).ok_or(Error::OutOfRange)?;
    Ok(ClosestPoints { distance, on_self, on_other: gap.on_rim(second, other) })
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
