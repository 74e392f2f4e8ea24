//! Whether an outline crosses itself.

use crate::kernel::{Meeting, Segment};
use crate::number::Raw;
use crate::shape::{Chain, EdgePair, Meetings, Ring, Rings};

/// Two edges that make a [`Region`](crate::Region) invalid, by ring and by their numbers within those.
/// Made by [`Region::ring_crossing`](crate::Region::ring_crossing).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct RingCrossing {
    /// The two rings, the earlier first. They are the same if one is not simple.
    pub rings: [usize; 2],
    /// An edge of each, counted from its ring's first vertex.
    pub edges: [usize; 2],
}

/// The first two edges that offend, as the whole outline numbers them.
#[inline(always)]
pub(crate) fn self_intersection<R: Raw>(rings: Rings<'_, R>) -> Option<EdgePair> {
    if let Rings::One(chain) = rings {
        return within_chain(chain);
    }
    let ([own, other], pair) = first_fault(rings)?;
    Some(EdgePair { a: own.first_edge + pair.a, b: other.first_edge + pair.b })
}

pub(crate) fn ring_crossing<R: Raw>(rings: Rings<'_, R>) -> Option<RingCrossing> {
    let ([own, other], pair) = first_fault(rings)?;
    Some(RingCrossing { rings: [own.number, other.number], edges: [pair.a, pair.b] })
}

#[inline(never)]
fn first_fault<R: Raw>(rings: Rings<'_, R>) -> Option<([Ring<'_, R>; 2], EdgePair)> {
    // Corners tell which side of a ring is which only once that is known to be simple.
    let within = rings.iter().find_map(|ring| Some(([ring; 2], within_chain(&ring.chain)?)));
    within.or_else(|| {
        super::ring_pairs([rings; 2], |bounds| *bounds)
            .filter(|[own, other]| own.number < other.number)
            .find_map(|pair| Some((pair, between_chains(&pair[0].chain, &pair[1].chain)?)))
    })
}

/// The first two edges that meet other than as neighbours in their common vertex.
fn within_chain<R: Raw>(chain: &Chain<'_, R>) -> Option<EdgePair> {
    let mut meetings = Meetings::new(chain, chain);
    loop {
        let (pair @ EdgePair { a, b }, _) = meetings.next_pair()?;
        if chain.vertex(a) == chain.vertex(a + 1) {
            meetings.skip_edge();
        } else if a < b && !chain.are_joined(pair) {
            return Some(pair);
        }
    }
}

/// The first two edges at which one ring crosses another or runs along it.
fn between_chains<R: Raw>(own: &Chain<'_, R>, other: &Chain<'_, R>) -> Option<EdgePair> {
    let offends = |pair: EdgePair| {
        let (mine, theirs) = (own.edge(pair.a), other.edge(pair.b));
        if mine.is_point() || theirs.is_point() {
            return false;
        }
        let shared @ Segment { start: point, .. } = mine.shared(&theirs);
        let (corner, visitor) = (own.corner(pair.a, point), other.corner(pair.b, point));
        let sides =
            [visitor.arriving.reversed(), visitor.leaving].map(|way| corner.side_of(way.delta()));
        !shared.is_point() || sides[0] as i8 * sides[1] as i8 == -1
    };
    let mut meetings = Meetings::new(own, other);
    meetings
        .find(|&(pair, meeting)| meeting == Meeting::Cross || offends(pair))
        .map(|(pair, _)| pair)
}
