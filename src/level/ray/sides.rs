//! Something for each side of a ray.

use core::cmp::Ordering;
use core::ops::{Index, IndexMut};

/// It is indexed by the sign of a cross product with the motion, which is not zero.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Sides<T> {
    pub right: T,
    pub left: T,
}

impl<T> Index<Ordering> for Sides<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, side: Ordering) -> &T {
        if side.is_gt() { &self.left } else { &self.right }
    }
}

impl<T> IndexMut<Ordering> for Sides<T> {
    #[inline(always)]
    fn index_mut(&mut self, side: Ordering) -> &mut T {
        if side.is_gt() { &mut self.left } else { &mut self.right }
    }
}
