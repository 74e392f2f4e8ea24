//! Which of many moving boxes meet.

mod lent;
mod pairs;
mod proxies;

use core::fmt;

use crate::error::Error;
use crate::kernel::Aabb;
use crate::number::{Scalar, view};
use proxies::SortedProxies;

pub use lent::LentBroadPhase;
pub use pairs::{Nearby, Pairs};
pub use proxies::{Entry, Slot};

/// Up to `N` moving boxes, and the pairs of them that meet: the few that are worth an exact test.
///
/// It keeps the boxes sorted by their left sides, and a box that moves is shifted past those that
/// it has overtaken, as in an insertion sort. So a frame of small moves costs O(n), plus one test
/// for each pair that meets in x. Bodies in one tall column are the worst case, at O(n²).
///
/// ```
/// use edgesweep::{Aabb, BroadPhase, Collider, Layers, Point, Vector};
///
/// let tile = Aabb::new(Point::new(0, 0), Point::new(8, 8))?;
/// let mut bodies = BroadPhase::<i32, 16>::new();
/// let rock = bodies.insert(tile, Layers::ALL)?;
/// let ship = bodies.insert(tile.translated(Vector::new(50, 0))?, Layers::ALL)?;
/// assert_eq!(bodies.pairs().next(), None);
///
/// bodies.update(ship, tile.translated(Vector::new(5, 0))?)?;
/// assert!(bodies.pairs().eq([(rock, ship)]));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone)]
pub struct BroadPhase<S: Scalar, const N: usize> {
    entries: [Entry<S::AsRaw>; N],
    slots: [Slot; N],
    len: usize,
}

/// Names one box of the [`BroadPhase`] that gave it out, until that box is removed.
///
/// After that it is stale, even once its [`index`](Self::index) is in use again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Handle {
    index: usize,
    generation: u32,
}

/// Which of 32 layers a box is on, and which it looks for, a bit each.
///
/// Two boxes make a pair only if each is on a layer that the other looks for.
///
/// ```
/// use edgesweep::{Aabb, BroadPhase, Layers};
///
/// const SHIPS: u32 = 1 << 0;
/// const SHOTS: u32 = 1 << 1;
/// let mut bodies = BroadPhase::<i32, 3>::new();
/// bodies.insert(Aabb::default(), Layers::new(SHOTS, SHIPS))?;
/// bodies.insert(Aabb::default(), Layers::new(SHOTS, SHIPS))?;
/// assert_eq!(bodies.pairs().count(), 0);
/// bodies.insert(Aabb::default(), Layers::new(SHIPS, SHIPS | SHOTS))?;
/// assert_eq!(bodies.pairs().count(), 2);
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Layers {
    /// The layers that it is on.
    pub on: u32,
    /// The layers that it looks for.
    pub mask: u32,
}

impl Handle {
    /// A number below the capacity that no other box in the set has, and that stays the same:
    /// the box's place in the caller's own array of bodies.
    #[inline]
    pub const fn index(self) -> usize {
        self.index
    }
}

impl Layers {
    /// On every layer, and looking for all.
    pub const ALL: Self = Self::new(u32::MAX, u32::MAX);

    /// On the layers `on`, and looking for those in `mask`.
    #[inline]
    pub const fn new(on: u32, mask: u32) -> Self {
        Self { on, mask }
    }
}

impl<S: Scalar, const N: usize> BroadPhase<S, N> {
    /// An empty one. It is all zeros, so a `static` takes no flash.
    pub const fn new() -> Self {
        Self { entries: [Entry::BLANK; N], slots: [Slot::UNUSED; N], len: 0 }
    }

    /// How many boxes it holds.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds none.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a box, in O(n). Its handle has the least index that is free.
    ///
    /// Fails with [`Error::Capacity`] or [`Error::NotFinite`], and changes nothing.
    pub fn insert(&mut self, bounds: Aabb<S>, layers: Layers) -> Result<Handle, Error> {
        self.proxies().insert(view(&bounds), layers)
    }

    /// Moves or resizes a box, in a step for each box whose left side it passes.
    ///
    /// Fails with [`Error::StaleHandle`] or [`Error::NotFinite`], and changes nothing.
    #[inline]
    pub fn update(&mut self, handle: Handle, bounds: Aabb<S>) -> Result<(), Error> {
        self.proxies().update(handle, view(&bounds))
    }

    /// Changes a box's layers, in O(1). Fails with [`Error::StaleHandle`].
    pub fn set_layers(&mut self, handle: Handle, layers: Layers) -> Result<(), Error> {
        self.proxies().find(handle).map(|(_, entry)| entry.layers = layers)
    }

    /// Takes a box out, in O(n). Fails with [`Error::StaleHandle`], and changes nothing.
    pub fn remove(&mut self, handle: Handle) -> Result<(), Error> {
        self.proxies().remove(handle)
    }

    /// Each pair of boxes that share a point and whose [`Layers`] match, once.
    #[inline]
    pub fn pairs(&self) -> Pairs<'_, S> {
        Pairs::new(self.sorted())
    }

    /// The boxes that share a point with `window` and are on a layer in `mask`, in O(n).
    ///
    /// ```
    /// use edgesweep::{Aabb, BroadPhase, Layers, Point};
    ///
    /// let mut bodies = BroadPhase::<i32, 8>::new();
    /// let coin = bodies.insert(Aabb::new(Point::new(240, 9), Point::new(248, 17))?, Layers::ALL)?;
    /// let screen = Aabb::new(Point::new(0, 0), Point::new(240, 160))?;
    /// assert!(bodies.query(screen, u32::MAX).eq([coin]));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn query(&self, window: Aabb<S>, mask: u32) -> Nearby<'_, S> {
        Nearby::new(self.sorted(), *view(&window), mask)
    }

    #[inline]
    fn sorted(&self) -> &[Entry<S::AsRaw>] {
        self.entries.get(..self.len).unwrap_or(&[])
    }

    #[inline]
    fn proxies(&mut self) -> SortedProxies<'_, S::AsRaw> {
        SortedProxies { entries: &mut self.entries, slots: &mut self.slots, len: &mut self.len }
    }
}

impl<S: Scalar, const N: usize> Default for BroadPhase<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Scalar, const N: usize> fmt::Debug for BroadPhase<S, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let boxes = self.sorted().iter();
        f.debug_map()
            .entries(boxes.map(|it| (it.handle, (Aabb::<S>::from_raw(it.bounds), it.layers))))
            .finish()
    }
}
