//! Sorting edges with no regard to earlier calls.

use heapless::VecView;

use super::sort::{Sorter, resort};
use super::span::Span;
use super::walk::Walk;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Projector, Segment, Vector};
use crate::number::Raw;
use crate::shape::{Chain, EdgeList, Ring, Rings};

/// Where the spans are sorted.
pub trait Buffer {
    /// All of its spans, which are `most` or more if it has the room.
    fn grown_to(&mut self, most: usize) -> &mut [Span];
}

impl Buffer for VecView<Span> {
    #[inline(always)]
    fn grown_to(&mut self, most: usize) -> &mut [Span] {
        while self.len() < most && self.push(Span::default()).is_ok() {}
        self.as_mut_slice()
    }
}

impl Buffer for [Span] {
    #[inline(always)]
    fn grown_to(&mut self, _: usize) -> &mut [Span] {
        self
    }
}

/// Sorts the edges of each list that are within the other's bounds.
#[inline(always)]
pub fn sort_pair<'a, R: Raw>(
    spans: &'a mut (impl Buffer + ?Sized),
    a: EdgeList<'_, R>,
    b: EdgeList<'_, R>,
    direction: Option<Vector<R>>,
) -> Result<Walk<'a>, Error> {
    match (a.as_chain(), b.as_chain()) {
        (Some(a), Some(b)) => sort_chains(spans, a, b, direction),
        _ => sort_lists(spans, a, b, direction),
    }
}

/// One copy for all callers and capacities, with no code for other kinds of list.
#[inline(never)]
fn sort_chains<'a, R: Raw>(
    spans: &'a mut (impl Buffer + ?Sized),
    a: &Chain<'_, R>,
    b: &Chain<'_, R>,
    direction: Option<Vector<R>>,
) -> Result<Walk<'a>, Error> {
    sort_lists(spans, EdgeList::Rings(Rings::One(a)), EdgeList::Rings(Rings::One(b)), direction)
}

#[inline(always)]
fn sort_lists<'a, R: Raw>(
    spans: &'a mut (impl Buffer + ?Sized),
    a: EdgeList<'_, R>,
    b: EdgeList<'_, R>,
    direction: Option<Vector<R>>,
) -> Result<Walk<'a>, Error> {
    check(direction).and(a.check()).and(b.check())?;
    let (own, other) = (a.bounds(), b.bounds());
    if !own.meets(&other) {
        return Ok(Walk::default());
    }
    let mut room = Room::new(spans, a.len() + b.len(), own.clipped(&other), direction);
    let a = room.sort(a);
    if room.needed == 0 {
        return Ok(Walk::default());
    }
    let b = room.sort(b);
    room.enough().map(|()| Walk::new(a, b))
}

/// Sorts all edges of one list, as [boxed](Span::boxed) spans.
#[inline(always)]
pub fn sort_set<'a, R: Raw>(
    spans: &'a mut (impl Buffer + ?Sized),
    set: EdgeList<'_, R>,
    direction: Option<Vector<R>>,
) -> Result<&'a [Span], Error> {
    check(direction).and(set.check())?;
    let mut room = Room::new(spans, set.len(), set.bounds(), direction);
    let sorted = room.sort(set);
    sorted.iter_mut().for_each(|span| *span = span.boxed());
    room.enough().map(|()| &*sorted)
}

#[inline]
fn check<R: Raw>(direction: Option<Vector<R>>) -> Result<(), Error> {
    match direction {
        Some(direction) if !direction.is_finite() => Err(Error::NotFinite { vertex: 0 }),
        Some(direction) if direction == Vector::ZERO => Err(Error::ZeroDirection),
        _ => Ok(()),
    }
}

/// The buffer, as lists are sorted into it one after another.
struct Room<'a, R> {
    projector: Projector<R>,
    free: &'a mut [Span],
    capacity: usize,
    /// All edges in the window count, whether they fit or not.
    needed: usize,
}

impl<'a, R: Raw> Room<'a, R> {
    #[inline]
    fn new(
        spans: &'a mut (impl Buffer + ?Sized),
        most: usize,
        window: Aabb<R>,
        direction: Option<Vector<R>>,
    ) -> Self {
        let free = spans.grown_to(most);
        Self { projector: Projector::new(window, direction), capacity: free.len(), free, needed: 0 }
    }

    #[inline]
    fn enough(&self) -> Result<(), Error> {
        if self.needed > self.capacity {
            Err(Error::Capacity { needed: self.needed })
        } else {
            Ok(())
        }
    }

    /// Sorts the edges in the projector's window into the free room.
    #[inline(always)]
    fn sort(&mut self, list: EdgeList<'_, R>) -> &'a mut [Span] {
        let (free, projector) = (core::mem::take(&mut self.free), &self.projector);
        let (needed, (sorted, free)) = match list {
            EdgeList::Rings(rings) => {
                let mut sorter = Sorter::new(free, list.len());
                let needed = match rings {
                    Rings::One(chain) => insert_chain(&mut sorter, chain, 0, projector),
                    Rings::Several(..) => insert_rings(&mut sorter, rings, projector),
                };
                (needed, sorter.finish())
            }
            EdgeList::Loose(segments) => {
                let needed = fill_loose(free, segments, projector);
                let (spans, free) = free.split_at_mut_checked(needed).unwrap_or_default();
                resort(spans);
                (needed, (spans, free))
            }
        };
        (self.needed, self.free) = (self.needed + needed, free);
        sorted
    }
}

/// Each of these gives how many edges are in the window.
#[inline(never)]
fn insert_chain<R: Raw>(
    sorter: &mut Sorter<'_, Span>,
    chain: &Chain<'_, R>,
    first_edge: usize,
    projector: &Projector<R>,
) -> usize {
    let (window, count) = (chain.in_own_frame(&projector.window), chain.edge_count());
    let (mut edge, mut inserted) = (0, 0);
    // Edges in the window come in stretches, and only the gaps between them need a search.
    while edge < count {
        edge = chain.skip_distant(&window, edge);
        let closing = [chain.stored(edge), chain.stored(0)];
        let vertices = match chain.vertices.get(edge..) {
            Some([_]) if edge < count => &closing,
            Some(vertices @ [_, _, ..]) => vertices,
            _ => break,
        };
        let run = Run {
            vertices,
            window: &window,
            offset: chain.offset,
            first_edge: (first_edge + edge) as u32,
        };
        // The axes have loops of their own, which leaves the registers to the edges.
        let taken = match projector.axis() {
            Some(false) => run.insert(sorter, |it| projector.along_axis(it, false), |span| span),
            Some(true) => run.insert(sorter, |it| projector.along_axis(it, true), |span| span),
            None => run.insert(sorter, |it| projector.project(it), |span| projector.padded(span)),
        };
        inserted += taken;
        edge += taken + usize::from(taken + 1 < vertices.len());
    }
    inserted
}

/// Consecutive vertices of a chain, before its offset.
struct Run<'a, R> {
    vertices: &'a [Point<R>],
    window: &'a Aabb<R>,
    offset: Vector<R>,
    first_edge: u32,
}

impl<R: Raw> Run<'_, R> {
    /// Inserts its edges up to the first that misses the window, and counts them.
    #[inline(never)]
    fn insert(
        &self,
        sorter: &mut Sorter<'_, Span>,
        project: impl Fn(Point<R>) -> Point<i32>,
        pad: impl Fn(Segment<i32>) -> Segment<i32>,
    ) -> usize {
        let Self { vertices: [first, rest @ ..], window, offset, first_edge } = *self else {
            return 0;
        };
        let (mut last, mut edge) = (first, first_edge);
        for next in rest {
            if !window.meets_edge(last, next) {
                break;
            }
            let (from, to) = (project(last.shifted(offset)), project(next.shifted(offset)));
            if to.x < from.x {
                sorter.insert(Span { keys: pad(Segment::new(to, from)), edge }, true);
            } else {
                sorter.insert(Span { keys: pad(Segment::new(from, to)), edge }, false);
            }
            (last, edge) = (next, edge + 1);
        }
        (edge - first_edge) as usize
    }
}

#[inline(never)]
fn insert_rings<R: Raw>(
    sorter: &mut Sorter<'_, Span>,
    rings: Rings<'_, R>,
    projector: &Projector<R>,
) -> usize {
    let insert =
        |Ring { chain, first_edge, .. }| insert_chain(sorter, &chain, first_edge, projector);
    rings.near(projector.window).map(insert).sum()
}

#[inline(never)]
fn fill_loose<R: Raw>(
    spans: &mut [Span],
    segments: &[Segment<R>],
    projector: &Projector<R>,
) -> usize {
    let mut count = 0;
    for (edge, Segment { start, end }) in (0..u32::MAX).zip(segments) {
        if projector.window.meets_edge(start, end) {
            if let Some(slot) = spans.get_mut(count) {
                *slot = Span {
                    keys: projector.edge(projector.project(*start), projector.project(*end)),
                    edge,
                };
            }
            count += 1;
        }
    }
    count
}
