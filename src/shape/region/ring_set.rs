//! Where a region's rings are kept, and where they have been moved to.

use core::ops::Range;

use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::Raw;
use crate::shape::chain::{Chain, first};
use crate::shape::index::Index;
use crate::shape::statistics::{Measure, Role};

/// Two or more rings.
#[derive(Clone, Copy, Debug)]
pub struct RingSet<'a, R> {
    /// After the offset.
    pub(crate) bounds: Aabb<R>,
    pub(crate) offset: Vector<R>,
    pub(super) storage: Storage<'a, R>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Storage<'a, R> {
    Lent(&'a [Chain<'a, R>]),
    /// An owner cannot hold chains that borrow from itself, so it holds what makes them.
    Stored {
        vertices: &'a [Point<R>],
        boxes: &'a [Aabb<R>],
        records: &'a [Record<R>],
    },
}

/// One stored ring.
#[derive(Clone, Debug)]
pub(super) struct Record<R> {
    pub vertices: Range<usize>,
    pub boxes: Range<usize>,
    pub run_bits: u8,
    pub measure: Measure<R>,
}

/// `&items[range]`, for a `const fn` that may not panic.
const fn part<'a, T>(items: &'a [T], range: &Range<usize>) -> &'a [T] {
    match first(items, range.end).split_at_checked(range.start) {
        Some((_, part)) => part,
        None => &[],
    }
}

impl<'a, R: Raw> Storage<'a, R> {
    pub const fn ring(&self, number: usize) -> Option<Chain<'a, R>> {
        match *self {
            Self::Lent(chains) if number < chains.len() => Some(chains[number]),
            Self::Stored { vertices, boxes, records } if number < records.len() => {
                let record = &records[number];
                let vertices = part(vertices, &record.vertices);
                let index = Index::new(part(boxes, &record.boxes), record.run_bits, vertices.len());
                Some(Chain::measured(vertices, index, &record.measure, Role::Polygon))
            }
            _ => None,
        }
    }
}

impl<'a, R: Raw> RingSet<'a, R> {
    /// A ring before the offset.
    pub(crate) const fn stored_ring(&self, number: usize) -> Option<Chain<'a, R>> {
        self.storage.ring(number)
    }

    /// The polygon that a ring encloses, after the offset.
    #[inline]
    pub(crate) fn ring(&self, number: usize) -> Option<Chain<'a, R>> {
        Some(self.storage.ring(number)?.shifted(self.offset))
    }

    pub(crate) fn moved(&self, by: Vector<R>) -> Result<Self, Error> {
        let offset = self.offset.to_point().shifted(by).to_vector();
        let mut bounds = self.bounds.moved(by)?;
        // Float bounds that have been rounded cannot be moved again, so each ring is asked.
        if !(offset.shifts_exactly() && by.shifts_exactly()) {
            for (number, ring) in (0..usize::MAX).map_while(|it| self.storage.ring(it)).enumerate()
            {
                let moved = ring.moved(offset).or(Err(Error::OutOfRange))?.bounds;
                bounds = if number == 0 { moved } else { bounds.union(&moved) };
            }
        }
        Ok(Self { bounds, offset, storage: self.storage })
    }
}
