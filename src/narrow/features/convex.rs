//! The nearest features of convex shapes, by signs alone.
//!
//! A point outside a convex ring is first beyond the ends of the sides that face it, and then before
//! their starts. Between the two is a side that it is abreast of, or else the nearest corner. For two
//! shapes, the ring is their Minkowski difference and the point is the origin.

use super::calipers::all_sides;
use super::pair::{Chains, FeaturePair};
use crate::kernel::Point;
use crate::number::Raw;
use crate::shape::{Chain, Winding};

/// The nearest features of two convex shapes, [shrunk](FeaturePair::shrunk), unless they overlap.
/// One must have area.
#[inline(never)]
pub(crate) fn nearest_of_convex<R: Raw>(chains: Chains<'_, R>) -> Option<FeaturePair<R>> {
    let mut walk = Walk::new();
    all_sides(chains, |_| true, |pair| !walk.is_nearest(pair, pair.edge.side(pair.vertex).is_gt()));
    walk.found
}

/// Likewise for a point and a convex polygon, unless the point is inside. The edge runs as it is stored.
#[inline(never)]
pub(crate) fn nearest_on_convex<R: Raw>(
    point: Point<R>,
    chain: &Chain<'_, R>,
    edge_is_first: bool,
) -> Option<FeaturePair<R>> {
    let mut walk = Walk::new();
    for (index, edge) in chain.ring().filter(|(_, edge)| !edge.is_point()) {
        let side = edge.side(point);
        let is_behind =
            if chain.winding == Winding::Clockwise { side.is_lt() } else { side.is_gt() };
        if walk.is_nearest(&FeaturePair::new(edge, index, point, edge_is_first), is_behind) {
            break;
        }
    }
    walk.found
}

/// Where the point is, as a side sees it.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    Behind,
    BeforeStart,
    BeyondEnd,
}

struct Walk<R> {
    last: Option<Region>,
    /// The walk starts anywhere, so this is only the best guess until it is over.
    found: Option<FeaturePair<R>>,
}

impl<R: Raw> Walk<R> {
    #[inline(always)]
    fn new() -> Self {
        Self { last: None, found: None }
    }

    /// Takes the next side, and says whether the search is over.
    #[inline(always)]
    fn is_nearest(&mut self, pair: &FeaturePair<R>, is_behind: bool) -> bool {
        let last = self.last;
        if is_behind {
            self.last = Some(Region::Behind);
            return last == Some(Region::BeyondEnd);
        }
        let Some(end) = pair.overshot_end() else {
            self.found = Some(*pair);
            return true;
        };
        if end == pair.edge.end {
            (self.last, self.found) = (Some(Region::BeyondEnd), Some(pair.at_corner(end)));
            return false;
        }
        if last != Some(Region::BeforeStart) {
            self.found = Some(pair.at_corner(end));
        }
        self.last = Some(Region::BeforeStart);
        matches!(last, Some(Region::Behind | Region::BeyondEnd))
    }
}
