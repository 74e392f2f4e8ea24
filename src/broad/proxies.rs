//! The sorted boxes, and the slots that lead from handles to them. It works on slices, so a
//! capacity adds no code.

use super::{Handle, Layers};
use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment};
use crate::number::Raw;

/// One box.
#[derive(Clone, Copy, Debug)]
pub struct Entry<R> {
    pub(super) bounds: Aabb<R>,
    pub(super) layers: Layers,
    pub(super) handle: Handle,
}

/// Leads from a handle to its box.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// Where its entry is.
    place: usize,
    /// Counts insertions and removals, so it is odd while the slot is in use.
    generation: u32,
}

/// A [`BroadPhase`](super::BroadPhase) of any capacity, being changed.
pub(super) struct SortedProxies<'a, R> {
    /// The first `len` are in the order of [`Entry::precedes`].
    pub entries: &'a mut [Entry<R>],
    pub slots: &'a mut [Slot],
    pub len: &'a mut usize,
}

impl<R: Raw> Entry<R> {
    pub(super) const BLANK: Self = Self {
        bounds: Aabb::at(Point::ZERO),
        layers: Layers::new(0, 0),
        handle: Handle { index: 0, generation: 0 },
    };

    /// By left side, then by index, so that the order does not depend on how they got there.
    #[inline(always)]
    fn precedes(&self, other: &Self) -> bool {
        let (left, other_left) = (self.bounds.min.x, other.bounds.min.x);
        left < other_left || (left == other_left && self.handle.index < other.handle.index)
    }
}

impl Slot {
    pub(super) const UNUSED: Self = Self { place: 0, generation: 0 };

    /// A slot whose count is about to wrap is retired, so no stale handle ever becomes good.
    fn is_free(&self) -> bool {
        self.generation.is_multiple_of(2) && self.generation < u32::MAX - 1
    }
}

impl<R: Raw> SortedProxies<'_, R> {
    pub fn insert(&mut self, bounds: &Aabb<R>, layers: Layers) -> Result<Handle, Error> {
        Segment::try_new(bounds.min, bounds.max)?;
        let (place, needed) = (*self.len, self.slots.len() + 1);
        let free = self.slots.iter_mut().enumerate().find(|(_, slot)| slot.is_free());
        let (Some((index, slot)), Some(entry)) = (free, self.entries.get_mut(place)) else {
            return Err(Error::Capacity { needed });
        };
        *slot = Slot { place, generation: slot.generation + 1 };
        let handle = Handle { index, generation: slot.generation };
        *entry = Entry { bounds: *bounds, layers, handle };
        *self.len += 1;
        self.settle(place);
        Ok(handle)
    }

    #[inline]
    pub fn update(&mut self, handle: Handle, bounds: &Aabb<R>) -> Result<(), Error> {
        Segment::try_new(bounds.min, bounds.max)?;
        let (place, entry) = self.find(handle)?;
        entry.bounds = *bounds;
        self.settle(place);
        Ok(())
    }

    pub fn remove(&mut self, handle: Handle) -> Result<(), Error> {
        let (place, _) = self.find(handle)?;
        for place in place + 1..*self.len {
            if let Some([before, after]) = self.entries.get_mut(place - 1..=place) {
                exchange(before, after, self.slots);
            }
        }
        *self.len -= 1;
        if let Some(slot) = self.slots.get_mut(handle.index) {
            slot.generation += 1;
        }
        Ok(())
    }

    #[inline]
    pub fn find(&mut self, handle: Handle) -> Result<(usize, &mut Entry<R>), Error> {
        let slot = self.slots.get(handle.index).filter(|it| it.generation == handle.generation);
        let found = slot.and_then(|slot| Some((slot.place, self.entries.get_mut(slot.place)?)));
        found.ok_or(Error::StaleHandle)
    }

    /// Shifts the one entry that may be out of order to where it belongs.
    #[inline]
    fn settle(&mut self, mut place: usize) {
        let Some(sorted) = self.entries.get_mut(..*self.len) else { return };
        while let Some(([.., before], [entry, ..])) = sorted.split_at_mut_checked(place)
            && entry.precedes(before)
        {
            exchange(before, entry, self.slots);
            place -= 1;
        }
        while let Some([entry, after, ..]) = sorted.get_mut(place..)
            && after.precedes(entry)
        {
            exchange(entry, after, self.slots);
            place += 1;
        }
    }
}

/// Swaps two neighbours.
#[inline(never)]
fn exchange<R: Raw>(before: &mut Entry<R>, after: &mut Entry<R>, slots: &mut [Slot]) {
    if let Some(slot) = slots.get_mut(before.handle.index) {
        slot.place += 1;
    }
    if let Some(slot) = slots.get_mut(after.handle.index) {
        slot.place -= 1;
    }
    (*before, *after) = (*after, *before);
}

#[cfg(test)]
mod tests {
    use crate::broad::{BroadPhase, Layers};
    use crate::kernel::Aabb;

    #[test]
    fn a_slot_retires_before_its_count_wraps() {
        let mut bodies = BroadPhase::<i32, 2>::new();
        bodies.slots[0].generation = u32::MAX - 3;
        for index in [0, 1] {
            let handle = bodies.insert(Aabb::default(), Layers::ALL).unwrap();
            assert_eq!((handle.index(), bodies.remove(handle)), (index, Ok(())));
        }
    }
}
