//! The sweep over the sorted boxes.

use core::fmt;
use core::iter::FusedIterator;

use super::Handle;
use super::proxies::Entry;
use crate::kernel::Aabb;
use crate::number::{Raw, Scalar};

/// The pairs of boxes that meet, from [`BroadPhase::pairs`](super::BroadPhase::pairs).
///
/// Boxes are ordered by their least x, then by index. Each pair has its earlier box first, and
/// pairs come in the order of their first box, then of their second.
#[derive(Clone)]
pub struct Pairs<'a, S: Scalar>(PairWalk<'a, S::AsRaw>);

#[derive(Clone)]
struct PairWalk<'a, R> {
    /// The box whose partners are being listed, and all after it.
    firsts: &'a [Entry<R>],
    /// Those that it has yet to be tested against.
    seconds: &'a [Entry<R>],
}

/// The boxes that meet a window, from [`BroadPhase::query`](super::BroadPhase::query), by their
/// least x and then by index.
#[derive(Clone)]
pub struct Nearby<'a, S: Scalar> {
    entries: core::slice::Iter<'a, Entry<S::AsRaw>>,
    window: Aabb<S::AsRaw>,
    mask: u32,
}

impl<'a, S: Scalar> Pairs<'a, S> {
    #[inline]
    pub(super) fn new(sorted: &'a [Entry<S::AsRaw>]) -> Self {
        Self(PairWalk { firsts: sorted, seconds: sorted.get(1..).unwrap_or(&[]) })
    }
}

impl<'a, R: Raw> PairWalk<'a, R> {
    #[inline(never)]
    fn next(&mut self) -> Option<(&'a Handle, &'a Handle)> {
        let Self { mut firsts, mut seconds } = *self;
        while let [first, later @ ..] = firsts {
            let Aabb { min, max } = first.bounds;
            while let [second, rest @ ..] = seconds
                && second.bounds.min.x <= max.x
            {
                seconds = rest;
                if second.bounds.min.y <= max.y
                    && min.y <= second.bounds.max.y
                    && first.layers.on & second.layers.mask != 0
                    && second.layers.on & first.layers.mask != 0
                {
                    *self = Self { firsts, seconds };
                    return Some((&first.handle, &second.handle));
                }
            }
            let [_, rest @ ..] = later else { break };
            (firsts, seconds) = (later, rest);
        }
        self.firsts = &[];
        None
    }
}

impl<S: Scalar> Iterator for Pairs<'_, S> {
    type Item = (Handle, Handle);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(first, second)| (*first, *second))
    }
}

impl<'a, S: Scalar> Nearby<'a, S> {
    #[inline]
    pub(super) fn new(sorted: &'a [Entry<S::AsRaw>], window: Aabb<S::AsRaw>, mask: u32) -> Self {
        Self { entries: sorted.iter(), window, mask }
    }

    /// The next box's handle, and the layers that it is on.
    #[inline]
    pub(crate) fn next_with_layers(&mut self) -> Option<(Handle, u32)> {
        let Self { entries, window, mask } = self;
        entries
            .take_while(|entry| entry.bounds.min.x <= window.max.x)
            .find(|entry| entry.bounds.meets(window) && entry.layers.on & *mask != 0)
            .map(|entry| (entry.handle, entry.layers.on))
    }
}

impl<S: Scalar> Iterator for Nearby<'_, S> {
    type Item = Handle;

    #[inline]
    fn next(&mut self) -> Option<Handle> {
        self.next_with_layers().map(|(handle, _)| handle)
    }
}

impl<S: Scalar> FusedIterator for Pairs<'_, S> {}
impl<S: Scalar> FusedIterator for Nearby<'_, S> {}

impl<S: Scalar> fmt::Debug for Pairs<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<S: Scalar> fmt::Debug for Nearby<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
