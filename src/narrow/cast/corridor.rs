//! The edges of a chain that lie in the way of a moving box.

use core::ops::Range;

use super::boxes::Entry;
use super::event::First;
use super::time::Time;
use crate::arch::inline_for_speed;
use crate::kernel::{Aabb, Fraction, Segment, Travel, Until};
use crate::number::Raw;
use crate::shape::{Chain, Descent, Edge};

/// A search for those edges. It gives more, but none twice.
///
/// With an index it opens only the boxes that the moving one runs into, the earliest first, and
/// none that it reaches after the first event so far.
pub struct Corridor<'a, R> {
    chain: &'a Chain<'a, R>,
    body: Aabb<R>,
    /// Boxes hold their boundaries, so a touch counts.
    travel: Travel<R>,
    /// What the body passes over, in the chain's own frame.
    window: Aabb<R>,
    descent: Option<Descent<'a, R>>,
    run: Range<usize>,
}

impl<'a, R: Raw> Corridor<'a, R> {
    inline_for_speed!(
        /// The motion is not zero.
        pub fn new(body: Aabb<R>, travel: &Travel<R>, chain: &'a Chain<'a, R>) -> Self {
            Self::within(body, travel, &travel.swept(&body), chain)
        }
    );

    inline_for_speed!(
        /// For the part of the way that is within `swept`.
        pub fn within(
            body: Aabb<R>,
            travel: &Travel<R>,
            swept: &Aabb<R>,
            chain: &'a Chain<'a, R>,
        ) -> Self {
            let (descent, run) = match swept.meets(&chain.bounds) {
                true if chain.boxes.is_empty() => (None, 0..chain.edge_count()),
                true => (Some(Descent::new(chain)), 0..0),
                false => (None, 0..0),
            };
            let travel = Travel { until: Until::Touch, ..*travel };
            Self { chain, body, travel, window: chain.in_own_frame(swept), descent, run }
        }
    );

    inline_for_speed!(
        pub fn next(&mut self, first: &First<R>) -> Option<Edge<R>> {
            self.next_before(|| first.as_ref().map_or(Fraction::ONE, |first| first.time))
        }
    );

    /// Leaves out the boxes that are reached after a time.
    #[inline(always)]
    pub fn next_before(&mut self, limit: impl Fn() -> Fraction<R>) -> Option<Edge<R>> {
        loop {
            if let Some(ends) = self.chain.scan(&self.window, &mut self.run.start, self.run.end) {
                let segment: Segment<R> = self.chain.placed(ends);
                return Some(Edge { segment, index: self.run.start - 1 });
            }
            self.run = next_run(self.descent.as_mut()?, &self.body, &self.travel, &limit())?;
        }
    }
}

#[inline(never)]
fn next_run<R: Raw>(
    descent: &mut Descent<'_, R>,
    body: &Aabb<R>,
    travel: &Travel<R>,
    limit: &Fraction<R>,
) -> Option<Range<usize>> {
    let limit = Time::<R>(*limit);
    descent
        .next(|aabb| time_to_box(body, travel, aabb).map(Time::<R>).filter(|time| *time <= limit))
}

#[inline(never)]
fn time_to_box<R: Raw>(body: &Aabb<R>, travel: &Travel<R>, aabb: &Aabb<R>) -> Option<Fraction<R>> {
    if body.meets(aabb) {
        return Some(Fraction::ZERO);
    }
    Entry::new(body, travel, aabb)?.time(travel)
}
