//! Sorting edges from the order that the last call left.

use heapless::VecView;

use super::sort::resort;
use super::span::Span;
use super::walk::Walk;
use crate::error::Error;
use crate::kernel::{Aabb, Projector, Segment, Vector};
use crate::number::Raw;
use crate::shape::{EdgeList, NumberedEdges, Rings};

/// What a sweep remembers besides its spans. Each list's spans are always all of its edges, once.
#[derive(Clone, Copy, Debug)]
pub struct Kept {
    /// Where the second list's spans start. A set by itself is a second list.
    split: usize,
    is_steep: bool,
}

impl Kept {
    pub const NEW: Self = Self { split: 0, is_steep: false };

    #[inline(always)]
    pub fn sort_pair<'a, R: Raw>(
        &mut self,
        spans: &'a mut VecView<Span>,
        a: EdgeList<'_, R>,
        b: EdgeList<'_, R>,
    ) -> Result<Walk<'a>, Error> {
        a.check().and(b.check())?;
        let [own, other] = self.fit(spans, [a.len(), b.len()])?;
        let (first, second) = (a.bounds(), b.bounds());
        if !first.meets(&second) {
            return Ok(Walk::default());
        }
        // Keys outside the window may be clamped, which would lose their order.
        let projector =
            Projector::new(first.union(&second), Some(self.axis(&first.clipped(&second))));
        refresh::<R, false>(own, a, &projector);
        refresh::<R, false>(other, b, &projector);
        Ok(Walk::new(own, other))
    }

    #[inline(always)]
    pub fn sort_set<'a, R: Raw>(
        &mut self,
        spans: &'a mut VecView<Span>,
        set: EdgeList<'_, R>,
    ) -> Result<&'a [Span], Error> {
        set.check()?;
        let [_, spans] = self.fit(spans, [0, set.len()])?;
        let rough = set.rough_bounds();
        let window = if Projector::<R>::CLAMPS { set.bounds() } else { rough };
        refresh::<R, true>(spans, set, &Projector::new(window, Some(self.axis(&rough))));
        Ok(spans)
    }

    /// The longer axis. A change loses the order, so that waits until the other is twice as long.
    #[inline]
    fn axis<R: Raw>(&mut self, Aabb { min, max }: &Aabb<R>) -> Vector<R> {
        let Vector { x, y } = *max - *min;
        let (along, across) = if self.is_steep { (y, x) } else { (x, y) };
        self.is_steep ^= across.halfway_to(R::ZERO) > along;
        if self.is_steep { Vector::new(R::ZERO, R::UNIT) } else { Vector::new(R::UNIT, R::ZERO) }
    }

    /// One span for each edge. The second list keeps its order as it grows or shrinks.
    #[inline(never)]
    fn fit<'a>(
        &mut self,
        spans: &'a mut VecView<Span>,
        [first, second]: [usize; 2],
    ) -> Result<[&'a mut [Span]; 2], Error> {
        let needed = first + second;
        if needed > spans.capacity() {
            return Err(Error::Capacity { needed });
        } else if first != self.split {
            self.split = first;
            spans.clear();
        } else if needed < spans.len() {
            let mut kept = first;
            for place in first..spans.len() {
                if let Some(&span) = spans.get(place).filter(|span| (span.edge as usize) < second)
                    && let Some(slot) = spans.get_mut(kept)
                {
                    (*slot, kept) = (span, kept + 1);
                }
            }
            spans.truncate(kept);
        }
        for place in spans.len()..needed {
            let edge = place.checked_sub(first).unwrap_or(place) as u32;
            spans.push(Span { edge, ..Span::default() }).or(Err(Error::Capacity { needed }))?;
        }
        Ok(spans.split_at_mut_checked(first).unwrap_or_default().into())
    }
}

/// Each kind of list has a loop of its own.
#[inline(always)]
fn refresh<R: Raw, const IS_BOXED: bool>(
    spans: &mut [Span],
    list: EdgeList<'_, R>,
    projector: &Projector<R>,
) {
    match list {
        EdgeList::Rings(Rings::One(chain)) => refresh_from::<R, IS_BOXED>(spans, chain, projector),
        EdgeList::Rings(_) => refresh_from::<R, IS_BOXED>(spans, list, projector),
        EdgeList::Loose(segments) => refresh_from::<R, IS_BOXED>(spans, segments, projector),
    }
}

#[inline(never)]
fn refresh_from<R: Raw, const IS_BOXED: bool>(
    spans: &mut [Span],
    edges: impl NumberedEdges<R>,
    projector: &Projector<R>,
) {
    for span in &mut *spans {
        let Segment { start, end } = edges.edge(span.edge as usize);
        let fresh = Span { keys: projector.edge_on_axis(start, end), ..*span };
        span.keys = if IS_BOXED { fresh.boxed() } else { fresh }.keys;
    }
    resort(spans);
}
