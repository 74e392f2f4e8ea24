//! The edge sweep: sort two outlines' edges along a direction, and pair those that meet there.

mod sort;
mod span;
mod walk;

use heapless::VecView;

use crate::error::Error;
use crate::kernel::{Projector, Vector};
use crate::number::Raw;
use crate::shape::Chain;
use sort::Sorter;
use walk::Walk;

pub use walk::{Candidates, SweepIntersections};

pub(crate) use span::Span;
pub(crate) use walk::ExactWalk;

#[inline(never)]
pub fn sort_edges<'a, R: Raw>(
    spans: &'a mut VecView<Span>,
    a: &Chain<'_, R>,
    b: &Chain<'_, R>,
    direction: Option<Vector<R>>,
) -> Result<Walk<'a>, Error> {
    match direction {
        Some(direction) if !direction.is_finite() => return Err(Error::NotFinite { vertex: 0 }),
        Some(direction) if direction == Vector::ZERO => return Err(Error::ZeroDirection),
        _ if !a.bounds.meets(&b.bounds) => return Ok(Walk::default()),
        _ => {}
    }
    let window = a.bounds.clipped(&b.bounds);
    let projector = Projector::new(window, direction);
    while spans.len() < a.edge_count() + b.edge_count() && spans.push(Span::default()).is_ok() {}

    let (capacity, mut needed) = (spans.len(), 0);
    let mut free = spans.as_mut_slice();
    let a = sort_near(&mut free, a, &projector, &mut needed);
    if needed == 0 {
        return Ok(Walk::default());
    }
    let b = sort_near(&mut free, b, &projector, &mut needed);
    if needed > capacity { Err(Error::Capacity { needed }) } else { Ok(Walk::new(a, b)) }
}

/// Sorts the edges in the projector's window into the front of `free`.
/// All of them count as `needed`, whether they fit or not.
#[inline(never)]
fn sort_near<'a, R: Raw>(
    free: &mut &'a mut [Span],
    chain: &Chain<'_, R>,
    projector: &Projector<R>,
    needed: &mut usize,
) -> &'a [Span] {
    let (window, count) = (chain.in_own_frame(&projector.window), chain.edge_count());
    let mut sorter = Sorter::new(core::mem::take(free), count);
    let mut edge = 0;
    // Edges in the window come in stretches, and only the gaps between them need a search.
    while edge < count {
        edge = chain.skip_distant(&window, edge);
        let (start, mut last) = (edge, chain.stored(edge));
        let mut last_keys = projector.project(last.shifted(chain.offset));
        while edge < count
            && let next = chain.stored(edge + 1)
            && window.meets_edge(&last, &next)
        {
            let keys = projector.project(next.shifted(chain.offset));
            let span = Span { keys: projector.edge(last_keys, keys), edge: edge as u32 };
            sorter.insert(span, keys.x < last_keys.x);
            (edge, last, last_keys) = (edge + 1, next, keys);
        }
        *needed += edge - start;
        edge += 1;
    }
    let (sorted, rest) = sorter.finish();
    *free = rest;
    sorted
}
