//! How far apart two shapes are.
//!
//! A circle is its centre and a radius. Outlines that do not intersect are nearest where a
//! vertex of one faces an edge of the other.

mod calipers;
mod feature_pair;

use super::relate::{Location, intersects, locate_in_chain};
use crate::error::Error;
use crate::kernel::{HalfPlane, Meeting, Point, Segment, cmp_distance_to_segment, crossing_point};
use crate::number::{Number, Raw, Scalar, from_raw, is_finite};
use crate::shape::{Chain, Meetings, Proxy, Scratch};
use feature_pair::{Margin, any_within};

pub(crate) use calipers::all_sides;
pub(crate) use feature_pair::{Chains, FeaturePair, longer_side, nearest, oriented_edge};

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

/// How far a shape reaches beyond its [`Proxy::chain`].
#[inline(always)]
pub(crate) fn radius_of<R: Raw>(proxy: Proxy<'_, R>) -> R::Wide {
    proxy.radius().map_or(Number::ZERO, R::widen)
}

#[inline(always)]
pub(crate) fn within_distance<R: Raw>(a: Proxy<'_, R>, b: Proxy<'_, R>, distance: R) -> bool {
    if !(a.is_finite() && b.is_finite() && distance >= R::ZERO) {
        return false;
    }
    let reach = distance.widen() + radius_of(a) + radius_of(b);
    !is_finite(distance)
        || chains_within([a.chain(&mut Scratch::new()), b.chain(&mut Scratch::new())], reach)
}

fn chains_within<R: Raw>(chains @ [a, b]: Chains<'_, R>, reach: R::Wide) -> bool {
    let margin = Margin::new(reach);
    margin.around(&a.bounds).meets(&b.bounds)
        && (intersects(a.into(), b.into())
            || any_within(chains, margin, |pair, _| {
                cmp_distance_to_segment(pair.vertex, &pair.edge, reach).is_le()
            }))
}

pub(crate) fn closest_points<R: Raw>(
    a: Proxy<'_, R>,
    b: Proxy<'_, R>,
) -> Result<ClosestPoints<R>, Error> {
    if !(a.is_finite() && b.is_finite()) {
        return Err(Error::NotFinite { vertex: 0 });
    }
    let shared = |point| Ok(ClosestPoints { distance: R::ZERO, on_self: point, on_other: point });
    let scratch = (&mut Scratch::new(), &mut Scratch::new());
    let chains = [a.chain(scratch.0), b.chain(scratch.1)];
    if let Some(point) = common_point(chains) {
        return shared(point);
    }
    let (pair, gap) = least_gap(chains, a.is_convex() && b.is_convex()).ok_or(Error::OutOfRange)?;
    let [core_a, core_b] = pair.ordered([pair.foot(), pair.vertex]);
    let (gap, radii) = (pair.towards_first(gap), radius_of(a) + radius_of(b));
    let (length, on_self) = (gap.length(), on_rim(core_a, &gap.turned(), radius_of(a)));
    if radii > Number::ZERO && intersects(a, b) {
        return shared(if length <= radius_of(a) { core_b } else { on_self });
    }
    let distance = R::narrow((length - radii).max(Number::ZERO)).ok_or(Error::OutOfRange)?;
    Ok(ClosestPoints { distance, on_self, on_other: on_rim(core_b, &gap, radius_of(b)) })
}

fn least_gap<R: Raw>(
    chains @ [a, b]: Chains<'_, R>,
    are_convex: bool,
) -> Option<(FeaturePair<R>, HalfPlane<R>)> {
    if !(are_convex && (a.has_area() || b.has_area())) {
        return nearest(chains, Number::ZERO, None, |pair| Some(*pair));
    }
    let mut best = None;
    all_sides(
        chains,
        |_| true,
        |pair| {
            if pair.edge.side(pair.vertex).is_le() {
                keep_nearest(&mut best, pair, pair.ordered(chains)[0]);
            }
            true
        },
    );
    best
}

/// Replaces `best` if the pair's gap is shorter. `edges` is the outline that its edge is of.
///
/// A corner that the outline leaves towards the vertex is passed over by signs. That saves
/// measuring it, and rounded float lengths could tie it with the edge that is truly nearer.
pub(crate) fn keep_nearest<R: Raw>(
    best: &mut Option<(FeaturePair<R>, HalfPlane<R>)>,
    pair: &FeaturePair<R>,
    edges: &Chain<'_, R>,
) {
    if let Some(end) = pair.overshot_end() {
        let (corner, onward) = (edges.corner(pair.edge_index, end), Segment::new(end, pair.vertex));
        let nears = |way: Segment<R>| onward.delta().cross_sign(&way.delta().left()).is_gt();
        if nears(corner.leaving) || nears(corner.arriving.reversed()) {
            return;
        }
    }
    let gap = pair.gap();
    if best.as_ref().is_none_or(|(_, least)| gap.cmp_length(least).is_lt()) {
        *best = Some((*pair, gap));
    }
}

/// The point of a circle that lies in the direction of an axis.
pub(crate) fn on_rim<R: Raw>(
    center: Point<R>,
    towards: &HalfPlane<R>,
    radius: R::Wide,
) -> Point<R> {
    if radius == Number::ZERO {
        return center;
    }
    // A circle's bounds are in range.
    let step = |from: R, by| R::narrow(from.widen() + by).unwrap_or(from);
    let [x, y] = towards.stretched(radius);
    Point::new(step(center.x, x), step(center.y, y))
}

/// A point that two outlines share, rounded to nearest, if they intersect.
pub(crate) fn common_point<R: Raw>([a, b]: Chains<'_, R>) -> Option<Point<R>> {
    match Meetings::new(a, b).next() {
        Some((pair, Meeting::Cross)) => Some(crossing_point(&a.edge(pair.a), &b.edge(pair.b))),
        Some((pair, _)) => Some(a.edge(pair.a).shared(&b.edge(pair.b)).start),
        None => [(b, a.vertex(0)), (a, b.vertex(0))].into_iter().find_map(|(outer, vertex)| {
            (locate_in_chain(outer, vertex) == Location::Inside).then_some(vertex)
        }),
    }
}
