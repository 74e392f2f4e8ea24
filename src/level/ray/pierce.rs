//! Every obstacle along a ray, in order. With no buffer, each takes a search from the one before.

use core::cell::Cell;
use core::cmp::Ordering;

use super::Ray;
use super::contacts::{Contact, Graze};
use super::scan::{Scan, Scope};
use crate::kernel::{Aabb, Advance, Fraction, Grid, Point, RawProbe};
use crate::level::outcome::Outcome;
use crate::level::source::{Part, Source};
use crate::number::Raw;

/// A ray's coming to an obstacle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Passage<R: Raw> {
    pub time: Fraction<R>,
    /// Whether it only runs between this obstacle and another.
    is_squeezed: bool,
    pub id: u32,
}

impl<R: Raw> Passage<R> {
    fn order(&self, other: &Self) -> Ordering {
        self.time
            .compare(&other.time)
            .then((self.is_squeezed, self.id).cmp(&(other.is_squeezed, other.id)))
    }
}

impl<R: Raw> Ray<R> {
    /// The first passage after `last`. The ray was made from a motion.
    #[inline(never)]
    pub(crate) fn next_passage(
        &self,
        level: impl Source<R>,
        last: Option<&Passage<R>>,
    ) -> Option<Passage<R>> {
        let start = self.around(last.map_or(&Fraction::ZERO, |last| &last.time));
        let probe = RawProbe::new(start, self.travel.motion, self.window);
        let next: Cell<Option<Passage<R>>> = Cell::new(None);
        let is_next = |passage: &Passage<R>| {
            last.is_none_or(|last| last.order(passage).is_lt())
                && next.get().is_none_or(|next| passage.order(&next).is_lt())
        };
        let keep = |passage: Passage<R>| {
            probe.end_within(&self.around(&passage.time));
            next.set(Some(passage));
        };
        level.search(&probe, |part| {
            let time = match self.cast(part) {
                Outcome::Overlapping { .. } => Fraction::ZERO,
                Outcome::Hit(entry) => entry.time,
                Outcome::Miss => return self.squeezes(level, part, last, &is_next, &keep),
            };
            Some(Passage { time, is_squeezed: false, id: part.id }).filter(is_next).map(keep);
        });
        next.get()
    }

    /// Offers each place where the ray begins to graze a part that it never enters, with the other side closed.
    #[inline(always)]
    fn squeezes(
        &self,
        level: impl Source<R>,
        part: &Part<'_, R>,
        last: Option<&Passage<R>>,
        is_next: &dyn Fn(&Passage<R>) -> bool,
        keep: &dyn Fn(Passage<R>),
    ) {
        if self.travel.motion.is_zero()
            || last.is_some_and(|last| last.id == part.id && last.is_squeezed)
        {
            return;
        }
        self.contacts(part, &Cell::new(Fraction::ONE), |contact| {
            let Contact::Graze(Graze { side, start, end, .. }) = *contact else { return };
            let start = if self.order(start, self.origin).is_gt() { start } else { self.origin };
            let Some(time) = self.time_at(start).filter(|_| side.is_ne()) else { return };
            // A corner that it touches on its way into another obstacle is not in its way.
            let is_beside_entry = self.order(start, end).is_eq()
                && last.is_some_and(|last| {
                    !last.is_squeezed && last.time.compare_results(&time).is_eq()
                });
            let passage = Passage { time, is_squeezed: true, id: part.id };
            if (self.order(end, self.origin).is_gt() || part.one_way.is_some())
                && self.order(end, self.origin).is_ge()
                && !is_beside_entry
                && is_next(&passage)
                && self.is_closed_at(level, start, side.reverse())
            {
                keep(passage);
            }
        });
    }

    #[inline(never)]
    fn is_closed_at(&self, level: impl Source<R>, place: Point<R>, side: Ordering) -> bool {
        let mut scan = Scan::new();
        scan.run(self, level, place, Scope::Here);
        scan.starts_on_a_joint() || self.is_linked_to(level, Some(place), side)
    }

    /// A small box that holds the ray's point at some time.
    fn around(&self, time: &Fraction<R>) -> Aabb<R> {
        let motion = self.travel.motion.end.to_vector();
        let point = Advance::new(motion, time).carry(self.origin);
        Grid::new(&self.window, motion).around(&Aabb::at(point)).clipped(&self.window)
    }
}
