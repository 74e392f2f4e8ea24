//! The way from one shape to another, and the edges between which it leads.

use super::{ClosestPoints, measure};
use crate::error::Error;
use crate::kernel::{Delta, Direction, HalfPlane, Point, Reach, Segment};
use crate::narrow::features::Nearest;
use crate::number::{Raw, Scalar};
use crate::shape::{EdgePair, Proxy, Scratch};

/// How two shapes that do not intersect lie to each other. Made by
/// [`Separate::separation`](crate::measure::Separate::separation).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Separation<S> {
    /// What [`closest_points`](crate::Collider::closest_points) gives.
    pub closest: ClosestPoints<S>,
    /// From the other shape's true nearest point towards that of the shape that was asked, as a
    /// contact's normal points. It does not depend on how they round. Floats may take a pair of points that
    /// is within 2⁻⁵⁶ of being the nearest.
    pub normal: Direction,
    /// An edge of each shape that holds its nearest point. A point, a segment, a circle or a capsule
    /// is edge 0.
    pub edges: EdgePair,
}

#[inline(always)]
pub(crate) fn separation<S: Scalar>(
    a: Proxy<'_, S::AsRaw>,
    b: Proxy<'_, S::AsRaw>,
) -> Result<Option<Separation<S>>, Error> {
    let nearest = &mut Nearest::within(Reach::UNLIMITED);
    let closest = measure(a, b, nearest)?;
    let Some(pair) = nearest.pair.filter(|_| closest.distance > Scalar::ZERO) else {
        return Ok(None);
    };
    // Looking the edges up afterwards spares every search from keeping count.
    let [own, other] = pair.ordered([pair.edge, Segment::new(pair.vertex, pair.vertex)]);
    let edges = EdgePair {
        a: a.rings(&mut Scratch::new()).edge_holding(&own).unwrap_or(0),
        b: b.rings(&mut Scratch::new()).edge_holding(&other).unwrap_or(0),
    };
    let normal = pair.towards_first(nearest.gap).direction();
    Ok(Some(Separation { closest: ClosestPoints::from_raw(closest), normal, edges }))
}

/// What is known exactly of two shapes that do not intersect.
pub(crate) struct Gap<R: Raw> {
    /// Its length takes no radius off.
    pub between_chains: HalfPlane<R>,
    /// From the second shape towards the first.
    pub normal: Delta<R>,
    /// The second chain's nearest point, if that is a vertex.
    pub vertex_of_second: Option<Point<R>>,
}

/// [`closest_points`](super::closest_points), and the gap unless the shapes intersect.
#[inline(always)]
pub(crate) fn gap_between<R: Raw>(
    a: Proxy<'_, R>,
    b: Proxy<'_, R>,
) -> Result<(ClosestPoints<R>, Option<Gap<R>>), Error> {
    let nearest = &mut Nearest::within(Reach::UNLIMITED);
    let closest = measure(a, b, nearest)?;
    let gap = nearest.pair.filter(|_| closest.distance > R::ZERO).map(|pair| {
        let (edge, vertex) = (pair.edge, pair.vertex);
        let to_vertex = match edge.side(vertex) {
            _ if edge.is_point() => Delta::new(edge.start, vertex),
            side if side.is_gt() => edge.delta().left(),
            _ => edge.delta().right(),
        };
        let [_, normal] = pair.ordered([to_vertex, to_vertex.reversed()]);
        let [_, vertex_of_second] =
            pair.ordered([edge.is_point().then_some(edge.start), Some(vertex)]);
        Gap { between_chains: nearest.gap, normal, vertex_of_second }
    });
    Ok((closest, gap))
}
