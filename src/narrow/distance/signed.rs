//! How far a point is from a solid's boundary, on either side of it.

use crate::error::Error;
use crate::kernel::{Point, Reach, Segment};
use crate::narrow::features::{FeaturePair, Nearest};
use crate::narrow::relate::{Location, locate_point};
use crate::number::{Number, Raw, Scalar, from_raw, least_positive};
use crate::shape::{Proxy, Rings, Scratch};

/// Where a solid's boundary is nearest to a point. Made by
/// [`SignedDistance::signed_distance`](crate::measure::SignedDistance::signed_distance).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BoundaryDistance<S> {
    /// Negative inside, zero on the boundary and positive outside, as
    /// [`locate`](crate::Solid::locate) judges it. Its size is rounded as a
    /// [`ClosestPoints::distance`](crate::ClosestPoints::distance) is, so an integer one away from zero.
    pub distance: S,
    /// The boundary's nearest point, rounded to nearest.
    pub point: Point<S>,
    /// An edge that holds that. A circle has none, nor has a capsule with a radius.
    pub edge: Option<usize>,
}

#[inline(always)]
pub(crate) fn signed_distance<S: Scalar>(
    solid: Proxy<'_, S::AsRaw>,
    point: Point<S::AsRaw>,
) -> Result<BoundaryDistance<S>, Error> {
    if !(point.is_finite() && solid.is_finite()) {
        return Err(Error::NotFinite { vertex: 0 });
    }
    let scratch = &mut Scratch::new();
    let (rings, location) = (solid.rings(scratch), locate_point(solid, point));
    let found = match solid.radius() {
        Some(radius) => to_rim(&rings.edge(0), radius, point, location),
        None => to_edges(rings, point, location),
    };
    let BoundaryDistance { distance, point, edge } = found.ok_or(Error::OutOfRange)?;
    Ok(BoundaryDistance { distance: from_raw(distance), point: Point::from_raw(point), edge })
}

#[inline(never)]
fn to_edges<R: Raw>(
    rings: Rings<'_, R>,
    point: Point<R>,
    location: Location,
) -> Option<BoundaryDistance<R>> {
    let (mut nearest, mut edge) = (Nearest::within(Reach::UNLIMITED), None);
    for ring in rings.iter() {
        // No edge has this number, so any other is this ring's.
        if let Some(pair) = &mut nearest.pair {
            pair.edge_index = usize::MAX;
        }
        nearest.search_from(point, &ring.chain.hollow(), false);
        let own = nearest.pair.map(|pair| pair.edge_index).filter(|&index| index != usize::MAX);
        edge = own.map(|index| ring.first_edge + index).or(edge);
    }
    let distance = with_sign(nearest.length, location)?;
    Some(BoundaryDistance { distance, point: nearest.pair?.foot(), edge })
}

/// `spine` has no length for a circle.
#[inline(never)]
fn to_rim<R: Raw>(
    spine: &Segment<R>,
    radius: R,
    point: Point<R>,
    location: Location,
) -> Option<BoundaryDistance<R>> {
    let pair = FeaturePair::new(*spine, 0, point, false);
    // From an end of the spine itself, the way out is not back along it.
    let pair = if point == spine.start || point == spine.end { pair } else { pair.shrunk() };
    let size = match location {
        Location::Inside => pair.gap().negated().length() + radius.widen(),
        Location::Boundary | Location::Outside => pair.gap().length() - radius.widen(),
    };
    Some(BoundaryDistance {
        distance: with_sign(size, location)?,
        point: pair.on_rim(radius),
        edge: None,
    })
}

/// A float that is off the boundary never rounds to zero.
fn with_sign<R: Raw>(size: R::Wide, location: Location) -> Option<R> {
    let size = size.max(least_positive::<R>().widen());
    R::narrow(match location {
        Location::Inside => -size,
        Location::Boundary => Number::ZERO,
        Location::Outside => size,
    })
}
