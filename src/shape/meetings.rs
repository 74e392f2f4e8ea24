//! The search for the pairs of edges in which two outlines meet. It needs no buffer.
//!
//! The first outline is taken in blocks of consecutive edges. One search gathers the few edges of
//! the second that a block can meet, its partners, and a plain double loop does the rest.

use super::batch::Batch;
use super::chain::Chain;
use super::index::FEW_EDGES;
use super::pair::EdgePair;
use crate::arch::{FAVOURS_SPEED, hot};
use crate::kernel::{Aabb, Meeting, Segment, meet_nearby};
use crate::number::Raw;

/// A block is a run of the index if those are no longer than this, and else this many edges.
const BLOCK: usize = 8;
const PARTNERS: usize = if FAVOURS_SPEED { 12 } else { 4 };

/// The pairs of edges that meet and how, ascending by `a`, then `b`.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first, where Thumb's short offsets reach them.
pub(crate) struct Meetings<'a, R: Raw> {
    pub a: &'a Chain<'a, R>,
    pub b: &'a Chain<'a, R>,
    /// The part of `a`'s bounds that is within `b`'s, in its own frame.
    overlap: Aabb<R>,
    /// The edge in hand, which ends at the vertex `reached`.
    edge: Segment<R>,
    reached: usize,
    block_end: usize,
    /// Up to here blocks are single edges, since a longer one had more partners than fit.
    crowded_end: usize,
    /// How many of the partners the edge in hand has been tested against.
    tried: usize,
    last_partner: usize,
    partners: Batch<R, PARTNERS>,
}

impl<'a, R: Raw> Meetings<'a, R> {
    #[inline(always)]
    pub fn new(a: &'a Chain<'a, R>, b: &'a Chain<'a, R>) -> Self {
        Self {
            a,
            b,
            overlap: a.in_own_frame(&b.bounds),
            // Never read. Zeros would be written by a call to `memset`.
            edge: Segment::new(a.bounds.min, a.bounds.max),
            reached: 0,
            block_end: 0,
            crowded_end: 0,
            tried: 0,
            last_partner: 0,
            partners: Batch::starting_at(usize::MAX),
        }
    }

    /// The next pair, of outlines whose bounds are known to meet.
    #[inline(always)]
    pub fn next_pair(&mut self) -> Option<(EdgePair, Meeting)> {
        match advance(self) {
            Meeting::Apart => None,
            meeting => Some((EdgePair { a: self.reached - 1, b: self.last_partner }, meeting)),
        }
    }

    /// Passes over the other pairs of the last pair's first edge.
    #[inline]
    pub fn skip_edge(&mut self) {
        (self.tried, self.partners.resume) = (PARTNERS, usize::MAX);
    }

    /// Tests the edge in hand against its partners, up to the first that it meets.
    #[inline(always)]
    fn try_partners(&mut self, tried: usize) -> Meeting {
        let (window, partners) = (self.edge.aabb(), self.partners.edges());
        let Some(mut untried) = partners.get(tried..) else { return Meeting::Apart };
        while let [partner, rest @ ..] = untried {
            untried = rest;
            if window.meets_edge(&partner.segment.start, &partner.segment.end)
                && let meeting = meet_nearby(&self.edge, &partner.segment)
                && !matches!(meeting, Meeting::Apart)
            {
                (self.tried, self.last_partner) = (partners.len() - untried.len(), partner.index);
                return meeting;
            }
        }
        Meeting::Apart
    }

    /// Takes in hand the next edge that reaches into the other's bounds, if there is one.
    #[inline(always)]
    fn next_edge(&mut self) -> bool {
        loop {
            let mut reached = self.reached;
            if let Some(ends) = self.a.scan(&self.overlap, &mut reached, self.block_end) {
                (self.edge, self.reached) = (self.a.placed(ends), reached);
                return true;
            }
            if !next_block(self) {
                return false;
            }
        }
    }
}

impl<R: Raw> Iterator for Meetings<'_, R> {
    type Item = (EdgePair, Meeting);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.a.bounds.meets(&self.b.bounds) { self.next_pair() } else { None }
    }
}

hot!(
    /// Stops just after the next pair that meets.
    fn advance<R: Raw>(search: &mut Meetings<'_, R>) -> Meeting {
        let mut tried = search.tried;
        loop {
            if tried < search.partners.edges().len()
                && let meeting = search.try_partners(tried)
                && !matches!(meeting, Meeting::Apart)
            {
                return meeting;
            }
            if !search.next_edge() {
                search.tried = PARTNERS;
                return Meeting::Apart;
            }
            tried = 0;
        }
    }
);

/// Moves to the start of the next block that has partners, if there is one.
#[inline(always)]
fn next_block<R: Raw>(search: &mut Meetings<'_, R>) -> bool {
    let (a, b) = (search.a, search.b);
    if search.crowded_end > 0 && next_single(search) {
        return true;
    }
    let (mut end, count) = (search.block_end, a.edge_count());
    while end < count {
        let (mut start, mut bounds) = (end, a.bounds);
        if count <= FEW_EDGES {
            end = count;
        } else if FAVOURS_SPEED && !a.boxes.is_empty() && 1 << a.run_bits <= BLOCK {
            let Some(run) = a.next_run(&search.overlap, end >> a.run_bits) else { break };
            (start, end, bounds) = (run << a.run_bits, a.run_end(run), a.run_bounds(run));
        } else {
            start = block_near(a, end, &b.bounds, &mut bounds);
            if start == count {
                break;
            }
            end = if start + BLOCK < count { start + BLOCK } else { count };
        }
        search.partners.resume = 0;
        search.partners.gather(b, &bounds);
        if !search.partners.edges().is_empty() {
            if search.partners.edges().len() == PARTNERS {
                (search.crowded_end, end) = (end, start + 1);
            }
            (search.reached, search.block_end) = (start, end);
            return true;
        }
    }
    (search.reached, search.block_end) = (count, count);
    false
}

/// In a crowded block, moves to the next partners of the same edge, or to the next edge.
#[inline(never)]
fn next_single<R: Raw>(search: &mut Meetings<'_, R>) -> bool {
    let (a, b) = (search.a, search.b);
    loop {
        let bounds = a.edge(search.block_end - 1).aabb();
        if search.partners.resume < b.edge_count() && bounds.meets(&b.bounds) {
            search.partners.gather(b, &bounds);
            search.reached = search.block_end - 1;
            return true;
        } else if search.block_end == search.crowded_end {
            search.crowded_end = 0;
            return false;
        }
        (search.block_end, search.partners.resume) = (search.block_end + 1, 0);
    }
}

/// The first edge from `from` on that is near the window, or else the edge count. Fills in the
/// bounds of the block that starts there.
#[inline(never)]
fn block_near<R: Raw>(
    chain: &Chain<'_, R>,
    from: usize,
    window: &Aabb<R>,
    bounds: &mut Aabb<R>,
) -> usize {
    let mut first = Batch::<R, 1>::starting_at(from);
    first.gather(chain, window);
    let start = first.edges().first().map_or(chain.edge_count(), |edge| edge.index);
    let end = chain.edge_count().min(start + BLOCK);
    let vertices = chain.vertices.get(start..end).unwrap_or_default();
    *bounds = vertices.iter().fold(Aabb::at(chain.vertex(end)), |bounds, vertex| {
        bounds.including(vertex.shifted(chain.offset))
    });
    start
}
