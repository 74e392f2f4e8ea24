//! A broad phase in storage whose capacity is known only at run time.

// Only `__private` leads here, and each method is the one of that name on `BroadPhase`.
#![allow(missing_docs)]

use super::proxies::{Entry, Slot, SortedProxies};
use super::{Handle, Layers, Nearby, Pairs};
use crate::error::Error;
use crate::kernel::Aabb;

/// A [`BroadPhase`](super::BroadPhase) over borrowed parts. All zeros is an empty one. A handle is
/// its index and its generation.
#[derive(Debug)]
pub struct LentBroadPhase<'a> {
    pub entries: &'a mut [Entry<i32>],
    /// As many as there are entries.
    pub slots: &'a mut [Slot],
    pub len: &'a mut usize,
}

impl<'a> LentBroadPhase<'a> {
    #[inline]
    pub fn parts_of(Handle { index, generation }: Handle) -> (usize, u32) {
        (index, generation)
    }

    /// An even generation is that of a free slot.
    #[inline]
    pub fn handle(index: usize, generation: u32) -> Result<Handle, Error> {
        (generation % 2 == 1).then_some(Handle { index, generation }).ok_or(Error::StaleHandle)
    }

    #[inline]
    pub fn insert(self, bounds: &Aabb<i32>, layers: Layers) -> Result<Handle, Error> {
        self.proxies().insert(bounds, layers)
    }

    #[inline]
    pub fn update(self, handle: Handle, bounds: &Aabb<i32>) -> Result<(), Error> {
        self.proxies().update(handle, bounds)
    }

    #[inline]
    pub fn set_layers(self, handle: Handle, layers: Layers) -> Result<(), Error> {
        self.proxies().find(handle).map(|(_, entry)| entry.layers = layers)
    }

    #[inline]
    pub fn remove(self, handle: Handle) -> Result<(), Error> {
        self.proxies().remove(handle)
    }

    #[inline]
    pub fn pairs(sorted: &[Entry<i32>]) -> Pairs<'_, i32> {
        Pairs::new(sorted)
    }

    #[inline]
    pub fn query(sorted: &[Entry<i32>], window: Aabb<i32>, mask: u32) -> Nearby<'_, i32> {
        Nearby::new(sorted, window, mask)
    }

    #[inline]
    fn proxies(self) -> SortedProxies<'a, i32> {
        SortedProxies { entries: self.entries, slots: self.slots, len: self.len }
    }
}
